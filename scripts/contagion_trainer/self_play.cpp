// Games of self-play, far quicker than the real bot's. simulator.py calls this.
//
// Every few turns, the game forks: one line takes the best choice, and the others a rival. All meet
// the same cards, so the differences between them teach far more than a game's result does.
#include "playbook.hpp"

struct Settings {
  int seats, epidemics, width, fork_turns;
  int glances;        // The other deals with which a turn's cards are compared.
  float temperature;  // A rival's chance of being tried falls by a factor of e with this worth.
  float trace;        // The λ of TD(λ).
  float consolation;  // What each cure of a lost game counts for, while wins are rare.
} settings;

std::mt19937_64 dice;
float uniform() { return ((dice() >> 41) + 0.5f) / (1 << 23); }
float chance(float worth) { return 1 / (1 + std::exp(-worth)); }
float lottery(float worth) { return worth - settings.temperature * std::log(-std::log(uniform())); }
template <class T>
void shuffle(vector<T>& items) {
  for (size_t i = items.size(); i > 1; i--) std::swap(items[i - 1], items[dice() % i]);
}

template <class Choice>
const Choice& best_in(const vector<Choice>& choices) {
  return *std::ranges::max_element(choices, {}, &Choice::worth);
}

struct Plan {
  Node node;
  int actions_left;
  bool roaming;  // It has only walked.
  float worth;
};

// Much as search.py does it.
vector<Plan> search(const Evaluator& judge, const Node& root, int actions) {
  const Playbook book(judge, root);
  const int actor = judge.outlook.active;
  vector<Plan> plans;
  plans.reserve(1024);
  vector<int> pending[ACTIONS + 1];
  array<uint64_t, 1 << 12> reached{};
  auto adder = [&](int left, bool roaming = false) {
    return [&, left, roaming](const Node& node) {
      uint64_t hash = node.hash(), &slot = reached[hash >> 52];
      if (slot >> 3 == hash >> 3 && int(slot & 7) >= left) return;
      slot = (hash & ~7) | left;
      pending[left].push_back(plans.size());
      plans.push_back({node, left, roaming, judge.worth(node)});
    };
  };
  adder(actions, true)(root);
  for (int left = actions; left; left--)
    for (int width = settings.width; !pending[left].empty(); width = 1 + settings.width / 3) {
      vector<int> peers = std::exchange(pending[left], {});
      std::ranges::stable_sort(peers, {}, [&](int each) { return -plans[each].worth; });
      vector<uint64_t> places;
      for (int rank = 0; rank < int(peers.size()); rank++) {
        if (rank >= HOPEFUL * width && !plans[peers[rank]].roaming) continue;
        const Plan plan = plans[peers[rank]];
        const Node& node = plan.node;
        uint64_t place = 0;
        std::memcpy(&place, node.pawns, sizeof node.pawns);
        bool kept = int(places.size()) < width && std::ranges::count(places, place) < ALIKE;
        if (kept) places.push_back(place);
        auto step = adder(left - 1);
        book.tasks(node, actor, step);
        if (kept || (plan.roaming && left > 1))
          book.travel(node, actor, book.free_ways(node, actor), adder(left - 1, plan.roaming));
        if (!rank || (left > 1 && (kept || (plan.roaming && rank < 2 * width))))
          book.fares(node, actor, step);
        if (!kept) continue;
        book.escorts(node, actor, step);
        book.investments(node, actor, step);
        for (int card : members{rank > width / LEADING ? 0 : node.hands[actor] & TIMELY_EVENTS})
          book.uses(node.toggled(actor, one(card)), actor, card, adder(left));
      }
    }
  return plans;
}

enum Ending { PLAYING, WON, NO_CARDS, OUTBREAKS, NO_CUBES };

struct Game {
  Node node{};
  Outlook outlook{};
  Ending ending = PLAYING;
  bool reshuffled = false;
  Set cards = CITY_CARDS;  // The Player cards in play, but for the Epidemics.
  uint64_t deal;  // It settles the order of both decks, so every line meets the same cards.

  uint64_t lot(int purpose, int item) const { return mixed(mixed(deal + purpose) + item); }

  int take_infection(bool bottom = false) {
    int city = best_of(bottom ? outlook.layers.front() : outlook.layers.back(),
                       [&](int each) { return lot(2 * outlook.epidemics + bottom, each); });
    outlook.remove(city);
    return city;
  }

  bool immune(int city, int colour) const {
    bool medic = false;
    for (int seat = 0; seat < outlook.seats; seat++)
      medic |= outlook.roles[seat] == MEDIC && node.pawns[seat] == city;
    return has(node.guarded, city) ||
           (!IBERIA && has(node.cured, colour) && (medic || !node.on_map(colour)));
  }

