// What anyone may see of accounts: leaderboards, the list of players, and profiles.
#include <boost/json/parse.hpp>

#include "server/accounts/skin_json.hpp"
#include "server/api/join_code_gate.hpp"
#include "server/api/response_json.hpp"
#include "server/api/routes.hpp"
#include "server/cluster/cluster_presence.hpp"
#include "server/store/rankings.hpp"

namespace coil::server {
namespace {

using Status = Presence::Status;

constexpr int kTopPlaces = 10;
constexpr int kListedPlayers = 50;
constexpr int kProfileGames = 50;
constexpr auto kPeriods = std::to_array<std::string_view>({"today", "week", "all"});
constexpr auto kMeasures = std::to_array<std::string_view>({"size", "kd"});
constexpr auto kStatuses = std::to_array<std::string_view>({"playing", "online", "offline"});

// An account that hides its status is shown as offline.
boost::json::object player_json(ClusterPresence& presence, const Account& account,
                                const Record& record) {
  const Status status = account.hides_status ? Status::kOffline : presence.status_of(account.id);
  return {{"name", account.name},
          {"colour", stored_skin(account.skin).body[0]},
          {"status", kStatuses[static_cast<std::size_t>(status)]},
          {"record", record_json(record)}};
}

// Leaves out an account that has just been deleted.
std::map<AccountId, boost::json::object> players_json(ClusterPresence& presence, const Call& call,
                                                      std::span<const AccountId> ids,
                                                      Period period) {
  const std::vector<Account> accounts = find_accounts(*call.sql, ids);
  const std::map<AccountId, Record> records = records_of(*call.sql, accounts, period);
  std::map<AccountId, boost::json::object> players;
  for (const Account& account : accounts) {
    players[account.id] = player_json(presence, account, records.at(account.id));
  }
  return players;
}

boost::json::object with_rank(boost::json::object player, std::int64_t rank) {
  player["rank"] = rank == 0 ? boost::json::value() : rank;
  return player;
}

boost::json::object placed_json(ClusterPresence& presence, const Call& call, const Account& account,
                                Board board) {
  return with_rank(player_json(presence, account, record_of(*call.sql, account.id, board.period)),
                   rank_of(*call.sql, board, account.id));
}

std::string_view mode_in(const Fields& query) {
  return match::kModeKeys[query.choice("mode", match::kModeKeys, match::kFreeMode)];
}

Reply show_leaderboard(ClusterPresence& presence, Call& call) {
  const Fields query = call.query();
  const std::array periods{day_of(unix_now()), week_of(unix_now()), kAllTime};
  const Board board{
      in_mode(periods[query.choice("period", kPeriods, periods.size() - 1)], mode_in(query)),
      query.choice("by", kMeasures, Measure::kSize)};
  const std::vector<RankedAccount> ranked = top_ranked(*call.sql, board, kTopPlaces);
  std::vector<AccountId> ids(ranked.size());
  std::ranges::transform(ranked, ids.begin(), &RankedAccount::account);
  const auto found = players_json(presence, call, ids, board.period);
  boost::json::array top;
  for (const auto& [id, rank] : ranked) {
    if (found.contains(id)) top.push_back(with_rank(found.at(id), rank));
  }
  return json_response(200,
                       {{"top", std::move(top)},
                        {"own", call.account ? placed_json(presence, call, *call.account, board)
                                             : boost::json::value()},
                        {"min_games", board.measure == Measure::kSize ? 1 : kGamesForRatioRank}});
}

Reply list_players(ClusterPresence& presence, Call& call) {
  const Presence::Accounts present = presence.accounts();
  std::vector<AccountId> listed;
  const auto add = [&](auto largest, std::span<const AccountId> group) {
    const int room = kListedPlayers - static_cast<int>(listed.size());
    if (room == 0) return;
    const std::vector<AccountId> more = largest(*call.sql, group, room);
    listed.insert(listed.end(), more.begin(), more.end());
  };
  add(largest_among, present.playing);
  add(largest_among, present.online);
  add(largest_except, listed);

  const auto found = players_json(presence, call, listed, kAllTime);
  boost::json::array players;
  for (const AccountId id : listed) {
    if (found.contains(id)) players.push_back(found.at(id));
  }
  return json_response(200, {{"players", std::move(players)}});
}

Reply show_profile(ClusterPresence& presence, Call& call) {
  const std::optional<Account> account = find_account(*call.sql, call.query().text("name"));
  if (!account) throw Refusal(404, "player_not_found", "No account has this name.");
  boost::json::object profile = placed_json(
      presence, call, *account, {in_mode(kAllTime, mode_in(call.query())), Measure::kSize});
  profile["skin"] = boost::json::parse(account->skin);
  profile["created_at"] = account->created_at;
  boost::json::array games = games_json(*call.sql, account->id, kProfileGames);
  // The times would give away what the status does not.
  if (account->hides_status && account->id != call.person().account) {
    for (boost::json::value& game : games) {
      game.get_object()["ended_at"] = nullptr;
    }
  }
  profile["games"] = std::move(games);
  return json_response(200, profile);
}

}  // namespace

RouteList record_routes(const JoinCodeGate& gate, ClusterPresence& presence) {
  return {
      {"GET", "/api/leaderboard", Access::kAnyone,
       gate.guard(bind_parts(show_leaderboard, presence))},
      {"GET", "/api/players", Access::kAnyone, gate.guard(bind_parts(list_players, presence))},
      {"GET", "/api/profile", Access::kAnyone, gate.guard(bind_parts(show_profile, presence))},
  };
}

}  // namespace coil::server
