// The server's messages about the mode, the round and its scores. They are the same for every mode.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/packet.hpp"
#include "match/mode.hpp"
#include "protocol/standings.hpp"

namespace coil::match {

// This is in the namespace of its type, which is where the list templates look for it.
template <class Stream>
bool serialize(Stream& stream, Zone& zone) {
  return stream.varint(zone.kind, static_cast<std::uint32_t>(Zone::Kind::kSafe), 0) &&
         serialize(stream, zone.centre) && stream.varint(zone.radius, engine::kMaxCoordinate, 14) &&
         engine::serialize_optional(stream, zone.colour, UINT8_MAX) &&
         stream.varint(zone.team, arena::kMaxTeams, 0);
}

}  // namespace coil::match

namespace coil::protocol {

template <class Stream>
bool serialize_mode(Stream& stream, match::ModeIndex& mode, int& teams) {
  return stream.varint(mode, match::kModes.size() - 1, 1) &&
         stream.varint(teams, arena::kMaxTeams, 0);
}

// It is sent when it changes.
struct RoundState {
  // The ticks until one of the two deadlines below.
  std::uint32_t ticks_until(std::uint32_t deadline, std::uint32_t tick) const {
    return paused ? deadline : deadline - std::min(tick, deadline);
  }

  match::ModeIndex mode = match::kFreeMode;
  int teams = 0;
  match::RoundPhase phase = match::RoundPhase::kFreePlay;
  bool next_is_due = false;  // another round starts by itself after this one's podium
  int series_round = 0;
  int series_rounds = 0;
  bool paused = false;
  std::uint32_t resume_tick = 0;  // 0 until the end of the pause has been asked for
  std::string notice;
  // A deadline is a tick, or in a pause the number of ticks that are left.
  std::uint32_t phase_deadline = 0;
  std::uint32_t notice_deadline = 0;
  std::array<std::optional<match::Zone>, 2> zones;

  friend bool operator==(const RoundState&, const RoundState&) = default;
};

template <class Stream>
bool serialize(Stream& stream, RoundState& round) {
  constexpr std::uint32_t kMaxNoticeBytes = 64;
  const auto zone = [&](auto& one) { return engine::serialize_optional(stream, one); };
  return serialize_mode(stream, round.mode, round.teams) &&
         stream.varint(round.phase, static_cast<std::uint32_t>(match::RoundPhase::kPodium), 0) &&
         stream.flag(round.next_is_due) &&
         stream.varint(round.series_round, match::kMaxSeriesRounds, 0) &&
         stream.varint(round.series_rounds, match::kMaxSeriesRounds, 0) &&
         stream.flag(round.paused) && stream.varint(round.resume_tick) &&
         stream.text(round.notice, kMaxNoticeBytes) && stream.varint(round.phase_deadline) &&
         stream.varint(round.notice_deadline) && std::ranges::all_of(round.zones, zone);
}

struct Figures {
  std::int32_t place = 0;  // 0 for someone who is not ranked
  std::int32_t points = 0;
  std::int32_t kills = 0;
  std::int32_t best_mass = 0;

  friend bool operator==(const Figures&, const Figures&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Figures& figures) {
  return stream.varint(figures.place, INT32_MAX) && stream.varint(figures.points, INT32_MAX, 1) &&
         stream.varint(figures.kills, INT32_MAX, 1) && stream.varint(figures.best_mass, INT32_MAX);
}

struct ScoreRow {
  std::uint32_t id = 0;
  match::Badge badge;
  Figures figures;
  bool left = false;  // has left the running round, and keeps their score in it
  bool out = false;   // may not play again in the running round
  // False leaves the badge out of the message: this id had the same one in the last Scores.
  bool sends_badge = true;

  friend bool operator==(const ScoreRow&, const ScoreRow&) = default;
};

template <class Stream>
bool serialize(Stream& stream, ScoreRow& row) {
  return stream.varint(row.id) && stream.flag(row.sends_badge) &&
         (!row.sends_badge || serialize(stream, row.badge)) && serialize(stream, row.figures) &&
         stream.flag(row.left) && stream.flag(row.out);
}

inline constexpr std::uint32_t kScoreRows = 10;

// The best of the running round, or else of the last one. It is sent when it changes, and in a
// round at most once a second.
struct Scores {
  match::ModeIndex mode = match::kFreeMode;
  int teams = 0;
  match::TeamPoints team_points{};
  arena::Team winning_team = 0;
  std::uint32_t ranked = 0;
  std::uint32_t remaining = 0;  // see ModeStatus
  std::vector<ScoreRow> top;

  friend bool operator==(const Scores&, const Scores&) = default;
};

template <class Stream>
bool serialize(Stream& stream, Scores& scores) {
  const auto points = [&](std::int32_t& of_team) { return stream.varint(of_team, INT32_MAX, 0); };
  return serialize_mode(stream, scores.mode, scores.teams) &&
         std::ranges::all_of(scores.team_points, points) &&
         stream.varint(scores.winning_team, arena::kMaxTeams, 0) && stream.varint(scores.ranked) &&
         stream.varint(scores.remaining) && engine::serialize_list(stream, scores.top, kScoreRows);
}

// Names are most of a Scores' bytes, and seldom change. The second undoes the first.
void omit_known_badges(const Scores& last, Scores& next);
void restore_badges(const Scores& last, Scores& next);

// The best of a series of several rounds. A row's points are its series points.
struct SeriesScores {
  std::vector<ScoreRow> top;

  friend bool operator==(const SeriesScores&, const SeriesScores&) = default;
};

template <class Stream>
bool serialize(Stream& stream, SeriesScores& scores) {
  return engine::serialize_list(stream, scores.top, kScoreRows);
}

struct OwnScore {
  Figures round;
  Figures series;
  bool won = false;  // the last round: against a rival, or in its team since half time

  friend bool operator==(const OwnScore&, const OwnScore&) = default;
};

template <class Stream>
bool serialize(Stream& stream, OwnScore& own) {
  return serialize(stream, own.round) && serialize(stream, own.series) && stream.flag(own.won);
}

// Where each team's heads are, in the cells of the minimap.
struct TeamMap {
  struct Mark {
    std::uint16_t gap = 0;  // the unmarked cells before it, row by row
    arena::Team team = 1;

    friend bool operator==(const Mark&, const Mark&) = default;
  };

  std::vector<Mark> marks;

  friend bool operator==(const TeamMap&, const TeamMap&) = default;
};

template <class Stream>
bool serialize(Stream& stream, TeamMap& map) {
  constexpr std::uint32_t kCells = kMinimapCells * kMinimapCells;
  const auto mark = [&](TeamMap::Mark& one) {
    return stream.varint(one.gap, kCells - 1, 2) && stream.varint(one.team, arena::kMaxTeams, 1);
  };
  return stream.length(map.marks, kCells) && std::ranges::all_of(map.marks, mark);
}

}  // namespace coil::protocol
