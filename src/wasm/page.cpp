#include "wasm/page.hpp"

#include "wasm/events.hpp"

namespace coil::wasm {

using namespace client;
using namespace protocol;

void Page::open(const std::string& token, double now_ms) {
  packets.clear();
  client.open(token, now_ms);
}

bool Page::receive(engine::Bytes frame, double now_ms) {
  record(frame);
  const bool read = client.receive(frame, now_ms);
  // Here, as the page shows a round's clock when it hears of the round, before it next draws.
  scene.draw_round(round_, client.replica());
  return read;
}

// For a second past a death too, to show the body burst.
void Page::record(engine::Bytes frame) {
  const Replica& replica = client.replica();
  if (death_tick_ && replica.tick > *death_tick_ + replica.rules.tick_rate) return;
  if (!client.in_sync()) return recording_.clear();
  if (death_tick_ || replica.own() != nullptr) recording_.keep(replica, frame);
}

void Page::draw(double now_ms) {
  if (solo && solo->finished_run() == nullptr) {
    solo->advance(now_ms, [&](engine::Bytes frame) { receive(frame, now_ms); });
    if (const daily::Run* run = solo->finished_run()) events.push_back(run_event(*run));
  }
  client.advance(now_ms);
  if (kill_cam_ && !kill_cam_->advance(now_ms, screen_)) stop_kill_cam();

  const Replica& live = client.replica();
  if (kill_cam_) {
    scene.draw({kill_cam_->replica(), kill_cam_->prediction(), 0}, now_ms);
  } else {
    client.predict(now_ms);
    scene.draw({live, client.prediction(), client.input().ping_ms()}, now_ms);
  }
  scene.draw_status(client, now_ms);
  scene.header.in_kill_cam = kill_cam_ ? 1 : 0;
}

void Page::fly(engine::Vec centre, float view, double now_ms) {
  constexpr double kSendIntervalMs = 100;
  view = std::min(view, engine::to_units(arena::kWidestView));
  scene.free_camera = {centre, view};
  if (now_ms < next_fly_ms_ || !client.in_sync()) return;
  next_fly_ms_ = now_ms + kSendIntervalMs;
  client.ask(Fly{{engine::to_subunits(centre.x), engine::to_subunits(centre.y)},
                 engine::to_subunits(view)});
}

bool Page::start_kill_cam() {
  if (!death_tick_ || recording_.empty()) return false;
  screen_.cut_to(kill_cam_.emplace(recording_, *death_tick_).replica());
  events.push_back(kill_cam_event(true));
  return true;
}

void Page::stop_kill_cam() {
  if (!kill_cam_) return;
  kill_cam_.reset();
  screen_.cut_to(client.replica());
  events.push_back(kill_cam_event(false));
}

void Page::send(engine::Bytes packet) {
  if (solo) return solo->send(packet);
  packets.emplace_back(packet.begin(), packet.end());
}

void Page::snake_appeared(SnakeKey key, const match::Profile& profile) {
  if (!kill_cam_) screen_.snake_appeared(key, profile);
}

void Page::snake_went(SnakeKey key, bool died) {
  if (!kill_cam_) screen_.snake_went(key, died);
}

void Page::orb_went(engine::Point place, const arena::Orb& orb, bool eaten) {
  if (!kill_cam_) screen_.orb_went(place, orb, eaten);
}

void Page::rich_orb_went(engine::Id id, engine::Point place, const arena::RichOrb& orb,
                         bool eaten) {
  if (!kill_cam_) screen_.rich_orb_went(id, place, orb, eaten);
}

void Page::power_taken(SnakeKey key, arena::Power power) {
  const SeenSnake* followed = client.replica().followed();
  if (!kill_cam_ && followed != nullptr && followed->key == key)
    events.push_back(power_event(power));
}

void Page::camera_moved(const Camera& camera) {
  if (camera.mode == CameraMode::kFixed) return;
  stop_kill_cam();
  recording_.clear();
  death_tick_.reset();
  own_key_ = camera.mode == CameraMode::kOwn ? std::optional(camera.key) : std::nullopt;
  events.push_back(own_key_ ? own_event(camera.key) : watch_event(camera.key));
}

// It comes before the Tick on which it happened.
void Page::hear(const DeathNotice& death_notice) {
  if (!death_tick_) death_tick_ = client.replica().tick + 1;
  events.push_back(event_of(death_notice));
}

void Page::hear(const Standings& standings) {
  events.push_back(event_of(standings));
}

void Page::hear(const Rank& rank) {
  events.push_back(event_of(rank));
}

void Page::hear(const Seating& seating) {
  events.push_back(event_of(seating));
}

void Page::hear(const NoSeat& refusal) {
  events.push_back(event_of(refusal));
}

void Page::hear(const Dismissal& dismissal) {
  events.push_back(event_of(dismissal));
}

void Page::hear(const Kill& kill) {
  const bool still_ours = !death_tick_ || client.replica().tick <= *death_tick_;
  events.push_back(kill_event(kill, still_ours && own_key_ == kill.killer_key));
}

void Page::hear(const JoinLeaveNotice& notice) {
  events.push_back(event_of(notice));
}

void Page::hear(const RoundState& round) {
  round_ = round;
  events.push_back(event_of(round));
}

void Page::hear(const Party& party) {
  events.push_back(event_of(party));
}

void Page::hear(const RoomInfo& info) {
  events.push_back(event_of(info));
}

void Page::hear(const Scores& scores) {
  events.push_back(event_of(scores));
}

void Page::hear(const SeriesScores& scores) {
  events.push_back(event_of(scores));
}

void Page::hear(const OwnScore& own) {
  events.push_back(event_of(own));
}

void Page::hear(const TeamMap& map) {
  events.push_back(event_of(map));
}

void Page::hear(const Overview& overview) {
  events.push_back(event_of(overview));
}

}  // namespace coil::wasm
