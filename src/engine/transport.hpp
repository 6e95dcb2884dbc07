// One end of a reliable, ordered link that carries whole messages.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace coil::engine {

using Bytes = std::span<const std::uint8_t>;

// Why a link was closed. The values are WebSocket close codes, which pages of every version read,
// so they never change.
enum class CloseReason : std::uint16_t {
  kMalformed = 4000,     // a message could not be read, or came out of turn
  kOutdated = 4001,      // the two sides have different wire or simulation versions
  kUnknownSeat = 4002,   // the token names no seat, or one whose grace period is over
  kReplaced = 4003,      // a newer link took the seat, or the account plays elsewhere
  kTimedOut = 4004,      // nothing was heard for too long
  kFlooding = 4005,      // too many messages, or input far ahead of time, again and again
  kIdle = 4006,          // the seat was held for too long without playing
  kStopping = 4007,      // the server is shutting down
  kKicked = 4008,        // by the room's owner
  kLeft = 4009,          // the player gave the seat up
  kLoggedOut = 4010,     // the login that the seat was taken with has ended
  kRemoved = 4011,       // by an admin, who kicked the player
  kBanned = 4012,        // by an admin, who keeps the player out
  kForbidden = 4013,     // it did what only an admin may, or is an admin no longer
  kMoved = 4014,         // the room goes on at another address, where the same token has its seat
  kAccountsOnly = 4015,  // the server has stopped taking guests
  kDeleted = 4016,       // the account that the seat was taken with has been deleted
  kClosed = 4017,        // by the room's owner, for good
  kDeclined = 4018,      // a host of the room has not let the player in
  kNoBots = 4019,        // the player is a bot, and the room has stopped taking them
};

// The reason as a word for logs, metrics and the close frame, such as "unknown_seat".
std::string_view key_of(CloseReason reason);

// Neither call may block, nor call back into whoever made it.
class Transport {
 public:
  virtual ~Transport() = default;

  virtual void send(Bytes message) = 0;
  // The last call that the transport gets. What was sent before it is still delivered.
  virtual void close(CloseReason reason) = 0;
};

// A transport that also keeps what has come, until it is asked for.
class Channel : public Transport {
 public:
  enum class State : std::uint8_t { kOpening, kOpen, kClosed };

  // The oldest message that waits. Its bytes last until the next call.
  virtual std::optional<Bytes> receive() = 0;
  // Closed only once nothing waits.
  virtual State state() const = 0;
};

}  // namespace coil::engine
