#include "engine/transport.hpp"

namespace coil::engine {

std::string_view key_of(CloseReason reason) {
  switch (reason) {
    case CloseReason::kMalformed:
      return "malformed";
    case CloseReason::kOutdated:
      return "outdated";
    case CloseReason::kUnknownSeat:
      return "unknown_seat";
    case CloseReason::kReplaced:
      return "replaced";
    case CloseReason::kTimedOut:
      return "timed_out";
    case CloseReason::kFlooding:
      return "flooding";
    case CloseReason::kIdle:
      return "idle";
    case CloseReason::kStopping:
      return "stopping";
    case CloseReason::kKicked:
      return "kicked";
    case CloseReason::kLeft:
      return "left";
    case CloseReason::kLoggedOut:
      return "logged_out";
    case CloseReason::kRemoved:
      return "removed";
    case CloseReason::kBanned:
      return "banned";
    case CloseReason::kForbidden:
      return "forbidden";
    case CloseReason::kMoved:
      return "moved";
    case CloseReason::kAccountsOnly:
      return "accounts_only";
    case CloseReason::kDeleted:
      return "deleted";
    case CloseReason::kClosed:
      return "closed";
    case CloseReason::kDeclined:
      return "declined";
    case CloseReason::kNoBots:
      return "no_bots";
  }
  return "unknown";
}

}  // namespace coil::engine
