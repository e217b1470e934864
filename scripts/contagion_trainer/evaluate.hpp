// The bot's features and its network. A test holds them to cures.py, risk.py and evaluate.py,
// which name each feature that is only listed here.
#pragma once

#include "position.hpp"

using Row = array<float, CITIES>;
using Lanes = float __attribute__((vector_size(16 * sizeof(float))));
using Meeting = float __attribute__((vector_size(8 * sizeof(float)), aligned(4)));
constexpr int SUMMARY = 2 * UNITS + COLOUR_FEATURES + OVERALL_FEATURES;

// A layer's units fill two of the processor's widest registers.
struct Units {
  Lanes low, high;
  Units operator+(const Units& other) const { return {low + other.low, high + other.high}; }
  void operator+=(const Units& other) { *this = *this + other; }
  Units operator*(float factor) const { return {low * factor, high * factor}; }
};
static_assert(sizeof(Units) == UNITS * sizeof(float));

struct Inputs {
  float suits[MOST_SEATS][COLOURS][SUIT_FEATURES], players[MOST_SEATS][PLAYER_FEATURES];
  float colours[COLOURS][COLOUR_FEATURES], overall[OVERALL_FEATURES];
};

struct Weights {
  Units suit[SUIT_FEATURES], holder[PLAYER_FEATURES], player[PLAYER_FEATURES];
  Units colour[UNITS + COLOUR_FEATURES], context[OVERALL_FEATURES], hidden[SUMMARY];
  float output[UNITS + SUMMARY];
} weights;

template <int N>
[[gnu::always_inline]] inline Units dense(const float* values, const Units* rows) {
  Units sums[4] = {};
#pragma GCC unroll 256
  for (int i = 0; i < N; i++) sums[i % 4] += rows[i] * values[i];
  return sums[0] + sums[1] + sums[2] + sums[3];
}
float* put(float* place, auto... values) { return ((*place++ = float(values)), ..., place); }
constexpr float square(float value) { return value * value; }
auto larger(auto a, auto b) { return a > b ? a : b; }
auto smaller(auto a, auto b) { return a < b ? a : b; }
Units larger(const Units& a, const Units& b) {
  return {larger(a.low, b.low), larger(a.high, b.high)};
}

float network(const Inputs& in, int seats, int cured) {
  Units best[COLOURS] = {}, team = {}, colours = {}, none = {};
  for (int player = 0; player < seats; player++) {
    Units holder = dense<PLAYER_FEATURES>(in.players[player], weights.holder);
    team += larger(dense<PLAYER_FEATURES>(in.players[player], weights.player), none);
    for (int c : members{Set(ALL_CURED ^ cured)})
      best[c] = larger(best[c], holder + dense<SUIT_FEATURES>(in.suits[player][c], weights.suit));
  }
  float summary[UNITS + SUMMARY] = {};
  Units context = dense<OVERALL_FEATURES>(in.overall, weights.context);
  for (int c = 0; c < COLOURS; c++) {
    Units sum = context + dense<COLOUR_FEATURES>(in.colours[c], weights.colour + UNITS);
    if (!has(cured, c)) sum += dense<UNITS>(reinterpret_cast<float*>(&best[c]), weights.colour);
    colours += larger(sum, none);
    for (int i = 0; i < COLOUR_FEATURES; i++) summary[3 * UNITS + i] += in.colours[c][i];
  }
  std::memcpy(summary + UNITS, &colours, sizeof colours);
  std::memcpy(summary + 2 * UNITS, &team, sizeof team);
  std::memcpy(summary + 3 * UNITS + COLOUR_FEATURES, in.overall, sizeof in.overall);
  Units hidden = larger(dense<SUMMARY>(summary + UNITS, weights.hidden), none);
  std::memcpy(summary, &hidden, sizeof hidden);
  return std::inner_product(summary, std::end(summary), weights.output, 0.f);
}

// By the active seat, by giver and receiver, then by how far each has to go. The turn comes last.
Meeting timetables[MOST_SEATS][MOST_SEATS][MOST_SEATS][FAR + 1][FAR + 1];

