// Written by scripts/browser_types.py from the game's Python structs. Do not edit.

export type View = {
  round: number;
  round_limit: number;
  governor: number;
  picks_left: number;
  role: "builder" | "captain" | "craftsman" | "mayor" | "prospector" | "settler" | "trader" | null;
  picker: number | null;
  step: {
    type: "build" | "load" | "pick_role" | "place" | "produce" | "sell" | "settle" | "store" | "take_extra" | "welcome";
    seats: number[];
    loads?: Array<{
      good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
      ship: number | null;
      barrels: number;
      vp: number;
    }> | null;
  } | null;
  roles: Array<{
    card: string;
    role: "builder" | "captain" | "craftsman" | "mayor" | "prospector" | "settler" | "trader";
    doubloons: number;
    taken_by: number | null;
  }>;
  players: Array<{
    doubloons: number;
    goods: Record<string, number>;
    island: Array<{ tile: "coffee" | "corn" | "indigo" | "quarry" | "sugar" | "tobacco"; colonists: number }>;
    city: Array<{ building: string; colonists: number }>;
    city_spaces: number;
    san_juan: number;
    colonists: number;
    circles: number;
    capacity: Record<string, number>;
    production: Record<string, number>;
    sale_prices: Record<string, number>;
    warehouse_kinds: number;
    wharf_used: boolean;
    vp_chips: number | null;
    building_vp: number;
    bonuses: Record<string, number | null>;
    score: number;
  }>;
  plantations: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
  plantation_deck: number;
  plantation_discard: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
  quarries: number;
  costs: Record<string, number>;
  prices: Record<string, number>;
  stock: Record<string, number>;
  supply: Record<string, number>;
  trading_house: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
  ships: Array<{
    capacity: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco" | null;
    barrels: number;
  }>;
  colonist_ship: number;
  colonist_supply: number;
  colonists_needed: number;
  vp_left: number;
  city_spaces_left: number;
  endings: Array<"city" | "colonists" | "last_round" | "round_limit" | "vp_chips">;
  score_sheet: Array<{
    seat: number;
    rank: number;
    vp_chips: number;
    building_vp: number;
    bonuses: Record<string, number>;
    total: number;
    tie_break: number;
  }> | null;
};

export type Move =
  | { type: "build"; building: string; university?: boolean }
  | {
    type: "decline";
    bonus: "builder" | "captain" | "factory" | "harbor" | "large_market" | "prospector" | "quarry" | "small_market" | "trader";
  }
  | { type: "load"; good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco"; ship: number }
  | { type: "pass" }
  | { type: "pick_role"; card: string; decline_colonist?: boolean; decline_doubloon?: boolean }
  | { type: "place"; island?: Record<string, number>; city?: Record<string, number> }
  | { type: "produce" }
  | { type: "sell"; good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco" }
  | {
    type: "settle";
    tile: "coffee" | "corn" | "indigo" | "quarry" | "sugar" | "tobacco";
    hospice?: boolean;
  }
  | { type: "store"; keep: Record<string, number> }
  | { type: "take_extra"; good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco" }
  | { type: "use_hacienda" }
  | { type: "use_wharf"; good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco" }
  | { type: "welcome"; count: number };

export type GameEvent =
  | {
    type: "built";
    seat: number;
    building: string;
    paid: number;
    colonist: "ship" | "supply" | null;
  }
  | { type: "colonist_ship_filled"; count: number; needed: number }
  | { type: "colonists_arrived"; seat: number; count: number; privilege: boolean }
  | { type: "colonists_declined"; seat: number; count: number }
  | {
    type: "colonists_placed";
    seat: number;
    island: Record<string, number>;
    city: Record<string, number>;
    san_juan: number;
    automatic: boolean;
  }
  | {
    type: "declined";
    seat: number;
    bonus: "builder" | "captain" | "factory" | "harbor" | "large_market" | "prospector" | "quarry" | "small_market" | "trader";
  }
  | {
    type: "end_triggered";
    reason: "city" | "colonists" | "last_round" | "round_limit" | "vp_chips";
    seat: number | null;
  }
  | {
    type: "extra_taken";
    seat: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
  }
  | {
    type: "game_ended";
    reason: "city" | "colonists" | "last_round" | "round_limit" | "vp_chips";
    winners: number[];
    scores: number[];
  }
  | {
    type: "loaded";
    seat: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
    barrels: number;
    ship: number | null;
    vp: number;
    privilege: boolean;
    harbor: boolean;
    automatic: boolean;
  }
  | {
    type: "passed";
    seat: number;
    step: "build" | "load" | "pick_role" | "place" | "produce" | "sell" | "settle" | "store" | "take_extra" | "welcome";
    automatic: boolean;
  }
  | {
    type: "plantations_revealed";
    tiles: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
    discarded: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
  }
  | { type: "plantations_shuffled"; count: number }
  | {
    type: "produced";
    seat: number;
    goods: Record<string, number>;
    short: Record<string, number>;
    doubloons: number;
  }
  | { type: "prospected"; seat: number; doubloons: number }
  | {
    type: "role_picked";
    seat: number;
    card: string;
    role: "builder" | "captain" | "craftsman" | "mayor" | "prospector" | "settler" | "trader";
    doubloons: number;
  }
  | { type: "round_started"; round: number; governor: number; sweetened: string[] }
  | {
    type: "settled";
    seat: number;
    tile: "coffee" | "corn" | "indigo" | "quarry" | "sugar" | "tobacco";
    hacienda: boolean;
    colonist: "ship" | "supply" | null;
  }
  | {
    type: "ship_sailed";
    ship: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
  }
  | {
    type: "sold";
    seat: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
    doubloons: number;
  }
  | {
    type: "stored";
    seat: number;
    kept: Record<string, number>;
    lost: Record<string, number>;
    automatic: boolean;
  }
  | {
    type: "trading_house_emptied";
    goods: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
  };

export type Components = {
  island_spaces: number;
  city_spaces: number;
  trading_house_spaces: number;
  factory_doubloons: number[];
  swapped_costs: Record<string, number>;
  corn_start_penalty: number;
  goods: Array<{
    id: "coffee" | "corn" | "indigo" | "sugar" | "tobacco";
    name: string;
    price: number;
    barrels: number;
    barrels_2p: number;
    plantation_tiles: number;
    plantation_tiles_2p: number;
  }>;
  roles: Array<{ id: string; name: string }>;
  buildings: Array<{
    id: string;
    name: string;
    kind: "large_production" | "large_violet" | "small_production" | "small_violet";
    cost: number;
    vp: number;
    circles: number;
    size: number;
    quarry_column: number;
    copies: number;
    copies_2p: number;
    good: "coffee" | "corn" | "indigo" | "sugar" | "tobacco" | null;
  }>;
  quarry: { id: string; name: string };
  setups: Array<{
    players: number;
    doubloons: number;
    starting_plantations: Array<"coffee" | "corn" | "indigo" | "sugar" | "tobacco">;
    face_up_plantations: number;
    quarries: number;
    colonist_ship: number;
    colonist_supply: number;
    vp_chips: number;
    cargo_ships: number[];
    prospectors: number;
    picks_each: number;
  }>;
};
