#include "server/cluster/bucket.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

namespace coil::server {
namespace {

constexpr int kJetStreamWaitMs = 1500;

void check_jetstream(natsStatus status) {
  if (status == NATS_OK) return;
  throw std::runtime_error(
      fmt::format("The directory of nodes cannot be used: {}. Does NATS run, with JetStream on?",
                  natsStatus_GetText(status)));
}

}  // namespace

struct Bucket::Handles {
  ~Handles() {
    kvWatcher_Destroy(watcher);
    kvStore_Destroy(store);
    jsCtx_Destroy(context);
  }

  jsCtx* context = nullptr;
  kvStore* store = nullptr;
  kvWatcher* watcher = nullptr;
};

Bucket::Bucket(NatsConnection connection, const std::string& name, Clock::duration lifetime,
               int replicas)
    : connection_(std::move(connection)), handles_(std::make_unique<Handles>()) {
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = kJetStreamWaitMs;
  check_jetstream(natsConnection_JetStream(&handles_->context, connection_.get(), &options));
  if (js_KeyValue(&handles_->store, handles_->context, name.c_str()) != NATS_OK) {
    kvConfig config;
    kvConfig_Init(&config);
    config.Bucket = name.c_str();
    config.TTL = std::chrono::nanoseconds(lifetime).count();
    config.StorageType = js_MemoryStorage;
    config.Replicas = replicas;
    check_jetstream(js_CreateKeyValue(&handles_->store, handles_->context, &config));
  }
  check_jetstream(kvStore_WatchAll(&handles_->watcher, handles_->store, nullptr));
}

Bucket::~Bucket() = default;

void Bucket::put(const std::string& key, const std::string& value) {
  check_jetstream(kvStore_PutString(nullptr, handles_->store, key.c_str(), value.c_str()));
}

void Bucket::read_updates(const std::function<void(std::string_view)>& on_value) {
  while (true) {
    kvEntry* next = nullptr;
    const natsStatus status =
        kvWatcher_Next(&next, handles_->watcher, caught_up_ ? 1 : kJetStreamWaitMs);
    if (status == NATS_TIMEOUT && caught_up_) return;
    check_jetstream(status);
    const std::unique_ptr<kvEntry, decltype(&kvEntry_Destroy)> entry(next, kvEntry_Destroy);
    // A null entry marks the end of the initial values.
    caught_up_ = caught_up_ || !entry;
    if (entry && kvEntry_Operation(next) == kvOp_Put) on_value(kvEntry_ValueString(next));
  }
}

}  // namespace coil::server
