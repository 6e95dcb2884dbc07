#include "server/cluster/nats.hpp"

#include <future>
#include <map>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <fmt/core.h>
#include <nats/nats.h>

#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxOutboxMessages = 20'000;
constexpr auto kReconnectInterval = std::chrono::milliseconds(250);
constexpr int kFlushTimeoutMs = 1000;

std::string_view data_of(natsMsg* message) {
  return {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))};
}

}  // namespace

// A subject and its callback, which are kept across reconnections.
struct Nats::Listener {
  std::string subject;
  std::function<void(void*)> deliver;
  RareWarning failure;
};

// A listener's subscription on the current connection.
struct Nats::Subscription {
  natsSubscription* handle = nullptr;
  std::promise<void> finished;
};

// The thread that sends, and the requests that wait for an answer. mutex_ guards all but the pool.
struct Nats::Outbox {
  struct PendingRequest {
    boost::asio::steady_timer timer;
    OnAnswer on_answer;
  };

  boost::asio::thread_pool pool{1};
  std::size_t queued = 0;
  std::map<std::uint64_t, PendingRequest> pending;
  std::uint64_t last_request = 0;
};

Nats::Nats(const std::string& urls, std::string name)
    : name_(std::move(name)),
      inbox_("_INBOX." + random_token()),
      configured_(parse_nats_urls(urls)),
      outbox_(std::make_unique<Outbox>()) {
  if (configured_.empty()) throw StartError("cluster.nats_url names no server.");
  listen(inbox_ + ".*", [this](void* any) {
    auto* message = static_cast<natsMsg*>(any);
    const std::uint64_t request = std::stoull(natsMsg_GetSubject(message) + inbox_.size() + 1);
    complete(request,
             natsMsg_IsNoResponders(message) ? std::nullopt : std::optional(data_of(message)));
  });
  for (std::size_t left = configured_.size(); !connection();) {
    try {
      reconnect_if_lost();
    } catch (const std::runtime_error& error) {
      if (--left == 0) throw StartError(error.what());
    }
  }
  boost::asio::post(outbox_->pool, [] { pthread_setname_np(pthread_self(), "coil-nats"); });
  reconnector_.emplace("coil-nats-link", kReconnectInterval, [this] { reconnect_if_lost(); });
}

Nats::~Nats() {
  stop();
}

void Nats::subscribe(const std::string& subject, OnMessage on_message) {
  listen(subject, [on_message = std::move(on_message)](void* any) {
    auto* message = static_cast<natsMsg*>(any);
    const char* reply_to = natsMsg_GetReply(message);
    on_message(data_of(message), reply_to != nullptr ? reply_to : "");
  });
}

void Nats::listen(const std::string& subject, std::function<void(void*)> deliver) {
  const std::lock_guard lock(connection_mutex_);
  Listener& listener = listeners_.emplace_back();
  listener.subject = subject;
  listener.deliver = std::move(deliver);
  if (const NatsConnection current = connection()) {
    start_delivery(current, listener);
    natsConnection_FlushTimeout(current.get(), kFlushTimeoutMs);
  }
}

// Each call tries the next server.
void Nats::reconnect_if_lost() {
  const std::lock_guard lock(connection_mutex_);
  if (const NatsConnection current = connection()) {
    if (!natsConnection_IsClosed(current.get())) return;
    announced_ = announced_servers(current, server_);
    disconnect();
  }
  const std::size_t turn = attempts_++ % (configured_.size() + announced_.size());
  try {
    connect(turn < configured_.size() ? configured_[turn] : announced_[turn - configured_.size()]);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("Cannot connect to cluster.nats_url: {}.", error.what()));
  }
}

void Nats::connect(const NatsServer& server) {
  const NatsConnection made = connect_to_nats(server, name_);
  server_ = server;
  max_message_bytes_ = natsConnection_GetMaxPayload(made.get());
  {
    // This comes before subscribing, so that the first message can be replied to.
    const std::lock_guard lock(mutex_);
    connection_ = made;
  }
  for (Listener& listener : listeners_) {
    start_delivery(made, listener);
  }
}