  void infect(int cubes, bool bottom = false) {
    int origin = take_infection(bottom), colour = colour_of(origin);
    outlook.discards |= one(origin);
    vector<int> arrivals(cubes, origin);
    Set broken_out = 0;
    for (size_t i = 0; i < arrivals.size(); i++) {
      int city = arrivals[i],
          region = best_of(REGIONS_OF[city], [&](int each) { return node.tokens[each]; });
      if (has(broken_out, city) || immune(city, colour)) continue;
      if (region >= 0 && node.tokens[region])
        node.tokens[region]--;
      else if (node.cubes[colour][city] < FULL)
        node.cubes[colour][city]++;
      else {
        broken_out |= one(city), node.outbreaks++;
        for (int other : members{LINKS[city]}) arrivals.push_back(other);
      }
    }
    if (node.outbreaks >= OUTBREAK_LIMIT)
      ending = OUTBREAKS;
    else if (node.on_map(colour) > CUBES)
      ending = NO_CUBES;
  }

  void deal_to(int seat) {
    Set card = one(best_of(cards ^ outlook.drawn, [&](int each) { return lot(-1, each); }));
    node.hands[seat] |= card, outlook.drawn |= card;
  }

  void set_up() {
    int seats = outlook.seats = settings.seats, piles = outlook.epidemics_left = settings.epidemics;
    deal = dice();
    node.works = workshop.restart();
    if (!IBERIA) node.works = workshop.with_site(node.works, START_CITY);
    outlook.layers = {CITY_CARDS};
    for (int cubes : FIRST_CUBES) infect(cubes);
    vector<int> roles(ROLES), events(EVENTS);
    std::iota(roles.begin(), roles.end(), 0), std::iota(events.begin(), events.end(), CITIES);
    shuffle(roles), shuffle(events), events.resize(EVENTS_IN_PLAY[seats]);
    for (int event : events) cards |= one(event);
    for (int seat = 0; seat < seats; seat++) {
      outlook.roles[seat] = roles[seat];
      for (int dealt = 0; dealt < HAND_SIZES[seats]; dealt++) deal_to(seat);
    }
    for (int pile = 0; pile < piles; pile++)
      outlook.piles.push_back(1 + (popcount(cards ^ outlook.drawn) + pile) / piles);
    outlook.draws = CARDS_DRAWN, outlook.infections = outlook.rate();
    draw_up_timetables(outlook);
    const Playbook book(Evaluator(outlook), node);
    for (int seat = 0; seat < seats; seat++) {
      Set held = node.hands[seat] & CITY_CARDS;
      node = book.moved(
          node, seat, IBERIA ? best_of(held ? held : CITY_CARDS, book.by_cubes(node)) : START_CITY);
    }
  }

  vector<Plan> plans() const {
    const Evaluator judge(outlook);
    vector<Plan> found = search(judge, node, ACTIONS);
    for (int seat = 0; IBERIA && seat < outlook.seats; seat++)
      if (Node best = best_in(found).node; best.hands[seat] & ONE_MORE_DAY_CARD)
        for (const Plan& plan : search(judge, best.toggled(seat, ONE_MORE_DAY_CARD), 2))
          found.push_back(plan);
    return found;
  }

  void act(const Plan& plan) {
    node = plan.node, node.power_used = false;
    if (node.cured == ALL_CURED)
      ending = WON;
    else if (!outlook.turns_left())
      ending = NO_CARDS;
  }

  void draw() {
    for (reshuffled = false; outlook.draws && !ending; outlook.draws--) {
      bool due = int(outlook.piles.size()) == outlook.epidemics_left;
      bool epidemic = due && (lot(-2, outlook.deck()) >> 32) % outlook.piles.back() == 0;
      if (!--outlook.piles.back()) outlook.piles.pop_back();
      if (!epidemic) {
        deal_to(outlook.active);
        continue;
      }
      infect(FULL, true);
      outlook.epidemics++, outlook.epidemics_left--, outlook.infections = outlook.rate();
      outlook.layers.push_back(std::exchange(outlook.discards, 0)), reshuffled = true;
    }
  }

