// Written by scripts/browser_types.py from the game's Python structs. Do not edit.

export type View = {
  round: number;
  round_limit: number;
  cure_to_win: number;
  threshold: number;
  patient_zero: number;
  active: number | null;
  players: Array<{
    character: string | null;
    cure: number;
    infection: number;
    complication: number;
    token: boolean;
    factors: string[];
    hand_count: number;
    hand_size: number;
    alive: boolean;
    hand: string[] | null;
  }>;
  prompt: {
    type: "character" | "choose_donor" | "discard" | "donate" | "fight" | "help" | "pick" | "quiz" | "react" | "target" | "trim";
    seats: number[];
    patient?: number | null;
    card?: string | null;
    cards?: string[] | null;
    count?: number | null;
    among?: number[] | null;
    characters?: string[] | null;
  } | null;
  faced: string[];
  fight: {
    microbe: string;
    patient: number;
    cards: Array<{ seat: number; card: string; cancelled: boolean; strength: number }>;
    schemes: Array<{ seat: number; card: string; cancelled: boolean }>;
    strength: number;
    bonuses: Array<{ source: string; id: string; seat: number; amount: number }>;
    virulence: number;
    base: number;
    modifiers: Array<{ source: string; id: string; seat: number; amount: number }>;
    outright: boolean;
    cured: boolean;
    blocked: Array<"immune" | "medicine" | "scheme" | "special" | "vaccine">;
    no_help: boolean;
    asked: number[];
    refused: number[];
    askable: number[];
    helper: number | null;
    victims: number[];
    patient_earns: number;
    helper_earns: number;
  } | null;
  dying: number[];
  eliminated: number[];
  piles: {
    infections: number;
    infection_discards: number;
    treatments: number;
    treatment_discards: number;
    round_hand: number;
  };
  met: Array<{ card: string; cured: number; lost: number }>;
  ending: "cured" | "last_round" | "last_survivor" | "no_survivor" | "round_limit" | null;
  me: {
    seat: number;
    hand: Array<{
      card: string;
      usable: boolean;
      reason: string | null;
      adds: number;
      lowers: number;
      cures: boolean;
    }>;
    answer: { type: "pass" } | { type: "scheme"; card: string; target?: number | null; cancel?: number | null } | null;
    passing: boolean;
    earns: number;
    prospects: Array<{ card: string; treatments: number; short: number }>;
    tries: Array<{
      seat: number;
      card: string;
      verdict: "blocked" | "cure" | "medicine" | "no_medicine" | "no_vaccine" | "strength" | "vaccine" | "wrong_microbe";
    }>;
  } | null;
  round_hand: string[] | null;
  last_round: boolean;
  learning: boolean;
  quiz: {
    length: number;
    winners: number[];
    questions: Array<{
      topic: "fact" | "medicine" | "type" | "vaccine";
      microbe: string | null;
      fact_en: string;
      fact_fr: string;
      choices: string[];
      given: string | null;
      expected: string | null;
    }>;
  } | null;
};

export type Move =
  | { type: "answer"; choice: string }
  | { type: "ask"; seat: number }
  | { type: "choose_character"; character: string }
  | { type: "choose_target"; seat: number }
  | { type: "discard"; cards: string[] }
  | { type: "donate" }
  | { type: "done" }
  | { type: "give_up" }
  | { type: "keep_generic_board" }
  | { type: "leave_quiz" }
  | { type: "next_question" }
  | { type: "pass" }
  | { type: "pass_turn"; on: boolean }
  | { type: "pick"; card: string }
  | { type: "play"; card: string }
  | { type: "refuse" }
  | { type: "scheme"; card: string; target?: number | null; cancel?: number | null }
  | { type: "trim"; card: string }
  | { type: "trim_at_random" };