// A failure closes the connection, so that the next one is made with all of its subscriptions.
void Nats::start_delivery(const NatsConnection& connection, Listener& listener) {
  const auto callback = [](natsConnection*, natsSubscription*, natsMsg* message, void* closure) {
    auto* self = static_cast<Listener*>(closure);
    try {
      self->deliver(message);
    } catch (const std::exception& error) {
      self->failure.log(fmt::format("A message from another node failed: {}", error.what()));
    }
    natsMsg_Destroy(message);
  };
  const auto finish = [](void* closure) {
    static_cast<Subscription*>(closure)->finished.set_value();
  };
  Subscription& subscription = subscriptions_.emplace_back();
  if (natsConnection_Subscribe(&subscription.handle, connection.get(), listener.subject.c_str(),
                               callback, &listener) != NATS_OK ||
      natsSubscription_SetOnCompleteCB(subscription.handle, finish, &subscription) != NATS_OK) {
    natsConnection_Close(connection.get());
    finish(&subscription);
  }
}

void Nats::disconnect() {
  std::unique_lock lock(mutex_);
  const NatsConnection old = std::exchange(connection_, nullptr);
  lock.unlock();
  if (old) natsConnection_Close(old.get());
  // Pending requests fail first, so that a listener that waits for an answer can finish.
  for (lock.lock(); !outbox_->pending.empty(); lock.lock()) {
    const std::uint64_t request = outbox_->pending.begin()->first;
    lock.unlock();
    complete(request, std::nullopt);
  }
  lock.unlock();
  for (Subscription& subscription : subscriptions_) {
    subscription.finished.get_future().wait();
    natsSubscription_Destroy(subscription.handle);
  }
  subscriptions_.clear();
}

void Nats::publish(std::string subject, std::string message) {
  post({std::move(subject), std::move(message)});
}

void Nats::request(std::string subject, std::string message, Clock::duration timeout,
                   OnAnswer on_answer) {
  std::unique_lock lock(mutex_);
  const std::uint64_t number = ++outbox_->last_request;
  boost::asio::steady_timer timer(outbox_->pool, timeout);
  // An answer destroys the timer, and this then finds no request to complete.
  timer.async_wait([this, number](const auto& /*error*/) { complete(number, std::nullopt); });
  outbox_->pending.emplace(number, Outbox::PendingRequest{std::move(timer), std::move(on_answer)});
  lock.unlock();
  post({std::move(subject), std::move(message), number});
}

void Nats::stop() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(stopped_, true)) return;
  }
  reconnector_.reset();
  std::promise<void> sent;
  boost::asio::post(outbox_->pool, [&sent] { sent.set_value(); });
  sent.get_future().wait();
  {
    const std::lock_guard lock(connection_mutex_);
    disconnect();
  }
  outbox_->pool.join();
}

NatsConnection Nats::connection() const {
  const std::lock_guard lock(mutex_);
  return connection_;
}

void Nats::post(Outgoing outgoing) {
  std::unique_lock lock(mutex_);
  if (!stopped_ && outbox_->queued < kMaxOutboxMessages) {
    ++outbox_->queued;
    boost::asio::post(outbox_->pool, [this, outgoing = std::move(outgoing)] {
      send(outgoing);
      const std::lock_guard sent_lock(mutex_);
      --outbox_->queued;
    });
    return;
  }
  lock.unlock();
  complete(outgoing.request, std::nullopt);
}

void Nats::send(const Outgoing& outgoing) {
  const char* subject = outgoing.subject.c_str();
  const int size = static_cast<int>(outgoing.message.size());
  const std::string reply_to = fmt::format("{}.{}", inbox_, outgoing.request);
  natsStatus status = NATS_CONNECTION_DISCONNECTED;
  const NatsConnection current = connection();
  if (current) {
    status = outgoing.request == 0
                 ? natsConnection_Publish(current.get(), subject, outgoing.message.data(), size)
                 : natsConnection_PublishRequest(current.get(), subject, reply_to.c_str(),
                                                 outgoing.message.data(), size);
  }
  if (status == NATS_MAX_PAYLOAD) {
    dropped_.log(fmt::format("A message of {} bytes is over NATS's max_payload.", size));
  }
  // Closes the connection, so that the queued messages do not each wait for their own timeout.
  if (status == NATS_TIMEOUT) natsConnection_Close(current.get());
  if (status != NATS_OK) complete(outgoing.request, std::nullopt);
}

void Nats::complete(std::uint64_t request, std::optional<std::string_view> answer) {
  std::unique_lock lock(mutex_);
  const auto pending = outbox_->pending.extract(request);
  lock.unlock();
  if (pending) pending.mapped().on_answer(answer);
}

}  // namespace coil::server