  void use_on_deck(int event, bool foreseen) {
    auto harm = [&](int city) {
      return node.harm(city) * (immune(city, colour_of(city)) ? 0.2f : 1);
    };
    if (event == ONE_QUIET_NIGHT || event == GOOD_SEASON) outlook.infections = 0;
    if (event == GOOD_SEASON && !foreseen) infect(1, true);
    if (event == RESILIENT_POPULATION)
      if (Set among = reshuffled ? outlook.layers.back() : outlook.discards)
        outlook.remove(best_of(among, harm));
    if (event != FORECAST) return;
    // Whoever weighs the card must not see the true order.
    if (foreseen) deal = mixed(deal);
    vector<int> seen(6);
    for (int& city : seen) city = take_infection();
    std::ranges::stable_sort(seen, std::greater(), harm);
    for (int city : seen) outlook.layers.push_back(one(city));
  }

  // A discard, an Event or neither, between a turn's Player cards and its Infection cards.
  struct Response {
    Node node;
    int deck_event;
    float worth;
  };

  vector<Response> responses() const {
    int active = outlook.active;
    bool must = node.over_limit(active);
    if (!must && !(node.held() & ~CITY_CARDS)) return {};
    const Evaluator judge(outlook);
    const Playbook book(judge, node);
    vector<Response> found;
    if (!must) found.push_back({node, 0, judge.worth(node) + RELUCTANCE});
    auto add = [&](const Node& next) { found.push_back({next, 0, judge.worth(next)}); };
    for (int card : members{must ? node.hands[active] & ~node.recovered : 0})
      add(node.toggled(active, one(card)));
    for (int seat : members{must ? one(active) : one(outlook.seats) - 1})
      for (int event : members{node.hands[seat] & ~CITY_CARDS}) {
        Node paid = node.toggled(seat, one(event));
        book.uses(paid, seat, event, add);
        if (!has(DECK_EVENTS, event)) continue;
        Game imagined = *this;
        imagined.use_on_deck(event, true);
        found.push_back({paid, event, Evaluator(imagined.outlook).worth(paid)});
      }
    return found;
  }

  bool respond(const Response& response) {
    bool played = response.node.held() != node.held();
    node = response.node, use_on_deck(response.deck_event, false);
    return played;
  }

  void settle() {
    while (!ending) {
      vector<Response> found = responses();
      if (found.empty() || !respond(best_in(found))) break;
    }
  }

  void infect_cities() {
    for (; outlook.infections && !ending; outlook.infections--) infect(1);
  }

  // How much better this turn's cards will be than others might have been. It averages 0.
  float luck() const {
    auto glance = [game = *this, this](int other) mutable {
      game = *this;
      if (other) game.deal = lot(-2 - other, outlook.deck());
      game.draw(), game.infect_cities();
      if (game.ending) return game.result();
      return chance(Evaluator(game.outlook)
                        .worth(Playbook::passed(game.node, outlook.active, outlook.active, 0)));
    };
    float usual = 0;
    for (int other = 1; other <= settings.glances; other++)
      usual += glance(other) / settings.glances;
    return settings.glances ? glance(0) - usual : 0;
  }

  void next_turn() {
    outlook.active = (outlook.active + 1) % outlook.seats;
    outlook.draws = CARDS_DRAWN, outlook.infections = outlook.rate();
  }

  float result() const {
    float cures = popcount(node.cured);
    for (int c : members{Set(ALL_CURED ^ node.cured)}) {
      int most = 0;
      for (Set hand : node.hands) most = max(most, popcount(hand & suit(c)));
      cures += square(min(most, SET_SIZE)) / 50 + (IBERIA && node.works->sites[c]) * 0.2f;
    }
    return ending == WON ? 1 : settings.consolation * cures;
  }
};

// A position, and the chance of winning that the turns after it showed.
struct Example {
  Inputs inputs;
  float target;
  float weight;  // 0 if its line has ended. The last turns count for less, as their targets swing
                 // most.
};
using Comparison = array<Example, LINES>;

// Play a line on from its fork, and fill its column. It stops with the plans of a turn to come.
// `late` has a bit for each turn whose position is taken after its cards, as `luck` needs those.
vector<Plan> play_line(Game& game, Set late, Comparison* rows, int column) {
  vector<Plan> plans;
  vector<float> chances, lucks;
  for (int turn = 0; turn < settings.fork_turns && !game.ending; turn++) {
    Example& example = rows[turn][column];
    auto record = [&] {
      Evaluator(game.outlook).describe(game.node, example.inputs),
          example.weight = min(1.f, game.outlook.turns_left() / 14.f);
    };
    if (turn) game.act(best_in(plans));
    lucks.push_back(game.luck());
    if (!has(late, turn)) record();
    if (game.outlook.draws) game.draw(), game.settle();
    game.infect_cities();
    if (has(late, turn) && !game.ending) record();
    game.next_turn();
    if (!game.ending) plans = game.plans();
    if (!game.ending && std::abs(best_in(plans).worth) == DECIDED) game.act(best_in(plans));
    chances.push_back(game.ending ? game.result() : chance(best_in(plans).worth));
  }
  float onward = chances.empty() ? 0 : chances.back();
  for (int turn = chances.size() - 1; turn >= 0; turn--) {
    float blend = std::lerp(chances[turn], onward, settings.trace);
    onward = blend - lucks[turn];
    rows[turn][column].target = has(late, turn) ? blend : onward;
  }
  return plans;
}

