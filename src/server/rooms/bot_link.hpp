// The JSON protocol for bots, which docs/bot-protocol.md describes. It turns a bot's messages into
// the packets that a page would send, so the room's own limits apply to them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "net/web_socket.hpp"
#include "room/room.hpp"
#include "server/base/fields.hpp"

namespace coil::server {

// The WebSocket subprotocol. A version gains members and types of message, and never changes one.
inline constexpr std::string_view kBotProtocol = "coil-bot.v1";
inline constexpr std::size_t kMaxBotMessageBytes = 1024;

class BotLink {
 public:
  BotLink(room::Room& room, room::LinkId link, net::WebSocket& socket)
      : room_(room), link_(link), socket_(socket) {}

  void receive(engine::Bytes message);
  // Sends what is due after a tick.
  void update();
  // Gives up the seat.
  void leave() { pass_on(protocol::Leave{}); }

 private:
  void sit(const Fields& message);
  void act(const Fields& message);
  void fail(engine::CloseReason reason, std::string_view message);
  void send(std::string_view json);
  void send_observation(engine::Id snake);

  template <class... Messages>
  void pass_on(const Messages&... messages) {
    packet_.clear();
    (protocol::ClientPacket::write(packet_, messages), ...);
    room_.receive(link_, packet_.bytes());
  }

  room::Room& room_;
  room::LinkId link_;
  net::WebSocket& socket_;
  engine::BitWriter packet_;
  std::optional<std::string> token_;

  // Of the last observation.
  engine::Id seen_snake_;
  engine::Angle seen_heading_ = 0;
  std::uint32_t seen_tick_ = 0;
  bool owes_answer_ = false;

  bool has_reported_death_ = false;
  std::uint32_t next_heartbeat_tick_ = 0;
};

}  // namespace coil::server
