#include "server/chat/chat.hpp"

#include <algorithm>

#include <boost/json/serialize.hpp>
#include <fmt/core.h>

#include "server/base/refusal.hpp"

namespace coil::server {
namespace {

// How much of a minute's allowance a sender may spend at once.
constexpr int kBurstsPerMinute = 4;
// A guest can become another by clearing a cookie, so an address gets little of the global channel.
constexpr int kGlobalShareDivisor = 5;

// Empty for the global channel. Otherwise it starts with the room's code.
std::string channel_of(const std::string& room, arena::Team team) {
  return team == 0 ? room : fmt::format("{}/{}", room, team);
}

std::string channel_of(const ChatMessage& message) {
  return channel_of(message.room, message.team);
}

std::string topic_of(std::string_view channel) {
  return fmt::format("chat {}", channel);
}

RateLimit in_bursts(int per_minute) {
  const int burst = std::max(per_minute / kBurstsPerMinute, 1);
  return RateLimit(burst, Clock::duration(std::chrono::minutes(burst)) / per_minute);
}

}  // namespace

boost::json::object ChatMessage::json_object() const {
  const char* room_channel = team == 0 ? "room" : "team";
  return {{"type", "chat"},
          {"id", id},
          {"channel", room.empty() ? "global" : room_channel},
          {"sender", sender.id()},
          {"name", badge.name},
          {"colour", badge.colour},
          {"account", badge.account},
          {"text", text},
          {"sent_at", sent_at}};
}

std::string ChatMessage::json() const {
  return boost::json::serialize(json_object());
}

Chat::Chat(const ChatSettings& settings, Streams& streams)
    : streams_(streams),
      by_sender_(in_bursts(settings.per_sender_minute)),
      by_address_(in_bursts(settings.per_address_minute)),
      global_by_address_(in_bursts(std::max(settings.per_address_minute / kGlobalShareDivisor, 1))),
      by_channel_(2 * settings.per_channel_second, std::chrono::seconds(2)) {}

void Chat::count_attempt(const Person& sender, bool to_room) {
  const Clock::time_point now = Clock::now();
  if (!by_sender_.allow(sender.id(), now) ||
      !(to_room ? by_address_ : global_by_address_).allow(sender.address, now)) {
    throw Refusal(429, "chat_too_fast", "You are sending messages too quickly.");
  }
}

ChatMessage Chat::say(const Person& sender, const match::Badge& badge, const std::string& room,
                      arena::Team team, std::string text, int node_number) {
  if (!by_channel_.allow(channel_of(room, team), Clock::now())) {
    throw Refusal(429, "chat_busy", "This channel is too busy. Try again in a moment.");
  }
  const std::lock_guard lock(mutex_);
  constexpr int kMaxNodes = 1000;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  last_ms_ = std::max(last_ms_ + 1, now / std::chrono::milliseconds(1));
  ChatMessage message{last_ms_ * kMaxNodes + node_number % kMaxNodes,
                      room,
                      sender,
                      badge,
                      std::move(text),
                      unix_now(),
                      team};
  add(message);
  return message;
}

void Chat::add_remote(const ChatMessage& message) {
  by_sender_.allow(message.sender.id(), Clock::now());
  (message.room.empty() ? global_by_address_ : by_address_)
      .allow(message.sender.address, Clock::now());
  by_channel_.allow(channel_of(message), Clock::now());
  add_to_history(message);
}

void Chat::add_to_history(const ChatMessage& message) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count(histories_[channel_of(message)], message.id, &ChatMessage::id) == 0)
    add(message);
}

void Chat::add(const ChatMessage& message) {
  std::deque<ChatMessage>& history = histories_[channel_of(message)];
  if (history.size() == kHistory) history.pop_front();
  history.push_back(message);
  streams_.publish(topic_of(channel_of(message)), Streams::event(message.json()));
}

void Chat::listen(Connection connection, Subscriber subscriber, const Person& listener,
                  const std::string& room, const Membership& membership) {
  // Held throughout, so that no message is lost between the history and the subscription.
  const std::lock_guard lock(mutex_);
  const auto subscribe = [&](const std::string& channel, std::function<bool()> allowed) {
    subscriber.subscriptions.push_back({topic_of(channel), std::move(allowed)});
    const std::deque<ChatMessage>& history = histories_[channel];
    for (std::size_t i = history.size() - std::min(history.size(), kInitialMessages);
         i < history.size(); ++i) {
      subscriber.initial_events += Streams::event(history[i].json());
    }
  };
  subscribe("", nullptr);
  if (const std::optional<arena::Team> team = membership()) {
    subscribe(room, [membership] { return membership().has_value(); });
    if (*team != 0) subscribe(channel_of(room, *team), [=] { return membership() == team; });
  }
  const boost::json::array own{listener.id(), Person{.browser = listener.browser}.id()};
  subscriber.initial_events +=
      Streams::event(boost::json::serialize(boost::json::object{{"type", "live"}, {"own", own}}));
  streams_.add(std::move(connection), std::move(subscriber));
}

std::vector<ChatMessage> Chat::history(const std::function<bool(const ChatMessage&)>& wanted) {
  const std::lock_guard lock(mutex_);
  std::vector<ChatMessage> found;
  for (const auto& [room, messages] : histories_) {
    std::ranges::copy_if(messages, std::back_inserter(found), std::cref(wanted));
  }
  std::ranges::sort(found, {}, &ChatMessage::id);
  return found;
}

void Chat::remove(const std::function<bool(const ChatMessage&)>& unwanted) {
  const std::lock_guard lock(mutex_);
  for (auto& entry : histories_) {
    std::erase_if(entry.second, [&](const ChatMessage& message) {
      if (!unwanted(message)) return false;
      streams_.publish(topic_of(channel_of(message)),
                       Streams::event(fmt::format(R"({{"type":"unsay","id":{}}})", message.id)));
      return true;
    });
  }
}

void Chat::forget_rooms(const std::function<bool(const std::string&)>& closed) {
  const std::lock_guard lock(mutex_);
  std::erase_if(histories_, [&](const auto& entry) {
    return !entry.first.empty() && closed(entry.first.substr(0, entry.first.find('/')));
  });
}

}  // namespace coil::server