// The best choice, then rivals. Good ones are likelier, and the last does more than stand
// elsewhere.
template <class Choice>
vector<Choice> contenders(vector<Choice> choices) {
  auto deeds = [](Node node) {
    return std::ranges::fill(node.pawns, 0), node.guarded = 0, node.hash();
  };
  vector<Choice> chosen{best_in(choices)};
  const uint64_t best_deeds = deeds(chosen[0].node);
  for (Choice& choice : choices)
    choice.worth = choice.worth == chosen[0].worth ? -1e9f : lottery(choice.worth);
  for (int line = 1; line < LINES && settings.temperature; line++) {
    if (line == LINES - 1)
      for (Choice& choice : choices) choice.worth -= DECIDED * (deeds(choice.node) == best_deeds);
    auto rival = std::ranges::max_element(choices, {}, &Choice::worth);
    if (rival->worth > -1e8f) chosen.push_back(*rival);
    rival->worth = -1e9f;
  }
  return chosen;
}

Ending play_game(Comparison*& rows) {
  Game game;
  game.set_up();
  for (vector<Plan> plans = game.plans(); !game.ending;) {
    vector<Game> lines;
    bool choosy = game.node.held() & ~CITY_CARDS ||
                  popcount(game.node.hands[game.outlook.active]) >= HAND_LIMIT - 1;
    bool drawn = choosy && dice() % 4 == 0;
    if (drawn) {
      game.act(best_in(plans)), game.draw();
      if (auto responses = game.responses(); !responses.empty())
        for (const auto& response : contenders(responses))
          if (lines.emplace_back(game).respond(response)) lines.back().settle();
      if (lines.empty()) lines.push_back(game);
    } else {
      for (const Plan& plan : contenders(plans)) lines.emplace_back(game).act(plan);
    }
    Set late = dice() % 2 ? one(settings.fork_turns - 1) & ~Set(1) : 0;
    std::memset(rows, 0, settings.fork_turns * sizeof *rows);
    for (int line = lines.size() - 1; line >= 0; line--)
      plans = play_line(lines[line], late, rows, line);
    rows = std::remove_if(rows, rows + settings.fork_turns, [](auto& row) {
      return std::ranges::count(row, 0, &Example::weight) == LINES;
    });
    game = lines[0];
  }
  return game.ending;
}

extern "C" {

void set_weights(const float* values) { std::memcpy(&weights, values, sizeof weights); }

// Play games until `wanted` comparisons are written, and return their number. A game may overshoot.
int play(const Settings* given, uint64_t seed, Comparison* rows, int wanted, int* endings) {
  settings = *given, dice.seed(seed);
  Comparison* next = rows;
  while (next - rows < wanted) endings[play_game(next)]++;
  return next - rows;
}

// The worth of a position, which `Simulator.worth` has laid out as a list of numbers.
float worth(const uint64_t* numbers) {
  auto next = [&] { return *numbers++; };
  Outlook outlook{};
  Node node{.works = workshop.restart()};
  for (int* part : {&outlook.seats, &outlook.active, &outlook.draws, &outlook.infections,
                    &outlook.epidemics, &outlook.epidemics_left})
    *part = next();
  for (Set* part : {&outlook.discards, &outlook.drawn, &node.guarded}) *part = next();
  node.outbreaks = next(), node.cured = next();
  for (int seat = 0; seat < outlook.seats; seat++)
    outlook.roles[seat] = next(), node.pawns[seat] = next(), node.hands[seat] = next();
  for (auto& row : node.cubes) std::ranges::generate(row, next);
  std::generate_n(node.tokens, REGION_COUNT, next);
  for (int city : members{next()}) node.works = workshop.with_site(node.works, city);
  for (int count = next(); count--;) outlook.piles.push_back(next());
  for (int count = next(); count--;) outlook.layers.push_back(next());
  for (int count = next(); count--; numbers += 2)
    node.works = workshop.with_rail(node.works, numbers[0], numbers[1]);
  draw_up_timetables(outlook);
  return Evaluator(outlook).worth(node);
}
}
