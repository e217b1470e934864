// The steps that a plan can take, as in the games' playbooks. Each is handed to a function.
#pragma once

#include "evaluate.hpp"

struct Playbook {
  const Outlook& outlook;
  Row draws;  // How often each city's card is likely to come up before long.
  array<float, REGION_COUNT + 1> dangers{};

  Playbook(const Evaluator& judge, const Node& root) : outlook(judge.outlook), draws(judge.ever) {
    for (int region = 0; region < REGION_COUNT; region++)
      for (int city : members{REGIONS[region]}) dangers[region] += draws[city] * root.harm(city);
  }

  auto by_danger() const {
    return [this](int region) { return dangers[region]; };
  }
  Set discarded(const Node& node) const { return outlook.drawn & ~node.held() & ~node.recovered; }

  Node cleared(Node node) const {
    for (int seat = 0; seat < outlook.seats; seat++)
      for (int c : members{Set(outlook.roles[seat] == MEDIC ? node.cured : 0)})
        node.cubes[c][node.pawns[seat]] = 0;
    return node;
  }

  Node moved(Node node, int pawn, int city) const {
    node.pawns[pawn] = city;
    int role = outlook.roles[pawn];
    if (role == QUARANTINE_SPECIALIST) node.guarded = LINKS[city] | one(city);
    if (role == NURSE) node.guarded = REGIONS[best_of(REGIONS_OF[city], by_danger())];
    return role == MEDIC ? cleared(node) : node;
  }

  // One of `among` for each colour.
  static Set samples(Set among) {
    Set cards = 0;
    for (int c = 0; c < COLOURS; c++) cards |= among & suit(c) & -(among & suit(c));
    return cards;
  }

  // The card that a hand would miss least, or -1.
  static int spare(const Node& node, int seat, Set among) {
    return best_of(samples(node.hands[seat] & among), [&](int card) {
      return has(node.cured, colour_of(card)) ? 0
                                              : -popcount(node.hands[seat] & suit(colour_of(card)));
    });
  }

  static Node passed(const Node& node, int giver, int receiver, Set cards) {
    Node next = node.toggled(giver, cards).toggled(receiver, cards);
    while (next.over_limit(receiver))
      next.hands[receiver] ^= one(spare(next, receiver, CITY_CARDS));
    return next;
  }

  Set destinations(const Node& node) const {
    Set cities = node.full();
    for (int seat = 0; seat < outlook.seats; seat++) {
      cities |= one(node.pawns[seat]);
      for (int c : members{Set(ALL_CURED ^ node.cured)})
        if (popcount(node.hands[seat] & suit(c)) >= 3)
          cities |= (node.held() & ~node.hands[seat] & suit(c)) | node.works->sites[c];
    }
    return cities;
  }

  void travel(const Node& node, int pawn, Set cities, auto&& step) const {
    for (int city : members{cities & ~one(node.pawns[pawn])}) step(moved(node, pawn, city));
  }

  Set free_ways(const Node& node, int pawn) const {
    int here = node.pawns[pawn];
    return LINKS[here] | node.works->network[here] |
           (outlook.roles[pawn] == SAILOR && has(PORTS, here) ? PORTS : 0);
  }

  // The ways to move other pawns that cost no card.
  void escorts(const Node& node, int actor, auto&& step) const {
    int role = outlook.roles[actor], here = node.pawns[actor];
    Set company = 0, rides = role == RAILWAYMAN                   ? node.works->network[here]
                             : role == SAILOR && has(PORTS, here) ? PORTS
                                                                  : 0;
    for (int pawn = 0; pawn < outlook.seats; pawn++) company |= one(node.pawns[pawn]);
    for (int pawn = 0; pawn < outlook.seats; pawn++) {
      if (role == DISPATCHER) travel(node, pawn, company | free_ways(node, pawn), step);
      if (pawn != actor && node.pawns[pawn] == here)
        travel(node, actor, rides,
               [&](const Node& next) { step(moved(next, pawn, next.pawns[actor])); });
    }
  }

