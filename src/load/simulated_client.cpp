#include "load/simulated_client.hpp"

namespace coil::load {
namespace {

constexpr int kJitterSteps = 13;
constexpr double kThinkMs = 150;
// A boost of one second, about every ten.
constexpr double kBoostMs = 1000;
constexpr float kBoostChance = 0.02F;

}  // namespace

void ClientContext::index_rooms() {
  for (auto& [name, room] : rooms) {
    room.index();
  }
}

SimulatedClient::SimulatedClient(ClientContext& context, Counters& counters,
                                 engine::Transport& transport, int number, bool verifies)
    : context_(context),
      counters_(counters),
      name_("Load " + std::to_string(number)),
      random_(number),
      input_(transport),
      tracker_(
          input_, counters, context.faults,
          [this](const arena::Rules& rules) -> RoomModel& {
            return context_.rooms.try_emplace(room_, rules, context_.players).first->second;
          },
          verifies) {}

void SimulatedClient::open(const std::string& room, const std::string& token) {
  room_ = room;
  tracker_.reset_view();
  respawn_ms_.reset();
  input_.open(token, context_.now_ms);
}

void SimulatedClient::receive(engine::Bytes frame) {
  ++counters_.updates;
  counters_.payload_bytes += frame.size();
  if (!tracker_.read(frame, context_.now_ms)) ++context_.faults.errors["a frame could not be read"];
}

void SimulatedClient::update() {
  const double now_ms = context_.now_ms;
  if (tracker_.snake()) {
    respawn_ms_.reset();
    if (now_ms >= input_ms_) steer();
  } else if (tracker_.watching() && (!respawn_ms_ || now_ms >= *respawn_ms_)) {
    if (respawn_ms_) input_.send(protocol::Play{});
    respawn_ms_ = now_ms + random_.between(500, 1500);
    waypoint_.reset();
  }
  const std::uint64_t sent = input_.inputs_sent();
  input_.advance(now_ms);
  counters_.inputs += input_.inputs_sent() - sent;
}

void SimulatedClient::steer() {
  const double now_ms = context_.now_ms;
  input_ms_ = std::max(input_ms_ + context_.input_gap_ms, now_ms);
  if (now_ms >= think_ms_) {
    think_ms_ = now_ms + kThinkMs;
    steer_ = tracker_.room().wander(tracker_.snake(), waypoint_, random_, now_ms < boost_until_ms_);
    if (random_.chance(kBoostChance)) boost_until_ms_ = now_ms + kBoostMs;
  }
  // A hand on a mouse is never quite still, so each input differs from the last.
  jitter_ = (jitter_ + 1) % kJitterSteps;
  const std::int32_t jitter = (jitter_ - kJitterSteps / 2) << (16 - arena::kHeadingBits);
  input_.steer(
      arena::Steer::towards(static_cast<engine::Angle>(steer_.angle() + jitter), steer_.boost));
}

}  // namespace coil::load