Meeting meeting_of(const int* role, int seats, int giver, int receiver, int going, int coming) {
  auto done = [&](int p, int actions) {
    return actions ? p + seats * ((actions - 1) / ACTIONS) : -1;
  };
  auto turn_from = [&](int p, int first) { return first + ((p - first) % seats + seats) % seats; };
  int actions = going + coming + 1;
  int turn = min(turn_from(giver, max(done(giver, going + 1), done(receiver, coming))),
                 turn_from(receiver, max(done(receiver, coming + 1), done(giver, going))));
  if (role[giver] == RESEARCHER) turn = min(turn, done(giver, actions));
  if (role[giver] == POLITICIAN) turn = min(turn, done(giver, going + 1)), actions = going + 1;
  if (int p = std::find(role, role + seats, DISPATCHER) - role; p < seats) {
    int summoned = min(going, coming) + (max(going, coming) > 0) + 1;
    actions = min(actions, summoned);
    if (p == giver || p == receiver) turn = min(turn, done(p, summoned));
  }
  return Meeting{std::exp(-0.3f * actions - 0.2f * turn),
                 std::exp(-0.6f * (actions - 1)),
                 float(turn == 0),
                 float(turn < seats),
                 std::exp(-0.12f * actions),
                 0,
                 0,
                 float(turn)};
}

void draw_up_timetables(const Outlook& outlook) {
  for (int active = 0, seats = outlook.seats; active < seats; active++) {
    int role[MOST_SEATS];
    for (int wait = 0; wait < seats; wait++)
      role[wait] = outlook.roles[(active + 1 + wait) % seats];
    for (int pair = 0; pair < seats * seats; pair++)
      for (int going = 0, giver = pair / seats, receiver = pair % seats; going <= FAR; going++)
        for (int coming = 0; coming <= FAR && giver != receiver; coming++)
          timetables[active][giver][receiver][going][coming] =
              meeting_of(role, seats, giver, receiver, going, coming);
  }
}

struct Evaluator {
  const Outlook& outlook;
  int seats, turns_left, order[MOST_SEATS], role[MOST_SEATS], turns[MOST_SEATS], draws[MOST_SEATS];
  int unseen[COLOURS];
  Row now{}, soon{}, late{}, struck{}, ever, heat;
  float shelter[REGION_COUNT + 1][CITIES], luck[MOST_SEATS][COLOURS][SET_SIZE + 2];
  float cover[MOST_SEATS], epidemic[8];

  Evaluator(const Outlook& outlook)
      : outlook(outlook), seats(outlook.seats), turns_left(outlook.turns_left()) {
    reckon_odds();
    Set hidden = CITY_CARDS & ~outlook.drawn;
    for (int c = 0; c < COLOURS; c++) unseen[c] = popcount(hidden & suit(c));
    for (int wait = 0; wait < seats; wait++) {
      order[wait] = (outlook.active + 1 + wait) % seats, role[wait] = outlook.roles[order[wait]];
      turns[wait] = (turns_left - wait - 1 + seats) / seats;
      int coming = CARDS_DRAWN * (turns[wait] - 1) + (wait == seats - 1) * outlook.draws;
      draws[wait] = turns[wait] ? min(coming, MOST_DRAWS) : 0;
      cover[wait] = HEALING[role[wait]] * std::pow(0.6f, wait + 1) * (turns[wait] > 0);
      float share = min(1.f, float(draws[wait]) / max({outlook.deck(), popcount(hidden), 1}));
      for (int c = 0; c < COLOURS; c++) {
        float* at_least = luck[wait][c];
        std::fill_n(at_least, SET_SIZE + 2, 0.f), at_least[0] = 1;
        for (int card = 0; card < unseen[c]; card++)
          for (int n = SET_SIZE; n; n--) at_least[n] += share * (at_least[n - 1] - at_least[n]);
      }
    }
  }

