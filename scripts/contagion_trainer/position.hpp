// A position, in the numbers of the bot's `NumberedMap`: see its nodes.py and assessment.py.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <random>
#include <unordered_map>
#include <utility>
#include <vector>

#include "board.hpp"  // simulator.py writes it from the game's components.

using std::array, std::max, std::min, std::popcount, std::vector;
using Set = uint64_t;  // Of cards, cities or regions: a bit for each.
using Ways = array<uint8_t, CITIES>;

constexpr int MOST_SEATS = 5, ALL_CURED = (1 << COLOURS) - 1, SUIT_SIZE = CITIES / COLOURS;
constexpr Set one(int member) { return Set(1) << member; }
constexpr Set CITY_CARDS = one(CITIES) - 1;
constexpr Set suit(int colour) { return (one(SUIT_SIZE) - 1) << colour * SUIT_SIZE; }
constexpr int colour_of(int city) { return city / SUIT_SIZE; }
constexpr bool has(Set set, int member) { return set >> member & 1; }
constexpr int lowest(Set set) { return std::countr_zero(set); }

struct members {
  Set rest;
  members begin() const { return *this; }
  members end() const { return {0}; }
  int operator*() const { return lowest(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const members&) const = default;
};

// The member with the highest score, or -1 if there is none.
int best_of(Set set, auto score) {
  int best = -1;
  decltype(score(0)) highest{};
  for (int each : members{set})
    if (auto value = score(each); best < 0 || value > highest) best = each, highest = value;
  return best;
}

Set top_two(Set set, auto score) {
  if (popcount(set) <= 2) return set;
  Set first = one(best_of(set, score));
  return first | one(best_of(set ^ first, score));
}

constexpr uint64_t mixed(uint64_t value) {
  value = (value ^ value >> 31) * 0x9E3779B97F4A7C15;
  return (value ^ value >> 29) * 0xBF58476D1CE4E5B9;
}

// What the team has built, and the distances that follow from it.
struct Works {
  array<Ways, CITIES> ways;
  array<Ways, COLOURS> to_site, from_ports;
  Ways to_port;
  array<Set, CITIES> network{}, rails{};
  array<Set, COLOURS> sites{};
  array<float, COLOURS> site_remoteness;
  float saved = 0;  // Of the mean distance between two cities.
  int rail_count = 0, longest_network = 0;
  uint64_t key = 0;

  Ways nearest(Set cities) const {
    Ways result;
    result.fill(FAR);
    for (int city : members{cities})
      for (int to = 0; to < CITIES; to++) result[to] = min(result[to], ways[city][to]);
    return result;
  }

  void join(Set cities) {
    const Ways boarding = nearest(cities);
    for (int from = 0; from < CITIES; from++)
      for (int to = 0; to < CITIES; to++)
        ways[from][to] = min<uint8_t>(ways[from][to], boarding[from] + 1 + boarding[to]);
    for (int city : members{cities}) network[city] = cities;
    longest_network = max(longest_network, popcount(cities));
  }

  void measure() {
    to_port = nearest(PORTS);
    for (int colour = 0; colour < COLOURS; colour++) {
      to_site[colour] = nearest(sites[colour]), from_ports[colour] = nearest(PORTS & suit(colour));
      int sum = 0;
      for (int way : to_site[colour]) sum += way;
      site_remoteness[colour] = float(sum) / CITIES;
    }
    int sum = 0;
    for (int from = 0; from < CITIES; from++)
      for (int to = 0; to < CITIES; to++) sum += ROADS[from][to] - ways[from][to];
    saved = float(sum) / (CITIES * CITIES);
  }
};

// Each `Works` is made once, and lasts until the next game is dealt.
struct Workshop {
  std::unordered_map<uint64_t, Works> made;

  const Works* altered(const Works* base, uint64_t key, auto change) {
    auto [place, fresh] = made.try_emplace(base->key ^ key, *base);
    Works& works = place->second;
    if (fresh) works.key ^= key, change(works), works.measure();
    return &works;
  }

  const Works* restart() {
    made.clear();
    Works empty;
    std::memcpy(&empty.ways, ROADS, sizeof ROADS);
    return altered(&empty, 0, [](Works&) {});
  }

