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
    city: string;
    hand: string[] | null;
    hand_size: number;
    holding: boolean;
    told: string[];
    stored_event: string | null;
    cards_to_cure: number;
  }>;
  diseases: Record<string, "active" | "cured" | "eradicated">;
  stations: string[];
  protected: Record<string, Array<"black" | "blue" | "red" | "yellow">>;
  quiet_night: boolean;
  operations_flight_used: boolean;
};

export type Move =
  | { type: "accept" }
  | { type: "arrange"; cards: string[] }
  | { type: "ask_card"; seat: number }
  | { type: "build" }
  | { type: "cancel" }
  | { type: "charter_flight"; to: string }
  | { type: "choose_card"; card: string }
  | { type: "choose_city"; city: string }
  | { type: "choose_pawn"; pawn: number }
  | { type: "choose_role"; role: string }
  | { type: "continue" }
  | { type: "cure"; colour: "black" | "blue" | "red" | "yellow"; cards?: string[] }
  | { type: "decline" }
  | { type: "direct_flight"; to: string }
  | { type: "discard"; card: string }
  | { type: "dispatch"; pawn: number }
  | { type: "drive"; to: string }
  | { type: "end_actions" }
  | { type: "give_card"; seat: number; card: string }
  | { type: "hold" }
  | { type: "join_pawn"; to: string }
  | { type: "operations_flight"; to: string }
  | { type: "play_event"; card: string }
  | { type: "release" }
  | { type: "shuttle_flight"; to: string }
  | { type: "store_event"; card: string }
  | { type: "take_card"; seat: number; card: string }
  | { type: "tell_cards" }
  | { type: "treat"; colour: "black" | "blue" | "red" | "yellow" };

export type GameEvent =
  | { type: "actions_ended"; seat: number; unused: number }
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
    type: "cured";
    seat: number;
    colour: "black" | "blue" | "red" | "yellow";
    cards: string[];
  }
  | { type: "discarded"; seat: number; card: string }
  | { type: "epidemic_struck"; number: number; infection_rate: number }
  | { type: "eradicated"; colour: "black" | "blue" | "red" | "yellow" }
  | { type: "event_played"; seat: number; card: string; leaves_game: boolean }
  | { type: "event_stored"; seat: number; card: string }
  | { type: "forecast_arranged"; seat: number; cards: string[] | null }
  | {
    type: "game_ended";
    won: boolean;
    reason: "cards" | "cubes" | "cured" | "outbreaks";
    colour: "black" | "blue" | "red" | "yellow" | null;
  }
  | { type: "held"; seat: number }
  | {
    type: "infected";
    city: string;
    colour: "black" | "blue" | "red" | "yellow";
    count: number;
    total: number;
    cause: "epidemic" | "infection" | "outbreak" | "setup" | "spread";
    source: string | null;
  }
  | { type: "infection_card_removed"; seat: number; city: string }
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
  | { type: "infections_skipped" }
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
    type: "pawn_moved";
    seat: number;
    pawn: number;
    origin: string;
    to: string;
    by: string;
    card: string | null;
  }
  | { type: "released"; seat: number }
  | { type: "role_taken"; seat: number; role: string }
  | {
    type: "station_built";
    seat: number;
    city: string;
    card: string | null;
    moved_from: string | null;
  }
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
    lat: number;
    lon: number;
    population: number;
  }>;
  edges: Array<{ a: string; b: string; wraps_pacific: boolean }>;
  start_city: string;
  stations: number;
};
