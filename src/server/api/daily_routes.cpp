// The daily challenge: its leaderboard, the start of a run, and the checking of one.
#include <algorithm>

#include <fmt/core.h>

#include "replay/block.hpp"
#include "server/accounts/user_admin.hpp"
#include "server/api/caller_profile.hpp"
#include "server/api/daily_json.hpp"
#include "server/api/invite.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/routes.hpp"
#include "server/base/secrets.hpp"
#include "server/node/replay_archive.hpp"
#include "server/store/accounts.hpp"

namespace coil::server {
namespace {

constexpr int kListedRuns = 20;
// A run can be paused, and its page may have to wait for the server to come back.
constexpr UnixTime kTicketSeconds = 3600;

UnixTime end_of_day_at(UnixTime time) {
  UnixTime next = time - time % 900;  // time zones differ by quarters of an hour
  while (day_at(next) <= day_at(time)) {
    next += 900;
  }
  return next;
}

void check_offered(const Call& call) {
  if (!call.settings.daily_challenge)
    throw Refusal(404, "daily_off", "This server has no daily challenge.");
}

class DailyRoutes {
 public:
  DailyRoutes(const Limits& limits, std::string secret, ReplayArchive& archive)
      : secret_(std::move(secret)), archive_(archive), runs_(limits.daily_runs_per_minute) {}

  Reply show(Call& call) const {
    check_offered(call);
    const UnixTime now = unix_now();
    boost::json::object board = board_json(call, day_at(now));
    board["seconds_left"] = end_of_day_at(now) - now;
    return json_response(200, board);
  }

  // A name that would be refused is refused now, and not after the run.
  Reply start(Call& call) const {
    check_offered(call);
    const match::Profile profile = caller_profile(call, call.body());
    const UnixTime now = unix_now();
    const daily::Challenge challenge = challenge_of(day_at(now));
    call.set_browser_cookie();
    return json_response(200, {{"ticket", ticket_for(call.person(), now)},
                               {"name", profile.name},
                               {"seed", challenge.seed},
                               {"twist", challenge.twist},
                               {"playback", replay::playback_id()}});
  }

  Reply submit(Call& call) {
    check_offered(call);
    enforce_limit(runs_, call, "limits.daily_runs_per_minute");
    const Fields body = call.body();
    if (!call.account && !call.new_browser_token.empty()) {
      throw Refusal(403, "cookie_not_kept",
                    "Send the coil_guest cookie that came with the ticket.");
    }
    return checking([this, day = day_of_ticket(call.person(), body.text("ticket")),
                     run = read_run(body)](Call& checked) { return check(checked, day, run); });
  }

 private:
  // The server's secret is in the seed, so that nobody can practise for tomorrow.
  daily::Challenge challenge_of(Day day) const {
    const std::string hash = digest(fmt::format("daily seed {} {}", day, secret_));
    return {static_cast<std::uint32_t>(std::stoul(hash.substr(0, 8), nullptr, 16)),
            static_cast<std::uint32_t>(day % std::ssize(daily::kTwists))};
  }

  // A run that began under other rules would be played again wrongly, so the rules are signed too.
  std::string ticket_for(const Person& person, UnixTime started_at) const {
    return fmt::format("{}-{}", started_at,
                       digest(fmt::format("daily ticket {} {} {} {}", person.id(), started_at,
                                          replay::playback_id(), secret_)));
  }

  // A guest may sign up, or log in, while the run is played.
  Day day_of_ticket(const Person& person, const std::string& ticket) const {
    const UnixTime started_at = std::strtoll(ticket.c_str(), nullptr, 10);
    const bool is_own = matches_secret(ticket, ticket_for(person, started_at)) ||
                        matches_secret(ticket, ticket_for({.browser = person.browser}, started_at));
    if (!is_own || unix_now() - started_at > kTicketSeconds) {
      throw Refusal(409, "run_expired",
                    "That run is another's, or began too long ago or before an upgrade.");
    }
    return day_at(started_at);
  }

