// The channels of chat: their rates, their short histories, and their delivery.
#pragma once

#include <deque>
#include <optional>

#include <boost/describe/class.hpp>

#include "protocol/api_constants.hpp"
#include "server/config/settings.hpp"
#include "server/http/streams.hpp"
#include "server/limits/rate_limit.hpp"
#include "server/rooms/presence.hpp"

namespace coil::server {

struct ChatMessage {
  std::int64_t id = 0;  // rises with the time of day
  std::string room;     // empty in the global channel
  Person sender;
  match::Badge badge;
  std::string text;
  UnixTime sent_at = 0;
  arena::Team team = 0;  // if not 0, only this team of the room gets it

  boost::json::object json_object() const;
  std::string json() const;
};
BOOST_DESCRIBE_STRUCT(ChatMessage, (), (id, room, sender, badge, text, sent_at, team))

// Any thread may call it.
class Chat {
 public:
  // The messages kept for each channel. This is more than a page keeps (web/src/session/chat.ts),
  // so that any line on a page can be reported and deleted.
  static constexpr std::size_t kHistory = protocol::kChatHistory;
  // How many messages of the history a new stream starts with.
  static constexpr std::size_t kInitialMessages = 50;

  Chat(const ChatSettings& settings, Streams& streams);

  // Both throw a Refusal past a rate limit. Call count_attempt() before any work on the text.
  // `node_number` makes the message's id unique in the cluster.
  void count_attempt(const Person& sender, bool to_room);
  ChatMessage say(const Person& sender, const match::Badge& badge, const std::string& room,
                  arena::Team team, std::string text, int node_number);
  // Publishes a message from another node. It counts toward this node's rate limits too.
  void add_remote(const ChatMessage& message);

  // Stores a message from before this node started: another node has it, or it was saved at a stop.
  void add_to_history(const ChatMessage& message);

  // The listener's team in the room, which may be 0. Nothing if they have no seat there.
  using Membership = std::function<std::optional<arena::Team>()>;
  // Opens a stream with the history and the new messages of the global channel. It has those of
  // `room`, and of the listener's present team, for as long as the listener belongs to them.
  void listen(Connection connection, Subscriber subscriber, const Person& listener,
              const std::string& room, const Membership& membership);

  // Returns messages of all channels, the oldest first.
  std::vector<ChatMessage> history(const std::function<bool(const ChatMessage&)>& wanted);
  // Takes messages out of the histories, and off the pages that show them.
  void remove(const std::function<bool(const ChatMessage&)>& unwanted);
  void forget_rooms(const std::function<bool(const std::string&)>& closed);

 private:
  // The caller holds the mutex.
  void add(const ChatMessage& message);

  Streams& streams_;
  RateLimit by_sender_;
  RateLimit by_address_;
  RateLimit global_by_address_;
  RateLimit by_channel_;

  std::mutex mutex_;
  std::int64_t last_ms_ = 0;
  std::map<std::string, std::deque<ChatMessage>> histories_;  // by channel
};

}  // namespace coil::server