  const Works* with_site(const Works* base, int city) {
    Set moved = IBERIA ? base->sites[colour_of(city)] : 0;
    return altered(base, mixed(one(city)) ^ mixed(moved), [&](Works& works) {
      if (IBERIA)
        works.sites[colour_of(city)] = one(city);
      else
        works.sites.fill(base->sites[0] | one(city)), works.join(works.sites[0]);
    });
  }

  const Works* with_rail(const Works* base, int a, int b) {
    return altered(base, mixed(one(a) | one(b)), [&](Works& works) {
      works.rails[a] |= one(b), works.rails[b] |= one(a), works.rail_count++;
      works.join(works.network[a] | works.network[b] | one(a) | one(b));
    });
  }
} workshop;

// All that a turn's actions can change. It has no padding, so that its bytes can be hashed.
struct Node {
  uint8_t cubes[COLOURS][CITIES], tokens[REGION_COUNT / 8 * 8 + 8];
  const Works* works;
  Set hands[MOST_SEATS], guarded, recovered;
  uint8_t pawns[MOST_SEATS], outbreaks, cured, power_used;

  Set held() const { return hands[0] | hands[1] | hands[2] | hands[3] | hands[4]; }
  int own(int city) const { return cubes[colour_of(city)][city]; }
  array<uint8_t, CITIES> own_cubes() const {
    array<uint8_t, CITIES> counts;
    for (int c = 0; c < COLOURS; c++)
      std::memcpy(&counts[c * SUIT_SIZE], &cubes[c][c * SUIT_SIZE], SUIT_SIZE);
    return counts;
  }
  Set full() const {
    Set cities = 0;
    int first = 0;
    // Eight cities at a time: a count of 3 has both its bits, and the product gathers the flags.
    for (uint64_t counts : std::bit_cast<array<uint64_t, CITIES / 8>>(own_cubes()))
      cities |=
          (counts & counts >> 1 & 0x0101010101010101) * 0x0102040810204080 >> 56 << 8 * first++;
    return cities;
  }
  bool over_limit(int seat) const { return popcount(hands[seat] & ~recovered) > HAND_LIMIT; }
  Node toggled(int seat, Set cards) const {
    Node next = *this;
    next.hands[seat] ^= cards;
    return next;
  }
  int on_map(int colour) const {
    int sum = 0;
    for (int count : cubes[colour]) sum += count;
    return sum;
  }
  int tokens_left() const {
    int left = TOKENS;
    for (int count : tokens) left -= count;
    return left;
  }
  uint64_t hash() const {
    auto words = std::bit_cast<array<uint64_t, sizeof(Node) / 8>>(*this);
    words[offsetof(Node, works) / 8] = works->key;
    uint64_t sum = 0;
    for (size_t i = 0; i < words.size(); i++) sum += mixed(words[i] + mixed(i + 1));
    return sum;
  }
  // A rule of thumb for the harm in a city's card.
  float harm(int city) const {
    float sum = array{0.1f, 0.15f, 0.35f, 1.f}[own(city)];
    for (int other : members{own(city) == FULL ? LINKS[city] : 0})
      sum += cubes[colour_of(city)][other] == FULL;
    return sum;
  }
};

// What no action changes. Piles and layers have the top one last.
struct Outlook {
  int seats, roles[MOST_SEATS], active, draws, infections, epidemics, epidemics_left;
  vector<int> piles;
  vector<Set> layers;
  Set discards, drawn;  // Infection cards, and the Player cards that have left the deck.

  int rate(int more = 0) const { return RATES[min<int>(epidemics + more, std::size(RATES) - 1)]; }
  int deck() const { return std::accumulate(piles.begin(), piles.end(), 0); }
  int turns_left() const { return deck() < draws ? 0 : (deck() - draws) / CARDS_DRAWN + 1; }
  int set_size(int seat) const { return SET_SIZE - (roles[seat] == SCIENTIST); }

  // The chance of an Epidemic by the end of this turn, or of so many more.
  float epidemic_by(int turn) const {
    float sum = 0;
    for (int pile = piles.size() - 1, cards = draws + CARDS_DRAWN * turn; pile >= 0; pile--) {
      if (pile < epidemics_left) sum += min(1.f, float(cards) / piles[pile]);
      cards = max(0, cards - piles[pile]);
    }
    return min(1.f, sum);
  }

  void remove(int city) {
    discards &= ~one(city);
    for (Set& layer : layers) layer &= ~one(city);
    std::erase(layers, 0);
  }
};
