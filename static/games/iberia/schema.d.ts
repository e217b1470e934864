// Written by scripts/browser_types.py from the game's Python structs. Do not edit.

export type View = {
  turn: number;
  active: number;
  phase: "actions" | "draw" | "infection" | "setup";
  actions_left: number;
  step: {
    type: string;
    seat: number;
    asker?: number | null;
    request?: string | null;
    before?: "draw" | "epidemic" | "infection" | "intensify" | "patients" | null;
    pawn?: number | null;
    city?: string | null;
    by?: string | null;
    card?: string | null;
    cards?: string[] | null;
    count?: number | null;
    region?: string | null;
    colour?: "black" | "blue" | "red" | "yellow" | null;
    source?: string | null;
  } | null;
  declined: number[];
  cubes: Record<string, Record<string, number>>;
  supply: Record<string, number>;
  exhausted: "black" | "blue" | "red" | "yellow" | null;
  outbreaks: number;
  epidemics: number;
  epidemics_left: number;
  infection_rate: number;
  infections_left: number;
  open_hands: boolean;
  player_deck: number;
  player_discard: string[];
  player_removed: string[];
  infection_deck: number;
  infection_discard: string[];
  infection_removed: string[];
  infection_layers: Array<string[]>;
  player_piles: number[];
  odds: {
    epidemic: number | null;
    discards: number | null;
    layers: Array<number | null>;
    calm: Array<number | null> | null;
  } | null;
  players: Array<{
    role: string | null;
    city: string | null;
    hand: string[] | null;
    hand_size: number;
    holding: boolean;
    told: string[];
  }>;
  researched: Array<"black" | "blue" | "red" | "yellow">;
  hospitals: Record<string, string>;
  rails: Array<[string, string]>;
  rails_left: number;
  tokens: Record<string, number>;
  tokens_left: number;
  tokens_reserved: number;
  prevention: string | null;
  prevented: string[];
  protected: Record<string, number>;
  treat_costs: Record<string, Record<string, number>>;
  influx: boolean;
  historical_diseases: Array<"cholera" | "malaria" | "typhus" | "yellow_fever">;
  good_season: boolean;
  second_rail_used: boolean;
};

export type Move =
  | { type: "accept" }
  | { type: "arrange"; cards: string[] }
  | { type: "build_hospital" }
  | { type: "build_railroad"; to: string }
  | { type: "cancel" }
  | { type: "carriage"; to: string }
  | { type: "choose_card"; card: string }
  | { type: "choose_city"; city: string }
  | { type: "choose_cube"; city: string; colour: "black" | "blue" | "red" | "yellow" }
  | { type: "choose_line"; a: string; b: string }
  | { type: "choose_pawn"; pawn: number }
  | { type: "choose_region"; region: string }
  | { type: "choose_role"; role: string }
  | { type: "continue" }
  | { type: "decline" }
  | { type: "discard"; card: string }
  | { type: "done" }
  | { type: "end_actions" }
  | { type: "give_card"; seat: number; card: string }
  | { type: "hold" }
  | { type: "look_ahead" }
  | { type: "place_token"; region: string }
  | { type: "play_event"; card: string }
  | { type: "purify"; region: string }
  | { type: "release" }
  | { type: "research"; colour: "black" | "blue" | "red" | "yellow"; cards?: string[] }
  | { type: "ship"; to: string }
  | { type: "swap_card"; card: string }
  | { type: "take_card"; seat: number; card: string }
  | { type: "tell_cards" }
  | { type: "train"; to: string }
  | { type: "treat"; colour: "black" | "blue" | "red" | "yellow" };

