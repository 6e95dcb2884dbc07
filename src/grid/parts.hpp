// The components that a player sees of a grid game, and its messages.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/packet.hpp"
#include "grid/board.hpp"

namespace coil::grid {

// The game ends with the first side's snake. The rival's comes back.
enum class Side : std::uint8_t { kFirst, kRival };

template <class Stream>
bool serialize_cell(Stream& stream, Cell& cell) {
  return stream.signed_varint(cell, kMaxSize * kMaxSize, 11);
}

struct Snake {
  Cell head() const { return body.back(); }
  int length() const { return static_cast<int>(body.size()); }

  Side side = Side::kFirst;
  std::vector<Cell> body;  // tail first
  Heading heading = Heading::kEast;
  Cell vacated = kNowhere;  // by the tail, on the last step

  friend bool operator==(const Snake&, const Snake&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Snake& snake) {
  return stream.bits(snake.side, 1) && stream.length(snake.body, kMaxSize * kMaxSize) &&
         !snake.body.empty() &&
         std::ranges::all_of(snake.body,
                             [&](Cell& cell) { return serialize_cell(stream, cell); }) &&
         stream.bits(snake.heading, 2) && serialize_cell(stream, snake.vacated);
}

// Only its own side's snake can eat it. The other passes over it.
struct Fruit {
  Side side = Side::kFirst;
  Cell cell = 0;

  friend bool operator==(const Fruit&, const Fruit&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Fruit& fruit) {
  return stream.bits(fruit.side, 1) && serialize_cell(stream, fruit.cell);
}

enum class Outcome : std::uint8_t { kOpen, kWon, kHitWall, kHitSelf, kHitOpponent, kHeadOn };

struct Match {
  Outcome outcome = Outcome::kOpen;
  std::uint32_t steps = 0;
  std::uint32_t score = 0;  // the fruit that the first side has eaten
  std::uint32_t rival_deaths = 0;
  std::uint32_t rival_wait = 0;  // steps until it comes back

  friend bool operator==(const Match&, const Match&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Match& match) {
  return stream.varint(match.outcome, static_cast<std::uint32_t>(Outcome::kHeadOn)) &&
         stream.varint(match.steps) && stream.varint(match.score) &&
         stream.varint(match.rival_deaths) && stream.varint(match.rival_wait);
}

// From a player.
struct Turn {
  Heading heading = Heading::kEast;
};

template <class Stream>
bool serialize(Stream& stream, Turn& turn) {
  return stream.bits(turn.heading, 2);
}

struct Incident {
  enum class Kind : std::uint8_t { kMeal, kCrash };

  Kind kind = Kind::kMeal;
  Side side = Side::kFirst;
  Cell cell = 0;
};

template <class Stream>
bool serialize(Stream& stream, Incident& incident) {
  return stream.bits(incident.kind, 1) && stream.bits(incident.side, 1) &&
         serialize_cell(stream, incident.cell);
}

}  // namespace coil::grid
