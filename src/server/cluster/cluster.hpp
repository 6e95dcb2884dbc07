// This node's view of the other nodes, and the messages between them. A server without NATS is a
// cluster of one, so the code that uses this class is the same for both.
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
  using OnAnswer = std::function<void(const std::optional<Json>&)>;

  static constexpr auto kAnswerTimeout = std::chrono::milliseconds(1500);

  // `describe_self` is not called before join() or own_entry(). Throws StartError.
  Cluster(const Settings& settings, std::function<NodeEntry()> describe_self);
  ~Cluster();

  // Call it before join(). A handler runs on the thread that receives messages, so it must be brief
  // and must not wait for another node.
  template <class Message, class Handle>
  void on(const Handle& handle) {
    handlers_[Message::kTopic] = [handle](const Json& json, const Reply& reply) {
      if constexpr (requires { typename Message::Answer; }) {
        reply(to_json<typename Message::Answer>(handle(from_json<Message>(json))));
      } else {
        handle(from_json<Message>(json));
        reply({});
      }
    };
  }
  // Registers a handler that may reply later, from any thread.
  void on(const char* topic, Handler handler) { handlers_[topic] = std::move(handler); }

  // Subscribes to messages, and adds this node to the directory. Throws StartError.
  void join();
  // No handler, and no function that awaits an answer, is called after this.
  void leave();

  // Broadcasts the message without waiting. This node does not handle it.
  template <class Message>
  void tell_others(const Message& message) {
    if (nats_) broadcast(Message::kTopic, to_json(message));
  }
  // Handles the message here, and waits until every reachable node has handled it too.
  template <class Message>
  void do_everywhere(const Message& message) {
    handlers_.at(Message::kTopic)(to_json(message), [](const Json&) {});
    do_elsewhere(message);
  }
  // Waits until every other reachable node has handled the message.
  template <class Message>
  void do_elsewhere(const Message& message) {
    if (nats_) gather(directory.names(), Message::kTopic, to_json(message), kAnswerTimeout);
  }
  // Returns the answers that arrive in time. `nodes` may include this node. A node of another build
  // that does not know the question is left out.
  template <class Question>
  auto ask(const std::vector<std::string>& nodes, const Question& question,
           Clock::duration timeout = kAnswerTimeout) {
    std::vector<typename Question::Answer> answers;
    for (const Json& json : gather(nodes, Question::kTopic, to_json(question), timeout)) {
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
  // Does not wait. A node that does not answer is skipped until it next updates its entry.
  void send(const std::string& node, const char* topic, const Json& message,
            Clock::duration timeout, OnAnswer on_answer);

  // NATS's max_payload. Only a node of a cluster may call it.
  std::size_t max_message_bytes() const;

  // This node's name. It is empty outside a cluster.
  const std::string& node() const { return node_; }
  // This node's index among the nodes, sorted by name.
  int number() const;
  NodeEntry own_entry();
  // False while NATS is unreachable, and until the directory has filled again. Meanwhile a room may
  // exist that the directory does not list.
  bool is_connected() const;

  Directory directory;  // of the other nodes

 private:
  void broadcast(const char* topic, const Json& message);
  std::vector<Json> gather(const std::vector<std::string>& nodes, const char* topic,
                           const Json& message, Clock::duration timeout);
  void receive(std::string_view text, const std::string& reply_to);
  void sync_directory();

  const ClusterSettings settings_;
  const std::string node_;
  std::map<std::string, Handler, std::less<>> handlers_;
  std::function<NodeEntry()> describe_self_;
  std::mutex entry_mutex_;
  std::int64_t last_serial_ = 0;
  std::atomic<Clock::time_point> disconnected_until_{};
  std::unique_ptr<Nats> nats_;

  // Only sync_directory() uses these.
  std::unique_ptr<Bucket> bucket_;
  NodeEntry published_;
  Clock::time_point published_at_;
  Clock::time_point echoed_at_;
  bool connection_lost_ = false;
  std::optional<Periodic> directory_sync_;
};

}  // namespace coil::server
