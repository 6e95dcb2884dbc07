#include "server/api/response_json.hpp"

#include <boost/json/parse.hpp>

#include "server/api/refusals.hpp"
#include "server/base/secrets.hpp"
#include "server/rooms/room_summary.hpp"

namespace coil::server {

namespace json = boost::json;

const std::string& server_run() {
  static const std::string id = random_token();
  return id;
}

Response seat_response(const SeatOutcome& outcome, const std::string& node,
                       const std::string& invite_code) {
  if (const auto* denial = std::get_if<Denial>(&outcome)) {
    return refusal_response(refusal_of(*denial));
  }
  const auto& seat = std::get<Reservation>(outcome);
  return json_response(200, {{"socket", RoomSummary{seat.room, node}.socket()},
                             {"token", seat.token},
                             {"room", invite_code.empty() ? seat.room : invite_code},
                             {"id", seat.room},
                             {"pending", seat.pending},
                             {"name", seat.name},
                             {"server_run", server_run()}});
}

json::object own_account_json(Sql& sql, const Account& account) {
  return {{"id", std::to_string(account.id)},
          {"name", account.name},
          {"skin", json::parse(account.skin)},
          {"hides_status", account.hides_status},
          {"admin", account.admin},
          {"has_recovery_code", !account.recovery_hash.empty()},
          {"created_at", account.created_at},
          {"record", record_json(record_of(sql, account.id, kAllTime))}};
}

json::object record_json(const Record& record) {
  return {{"games", record.games},
          {"kills", record.kills},
          {"deaths", record.deaths},
          {"kd", static_cast<double>(record.tally().hundredths()) / 100},
          {"best_size", record.best_size},
          {"total_size", record.total_size},
          {"seconds", record.seconds}};
}

json::array games_json(Sql& sql, AccountId account, int most) {
  json::array games;
  for (const Game& game : games_of(sql, account, most)) {
    games.push_back(json::object{{"ended_at", game.ended_at},
                                 {"size", game.result.size},
                                 {"kills", game.result.kills},
                                 {"seconds", game.result.seconds},
                                 {"died", game.result.died},
                                 {"mode", game.result.mode}});
  }
  return games;
}

}  // namespace coil::server