export type GameEvent =
  | {
    type: "card_played";
    seat: number;
    card: string;
    patient: number;
    strength: number;
    virulence: number;
    cured: boolean;
  }
  | {
    type: "card_tried";
    seat: number;
    microbe: string;
    card: string | null;
    verdict: "blocked" | "cure" | "medicine" | "no_medicine" | "no_vaccine" | "strength" | "vaccine" | "wrong_microbe" | null;
  }
  | { type: "character_chosen"; seat: number; character: string; automatic: boolean }
  | { type: "contagion_spread"; seat: number; card: string; victims: number[] }
  | {
    type: "discarded";
    seat: number;
    count: number;
    cards: string[] | null;
    forced_by: string | null;
  }
  | { type: "donated"; donor: number; patient: number }
  | { type: "donation_refused"; donor: number; patient: number }
  | { type: "drew"; seat: number; count: number; cards: string[] | null }
  | { type: "dug"; seat: number; skipped: string[]; card: string | null }
  | { type: "dying"; seat: number }
  | { type: "eliminated"; seat: number }
  | {
    type: "fight_ended";
    patient: number;
    microbe: string;
    cured: boolean;
    helpers: number[];
    automatic: boolean;
  }
  | {
    type: "fight_resumed";
    patient: number;
    microbe: string;
    strength: number;
    virulence: number;
  }
  | { type: "fight_started"; patient: number; microbe: string; virulence: number }
  | {
    type: "game_ended";
    winners: number[];
    reason: "cured" | "last_round" | "last_survivor" | "no_survivor" | "round_limit";
  }
  | { type: "generic_board_kept"; seat: number }
  | { type: "help_asked"; patient: number; helper: number }
  | { type: "help_ended"; patient: number; helper: number; lapsed: boolean }
  | { type: "help_refused"; patient: number; helper: number }
  | { type: "picked"; seat: number; card: string; automatic: boolean }
  | {
    type: "question_answered";
    seat: number;
    topic: "fact" | "medicine" | "type" | "vaccine";
    microbe: string;
    right: boolean;
  }
  | { type: "quiz_started"; winners: number[]; questions: number }
  | { type: "reshuffled"; pile: "infections" | "treatments" }
  | { type: "round_ended"; round: number }
  | { type: "round_started"; round: number; patient_zero: number }
  | {
    type: "scheme_played";
    seat: number;
    card: string;
    target: number;
    cancelled: string | null;
    cancelled_seat: number | null;
  }
  | { type: "scourge_struck"; seat: number; card: string; victims: number[]; bad_luck: number }
  | { type: "stole"; seat: number; victim: number; count: number; cards: string[] | null }
  | {
    type: "tie_broken";
    seat: number;
    winners: number[];
    infections: number;
    winners_infections: number;
  }
  | {
    type: "track_moved";
    seat: number;
    track: "complication" | "cure" | "infection";
    change: number;
    value: number;
    cause: "card" | "complications" | "cured" | "gave_up" | "helped" | "transfusion";
    card: string | null;
  }
  | { type: "trimmed"; seat: number; card: string | null; at_random: boolean }
  | { type: "turn_started"; seat: number }
  | { type: "victory_deferred"; seats: number[]; victims: number[] }
  | { type: "window_closed"; patient: number }
  | { type: "window_opened"; patient: number; microbe: string };

export type Components = {
  infections: Array<{
    id: string;
    count: number;
    category: "factor" | "immune" | "microbe" | "remedy" | "scheme" | "scourge";
    name_en: string;
    name_fr: string;
    effects: Array<{
      kind: "block" | "boost" | "cancel" | "complication" | "contagion" | "cure" | "discard" | "draw" | "hand_size" | "helper_strength" | "lose_cure" | "medicine" | "no_help" | "relieve" | "steal" | "strength" | "vaccine" | "virulence";
      amount: number;
      types: Array<"arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus">;
      groups: Array<"immune" | "medicine" | "scheme" | "special" | "vaccine">;
      target: "chosen" | "leaders" | "neighbours" | "others" | "self" | null;
    }>;
    fact_en: string;
    fact_fr: string;
    type: "arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus" | null;
    scientific_name: string;
    virulence: number;
    vaccine: "cure" | number | null;
    medicine: "cure" | number | null;
    spreads: boolean;
    group: "immune" | "medicine" | "scheme" | "special" | "vaccine" | null;
  }>;
  treatments: Array<{
    id: string;
    count: number;
    category: "factor" | "immune" | "microbe" | "remedy" | "scheme" | "scourge";
    name_en: string;
    name_fr: string;
    effects: Array<{
      kind: "block" | "boost" | "cancel" | "complication" | "contagion" | "cure" | "discard" | "draw" | "hand_size" | "helper_strength" | "lose_cure" | "medicine" | "no_help" | "relieve" | "steal" | "strength" | "vaccine" | "virulence";
      amount: number;
      types: Array<"arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus">;
      groups: Array<"immune" | "medicine" | "scheme" | "special" | "vaccine">;
      target: "chosen" | "leaders" | "neighbours" | "others" | "self" | null;
    }>;
    fact_en: string;
    fact_fr: string;
    type: "arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus" | null;
    scientific_name: string;
    virulence: number;
    vaccine: "cure" | number | null;
    medicine: "cure" | number | null;
    spreads: boolean;
    group: "immune" | "medicine" | "scheme" | "special" | "vaccine" | null;
  }>;
  bad_luck: Array<{ id: string; count: number; name_en: string; name_fr: string; value: number }>;
  characters: Array<{
    id: string;
    name_en: string;
    name_fr: string;
    advantage: Array<{
      kind: "block" | "boost" | "cancel" | "complication" | "contagion" | "cure" | "discard" | "draw" | "hand_size" | "helper_strength" | "lose_cure" | "medicine" | "no_help" | "relieve" | "steal" | "strength" | "vaccine" | "virulence";
      amount: number;
      types: Array<"arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus">;
      groups: Array<"immune" | "medicine" | "scheme" | "special" | "vaccine">;
      target: "chosen" | "leaders" | "neighbours" | "others" | "self" | null;
    }>;
    handicap: Array<{
      kind: "block" | "boost" | "cancel" | "complication" | "contagion" | "cure" | "discard" | "draw" | "hand_size" | "helper_strength" | "lose_cure" | "medicine" | "no_help" | "relieve" | "steal" | "strength" | "vaccine" | "virulence";
      amount: number;
      types: Array<"arthropod" | "bacterium" | "fungus" | "helminth" | "prion" | "protozoan" | "virus">;
      groups: Array<"immune" | "medicine" | "scheme" | "special" | "vaccine">;
      target: "chosen" | "leaders" | "neighbours" | "others" | "self" | null;
    }>;
    fact_en: string;
    fact_fr: string;
  }>;
};
