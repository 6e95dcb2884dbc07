#include "wasm/replay_viewer.hpp"

#include "replication/projector_feed.hpp"

namespace coil::wasm {
namespace {

using replay::subject_of;

// A longer way ahead is a seek, which shows nothing of what lies between.
constexpr float kLongestStrideSeconds = 2;
// How long the camera stays where its subject has died.
constexpr float kLingerSeconds = 2.5F;
// A view reaches further than the screen by more than this.
constexpr std::int32_t kViewSlack = 128 * engine::kSubunits;

}  // namespace

JsonObject ReplayViewer::describe() const {
  const replay::Header& header = playback_.header();
  const auto milliseconds = [&](std::uint32_t tick) {
    return std::int64_t{tick - header.first_tick} * 1000 / tick_rate();
  };
  std::vector<std::string> kills;
  std::uint32_t start = 0;
  for (const replay::Block& block : playback_.blocks()) {
    for (const replay::KillMark& kill : block.kills) {
      if (start + kill.tick < header.first_tick || start + kill.tick > header.last_tick) continue;
      kills.push_back(JsonObject()
                          .number("ms", milliseconds(start + kill.tick))
                          .number("killer", kill.killer)
                          .number("victim", kill.victim)
                          .text("killerName", block.names[kill.names].text)
                          .text("victimName", block.names[kill.names + 1].text)
                          .json());
    }
    start += block.ticks;
  }
  return JsonObject()
      .text("title", header.title)
      .number("recordedAt", header.recorded_at)
      .number("subject", header.subject)
      .number("ms", milliseconds(header.last_tick))
      .raw("kills", json_list(kills, std::identity()));
}

bool ReplayViewer::draw(const Shot& shot) {
  const replay::Header& header = playback_.header();
  // Whole milliseconds fall just short of the tick that they stand for.
  const double ticks = std::max(shot.seconds + 0.001, 0.0) * tick_rate();
  const double time = std::min<double>(header.first_tick + ticks, header.last_tick);
  const auto tick = static_cast<std::uint32_t>(time);
  if (!play_to(tick, shot)) return false;

  point_camera(shot);
  const replication::Viewpoint& viewpoint = camera_.viewpoint();
  if (!link_ || viewpoint.snake != sent_viewpoint_.snake ||
      viewpoint.view > sent_viewpoint_.view + kViewSlack ||
      !engine::Box::around(sent_viewpoint_.centre, kViewSlack).contains(viewpoint.centre)) {
    send_view(true);
  }

  const client::Replica& replica = client_.replica();
  const double now_ms = time * 1000 / tick_rate();
  prediction_.update(replica, std::exchange(replica_changed_, false),
                     {.time = replica.tick + (time - tick)}, now_ms);
  scene.free_camera = shot.free_camera;
  scene.draw({replica, prediction_, 0}, now_ms);
  scene.draw_round(round_, replica);
  if (shot.with_overview) {
    protocol::Overview overview;
    replication::draw_overview(playback_.match().state(), overview);
    events.push_back(event_of(overview));
  }
  return true;
}

bool ReplayViewer::play_to(std::uint32_t tick, const Shot& shot) {
  const match::Match& match = playback_.match();
  if (!broadcast_ || tick < playback_.tick() ||
      std::cmp_greater(tick - playback_.tick(), match.world().rules.ticks(kLongestStrideSeconds))) {
    if (!playback_.seek(tick)) return false;
    start_broadcast();
  }
  // A round that was ended in a pause has its results after a last jump.
  const bool to_the_end = tick == playback_.recorded_ticks();
  while (playback_.tick() < tick || (to_the_end && !playback_.has_ended())) {
    const replay::Playback::Step step = playback_.step();
    if (step == replay::Playback::Step::kDamaged) return false;
    if (step == replay::Playback::Step::kJump) {
      start_broadcast();
      continue;
    }
    broadcast_->compile(0, [](engine::Id) { return 0; }, nullptr);
    director_.update(match.state());
    point_camera(shot);
    send_view(!link_);
  }
  return true;
}

void ReplayViewer::start_broadcast() {
  broadcast_.emplace(playback_.match()).compile(0, [](engine::Id) { return 0; }, nullptr);
  link_.reset();
  director_ = {};
  director_.update(playback_.match().state());
  camera_.fix_at({}, arena::kWidestView / 3);
  subject_snake_ = {};
  linger_until_tick_ = 0;
  prediction_ = {};
  cut_to({});
}

void ReplayViewer::point_camera(const Shot& shot) {
  const match::State& state = playback_.match().state();
  const arena::World& world = state.world();
  if (std::exchange(subject_, shot.subject) != shot.subject) {
    subject_snake_ = {};
    linger_until_tick_ = 0;
  }
  if (subject_snake_ && !world.snakes.has(subject_snake_)) {
    subject_snake_ = {};
    linger_until_tick_ = world.tick + world.rules.ticks(kLingerSeconds);
  }
  const bool lingers = world.tick < linger_until_tick_;
  // A bot that is no player is replaced at once, by another under the same subject.
  for (const engine::Id snake : world.snakes.ids()) {
    if (subject_snake_ || subject_ == 0 || (lingers && subject_ < 0)) break;
    if (subject_of(state, snake) == subject_) subject_snake_ = snake;
  }

  if (shot.free_camera) {
    const auto& [centre, view] = *shot.free_camera;
    return camera_.fix_at({engine::to_subunits(centre.x), engine::to_subunits(centre.y)},
                          engine::to_subunits(view));
  }
  camera_.watch(subject_snake_ || lingers ? subject_snake_ : director_.subject(), world);
}

void ReplayViewer::send_view(bool fresh) {
  const arena::World& world = playback_.match().world();
  if (fresh) link_.emplace(static_cast<engine::Transport&>(*this), world);
  sent_viewpoint_ = camera_.viewpoint();
  link_->accept(protocol::Heartbeat{.applied_tick = world.tick}, world);
  broadcast_->write_to(*link_, sent_viewpoint_, 0);
  link_->flush();
  replica_changed_ = true;
}

// Every player, alive or not, and the other snakes. A key is -1 without a snake.
void ReplayViewer::list_subjects() {
  const match::State& state = playback_.match().state();
  std::vector<std::string> rows;
  const auto add = [&](const match::Badge& badge, Subject subject, engine::Id snake) {
    rows.push_back(badge_json(badge)
                       .number("subject", subject)
                       .number("key", snake ? std::int64_t{snake.index} : -1)
                       .json());
  };
  for (const match::Player& player : state.players) {
    if (player.snake || player.score.has_played())
      add(badge_of(player), static_cast<Subject>(player.id), player.snake);
  }
  for (const engine::Id snake : state.world().snakes.ids()) {
    if (!state.owners.has(snake))
      add(match::Badge::of(state.profiles[snake]), subject_of(state, snake), snake);
  }
  events.push_back(event("subjects").raw("subjects", json_list(rows, std::identity())).json());
}

void ReplayViewer::hear(const protocol::Standings& standings) {
  events.push_back(event_of(standings));
  list_subjects();
}

void ReplayViewer::hear(const protocol::RoundState& round) {
  round_ = round;
  events.push_back(event_of(round));
}

void ReplayViewer::hear(const protocol::Scores& scores) {
  events.push_back(event_of(scores));
}

}  // namespace coil::wasm
