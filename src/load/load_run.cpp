#include "load/load_run.hpp"

#include <chrono>
#include <deque>
#include <set>
#include <thread>

#include "load/chaos_player.hpp"
#include "load/game_stats.hpp"

namespace coil::load {
namespace {

// Sockets are polled, not waited on. Over loopback, waking this process for each frame would be
// charged to the server's send(), which a real network never does.
constexpr auto kPollPause = std::chrono::milliseconds(1);
constexpr double kMaxSilenceMs = 5000;

class LoadRun {
 public:
  LoadRun(const LoadOptions& options, const std::function<void(const Progress&)>& on_progress)
      : options_(options),
        on_progress_(on_progress),
        context_(options.target, options.players, options.inputs_a_second) {}

  Outcome run() {
    for (int i = 0; i < options_.players; ++i) {
      const bool verifies = is_verifier(i, options_.verifiers, options_.players);
      players_.emplace_back(context_, counters_, i + 1, verifies).dial();
    }
    run_while([&] { return std::ranges::any_of(players_, &Player::dialing); });
    const int chaos_count =
        options_.chaos ? std::max<int>(options_.players / 10, kChaosKindNames.size()) : 0;
    for (int i = 0; i < chaos_count && anyone_connected(); ++i) {
      chaos_players_.emplace_back(context_, options_.players + i + 1);
    }
    run_for(kSettleMs);

    for (const Player& player : players_) {
      if (!player.seat().node().empty()) nodes_.insert(player.seat().node());
    }
    counters_ = {};
    counted_updates_ = 0;
    counted_ms_ = context_.now_ms;
    second_ms_ = context_.now_ms + 1000;
    wire_before_ = wire_bytes();
    measuring_since_ms_ = context_.now_ms;
    run_for(options_.seconds * 1000.0);
    sample_game();
    return {report(), context_.faults};
  }

 private:
  void run_for(double duration_ms) {
    const double end_ms = context_.now_ms + duration_ms;
    run_while([&] {
      return context_.now_ms < end_ms && anyone_connected() && !options_.is_interrupted();
    });
  }

  void run_while(const std::function<bool()>& condition) {
    while (condition()) {
      read_clock();
      context_.dialer.poll();
      for (const epoll_event& event :
           context_.poller.sweep(players_.size() + chaos_players_.size())) {
        read_clock();
        static_cast<Player*>(event.data.ptr)->read();
      }
      if (is_due(update_ms_, kUpdateMs)) update_players();
      if (is_due(index_ms_, kIndexMs)) context_.index_rooms();
      if (is_due(second_ms_, 1000)) each_second();
      std::this_thread::sleep_for(kPollPause);
    }
  }

  void read_clock() {
    context_.now_ms =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
            .count();
  }

  bool is_due(double& due_ms, double period_ms) const {
    if (context_.now_ms < due_ms) return false;
    due_ms = std::max(due_ms + period_ms, context_.now_ms);
    return true;
  }

  bool anyone_connected() {
    return std::ranges::any_of(players_,
                               [](Player& p) { return p.connection().socket || p.rejoining(); });
  }

  void update_players() {
    for (Player& player : players_) {
      player.update();
      count_errors(player);
    }
    for (ChaosPlayer& player : chaos_players_) {
      player.update();
    }
  }

  void count_errors(Player& player) {
    if (const auto refusal = player.take_refusal()) {
      ++context_.faults.errors["could not join: " + *refusal];
    } else if (const auto code = player.take_close_code()) {
      const std::string_view why =
          *code == 0 ? "no reason" : key_of(static_cast<engine::CloseReason>(*code));
      ++context_.faults.errors[std::string("the server closed a player's link: ").append(why)];
    } else if (player.connection().socket && player.silent_ms() > kMaxSilenceMs) {
      ++context_.faults.errors["a player received nothing for 5 s"];
      player.drop();
    } else if (player.tracker().pauses() > 0 && player.connection().socket) {
      ++context_.faults.errors["a player fell over 2 s behind"];
      player.drop();
    }
  }

  void each_second() {
    if (measuring_since_ms_) sample_game();
    Progress progress{.measuring = measuring_since_ms_.has_value(),
                      .seconds = (context_.now_ms - measuring_since_ms_.value_or(0)) / 1000,
                      .faults = context_.faults};
    for (Player& player : players_) {
      progress.connected += player.connection().socket ? 1 : 0;
      progress.alive += player.tracker().snake() ? 1 : 0;
    }
    const std::uint64_t updates =
        counters_.updates - std::exchange(counted_updates_, counters_.updates);
    const double span_ms = context_.now_ms - std::exchange(counted_ms_, context_.now_ms);
    progress.updates_per_s = static_cast<double>(updates) * 1000 / span_ms / options_.players;
    on_progress_(progress);
  }

