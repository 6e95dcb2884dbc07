#include "load/local_load.hpp"

namespace coil::load {
namespace {

// Less than the time in which a round of one life can be entered.
constexpr int kJoiningTicks = 60;

// As in bench/reference.toml.
room::RoomOptions reference_room(int players, const match::ModeSettings& mode, bool power_ups) {
  room::RoomOptions options{
      .seats = players + players / 4, .bots = 0, .records = true, .mode = mode};
  options.rules.power_ups = power_ups;
  options.rules.world_area_per_snake = 0.7F;
  options.rules.start_mass = 460;
  options.rules.start_giant_share = 0.005F;
  return options;
}

}  // namespace

LocalLoad::LocalLoad(int players, engine::Workers* workers, const match::ModeSettings& mode,
                     bool power_ups)
    : workers_(workers),
      room_(reference_room(players, mode, power_ups), 1),
      context_(players, kUsualInputsASecond) {
  for (int tick = 1; tick <= kJoiningTicks; ++tick) {
    while (std::ssize(clients_) < players * tick / kJoiningTicks) {
      join();
    }
    serve();
    play();
  }
  for (const double end_ms = context_.now_ms + kSettleMs; context_.now_ms < end_ms;) {
    serve();
    play();
  }
  counters_ = {};
}

void LocalLoad::join() {
  const int index = static_cast<int>(clients_.size());
  const bool verifies = is_verifier(index, kUsualVerifiers, static_cast<int>(context_.players));
  Uplink& uplink = uplinks_.emplace_back(inbox_, room_.connect(downlinks_.emplace_back()));
  SimulatedClient& client = clients_.emplace_back(context_, counters_, uplink, index + 1, verifies);
  const std::string& name = client.name();
  room_.reserve({name, {name, match::random_skin(index)}, name});
  client.open("", name);
}

void LocalLoad::serve(engine::Probe* probe) {
  const std::vector<Packet>& packets = inbox_.packets;
  for (std::size_t i = 0; i < packets.size(); ++i) {
    if (i + 2 < packets.size()) room_.prefetch(packets[i + 2].link);
    room_.receive(packets[i].link, {&inbox_.bytes[packets[i].first_byte], packets[i].size});
  }
  report(probe, "reading");
  room_.tick(probe, workers_);
  room_.take_events();
}

void LocalLoad::play() {
  inbox_.packets.clear();
  inbox_.bytes.clear();
  for (std::size_t i = 0; i < clients_.size(); ++i) {
    Downlink& link = downlinks_[i];
    if (std::exchange(link.closed, false)) ++context_.faults.errors["the room closed a link"];
    if (!link.frame.empty()) clients_[i].receive(link.frame);
    link.frame.clear();
  }
  const double end_ms = context_.now_ms + 1000.0 / room_.world().rules.tick_rate;
  for (; next_update_ms_ < end_ms; next_update_ms_ += kUpdateMs) {
    context_.now_ms = next_update_ms_;
    std::ranges::for_each(clients_, &SimulatedClient::update);
    if (context_.now_ms < next_index_ms_) continue;
    next_index_ms_ += kIndexMs;
    context_.index_rooms();
  }
  context_.now_ms = end_ms;
}

}  // namespace coil::load
