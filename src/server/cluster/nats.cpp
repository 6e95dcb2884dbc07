#include "server/cluster/nats.hpp"

#include <future>

#include <fmt/core.h>
#include <nats/nats.h>

#include "server/secrets.hpp"
#include "server/start_error.hpp"
#include "server/text.hpp"

namespace coil::server {
namespace {

constexpr std::size_t kMaxLetters = 20'000;
constexpr auto kDeadlineCheck = std::chrono::milliseconds(100);

std::string_view data_of(natsMsg* message) {
  return {natsMsg_GetData(message), static_cast<std::size_t>(natsMsg_GetDataLength(message))};
}

natsStatus connect_to(natsConnection** connection, const std::string& urls,
                      const std::string& name) {
  natsOptions* options = nullptr;
  if (const natsStatus status = natsOptions_Create(&options); status != NATS_OK) return status;
  const std::vector<std::string_view> parts = split(urls, ", ");
  const std::vector<std::string> servers(parts.begin(), parts.end());
  std::vector<const char*> pointers(servers.size());
  std::ranges::transform(servers, pointers.begin(), &std::string::c_str);
  natsOptions_SetServers(options, pointers.data(), static_cast<int>(pointers.size()));
  natsOptions_SetSecure(options, urls.starts_with("tls://"));
  natsOptions_SetName(options, ("coil " + name).c_str());
  natsOptions_SetNoEcho(options, true);
  natsOptions_SetSendAsap(options, true);
  natsOptions_SetMaxReconnect(options, -1);
  natsOptions_SetReconnectWait(options, 250);
  natsOptions_SetPingInterval(options, 2000);
  natsOptions_SetWriteDeadline(options, 2000);
  natsOptions_SetFailRequestsOnDisconnect(options, true);
  // Or it would write to standard error itself.
  natsOptions_SetErrorHandler(
      options,
      [](natsConnection*, natsSubscription*, natsStatus status, void*) {
        log_debug(fmt::format("NATS: {}", natsStatus_GetText(status)));
      },
      nullptr);
  const natsStatus status = natsConnection_Connect(connection, options);
  natsOptions_Destroy(options);
  return status;
}

}  // namespace

struct Nats::Listener {
  std::function<void(void*)> take;
  natsSubscription* subscription = nullptr;
  std::promise<void> finished;
  RareWarning failure;
};

Nats::Nats(const std::string& urls, const std::string& name) : inbox_("_INBOX." + random_token()) {
  natsConnection* made = nullptr;
  if (const natsStatus status = connect_to(&made, urls, name); status != NATS_OK) {
    throw StartError(
        fmt::format("Cannot connect to cluster.nats_url: {}.", natsStatus_GetText(status)));
  }
  connection_.reset(made, natsConnection_Destroy);
  listen(inbox_ + ".*", [this](void* heard) {
    auto* message = static_cast<natsMsg*>(heard);
    const std::uint64_t request = std::stoull(natsMsg_GetSubject(message) + inbox_.size() + 1);
    settle(request,
           natsMsg_IsNoResponders(message) ? std::nullopt : std::optional(data_of(message)));
  });
  sender_ = std::jthread(std::bind_front(&Nats::run_outbox, this));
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
  Listener& listener = listeners_.emplace_back();
  listener.take = std::move(take);
  const auto deliver = [](natsConnection*, natsSubscription*, natsMsg* message, void* closure) {
    auto* self = static_cast<Listener*>(closure);
    try {
      self->take(message);
    } catch (const std::exception& error) {
      self->failure.log(fmt::format("A message from another node failed: {}", error.what()));
    }
    natsMsg_Destroy(message);
  };
  const natsStatus status = natsConnection_Subscribe(&listener.subscription, connection(),
                                                     subject.c_str(), deliver, &listener);
  if (status != NATS_OK) {
    listeners_.pop_back();
    throw StartError(fmt::format("Cannot listen on NATS: {}.", natsStatus_GetText(status)));
  }
  natsSubscription_SetOnCompleteCB(
      listener.subscription,
      [](void* closure) { static_cast<Listener*>(closure)->finished.set_value(); }, &listener);
  natsConnection_FlushTimeout(connection(), 1000);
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
  sender_ = {};
  natsConnection_Close(connection());
  // First, so that a listener that waits for an answer can finish.
  for (std::unique_lock lock(mutex_); !awaited_.empty(); lock.lock()) {
    const std::uint64_t request = awaited_.begin()->first;
    lock.unlock();
    settle(request, std::nullopt);
  }
  for (Listener& listener : listeners_) {
    listener.finished.get_future().wait();
    natsSubscription_Destroy(listener.subscription);
  }
}

bool Nats::connected() const {
  return natsConnection_Status(connection()) == NATS_CONN_STATUS_CONNECTED;
}

std::uint64_t Nats::reconnections() const {
  natsStatistics* figures = nullptr;
  std::uint64_t count = 0;
  natsStatistics_Create(&figures);
  natsConnection_GetStats(connection(), figures);
  natsStatistics_GetCounts(figures, nullptr, nullptr, nullptr, nullptr, &count);
  natsStatistics_Destroy(figures);
  return count;
}

std::size_t Nats::max_message_bytes() const {
  return natsConnection_GetMaxPayload(connection());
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
  if (connected()) {
    status = letter.request == 0
                 ? natsConnection_Publish(connection(), subject, letter.message.data(), size)
                 : natsConnection_PublishRequest(connection(), subject, reply_to.c_str(),
                                                 letter.message.data(), size);
  }
  if (status == NATS_MAX_PAYLOAD) {
    dropped_.log(fmt::format("A message of {} bytes is over NATS's max_payload.", size));
  }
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
