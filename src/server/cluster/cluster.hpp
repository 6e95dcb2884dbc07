// This server among the other nodes: who they are, and the messages between them. A server that has
// no NATS is a cluster of one, so the code that uses this is the same for both.
#pragma once

#include <atomic>

#include "server/base/periodic.hpp"
#include "server/cluster/directory.hpp"
#include "server/config/settings.hpp"
#include "server/json/json.hpp"

namespace coil::server {

class Bucket;
class Nats;

// A message has a `kTopic`, and an `Answer` if it is a question. Any thread may call this.
class Cluster {
 public:
  using Reply = std::function<void(const Json&)>;
  using Handler = std::function<void(const Json& message, Reply reply)>;
  using Answered = std::function<void(const std::optional<Json>&)>;

  // `describe_self` is not called before join() or own_entry(). Throws StartError.
  Cluster(const Settings& settings, std::function<NodeEntry()> describe_self);
  ~Cluster();

  // Before join(). A handler runs on the thread that hears the other nodes, so it must be brief,
  // and must not itself wait for one of them.
  template <class Message, class Handle>
  void on(Handle handle) {
    handlers_[Message::kTopic] = [handle](const Json& json, const Reply& reply) {
      if constexpr (requires { typename Message::Answer; }) {
        reply(to_json<typename Message::Answer>(handle(from_json<Message>(json))));
      } else {
        handle(from_json<Message>(json));
        reply({});
      }
    };
  }
  // For one that replies later, from any thread.
  void on(const char* topic, Handler handler) { handlers_[topic] = std::move(handler); }

  // Starts to listen, and to list this node. Throws StartError.
  void join();
  // No handler, and no function that awaits an answer, is called after this.
  void leave();

  // Returns at once, and is not done here.
  template <class Message>
  void tell_others(const Message& message) {
    if (nats_) broadcast(Message::kTopic, to_json(message));
  }
  // Returns when every node that can be reached has done it too.
  template <class Message>
  void do_everywhere(const Message& message) {
    handlers_.at(Message::kTopic)(to_json(message), [](const Json&) {});
    do_elsewhere(message);
  }
  template <class Message>
  void do_elsewhere(const Message& message) {
    if (nats_) gather(directory.names(), Message::kTopic, to_json(message));
  }
  // The answers of those that give one in time. This node may be among those asked. A node of
  // another release may not know the question, and is then left out.
  template <class Question>
  auto ask(const std::vector<std::string>& nodes, const Question& question) {
    std::vector<typename Question::Answer> answers;
    for (const Json& json : gather(nodes, Question::kTopic, to_json(question))) {
      if (auto answer = try_from_json<typename Question::Answer>(json)) {
        answers.push_back(std::move(*answer));
      }
    }
    return answers;
  }
  template <class Question>
  auto ask_everyone(const Question& question) {
    std::vector<std::string> nodes = directory.names();
    nodes.push_back(node_);
    return ask(nodes, question);
  }
  // Does not wait. A node that does not answer is passed over until it is heard from again.
  void send(const std::string& node, const char* topic, const Json& message,
            Clock::duration patience, Answered answered);

  // Whether NATS would carry it.
  bool fits(const Json& message) const;

  // Empty for a server that is alone.
  const std::string& node() const { return node_; }
  // Its place among the nodes by name, from 0.
  int number() const;
  NodeEntry own_entry();
  // False while NATS is out of reach, and for a moment after: a room that is not listed may exist.
  bool sees_all() const;

  Directory directory;  // of the others

 private:
  void broadcast(const char* topic, const Json& message);
  std::vector<Json> gather(const std::vector<std::string>& nodes, const char* topic,
                           const Json& message);
  void hear(std::string_view text, const std::string& reply_to);
  void keep_listed();

  const ClusterSettings settings_;
  const std::string node_;
  std::map<std::string, Handler, std::less<>> handlers_;
  std::function<NodeEntry()> describe_self_;
  std::mutex describing_;
  std::int64_t last_serial_ = 0;
  std::atomic<Clock::time_point> blind_until_{};
  std::unique_ptr<Nats> nats_;

  // Only for keep_listed().
  std::unique_ptr<Bucket> bucket_;
  NodeEntry listed_;
  Clock::time_point listed_at_;
  Clock::time_point echoed_at_;
  bool out_of_touch_ = false;
  std::optional<Periodic> lister_;
};

}  // namespace coil::server
