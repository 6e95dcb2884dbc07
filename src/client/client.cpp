#include "client/client.hpp"

#include <utility>

#include "client/crash_detection.hpp"

namespace coil::client {

void Client::open(const std::string& token, double now_ms) {
  in_sync_ = false;
  input_.open(token, now_ms);
}

bool Client::receive(engine::Bytes frame, double now_ms) {
  const bool read = protocol::ServerPacket::read(frame, [&](const auto& message) {
    handle(message, now_ms);
    return true;
  });
  input_.on_tick(replica_.tick, now_ms);
  return read;
}

void Client::predict(double now_ms) {
  prediction_.update(replica_, std::exchange(replica_changed_, false), {input_.time(), &input_},
                     now_ms);
  if (!judges_itself_ || !in_sync_) return;
  input_.note_judging(now_ms);
  if (now_ms < next_crash_ms_) return;
  if (const std::optional<protocol::Crash> crash = find_crash(prediction_, replica_.rules)) {
    // The snake is drawn on until the server has heard.
    constexpr double kRepeatMs = 500;
    next_crash_ms_ = now_ms + kRepeatMs;
    input_.send(*crash);
  }
}

template <class Message>
void Client::handle(const Message& message, double /*now_ms*/) {
  if constexpr (!WorldMessage<Message>) {
    frontend_->hear(message);
  } else if (in_sync_) {
    replica_changed_ = true;
    in_sync_ = replica_.apply(message, *frontend_);
    if (replica_.camera.mode != protocol::CameraMode::kOwn) input_.forget_steering();
    if (in_sync_) return;
    ++desyncs_;
    input_.send(protocol::Refresh{.desync = true});
  }
}

void Client::handle(const protocol::FreshView& view, double now_ms) {
  in_sync_ = replica_changed_ = true;
  replica_.apply(view, *frontend_);
  input_.on_fresh_view(view, now_ms);
}

void Client::handle(const protocol::Seating& seating, double /*now_ms*/) {
  judges_itself_ = seating.judges_itself;
  frontend_->hear(seating);
}

void Client::handle(const protocol::StandingsUpdate& update, double /*now_ms*/) {
  std::optional<protocol::Standings> next = updated(standings_, update);
  if (!next) return;
  standings_ = std::move(*next);
  frontend_->hear(standings_);
}

void Client::handle(const protocol::PartyUpdate& update, double /*now_ms*/) {
  apply_update(update, party_);
  frontend_->hear(party_);
}

void Client::handle(protocol::Scores scores, double /*now_ms*/) {
  restore_badges(scores_, scores);
  scores_ = std::move(scores);
  frontend_->hear(scores_);
}

void Client::handle(const protocol::Echo& echo, double now_ms) {
  input_.hear(echo, now_ms);
}

void Client::handle(const protocol::Pause& /*pause*/, double /*now_ms*/) {
  in_sync_ = false;
  input_.send(protocol::Refresh{});
}

}  // namespace coil::client