  void fares(const Node& node, int actor, auto&& step) const {
    int here = node.pawns[actor], role = outlook.roles[actor];
    Set hand = node.hands[actor] & CITY_CARDS;
    if (IBERIA) {
      for (int card : members{has(PORTS, here) && role != SAILOR ? samples(hand) : 0})
        travel(node.toggled(actor, one(card)), actor, PORTS & suit(colour_of(card)), step);
      return;
    }
    for (int card : members{hand})
      travel(node.toggled(actor, one(card)), actor, card == here ? destinations(node) : one(card),
             step);
    if (role == OPERATIONS_EXPERT && hand && has(node.works->sites[0], here) && !node.power_used) {
      Node paid = node.toggled(actor, one(spare(node, actor, hand)));
      paid.power_used = true;
      travel(paid, actor, destinations(node), step);
    }
  }

  void build(Node node, int city, auto&& step) const {
    Set sites = node.works->sites[colour_of(city)];
    if (has(sites, city) || popcount(sites) == STATIONS) return;
    node.works = workshop.with_site(node.works, city);
    step(node);
  }

  // The cities that have cubes of their own colour, and a score for each.
  static Set sick(const Node& node, Set among) {
    for (int city : members{among}) among ^= Set(!node.own(city)) << city;
    return among;
  }
  auto by_cubes(const Node& node) const {
    return [&](int city) { return node.own(city) + draws[city]; };
  }
  static Node relieved(Node node, Set cities) {
    for (int city : members{cities}) node.cubes[colour_of(city)][city]--;
    return node;
  }

  void tasks(const Node& node, int actor, auto&& step) const {
    int here = node.pawns[actor], role = outlook.roles[actor];
    Set hand = node.hands[actor];
    for (int c = 0; c < COLOURS; c++) {
      if (int count = node.cubes[c][here]) {
        Node next = node;
        next.cubes[c][here] -= role == MEDIC || (!IBERIA && has(node.cured, c)) ? count : 1;
        Set around = 0;
        for (int region : members{role == RURAL_DOCTOR ? REGIONS_OF[here] : 0})
          around |= REGIONS[region];
        Set seconds = top_two(sick(next, around), by_cubes(next));
        for (int city : members{seconds}) step(relieved(next, one(city)));
        if (!seconds) step(next);
      }
      int surplus = popcount(hand & suit(c)) - outlook.set_size(actor);
      if (surplus >= 0 && has(node.works->sites[c], here) && !has(node.cured, c)) {
        Set cards = hand & suit(c);
        while (surplus--) cards &= cards - 1;
        Node next = node.toggled(actor, cards);
        next.cured |= 1 << c;
        step(cleared(next));
      }
    }
    auto share = [&](int giver, int receiver) {
      Set among = outlook.roles[giver] == RESEARCHER ? CITY_CARDS : one(here);
      for (int card : members{samples(node.hands[giver] & among)})
        step(passed(node, giver, receiver, one(card)));
    };
    for (int other = 0; other < outlook.seats; other++) {
      if (other != actor && (node.pawns[other] == here || role == POLITICIAN)) share(actor, other);
      if (other != actor && node.pawns[other] == here) share(other, actor);
    }
    if (role == OPERATIONS_EXPERT)
      build(node, here, step);
    else if (has(hand, here))
      build(node.toggled(actor, one(here)), here, step);
    if (role == POLITICIAN) {
      Set pile = discarded(node) & CITY_CARDS;
      for (int card : members{has(hand, here)   ? samples(pile)
                              : has(pile, here) ? samples(hand)
                                                : 0})
        step(node.toggled(actor, one(here) | one(card)));
    }
  }

  static Node purified(Node node, int region, int tokens) {
    node.tokens[region] += min(tokens, node.tokens_left());
    return node;
  }

  void rails(const Node& node, int from, Set among, auto&& step) const {
    for (int to : members{
             node.works->rail_count < RAILS ? SOLID[from] & among & ~node.works->rails[from] : 0}) {
      Node next = node;
      next.works = workshop.with_rail(node.works, from, to);
      step(next, to);
    }
  }