export type GameEvent =
  | { type: "actions_ended"; seat: number; unused: number }
  | { type: "actions_gained"; seat: number; count: number }
  | { type: "card_recovered"; seat: number; card: string; given: string | null }
  | { type: "card_shared"; giver: number; receiver: number; card: string }
  | { type: "cards_dealt"; seat: number; count: number; cards: string[] | null }
  | {
    type: "cards_drawn";
    seat: number;
    count: number;
    cards: string[] | null;
    epidemics: number;
  }
  | { type: "cards_told"; seat: number; cards: string[]; new: string[] }
  | {
    type: "consent_asked";
    seat: number;
    asker: number;
    request: string;
    card: string | null;
    city: string | null;
    by: string | null;
  }
  | { type: "consent_declined"; seat: number; asker: number }
  | { type: "consent_withdrawn"; seat: number; asker: number }
  | {
    type: "cubes_removed";
    seat: number;
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    count: number;
    by: string;
  }
  | { type: "deck_arranged"; seat: number; count: number; cards: string[] | null }
  | { type: "discarded"; seat: number; card: string }
  | { type: "epidemic_struck"; number: number; infection_rate: number }
  | { type: "event_played"; seat: number; card: string; leaves_game: boolean }
  | { type: "event_replayed"; seat: number; card: string }
  | {
    type: "game_ended";
    won: boolean;
    reason: "cards" | "cubes" | "cured" | "outbreaks";
    colour: "black" | "blue" | "red" | "yellow" | null;
  }
  | { type: "held"; seat: number }
  | {
    type: "historical_disease_drawn";
    disease: "cholera" | "malaria" | "typhus" | "yellow_fever";
    colour: "black" | "blue" | "red" | "yellow";
  }
  | {
    type: "hospital_built";
    seat: number;
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    card: string | null;
    moved_from: string | null;
  }
  | { type: "hospital_overrun"; city: string; colour: "black" | "blue" | "red" | "yellow" }
  | {
    type: "infected";
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    count: number;
    total: number;
    cause: "epidemic" | "infection" | "outbreak" | "setup" | "spread";
    source: string | null;
  }
  | {
    type: "infection_drawn";
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    cause: "epidemic" | "infection" | "outbreak" | "setup" | "spread";
  }
  | {
    type: "infection_prevented";
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    reason: string;
    source: string | null;
  }
  | { type: "intensified"; count: number }
  | {
    type: "outbreak";
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    number: number;
    source: string | null;
    carried: boolean;
  }
  | {
    type: "patient_moved";
    origin: string;
    to: string;
    colour: "black" | "blue" | "red" | "yellow";
    hospital: string;
    fleeing: boolean;
    returned: boolean;
  }
  | {
    type: "pawn_moved";
    seat: number;
    pawn: number;
    origin: string;
    to: string;
    by: string;
    card: string | null;
  }
  | { type: "pawn_placed"; seat: number; city: string }
  | { type: "prevention_placed"; seat: number; region: string }
  | { type: "purified"; seat: number; region: string; count: number; card: string | null }
  | { type: "rail_built"; seat: number; a: string; b: string }
  | { type: "released"; seat: number }
  | {
    type: "researched";
    seat: number;
    colour: "black" | "blue" | "red" | "yellow";
    cards: string[];
  }
  | { type: "role_taken"; seat: number; role: string }
  | {
    type: "token_spent";
    region: string;
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    source: string | null;
  }
  | { type: "tokens_released"; colour: "black" | "blue" | "red" | "yellow"; count: number }
  | {
    type: "treated";
    seat: number;
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    count: number;
    automatic: boolean;
  }
  | { type: "turn_started"; seat: number; turn: number };

export type Components = {
  cubes_per_colour: number;
  hand_limit: number;
  outbreak_limit: number;
  infection_rates: number[];
  colours: Array<{ id: string; name: string }>;
  roles: Array<{ id: string; name: string }>;
  event_cards: Array<{ id: string; name: string }>;
  cities: Array<{
    id: string;
    name: string;
    colour: "black" | "blue" | "red" | "yellow";
    port: boolean;
    founded: number;
    lat: number;
    lon: number;
  }>;
  edges: Array<{ a: string; b: string; rail: boolean }>;
  regions: Array<{ id: string; cities: string[] }>;
  diseases: Array<{ id: string; name: string; colour: "black" | "blue" | "red" | "yellow" }>;
  rails: number;
  tokens: number;
  cards_to_research: number;
};
