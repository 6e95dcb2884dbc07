// The real room and real clients on a fake clock and fake links, so that a seed replays any game.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/client.hpp"
#include "room/room.hpp"

namespace coil::room {

// These tests run every layer at once.
using namespace client;
using namespace protocol;
using match::AccountId;
using match::BotMix;
using match::EndRound;
using match::Profile;
using match::RoundPhase;
using match::StartRound;
using replication::Offence;

struct LinkQuality {
  int round_trip_ms = 0;
  int jitter_ms = 0;  // each direction's delay varies by this much either way
  int stall_ms = 0;
  int stall_every_ms = 0;  // on average
};

// One direction of a link. Like TCP it loses nothing and keeps order, so a late packet holds up
// those behind it.
class Pipe final : public engine::Transport {
 public:
  Pipe(const double& now_ms, LinkQuality quality, std::uint64_t seed)
      : now_ms_(now_ms), quality_(quality), random_(seed) {}

  void send(engine::Bytes message) override;
  void close(engine::CloseReason reason) override { closed = reason; }

  std::optional<std::vector<std::uint8_t>> take();

  double blocked_until_ms = 0;
  std::size_t messages_sent = 0;
  std::size_t bytes_sent = 0;
  std::optional<engine::CloseReason> closed;

 private:
  const double& now_ms_;
  LinkQuality quality_;
  engine::Random random_;
  std::deque<std::pair<double, std::vector<std::uint8_t>>> in_flight_;
};

struct FakePlayer final : Frontend {
  FakePlayer(const double& now_ms, std::string seat_token, LinkQuality link_quality,
             std::uint64_t seed);

  void hear(const DeathNotice& death_notice) override { death_notices.push_back(death_notice); }
  void hear(const Standings& latest) override { standings = latest; }
  void hear(const Rank& latest) override {
    rank = latest.place;
    own_kills = latest.kills;
  }
  void hear(const NoSeat& /*refusal*/) override { ++refusals; }
  void hear(const Seating& latest) override { seating = latest; }
  void hear(const Kill& kill) override { kills.push_back(kill); }
  void hear(const JoinLeaveNotice& notice) override { join_leave_notices.push_back(notice); }
  void hear(const Party& latest) override { party = latest; }
  void hear(const RoomInfo& latest) override { info = latest; }
  void hear(const RoundState& latest) override { round = latest; }
  void hear(const Scores& latest) override { scores = latest; }
  void hear(const SeriesScores& latest) override { series = latest; }
  void hear(const OwnScore& latest) override { own_score = latest; }
  void hear(const TeamMap& latest) override { team_map = latest; }
  void hear(const Overview& latest) override { overview = latest; }

  std::string token;
  LinkQuality quality;
  engine::Random random;
  Pipe up;
  Pipe down;
  LinkId link;
  Client client;

  double frame_ms = 1000.0 / 60;  // 0: a hidden tab, which draws nothing
  double next_frame_ms = 0;
  std::function<void(FakePlayer&)> before_draw;
  std::function<void(FakePlayer&)> after_draw;
  std::function<void(FakePlayer&)> after_receive;

  std::vector<DeathNotice> death_notices;
  Standings standings;
  std::uint32_t rank = 0;
  std::int32_t own_kills = 0;
  int refusals = 0;
  Seating seating;
  std::vector<Kill> kills;
  std::vector<JoinLeaveNotice> join_leave_notices;
  Party party;
  RoomInfo info;
  RoundState round;
  Scores scores;
  SeriesScores series;
  OwnScore own_score;
  TeamMap team_map;
  Overview overview;
};

class FakeGame {
 public:
  explicit FakeGame(const RoomOptions& options, std::uint64_t seed = 1)
      : room(options, seed), random_(seed) {}
  FakeGame(const RoomOptions& options, const SavedRoom& saved, std::uint64_t seed = 2)
      : room(options, seed, saved), random_(seed) {}

  // Reserves a seat under this name, which is also its token, and connects.
  FakePlayer& join(const std::string& name, LinkQuality quality = {});
  FakePlayer& admit(const Guest& guest, LinkQuality quality = {});
  // A new page on a new link.
  FakePlayer& connect(const std::string& token, LinkQuality quality = {});
  // The server sees the socket close.
  void hang_up(FakePlayer& player);

  void run(double seconds);

  double now_ms() const { return now_ms_; }
  const arena::World& world() const { return room.world(); }
  // Null while the seat has no snake.
  engine::Id snake_id(const std::string& token) const;

  Room room;
  std::function<void()> after_tick;
  double asleep_until_ms = 0;  // the server neither reads nor ticks, and does not catch up

 private:
  void serve();
  void run_player(FakePlayer& player);

  engine::Random random_;
  double now_ms_ = 0;
  double next_tick_ms_ = 0;
  std::vector<std::unique_ptr<FakePlayer>> players_;
};

// No bots, no food and a wide field: nothing happens unless a test makes it.
RoomOptions quiet_room();

}  // namespace coil::room
