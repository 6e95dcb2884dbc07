// The JSON that several routes answer with.
#pragma once

#include <boost/json/value.hpp>

#include "server/http/message.hpp"
#include "server/rooms/seat_request.hpp"
#include "server/store/records.hpp"

namespace coil::server {

// A random id of this process. A page compares it to tell a restart from a seat that has expired.
const std::string& server_run();

// `invite_code` is empty if the caller named no room.
Response seat_response(const SeatOutcome& outcome, const std::string& node,
                       const std::string& invite_code = "");
// What an account's owner sees of it.
boost::json::object own_account_json(Sql& sql, const Account& account);
boost::json::object record_json(const Record& record);
// The newest first.
boost::json::array games_json(Sql& sql, AccountId account, int most);

}  // namespace coil::server