  void reckon_odds() {
    for (int turn = 0; turn < 7; turn++)
      epidemic[turn] = outlook.epidemic_by(turn) - (turn ? outlook.epidemic_by(turn - 1) : 0);
    int discarded = popcount(outlook.discards), skipped = outlook.rate() - outlook.infections;
    auto odds_of = [&](Set group, int above) {
      auto share = [&](int cards) {
        return std::clamp(float(cards - above) / popcount(group), 0.f, 1.f);
      };
      float earlier = 0;
      for (auto [row, horizon] : {std::pair{&now, 1}, {&soon, 3}, {&late, 7}}) {
        float times = 0, rest = 1;
        for (int calm = 0, phases = min(horizon, turns_left); calm <= phases; calm++) {
          int before = max(0, calm * outlook.rate() - skipped), shuffled = discarded + before + 1;
          int after = max(0, (phases - calm) * outlook.rate(1) - (calm ? 0 : skipped));
          float again = min(1.f, float(after) / shuffled),
                chance = calm < phases ? epidemic[calm] : rest;
          float deeper = share(before + max(0, after - shuffled));
          times += chance * (above < 0 ? again : share(before) * again + deeper), rest -= chance;
        }
        for (int city : members{group}) (*row)[city] = times - earlier;
        earlier = times;
      }
    };
    if (discarded) odds_of(outlook.discards, -1);
    for (int i = outlook.layers.size() - 1, above = 0; i >= 0;
         above += popcount(outlook.layers[i--]))
      odds_of(outlook.layers[i], above);
    for (int city : members{turns_left ? outlook.layers[0] : 0})
      struck[city] = outlook.epidemic_by(min(3, turns_left) - 1) / popcount(outlook.layers[0]);
    float total = 0;
    for (int city = 0; city < CITIES; city++)
      ever[city] = now[city] + soon[city] + late[city],
      total += heat[city] = soon[city] + late[city] + 0.1f;
    for (float& each : heat) each /= total;
    for (int region = 0; region < REGION_COUNT; region++) {
      float all = 0;
      std::fill_n(shelter[region], CITIES, 0.f);
      for (int city : members{REGIONS[region]}) all += ever[city];
      for (int city : members{REGIONS[region]})
        shelter[region][city] = 1 / (1 + (all - ever[city]) / 3);
    }
  }

  float worth(const Node& node) const {
    if (node.cured == ALL_CURED) return DECIDED;
    if (!turns_left) return -DECIDED;
    Inputs in;
    describe(node, in);
    return std::clamp(network(in, seats, node.cured), 1 - DECIDED, DECIDED - 1);
  }

  static Ways with_fares(const Node& node, int seat, const Ways& walking) {
    const Works& works = *node.works;
    Set hand = node.hands[seat] & CITY_CARDS;
    int kept = best_of(ALL_CURED ^ node.cured, [&](int c) { return popcount(hand & suit(c)); });
    uint8_t boarding = 1 + (IBERIA ? works.to_port[node.pawns[seat]] : 0);
    Ways ways = walking;
    for (int card : members{hand & ~suit(kept)}) {
      const Ways onward = IBERIA ? works.from_ports[colour_of(card)] : works.ways[card];
      uint8_t charter = IBERIA ? FAR : walking[card] + 1;
      for (int to = 0; to < CITIES; to++)
        ways[to] = smaller(smaller(ways[to], charter), uint8_t(boarding + onward[to]));
    }
    return ways;
  }

  // Where the next feature of each kind goes.
  struct Cursors {
    float *players[MOST_SEATS], *colours[COLOURS], *overall;
  };

  void describe(const Node& node, Inputs& in) const {
    const Works& works = *node.works;
    Ways ways[MOST_SEATS], paid[MOST_SEATS];
    Cursors at;
    for (int c = 0; c < COLOURS; c++) at.colours[c] = in.colours[c];
    at.overall = in.overall;
    for (int p = 0; p < seats; p++) {
      int here = node.pawns[order[p]];
      ways[p] = works.ways[here], at.players[p] = in.players[p];
      if (role[p] == SAILOR)
        for (int to = 0; to < CITIES; to++)
          ways[p][to] = min<uint8_t>(ways[p][to], works.to_port[here] + 1 + works.to_port[to]);
      if (role[p] == OPERATIONS_EXPERT)
        for (uint8_t& way : ways[p]) way = min<uint8_t>(way, FLYING);
      paid[p] = with_fares(node, order[p], ways[p]);
    }
    cures(node, ways, paid, in, at);
    risk(node, ways, paid, at);
    setting(node, at);
  }

