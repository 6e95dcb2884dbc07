#include "server/cluster/nats.hpp"

#include <future>

#include <fmt/core.h>
#include <nats/nats.h>

#include "server/base/secrets.hpp"
#include "server/base/start_error.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxLetters = 20'000;
constexpr auto kDeadlineCheck = std::chrono::milliseconds(100);
constexpr auto kNatsRetryPause = std::chrono::milliseconds(250);
constexpr int kFlushTimeoutMs = 1000;

std::string_view data_of(natsMsg* message) {
  return {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))};
}

}  // namespace

// It outlasts connections.
struct Nats::Listener {
  std::string subject;
  std::function<void(void*)> take;
  RareWarning failure;
};

// A listener on one connection.
struct Nats::Subscription {
  natsSubscription* handle = nullptr;
  std::promise<void> finished;
};

Nats::Nats(const std::string& urls, std::string name)
    : name_(std::move(name)), inbox_("_INBOX." + random_token()), listed_(parse_nats_urls(urls)) {
  if (listed_.empty()) throw StartError("cluster.nats_url names no server.");
  listen(inbox_ + ".*", [this](void* heard) {
    auto* message = static_cast<natsMsg*>(heard);
    const std::uint64_t request = std::stoull(natsMsg_GetSubject(message) + inbox_.size() + 1);
    settle(request,
           natsMsg_IsNoResponders(message) ? std::nullopt : std::optional(data_of(message)));
  });
  for (std::size_t left = listed_.size(); !connection();) {
    try {
      reconnect_if_lost();
    } catch (const std::runtime_error& error) {
      if (--left == 0) throw StartError(error.what());
    }
  }
  sender_ = std::jthread(std::bind_front(&Nats::run_outbox, this));
  reconnector_.emplace("coil-nats-link", kNatsRetryPause, [this] { reconnect_if_lost(); });
}

Nats::~Nats() {
  stop();
}

void Nats::subscribe(const std::string& subject, Heard heard) {
  listen(subject, [heard = std::move(heard)](void* any) {
    auto* message = static_cast<natsMsg*>(any);
    const char* reply_to = natsMsg_GetReply(message);
    heard(data_of(message), reply_to != nullptr ? reply_to : "");
  });
}

void Nats::listen(const std::string& subject, std::function<void(void*)> take) {
  const std::lock_guard lock(connecting_);
  Listener& listener = listeners_.emplace_back();
  listener.subject = subject;
  listener.take = std::move(take);
  if (const NatsConnection current = connection()) {
    start_delivery(current, listener);
    natsConnection_FlushTimeout(current.get(), kFlushTimeoutMs);
  }
}

// Each call tries the next server.
void Nats::reconnect_if_lost() {
  const std::lock_guard lock(connecting_);
  if (const NatsConnection current = connection()) {
    if (!natsConnection_IsClosed(current.get())) return;
    announced_ = announced_servers(current, server_);
    disconnect();
  }
  const std::size_t turn = attempts_++ % (listed_.size() + announced_.size());
  try {
    connect(turn < listed_.size() ? listed_[turn] : announced_[turn - listed_.size()]);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("Cannot connect to cluster.nats_url: {}.", error.what()));
  }
}

void Nats::connect(const NatsServer& server) {
  const NatsConnection made = connect_to_nats(server, name_);
  server_ = server;
  max_message_bytes_ = natsConnection_GetMaxPayload(made.get());
  {
    // First, so that the reply to the very first message can be sent.
    const std::lock_guard lock(mutex_);
    connection_ = made;
  }
  for (Listener& listener : listeners_) {
    start_delivery(made, listener);
  }
}

// A failure closes the connection, so that the next one is made with all of its subscriptions.
void Nats::start_delivery(const NatsConnection& connection, Listener& listener) {
  const auto deliver = [](natsConnection*, natsSubscription*, natsMsg* message, void* closure) {
    auto* self = static_cast<Listener*>(closure);
    try {
      self->take(message);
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
                               deliver, &listener) != NATS_OK ||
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
  // First, so that a listener that waits for an answer can finish.
  for (lock.lock(); !awaited_.empty(); lock.lock()) {
    const std::uint64_t request = awaited_.begin()->first;
    lock.unlock();
    settle(request, std::nullopt);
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

void Nats::request(std::string subject, std::string message, Clock::duration patience,
                   Answered answered) {
  std::unique_lock lock(mutex_);
  const std::uint64_t number = ++last_request_;
  awaited_[number] = {Clock::now() + patience, std::move(answered)};
  lock.unlock();
  post({std::move(subject), std::move(message), number});
}

void Nats::stop() {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(stopped_, true)) return;
  }
  reconnector_.reset();
  sender_ = {};
  const std::lock_guard lock(connecting_);
  disconnect();
}

NatsConnection Nats::connection() const {
  const std::lock_guard lock(mutex_);
  return connection_;
}

void Nats::post(Letter letter) {
  std::unique_lock lock(mutex_);
  if (!stopped_ && outbox_.size() < kMaxLetters) {
    outbox_.push_back(std::move(letter));
    wake_.notify_one();
    return;
  }
  lock.unlock();
  settle(letter.request, std::nullopt);
}

void Nats::send(const Letter& letter) {
  const char* subject = letter.subject.c_str();
  const int size = static_cast<int>(letter.message.size());
  const std::string reply_to = fmt::format("{}.{}", inbox_, letter.request);
  natsStatus status = NATS_CONNECTION_DISCONNECTED;
  const NatsConnection current = connection();
  if (current) {
    status = letter.request == 0
                 ? natsConnection_Publish(current.get(), subject, letter.message.data(), size)
                 : natsConnection_PublishRequest(current.get(), subject, reply_to.c_str(),
                                                 letter.message.data(), size);
  }
  if (status == NATS_MAX_PAYLOAD) {
    dropped_.log(fmt::format("A message of {} bytes is over NATS's max_payload.", size));
  }
  // Or each of the waiting messages would take its own timeout.
  if (status == NATS_TIMEOUT) natsConnection_Close(current.get());
  if (status != NATS_OK) settle(letter.request, std::nullopt);
}

void Nats::settle(std::uint64_t request, std::optional<std::string_view> answer) {
  std::unique_lock lock(mutex_);
  const auto awaited = awaited_.extract(request);
  lock.unlock();
  if (awaited) awaited.mapped().answered(answer);
}

void Nats::run_outbox(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), "coil-nats");
  for (bool last_turn = false; !last_turn;) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, kDeadlineCheck, [this] { return !outbox_.empty(); });
    last_turn = stop.stop_requested();
    const std::deque<Letter> letters = std::exchange(outbox_, {});
    std::vector<std::uint64_t> late;
    const Clock::time_point now = Clock::now();
    for (const auto& [request, awaited] : awaited_) {
      if (awaited.deadline < now) late.push_back(request);
    }
    lock.unlock();
    for (const Letter& letter : letters) {
      send(letter);
    }
    for (const std::uint64_t request : late) {
      settle(request, std::nullopt);
    }
  }
}

}  // namespace coil::server