  void sample_game() {
    for (const Player& player : players_) {
      game_stats_.count(player.tracker());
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
      count_errors(player);
      if (player.rejoining())
        ++context_.faults.errors["a player was still waiting to rejoin at the end"];
    }
    const double seconds = std::max(context_.now_ms - *measuring_since_ms_, 1.0) / 1000;
    const auto rate = [&](std::uint64_t total) {
      return static_cast<double>(total) / seconds / options_.players;
    };
    const WireBytes wire = wire_bytes();
    std::uint64_t errors = 0;
    for (const auto& [cause, count] : context_.faults.errors) {
      errors += count;
    }
    boost::json::object report{
        {"players", options_.players},
        {"rooms", context_.rooms.size()},
        {"seconds", seconds},
        {"players_alive", game_stats_.alive.value() * options_.players},
        {"updates_per_s", rate(counters_.updates)},
        {"gap_p99_ms", counters_.gap_ms(0.99)},
        {"gap_max_ms", counters_.gap_ms(1)},
        {"bytes_per_player_s", rate(counters_.payload_bytes)},
        // A link that was lost takes its counts with it.
        {"wire_down_per_player_s", rate(wire.down - std::min(wire_before_.down, wire.down))},
        {"wire_up_per_player_s", rate(wire.up - std::min(wire_before_.up, wire.up))},
        {"snakes_in_view", game_stats_.snakes_in_view.value()},
        {"segments_mean", game_stats_.segments.value()},
        {"segments_max", game_stats_.segments_max},
        {"food_in_view", game_stats_.food_in_view.value()},
        {"view_entries_per_player_s", rate(counters_.view_entries)},
        {"deaths_per_s", static_cast<double>(counters_.deaths) / seconds},
        {"inputs_per_player_s", rate(counters_.inputs)},
        {"desyncs", context_.faults.desyncs},
        {"errors", errors}};
    if (options_.chaos) report["chaos"] = chaos_report();
    if (!nodes_.empty()) {
      report["cluster"] = cluster_report();
    } else if (context_.rejoins.same_seats + context_.rejoins.new_seats > 0) {
      report["restart"] = restart_report();
    }
    return report;
  }

  boost::json::object cluster_report() const {
    const RejoinStats& all = context_.rejoins;
    return {{"nodes_at_start", nodes_.size()},
            {"moves", all.same_seats},
            {"mass_moved_mean",
             static_cast<double>(all.mass_before) /
                 static_cast<double>(std::max<std::uint64_t>(all.same_seats_with_snake, 1))},
            {"moves_with_mass_lost", all.mass_losses},
            {"move_pause_max_ms", all.longest_pause_ms},
            {"new_games", all.new_seats},
            {"new_game_wait_max_ms", all.longest_wait_for_seat_ms}};
  }

  boost::json::object restart_report() const {
    const RejoinStats& all = context_.rejoins;
    return {{"same_seats", all.same_seats},
            {"new_seats", all.new_seats},
            {"snakes_before", all.snakes_before},
            {"snakes_back", all.snakes_back},
            {"pause_max_ms", std::max(all.longest_pause_ms, all.longest_wait_for_seat_ms)},
            {"standstill_max_ms", all.longest_standstill_ms}};
  }

  boost::json::object chaos_report() const {
    std::array<std::uint64_t, kChaosKindNames.size()> recoveries{};
    for (const ChaosPlayer& player : chaos_players_) {
      recoveries[static_cast<std::size_t>(player.kind())] += player.recoveries();
    }
    boost::json::object report;
    for (std::size_t i = 0; i < recoveries.size(); ++i) {
      report[kChaosKindNames[i]] = recoveries[i];
    }
    return report;
  }

  const LoadOptions& options_;
  const std::function<void(const Progress&)>& on_progress_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  LoadContext context_;
  Counters counters_;
  std::deque<Player> players_;
  std::deque<ChaosPlayer> chaos_players_;

  double update_ms_ = 0;
  double index_ms_ = 0;
  double second_ms_ = 1000;
  double counted_ms_ = 0;
  std::uint64_t counted_updates_ = 0;
  std::optional<double> measuring_since_ms_;
  WireBytes wire_before_;
  GameStats game_stats_;
  std::set<std::string> nodes_;
};

}  // namespace

Outcome run_load(const LoadOptions& options,
                 const std::function<void(const Progress&)>& on_progress) {
  return LoadRun(options, on_progress).run();
}

}  // namespace coil::load