  void cures(const Node& node, const Ways* ways, const Ways* paid, Inputs& in, Cursors& at) const {
    int count[MOST_SEATS][COLOURS], lack[MOST_SEATS][COLOURS], useful[MOST_SEATS] = {};
    int lacking = 0, wanted = COLOURS - popcount(node.cured), in_time = 0;
    for (int p = 0; p < seats; p++) {
      Set hand = node.hands[order[p]];
      for (int c = 0; c < COLOURS; c++) {
        useful[p] += count[p][c] = has(node.cured, c) ? 0 : popcount(hand & suit(c));
        lack[p][c] = turns[p] ? max(0, outlook.set_size(order[p]) - count[p][c]) : SET_SIZE + 1;
      }
      int room = HAND_LIMIT - (p == seats - 1 ? outlook.draws : CARDS_DRAWN);
      at.players[p] =
          put(at.players[p], useful[p] / 4.f, (popcount(hand & CITY_CARDS) - useful[p]) / 2.f,
              max(0, popcount(hand) - room) / 2.f, max(0, useful[p] - room) / 2.f,
              has(hand, node.pawns[order[p]]), popcount(hand & ~CITY_CARDS) / 2.f, turns[p] == 0,
              turns[p] == 1, float(draws[p]) / MOST_DRAWS);
    }
    for (int c = 0; c < COLOURS; c++) {
      if (has(node.cured, c)) {
        at.colours[c] = put(at.colours[c], 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        continue;
      }
      const Ways& sites = node.works->to_site[c];
      int least = SET_SIZE + 1, total = 0, carried = 0, to_build = FAR,
          no_site = !node.works->sites[c];
      bool timely = false;
      for (int p = 0; p < seats; p++) least = min(least, lack[p][c]), total += count[p][c];
      for (int p = 0; p < seats; p++)
        if (role[p] == RESEARCHER || role[p] == POLITICIAN) carried = count[p][c];
      for (int p = 0; p < seats; p++) {
        int here = node.pawns[order[p]], to_site = sites[here], to_card = FAR, rival = 0,
            short_of = lack[p][c];
        if (role[p] == OPERATIONS_EXPERT) to_site = min(to_site, 1);
        for (int to : members{role[p] == SAILOR ? node.works->sites[c] : 0}) to_site = ways[p][to];
        for (int to : members{node.hands[order[p]] & suit(c)})
          to_card = min<int>(to_card, ways[p][to]);
        for (int other = 0; other < COLOURS; other++)
          rival = max(rival, other == c ? 0 : count[p][other]);
        bool spare = count[p][c] > outlook.set_size(order[p]), ready = !short_of;
        if (spare || short_of > 1) to_build = min(to_build, to_card);
        int way = spare ? min(to_site, to_card + 1) : to_site, quickest = way;
        for (int to : members{node.works->sites[c]}) quickest = min<int>(quickest, paid[p][to]);
        int turn = p + seats * (quickest / ACTIONS);
        timely |= ready && turn < turns_left;
        Meeting best = {}, best_paid = {};
        float all = 0, useful_place = 0, curing = 0;
        for (int giver = 0; giver < seats && count[p][c] && !ready; giver++) {
          bool anywhere = role[giver] == RESEARCHER;
          if (giver == p || (lack[giver][c] < short_of && !anywhere)) continue;
          for (int card : members{node.hands[order[giver]] & suit(c)}) {
            int place = anywhere ? node.pawns[order[giver]] : card;
            const Meeting* table = timetables[outlook.active][giver][p][ways[giver][place]];
            Meeting meeting = table[ways[p][place]], hurried = table[paid[p][place]];
            if (hurried[7] >= turns_left) continue;
            int rounds = max((int(hurried[7]) - p + seats - 1) / seats + sites[place] / ACTIONS,
                             (paid[p][place] + 1 + sites[place]) / ACTIONS);
            if (int end = p + seats * rounds; end < turns_left)
              curing = max(curing, 1 / (1 + end / 4.f));
            best_paid = larger(best_paid, hurried);
            if (meeting[7] >= turns_left) continue;
            best = larger(best, meeting), all += meeting[0];
            useful_place = max(useful_place, meeting[0] / (1 + sites[place] / 2.f));
          }
        }
        bool carrier = role[p] == RESEARCHER || role[p] == POLITICIAN;
        put(in.suits[p][c], short_of == 0, short_of == 1, short_of == 2, short_of == 3,
            count[p][c] / 4.f, spare, short_of == least, luck[p][c][short_of],
            luck[p][c][max(0, short_of - 1)], rival / 4.f, (useful[p] - count[p][c]) / 4.f,
            (total - count[p][c]) / 3.f, carrier ? 0 : carried / 2.f, min(to_site, 8) / 4.f,
            to_site < ACTIONS, min(to_card, 8) / 4.f, ready * min(way, 8) / 4.f,
            ready * (turn < turns_left) / (1 + turn / 3.f), min(quickest, 8) / 4.f,
            ready * min(quickest, 8) / 4.f, ready && quickest < ACTIONS, best[0], best[1], best[2],
            best[3], best[4], best_paid[0], best_paid[2], best_paid[3], all, useful_place,
            (short_of == 1) * curing);
      }
      int smallest = SET_SIZE;
      for (int p = 0; p < seats; p++) smallest = min(smallest, outlook.set_size(p));
      int slack = total + unseen[c] - no_site - smallest;
      at.colours[c] =
          put(at.colours[c], 1, least / 4.f, least == 0, total / 4.f, unseen[c] / 6.f,
              1 / (1.f + max(slack, 0)), slack < 0, no_site, no_site * min(to_build, 8) / 4.f,
              !no_site * node.works->site_remoteness[c] / 3, timely,
              max(0, SET_SIZE + no_site - total) / 3.f);
      lacking += least + no_site, in_time += timely;
    }
    at.overall = put(at.overall, wanted / 2.f, wanted == 1, lacking / 8.f, in_time == wanted,
                     std::sqrt(float(lacking + wanted) / (1 + turns_left)));
  }

  void risk(const Node& node, const Ways* ways, const Ways* paid, Cursors& at) const {
    Row own, way_to[MOST_SEATS], paid_to[MOST_SEATS];
    Row blast{}, sheltered{}, guard, attended{}, nearest{}, open_now, open_later, pressing, threat;
    Set full = node.full();
    std::ranges::copy(node.own_cubes(), own.begin());
    for (int p = 0; p < seats; p++)
      std::ranges::copy(ways[p], way_to[p].begin()), std::ranges::copy(paid[p], paid_to[p].begin());
    for (int city : members{full}) {
      blast[city] = 1;
      for (int other : members{LINKS[city]})
        blast[city] += array{0.f, 0.f, 0.25f, 1.f}[node.cubes[colour_of(city)][other]];
    }
    for (int region = 0; region < REGION_COUNT; region++)
      if (int count = node.tokens[region])
        for (int city = 0; city < CITIES; city++) sheltered[city] += count * shelter[region][city];
    guard.fill(0);
    for (int city : members{node.guarded}) guard[city] = 1;
    for (int city = 0; city < CITIES; city++) {
      open_now[city] = (1 - guard[city]) / square(1 + 3 * sheltered[city]);
      open_later[city] = (1 - guard[city] / 3) / square(1 + sheltered[city] / 2);
      pressing[city] = own[city] * own[city] * ever[city] * open_later[city] / 9;
      threat[city] = blast[city] * open_later[city] * (soon[city] + late[city] / 2);
    }
    for (int p = 0; p < seats; p++) {
      float cubes = 0, blasts = 0, reached = 0, remote = 0, close = 0, paid_blasts = 0,
            paid_reached = 0, paid_remote = 0;
      for (int city = 0; city < CITIES; city++) {
        float way = way_to[p][city], near = square(larger(0.f, 1 - way / 6));
        attended[city] += cover[p] * near, nearest[city] = larger(nearest[city], near);
        cubes += near * pressing[city], blasts += near * threat[city], remote += way * heat[city];
        reached += float(way < ACTIONS) * threat[city],
            close += larger(0.f, 2 - way) * pressing[city];
        float quick = paid_to[p][city];
        paid_blasts += square(larger(0.f, 1 - quick / 6)) * threat[city];
        paid_reached += float(quick < ACTIONS) * threat[city], paid_remote += quick * heat[city];
      }
      at.players[p] = put(at.players[p], cubes, blasts, reached, close / 2, remote / 3, paid_blasts,
                          paid_reached, paid_remote / 3);
    }
    // `sum` has the first of the overall features of risk.py, in their order there.
    float spare = OUTBREAK_LIMIT - node.outbreaks, sum[18] = {};
    Row arriving, bursts;
    for (int city = 0; city < CITIES; city++) {
      float cubes = own[city], one = cubes == 1, two = cubes == 2, three = cubes == FULL;
      float later = open_later[city], unattended = later / square(1 + attended[city]);
      float exposed = open_now[city] * now[city], fatal = blast[city] >= spare,
            way = paid_to[0][city];
      bursts[city] = blast[city] * (exposed + unattended * (soon[city] + late[city] / 2));
      arriving[city] = exposed * (1 + 3 * blast[city]);
      sum[0] += three * exposed, sum[1] += blast[city] * exposed;
      sum[2] += blast[city] * later * soon[city], sum[3] += blast[city] * unattended * soon[city];
      sum[4] += (way >= ACTIONS) * blast[city] * later * soon[city];
      sum[5] += blast[city] * late[city], sum[6] += blast[city] * unattended * late[city];
      sum[7] += two * exposed, sum[8] += two * unattended * soon[city],
          sum[9] += two * later * late[city];
      sum[10] += one * later * ever[city], sum[11] += (one + two + three) * later * struck[city];
      sum[12] += now[city] - exposed, sum[13] += (1 - later) * (soon[city] + late[city] / 2);
      sum[14] += fatal * exposed, sum[15] += fatal * unattended * soon[city];
      sum[16] += nearest[city] * pressing[city], sum[17] += bursts[city];
    }
    for (int c = 0; c < COLOURS; c++) {
      auto of_colour = [&](const Row& row) {
        return std::accumulate(&row[c * SUIT_SIZE], &row[c * SUIT_SIZE] + SUIT_SIZE, 0.f);
      };
      float total = node.on_map(c), supply = CUBES - total, cured = has(node.cured, c);
      at.colours[c] = put(at.colours[c], total / 8, square(max(0.f, 1 - supply / 12)),
                          std::clamp(of_colour(arriving) - supply + 4, 0.f, 6.f) / 4,
                          cured * (total == 0), cured * max(0.f, 1 - total / 5),
                          popcount(full & suit(c)) / 2.f, of_colour(bursts), of_colour(pressing));
    }
    sum[10] /= 4, sum[9] /= 2, sum[13] /= 2, sum[16] /= 2,
        sum[17] = std::sqrt(std::abs(sum[17]) / spare);
    at.overall = put(std::copy_n(sum, 18, at.overall), sum[1] / spare, node.outbreaks / 4.f,
                     1 / spare, (TOKENS - node.tokens_left()) / 4.f);
  }

  void setting(const Node& node, Cursors& at) const {
    for (int p = 0; p < seats; p++) {
      for (int each = 0; each < ROLES; each++) *at.players[p]++ = role[p] == each;
      put(at.players[p], 1, p == 0, p == seats - 1, p / 4.f);
    }
    const Works& works = *node.works;
    float time = turns_left / 16.f, usable = min(1.f, turns_left / 4.f);
    for (int event = 0; event < EVENTS; event++)
      *at.overall++ = usable * has(node.held(), CITIES + event);
    put(at.overall, time * popcount(node.held() & ~CITY_CARDS), time * works.saved,
        time * saved_to_cubes(works), time * works.longest_network / 4, time * works.rail_count / 4,
        1, time, 2.f / (1 + turns_left), outlook.epidemics_left / 3.f, epidemic[0],
        epidemic[1] + epidemic[2], outlook.rate() - 2,
        turns_left * outlook.rate(outlook.epidemics_left / 2) / 30.f, outlook.draws / 2.f,
        outlook.infections == 0, seats - 3, seats == 2);
  }

  mutable vector<std::pair<const Works*, float>> savings;
  float saved_to_cubes(const Works& works) const {
    for (auto [known, saved] : savings)
      if (known == &works) return saved;
    Row by_city{};
    for (int from = 0; from < CITIES; from++)
      for (int to = 0; to < CITIES; to++)
        by_city[to] += heat[from] * (ROADS[from][to] - works.ways[from][to]);
    return savings
        .emplace_back(&works, std::inner_product(heat.begin(), heat.end(), by_city.begin(), 0.f))
        .second;
  }
};
