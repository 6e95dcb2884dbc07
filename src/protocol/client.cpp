#include "protocol/client.hpp"

#include <utility>

#include "protocol/crash_watch.hpp"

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
  prediction_.update(replica_, std::exchange(news_, false), {pilot_.time(), &pilot_}, now_ms);
  if (!judges_itself_ || !in_sync_) return;
  pilot_.note_judging(now_ms);
  if (now_ms < next_crash_ms_) return;
  if (const std::optional<Crash> crash = find_crash(prediction_, replica_.rules)) {
    // The snake is drawn on until the server has heard.
    constexpr double kRepeatMs = 500;
    next_crash_ms_ = now_ms + kRepeatMs;
    pilot_.send(*crash);
  }
}

template <class Message>
void Client::handle(const Message& message, double /*now_ms*/) {
  if constexpr (!WorldMessage<Message>) {
    frontend_->hear(message);
  } else if (in_sync_) {
    news_ = true;
    in_sync_ = replica_.apply(message, *frontend_);
    if (replica_.camera.mode != CameraMode::kOwn) pilot_.forget_steering();
    if (in_sync_) return;
    ++desyncs_;
    pilot_.send(Refresh{.desync = true});
  }
}

void Client::handle(const FreshView& view, double now_ms) {
  in_sync_ = news_ = true;
  replica_.apply(view, *frontend_);
  pilot_.hear_view(view, now_ms);
}

void Client::handle(const Seating& seating, double /*now_ms*/) {
  judges_itself_ = seating.judges_itself;
  frontend_->hear(seating);
}

void Client::handle(const Echo& echo, double now_ms) {
  pilot_.hear(echo, now_ms);
}

void Client::handle(const Pause& /*pause*/, double /*now_ms*/) {
  in_sync_ = false;
  pilot_.send(Refresh{});
}

}  // namespace coil::protocol
