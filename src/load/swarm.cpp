#include "load/swarm.hpp"

#include <chrono>
#include <deque>
#include <set>
#include <thread>

#include "load/census.hpp"
#include "load/rogue.hpp"

namespace coil::load {
namespace {

// Sockets are polled, not waited on. Over loopback, waking this process for each frame would be
// charged to the server's send(), which a real network never does.
constexpr auto kPollPause = std::chrono::milliseconds(1);
constexpr double kUpdateMs = 8;
constexpr double kIndexMs = 50;
// Until the shields of the first snakes have ended.
constexpr double kSettleMs = 3000;
constexpr double kMaxSilenceMs = 5000;

class Swarm {
 public:
  Swarm(const LoadOptions& options, const std::function<void(const Progress&)>& on_progress)
      : options_(options),
        on_progress_(on_progress),
        field_(options.url, options.players, options.inputs_a_second) {}

  Outcome run() {
    for (int i = 0; i < options_.players; ++i) {
      // Spread out, since the first to join start in the middle of the field.
      const bool verifies =
          std::int64_t{i} * options_.verifiers % options_.players < options_.verifiers;
      players_.emplace_back(field_, tally_, i + 1, verifies).dial();
    }
    run_while([&] { return std::ranges::any_of(players_, &Player::dialing); });
    const int rogues =
        options_.chaos ? std::max<int>(options_.players / 10, kMischiefNames.size()) : 0;
    for (int i = 0; i < rogues && anyone_connected(); ++i) {
      rogues_.emplace_back(field_, options_.players + i + 1);
    }
    run_for(kSettleMs);

    for (const Player& player : players_) {
      if (!player.seat().node().empty()) nodes_.insert(player.seat().node());
    }
    tally_ = {};
    counted_updates_ = 0;
    counted_ms_ = field_.now_ms;
    second_ms_ = field_.now_ms + 1000;
    wire_before_ = wire_bytes();
    measuring_since_ms_ = field_.now_ms;
    run_for(options_.seconds * 1000.0);
    take_census();
    return {report(), field_.faults};
  }

 private:
  void run_for(double duration_ms) {
    const double end_ms = field_.now_ms + duration_ms;
    run_while([&] { return field_.now_ms < end_ms && anyone_connected(); });
  }

  void run_while(const std::function<bool()>& going_on) {
    while (going_on()) {
      read_clock();
      field_.dialer.poll();
      for (const epoll_event& event : field_.poller.sweep(players_.size() + rogues_.size())) {
        read_clock();
        static_cast<Player*>(event.data.ptr)->read();
      }
      if (is_due(update_ms_, kUpdateMs)) update_players();
      if (is_due(index_ms_, kIndexMs)) {
        for (auto& [room, flock] : field_.flocks) {
          flock.index();
        }
      }
      if (is_due(second_ms_, 1000)) each_second();
      std::this_thread::sleep_for(kPollPause);
    }
  }

  void read_clock() {
    field_.now_ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
  }

  bool is_due(double& due_ms, double period_ms) const {
    if (field_.now_ms < due_ms) return false;
    due_ms = std::max(due_ms + period_ms, field_.now_ms);
    return true;
  }

  bool anyone_connected() {
    return std::ranges::any_of(players_,
                               [](Player& p) { return p.connection().socket || p.displaced(); });
  }

  void update_players() {
    for (Player& player : players_) {
      player.update();
      check_unharmed(player);
    }
    for (Rogue& rogue : rogues_) {
      rogue.update();
    }
  }

  void check_unharmed(Player& player) {
    if (const auto refusal = player.take_refusal()) {
      ++field_.faults.errors["could not join: " + *refusal];
    } else if (const auto code = player.take_ending()) {
      const std::string_view why =
          *code == 0 ? "no reason" : key_of(static_cast<engine::CloseReason>(*code));
      ++field_.faults.errors[std::string("the server closed a player's link: ").append(why)];
    } else if (player.connection().socket && player.silent_ms() > kMaxSilenceMs) {
      ++field_.faults.errors["a player heard nothing for 5 s"];
      player.drop();
    } else if (player.tracker().pauses() > 0 && player.connection().socket) {
      ++field_.faults.errors["a player fell over 2 s behind"];
      player.drop();
    }
  }

