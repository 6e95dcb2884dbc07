#include "load/tracker.hpp"

#include <algorithm>
#include <utility>

namespace coil::load {

using namespace client;
using namespace protocol;

Tracker::Tracker(InputSender& input, Tally& tally, Faults& faults, FindFlock find_flock,
                 bool verifies)
    : input_(input),
      tally_(tally),
      faults_(faults),
      find_flock_(std::move(find_flock)),
      replica_(verifies ? std::make_unique<Replica>() : nullptr) {}

bool Tracker::read(engine::Bytes frame, double now_ms) {
  const bool read = ServerPacket::read(frame, [&]<class Message>(const Message& message) {
    if constexpr (WorldMessage<Message>) {
      if (!watching_ && !std::is_same_v<Message, FreshView>) return true;
      note(message, now_ms);
      verify(message);
    } else {
      note(message, now_ms);
    }
    return true;
  });
  candidates_ = std::vector<SnakeEnters>();
  input_.on_tick(tick_, now_ms);
  return read;
}

void Tracker::lose_track() {
  watching_ = false;
  keys_.clear();
  forget_snake();
}

template <class Message>
void Tracker::verify(const Message& message) {
  client::Frontend nobody;
  if (watching_ && replica_ && !replica_->apply(message, nobody)) desync();
}

void Tracker::desync() {
  ++faults_.desyncs;
  lose_track();
  input_.send(Refresh{.desync = true});
}

void Tracker::note(const FreshView& view, double now_ms) {
  lose_track();
  watching_ = true;
  ++fresh_views_;
  tick_ = view.tick;
  flock_ = &find_flock_(view.rules);
  input_.on_fresh_view(view, now_ms);
}

void Tracker::note(const NewRules& change, double /*now_ms*/) {
  flock_->hear(change.rules);
}

void Tracker::note(const BorderMove& move, double /*now_ms*/) {
  flock_->hear(move);
}

void Tracker::note(const Tick& tick, double /*now_ms*/) {
  ++tick_;
  if (tick.changes.size() != keys_.size()) {
    desync();
  } else if (snake_) {
    flock_->step(snake_, tick.changes[std::ranges::find(keys_, own_key_) - keys_.begin()]);
  }
}

void Tracker::note(const SnakeEnters& enters, double /*now_ms*/) {
  if (std::ranges::count(keys_, enters.key) == 0) keys_.push_back(enters.key);
  if (!snake_) {
    candidates_.push_back(enters);
  } else if (enters.key == own_key_) {
    flock_->remove(snake_);
    snake_ = flock_->add(enters);
  } else {
    // Those that a new snake finds around it are not counted.
    ++tally_.view_entries;
  }
}

void Tracker::note(const SnakeLeaves& leaves, double /*now_ms*/) {
  std::erase(keys_, leaves.key);
  std::erase_if(candidates_, [&](const SnakeEnters& enters) { return enters.key == leaves.key; });
  if (leaves.key == own_key_) forget_snake();
}

void Tracker::note(const Camera& camera, double /*now_ms*/) {
  const auto own = std::ranges::find(candidates_, camera.key, &SnakeEnters::key);
  if (camera.mode != CameraMode::kOwn || own == candidates_.end()) return;
  own_key_ = camera.key;
  snake_ = flock_->add(*own);
}

void Tracker::note(const DeathNotice& /*death_notice*/, double /*now_ms*/) {
  ++tally_.deaths;
  input_.forget_steering();
}

void Tracker::note(const Echo& echo, double now_ms) {
  input_.hear(echo, now_ms);
}

void Tracker::note(const Pause& /*pause*/, double /*now_ms*/) {
  ++pauses_;
  lose_track();
  input_.send(Refresh{});
}

void Tracker::forget_snake() {
  if (snake_) flock_->remove(std::exchange(snake_, {}));
}

}  // namespace coil::load