  void investments(const Node& node, int actor, auto&& step) const {
    int here = node.pawns[actor], role = outlook.roles[actor];
    if (role == CONTINGENCY_PLANNER && !(node.hands[actor] & node.recovered))
      for (int card : members{discarded(node) & ~CITY_CARDS}) {
        Node next = node.toggled(actor, one(card));
        next.recovered |= one(card);
        step(next);
      }
    for (int region : members{node.tokens_left() ? top_two(REGIONS_OF[here], by_danger()) : 0}) {
      Set among = 0;
      for (int c = 0; c < COLOURS; c++)
        if (suit(c) & REGIONS[region] || has(node.cured, c) || role == ROYAL_ACADEMY_SCIENTIST)
          among |= suit(c);
      if (int card = spare(node, actor, among); card >= 0)
        step(purified(node.toggled(actor, one(card)), region, 2 + (role == AGRONOMIST)));
      if (role == AGRONOMIST) step(purified(node, region, 1));
    }
    rails(node, here, CITY_CARDS, [&](Node laid, int to) {
      if (role != RAILWAYMAN || node.power_used) return step(laid);
      step(laid), laid.power_used = true;
      rails(laid, to, CITY_CARDS, [&](const Node& both, int) { step(both); });
    });
  }

  // What a seat can do with an Event that it has just spent. Those for the decks are not here.
  void uses(const Node& node, int seat, int event, auto&& step) const {
    int seats = outlook.seats;
    Set wanted = ALL_CURED ^ node.cured, pawns = 0;
    for (int pawn = 0; pawn < seats; pawn++) pawns |= one(node.pawns[pawn]);
    switch (event) {
      case AIRLIFT:
      case TRAVEL_DAY_AND_NIGHT:
        for (int pawn = 0; pawn < seats; pawn++) travel(node, pawn, destinations(node), step);
        break;
      case GOVERNMENT_GRANT:
        for (int city : members{destinations(node)}) build(node, city, step);
        break;
      case SHIPS_ARRIVE:
        for (int port : members{destinations(node) & PORTS})
          for (int a = 0; a < seats; a++)
            for (int b = a; b < seats; b++) step(moved(moved(node, a, port), b, port));
        break;
      case GOVERNMENT_MOBILIZATION:
        for (int pawn = 0; pawn < seats; pawn++) travel(node, pawn, free_ways(node, pawn), step);
        break;
      case HOSPITAL_FOUNDING:
        for (int c : members{wanted})
          for (int from : members{pawns})
            build(node, best_of(suit(c), [&](int to) { return -node.works->ways[from][to]; }),
                  step);
        break;
      case MAIL_CORRESPONDENCE:
      case TELEGRAPH_MESSAGE:
        for (int giver = 0; giver < seats; giver++)
          for (int receiver = 0; receiver < seats; receiver++)
            for (int c : members{giver == receiver ? 0 : wanted}) {
              Set held = node.hands[giver] & suit(c), first = held & -held, rest = held ^ first;
              if (!held || popcount(held) > popcount(node.hands[receiver] & suit(c)) + 1) continue;
              if (event == TELEGRAPH_MESSAGE)
                step(passed(node, giver, receiver, first | (rest & -rest)));
              else
                for (int card : members{samples(node.hands[receiver] & ~suit(c))})
                  step(passed(node, giver, receiver, first | one(card)));
            }
        break;
      case SECOND_CHANCE:
        if (has(discarded(node), node.pawns[seat])) step(node.toggled(seat, one(node.pawns[seat])));
        break;
      case NEW_RAILS:
      case RING_RAILROADS: {
        Set ends = event == NEW_RAILS ? CITY_CARDS : PORTS, near = pawns;
        for (int city = 0; city < CITIES; city++) near |= node.works->network[city];
        for (int from : members{near & ends})
          rails(node, from, ends, [&](Node best, int end) {
            for (int more = event == NEW_RAILS ? 1 : 2; more--;) {
              int longest = 0;
              rails(Node(best), end, ends, [&](const Node& next, int to) {
                if (next.works->longest_network > longest)
                  best = next, end = to, longest = next.works->longest_network;
              });
            }
            step(best);
          });
        break;
      }
      case PURIFY_WATER:
        for (int region : members{top_two(one(REGION_COUNT) - 1, by_danger())})
          step(purified(node, region, 2));
        break;
      case OVERSEAS_MIGRATION:
        step(relieved(node, top_two(sick(node, CITY_CARDS), by_cubes(node))));
        break;
      case SCIENCE_TRIUMPH:
        for (int region : members{top_two(one(REGION_COUNT) - 1, by_danger())})
          step(relieved(node, sick(node, REGIONS[region])));
        break;
      case WHEN_THE_PLANS_WERE_GOOD:
        for (int card : members{discarded(node) & ~CITY_CARDS & ~one(event)})
          uses(node, seat, card, step);
    }
  }
};
