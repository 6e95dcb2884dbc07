#include "server/cluster/cluster.hpp"

#include <array>
#include <future>

#include <fmt/core.h>
#include <unistd.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"
#include "server/cluster/bucket.hpp"
#include "server/cluster/messages.hpp"
#include "server/cluster/nats.hpp"

namespace coil::server {
namespace {

using std::chrono::milliseconds;

constexpr auto kPublishInterval = milliseconds(200);
constexpr auto kHeartbeatInterval = milliseconds(900);
constexpr auto kEntryLifetime = milliseconds(4000);

std::string node_name(const Settings& settings) {
  if (settings.cluster.nats_url.text.empty()) return {};
  if (settings.database_url.text.empty()) {
    throw StartError("cluster.nats_url needs database_url: the nodes must share one database.");
  }
  if (!settings.cluster.node.text.empty()) return settings.cluster.node.text;
  std::array<char, 256> buffer{};
  gethostname(buffer.data(), buffer.size() - 1);
  const std::string host = lower_case(buffer.data());
  if (std::string first = host.substr(0, host.find('.')); Label::fits(first)) return first;
  throw StartError(fmt::format("{} cannot name a node. Set cluster.node.", in_quotes(host)));
}

std::string envelope(const char* topic, const Json& message) {
  return json_text(boost::json::object{{"topic", topic}, {"message", message}});
}

Json parse_or_null(std::string_view text) try {
  return parse_json(text);
} catch (const std::exception&) {
  return nullptr;
}

}  // namespace

Cluster::Cluster(const Settings& settings, std::function<NodeEntry()> describe_self)
    : settings_(settings.cluster),
      node_(node_name(settings)),
      describe_self_(std::move(describe_self)) {
  if (node_.empty()) return;
  disconnected_until_ = Clock::time_point::max();
  on<NodeUpdated>([this](NodeUpdated message) {
    if (message.entry.name != node_) directory.update(std::move(message.entry));
  });
  nats_ = std::make_unique<Nats>(settings_.nats_url.text, node_);
}

Cluster::~Cluster() {
  leave();
}

void Cluster::join() {
  if (!nats_) return;
  std::promise<bool> taken;
  send(node_, NodeUpdated::kTopic, to_json(NodeUpdated{{.name = node_}}), kAnswerTimeout,
       [&](const std::optional<Json>& answer) { taken.set_value(answer.has_value()); });
  if (taken.get_future().get()) {
    throw StartError(fmt::format("Another node is called {}. Set cluster.node.", node_));
  }
  const std::string& name = settings_.name.text;
  nats_->subscribe(name + ".all", std::bind_front(&Cluster::receive, this));
  nats_->subscribe(fmt::format("{}.node.{}", name, node_),
                   std::bind_front(&Cluster::receive, this));
  try {
    sync_directory();
  } catch (const std::runtime_error& error) {
    throw StartError(error.what());
  }
  disconnected_until_ = Clock::now();
  do_elsewhere(NodeUpdated{own_entry()});
  directory_sync_.emplace("coil-directory", kPublishInterval, [this] { sync_directory(); });
}

void Cluster::leave() {
  directory_sync_.reset();
  bucket_.reset();
  if (nats_) nats_->stop();
}

void Cluster::send(const std::string& node, const char* topic, const Json& message,
                   Clock::duration timeout, OnAnswer on_answer) {
  nats_->request(
      fmt::format("{}.node.{}", settings_.name.text, node), envelope(topic, message), timeout,
      [this, node, on_answer = std::move(on_answer)](std::optional<std::string_view> text) {
        if (!text) directory.mark_unresponsive(node);
        on_answer(text ? std::optional(parse_or_null(*text)) : std::nullopt);
      });
}

std::size_t Cluster::max_message_bytes() const {
  return nats_->max_message_bytes();
}

int Cluster::number() const {
  const std::vector<std::string> others = directory.names();
  return static_cast<int>(std::ranges::lower_bound(others, node_) - others.begin());
}

NodeEntry Cluster::own_entry() {
  const std::lock_guard lock(entry_mutex_);
  NodeEntry entry = describe_self_();
  entry.name = node_;
  // The serial follows the wall clock, so that it also rises across a restart.
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  entry.serial = last_serial_ = std::max(last_serial_ + 1, now / std::chrono::microseconds(1));
  return entry;
}

bool Cluster::is_connected() const {
  return Clock::now() >= disconnected_until_.load();
}

void Cluster::broadcast(const char* topic, const Json& message) {
  nats_->publish(settings_.name.text + ".all", envelope(topic, message));
}

std::vector<Json> Cluster::gather(const std::vector<std::string>& nodes, const char* topic,
                                  const Json& message, Clock::duration timeout) {
  std::vector<std::future<std::optional<Json>>> pending;
  for (const std::string& node : nodes) {
    const auto promise = std::make_shared<std::promise<std::optional<Json>>>();
    pending.push_back(promise->get_future());
    const auto keep = [promise](const std::optional<Json>& answer) { promise->set_value(answer); };
    if (node == node_) {
      handlers_.at(topic)(message, keep);
    } else {
      send(node, topic, message, timeout, keep);
    }
  }
  std::vector<Json> answers;
  for (auto& future : pending) {
    if (std::optional<Json> answer = future.get()) answers.push_back(std::move(*answer));
  }
  return answers;
}

void Cluster::receive(std::string_view text, const std::string& reply_to) {
  const Json json = parse_json(text);
  const Reply reply = [this, reply_to](const Json& answer) {
    if (!reply_to.empty()) nats_->publish(reply_to, json_text(answer));
  };
  const auto handler = handlers_.find(std::string_view(json.at("topic").as_string()));
  // A newer build may send an unknown topic. Without a reply, it would mark this node unresponsive.
  if (handler == handlers_.end()) return reply({});
  try {
    handler->second(json.at("message"), reply);
  } catch (const std::exception&) {
    reply({});
    throw;
  }
}

void Cluster::sync_directory() try {
  const Clock::time_point now = Clock::now();
  const NatsConnection connection = nats_->connection();
  if (!connection) throw std::runtime_error("NATS is out of reach. Games go on meanwhile.");
  // A dead watch reports no error. It shows only in that this node's own entries stop coming back.
  if (bucket_ && now - echoed_at_ > 2 * kHeartbeatInterval + kPublishInterval) {
    throw std::runtime_error("The link to NATS was broken. Games go on meanwhile.");
  }
  if (!bucket_) {
    bucket_ = std::make_unique<Bucket>(connection, settings_.name.text + "-nodes", kEntryLifetime,
                                       settings_.replicas);
    published_at_ = {};
    echoed_at_ = Clock::now();
  }

  NodeEntry entry = own_entry();
  published_.serial = entry.serial;
  if (entry != published_ || now - published_at_ > kHeartbeatInterval) {
    bucket_->put(node_, json_text(to_json(entry)));
    published_ = std::move(entry);
    published_at_ = now;
  }
  bucket_->read_updates([this](std::string_view value) {
    auto received = from_json<NodeEntry>(parse_json(value));
    if (received.name != node_) return directory.update(std::move(received));
    echoed_at_ = Clock::now();
  });
  if (std::exchange(connection_lost_, false)) log_info("NATS is back.");
} catch (const std::exception&) {
  bucket_.reset();
  connection_lost_ = true;
  disconnected_until_ = Clock::now() + Directory::kLifetime;
  throw;
}

}  // namespace coil::server
