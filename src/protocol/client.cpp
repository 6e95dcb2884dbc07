#include "protocol/client.hpp"

#include <utility>

namespace coil::protocol {

void Client::open(const std::string& token, double now_ms) {
  in_sync_ = false;
  pilot_.open(token, now_ms);
}

bool Client::receive(engine::Bytes frame, double now_ms) {
  const bool read = ServerPacket::read(frame, [&](const auto& message) {
    handle(message, now_ms);
    return true;
  });
  pilot_.hear_tick(replica_.tick, now_ms);
  return read;
}

void Client::predict(double now_ms) {
  prediction_.update(replica_, std::exchange(news_, false), pilot_, now_ms);
}

// The world's messages.
template <class Message>
void Client::handle(const Message& message, double /*now_ms*/) {
  if (!in_sync_) return;
  news_ = true;
  if (replica_.apply(message, *frontend_)) return;
  in_sync_ = false;
  ++desyncs_;
  pilot_.send(Refresh{.desync = true});
}

void Client::handle(const FreshView& view, double now_ms) {
  in_sync_ = news_ = true;
  replica_.apply(view, *frontend_);
  pilot_.hear_view(view, now_ms);
}

void Client::handle(const Obituary& obituary, double /*now_ms*/) {
  pilot_.forget_steering();
  frontend_->died(obituary);
}

void Client::handle(const Standings& standings, double /*now_ms*/) {
  frontend_->standings_came(standings);
}

void Client::handle(const Rank& rank, double /*now_ms*/) {
  frontend_->ranked(rank.place);
}

void Client::handle(const Echo& echo, double now_ms) {
  pilot_.hear(echo, now_ms);
}

void Client::handle(const Pause& /*pause*/, double /*now_ms*/) {
  in_sync_ = false;
  pilot_.send(Refresh{});
}

}  // namespace coil::protocol
