#include "load/view_tracker.hpp"

#include <algorithm>
#include <utility>

namespace coil::load {

using namespace client;
using namespace protocol;

ViewTracker::ViewTracker(InputSender& input, Counters& counters, Faults& faults, FindRoom find_room,
                         bool verifies)
    : input_(input),
      counters_(counters),
      faults_(faults),
      find_room_(std::move(find_room)),
      replica_(verifies ? std::make_unique<Replica>() : nullptr) {}

bool ViewTracker::read(engine::Bytes frame, double now_ms) {
  const bool read = ServerPacket::read(frame, [&]<class Message>(const Message& message) {
    if constexpr (WorldMessage<Message>) {
      if (!watching_ && !std::is_same_v<Message, FreshView>) return true;
      handle(message, now_ms);
      verify(message);
    } else {
      handle(message, now_ms);
    }
    return true;
  });
  candidates_ = std::vector<SnakeEnters>();
  input_.on_tick(tick_, now_ms);
  return read;
}

void ViewTracker::reset_view() {
  watching_ = false;
  keys_.clear();
  forget_snake();
}

template <class Message>
void ViewTracker::verify(const Message& message) {
  client::Frontend nobody;
  if (watching_ && replica_ && !replica_->apply(message, nobody)) desync();
}

void ViewTracker::desync() {
  ++faults_.desyncs;
  reset_view();
  input_.send(Refresh{.desync = true});
}

void ViewTracker::handle(const FreshView& view, double now_ms) {
  reset_view();
  watching_ = true;
  ++fresh_views_;
  tick_ = view.tick;
  room_ = &find_room_(view.rules);
  input_.on_fresh_view(view, now_ms);
}

void ViewTracker::handle(const NewRules& change, double /*now_ms*/) {
  room_->apply(change.rules);
}

void ViewTracker::handle(const BorderMove& move, double /*now_ms*/) {
  room_->apply(move);
}

void ViewTracker::handle(const Tick& tick, double /*now_ms*/) {
  ++tick_;
  if (tick.changes.size() != keys_.size()) {
    desync();
  } else if (snake_) {
    room_->step(snake_, tick.changes[std::ranges::find(keys_, own_key_) - keys_.begin()]);
  }
}

void ViewTracker::handle(const PowerTaken& taken, double /*now_ms*/) {
  if (snake_ && taken.key == own_key_) room_->give_power(snake_, taken.power);
}

void ViewTracker::handle(const SnakeEnters& enters, double /*now_ms*/) {
  if (std::ranges::count(keys_, enters.key) == 0) keys_.push_back(enters.key);
  if (!snake_) {
    candidates_.push_back(enters);
  } else if (enters.key == own_key_) {
    room_->remove(snake_);
    snake_ = room_->add(enters);
  } else {
    // The snakes that a player sees on spawning are not counted.
    ++counters_.view_entries;
  }
}

void ViewTracker::handle(const SnakeLeaves& leaves, double /*now_ms*/) {
  std::erase(keys_, leaves.key);
  std::erase_if(candidates_, [&](const SnakeEnters& enters) { return enters.key == leaves.key; });
  if (leaves.key == own_key_) forget_snake();
}

void ViewTracker::handle(const Camera& camera, double /*now_ms*/) {
  const auto own = std::ranges::find(candidates_, camera.key, &SnakeEnters::key);
  if (camera.mode != CameraMode::kOwn || own == candidates_.end()) return;
  own_key_ = camera.key;
  snake_ = room_->add(*own);
}

void ViewTracker::handle(const DeathNotice& /*death_notice*/, double /*now_ms*/) {
  ++counters_.deaths;
  input_.forget_steering();
}

void ViewTracker::handle(const Echo& echo, double now_ms) {
  input_.hear(echo, now_ms);
}

void ViewTracker::handle(const Pause& /*pause*/, double /*now_ms*/) {
  ++pauses_;
  reset_view();
  input_.send(Refresh{});
}

void ViewTracker::forget_snake() {
  if (snake_) room_->remove(std::exchange(snake_, {}));
}

}  // namespace coil::load