  void each_second() {
    if (measuring_since_ms_) take_census();
    Progress progress{.measuring = measuring_since_ms_.has_value(),
                      .seconds = (field_.now_ms - measuring_since_ms_.value_or(0)) / 1000,
                      .faults = field_.faults};
    for (Player& player : players_) {
      progress.connected += player.connection().socket ? 1 : 0;
      progress.alive += player.tracker().snake() ? 1 : 0;
    }
    const std::uint64_t updates = tally_.updates - std::exchange(counted_updates_, tally_.updates);
    const double span_ms = field_.now_ms - std::exchange(counted_ms_, field_.now_ms);
    progress.updates_per_s = static_cast<double>(updates) * 1000 / span_ms / options_.players;
    on_progress_(progress);
  }

  void take_census() {
    for (const Player& player : players_) {
      census_.count(player.tracker());
    }
  }

  WireBytes wire_bytes() {
    WireBytes sum;
    for (Player& player : players_) {
      const WireBytes bytes = player.connection().wire_bytes();
      sum = {sum.down + bytes.down, sum.up + bytes.up};
    }
    return sum;
  }

  boost::json::object report() {
    for (Player& player : players_) {
      check_unharmed(player);
      if (player.displaced())
        ++field_.faults.errors["a player was still without a node at the end"];
    }
    const double seconds = std::max(field_.now_ms - *measuring_since_ms_, 1.0) / 1000;
    const auto rate = [&](std::uint64_t total) {
      return static_cast<double>(total) / seconds / options_.players;
    };
    const WireBytes wire = wire_bytes();
    std::uint64_t errors = 0;
    for (const auto& [cause, count] : field_.faults.errors) {
      errors += count;
    }
    boost::json::object report{
        {"players", options_.players},
        {"rooms", field_.flocks.size()},
        {"seconds", seconds},
        {"players_alive", census_.alive.value() * options_.players},
        {"updates_per_s", rate(tally_.updates)},
        {"gap_p99_ms", tally_.gap_ms(0.99)},
        {"gap_max_ms", tally_.gap_ms(1)},
        {"bytes_per_player_s", rate(tally_.payload_bytes)},
        // A link that was lost takes its counts with it.
        {"wire_down_per_player_s", rate(wire.down - std::min(wire_before_.down, wire.down))},
        {"wire_up_per_player_s", rate(wire.up - std::min(wire_before_.up, wire.up))},
        {"snakes_in_view", census_.snakes_in_view.value()},
        {"segments_mean", census_.segments.value()},
        {"segments_max", census_.segments_max},
        {"food_in_view", census_.food_in_view.value()},
        {"view_entries_per_player_s", rate(tally_.view_entries)},
        {"deaths_per_s", static_cast<double>(tally_.deaths) / seconds},
        {"inputs_per_player_s", rate(tally_.inputs)},
        {"desyncs", field_.faults.desyncs},
        {"errors", errors}};
    if (options_.chaos) report["chaos"] = chaos_report();
    if (!nodes_.empty()) report["cluster"] = cluster_report();
    return report;
  }

  boost::json::object cluster_report() const {
    const Upheavals& all = field_.upheavals;
    return {
        {"nodes_at_start", nodes_.size()},
        {"moves", all.moves},
        {"mass_moved_mean", static_cast<double>(all.mass_moved) /
                                static_cast<double>(std::max<std::uint64_t>(all.snakes_moved, 1))},
        {"moves_with_mass_lost", all.moves_with_mass_lost},
        {"move_pause_max_ms", all.longest_move_ms},
        {"new_games", all.new_games},
        {"new_game_wait_max_ms", all.longest_wait_for_game_ms}};
  }

  boost::json::object chaos_report() const {
    std::array<std::uint64_t, kMischiefNames.size()> episodes{};
    for (const Rogue& rogue : rogues_) {
      episodes[static_cast<std::size_t>(rogue.mischief())] += rogue.episodes();
    }
    boost::json::object report;
    for (std::size_t i = 0; i < episodes.size(); ++i) {
      report[kMischiefNames[i]] = episodes[i];
    }
    return report;
  }

  const LoadOptions& options_;
  const std::function<void(const Progress&)>& on_progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Field field_;
  Tally tally_;
  std::deque<Player> players_;
  std::deque<Rogue> rogues_;

  double update_ms_ = 0;
  double index_ms_ = 0;
  double second_ms_ = 1000;
  double counted_ms_ = 0;
  std::uint64_t counted_updates_ = 0;
  std::optional<double> measuring_since_ms_;
  WireBytes wire_before_;
  Census census_;
  std::set<std::string> nodes_;
};

}  // namespace

Outcome run_load(const LoadOptions& options,
                 const std::function<void(const Progress&)>& on_progress) {
  return Swarm(options, on_progress).run();
}

}  // namespace coil::load