  Reply check(Call& call, Day day, const daily::Run& commands) const {
    const match::Profile profile = caller_profile(call, call.body());
    const Person person = call.person();
    const daily::Outcome outcome = play_run(challenge_of(day), commands, profile, person.account);
    const match::Score& figures = outcome.figures;
    if (!figures.has_played()) throw bad_request("In that run, the player never has a snake.");
    DailyRun run{day,           person.id(),       person.account, profile.name,
                 outcome.score, figures.best_mass, figures.kills,  figures.points};
    run.played_at = unix_now();

    Transaction transaction(*call.sql);
    // The account may have been deleted while the run was played.
    if (call.account && !find_account(*call.sql, person.account)) throw not_logged_in();
    const std::optional<DailyRun> best = find_daily_run(*call.sql, day, run.person);
    const bool is_best = !best || run.score > best->score;
    if (is_best) {
      run.streak = streak_on(*call.sql, day - 1, person) + 1;
      run.key = replay_key_from(random_token());
      run.has_replay = keep_replay(call, run, outcome.replay);
      save_daily_run(*call.sql, run);
    }
    transaction.commit();

    boost::json::object board = board_json(call, day);
    board["run"] = daily_run_json(run);
    board["is_best"] = is_best;
    return json_response(200, board);
  }

  bool keep_replay(const Call& call, const DailyRun& run, const replay::Replay& replay) const {
    if (!call.settings.room.records || !archive_.has_space()) return false;
    ReplayEntry entry{.key = run.key, .kind = ReplayKind::kDaily, .header = replay.header};
    entry.header.title = date_of(run.day);
    archive_.save(*call.sql, entry, replay.parts);
    return true;
  }

  boost::json::object board_json(const Call& call, Day day) const {
    Sql& sql = *call.sql;
    const Person person = call.person();
    const std::optional<DailyRun> own = find_daily_run(sql, day, person.id());
    const auto row = [&](DailyRun run, std::int64_t place) {
      // Others' replays would show how to play it.
      run.has_replay &= own.has_value();
      boost::json::object json = daily_run_json(run);
      json["place"] = place;
      return json;
    };
    boost::json::array rows;
    for (const DailyRun& run : best_daily_runs(sql, day, {.limit = kListedRuns})) {
      rows.push_back(row(run, std::ssize(rows) + 1));
    }
    const daily::Twist& twist = daily::kTwists[challenge_of(day).twist];
    const auto link = shared_url(call.caller, call.settings, call.request.port);
    return {{"day", date_of(day)},
            {"mode", twist.mode},
            {"preset", twist.preset},
            {"power_ups", twist.power_ups},
            {"score_per_kill", daily::kScorePerKill},
            {"score_per_point", twist.score_per_point},
            {"players", count_daily_runs(sql, day)},
            {"rows", std::move(rows)},
            {"own", own ? boost::json::value(row(*own, daily_place_of(sql, *own))) : nullptr},
            {"streak", std::max(streak_on(sql, day, person), streak_on(sql, day - 1, person))},
            {"link", link ? boost::json::value(*link + "?daily") : nullptr}};
  }

  const std::string secret_;
  ReplayArchive& archive_;
  RateLimit runs_;
};

}  // namespace

RouteList daily_routes(const JoinCodeGate& gate, const Limits& limits, const std::string& secret,
                       ReplayArchive& archive) {
  const auto routes = std::make_shared<DailyRoutes>(limits, secret, archive);
  return {{"GET", "/api/daily", Access::kAnyone,
           gate.guard(std::bind_front(&DailyRoutes::show, routes))},
          {"POST", "/api/daily/start", Access::kAnyone,
           gate.guard(std::bind_front(&DailyRoutes::start, routes))},
          {"POST", "/api/daily/runs", Access::kAnyone,
           gate.guard(std::bind_front(&DailyRoutes::submit, routes))}};
}

}  // namespace coil::server
