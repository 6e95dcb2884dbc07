#include "wasm/solo.hpp"

namespace coil::wasm {
namespace {

room::RoomOptions for_one_player(room::RoomOptions options) {
  constexpr int kWeekSeconds = 7 * 24 * 3600;
  options.seats = 1;
  options.idle_seconds = kWeekSeconds;  // nobody else is waiting for the seat
  return options;
}

room::RoomOptions room_options(const daily::Challenge& challenge) {
  const match::MatchOptions match = match_options(challenge);
  return {.rules = match.rules,
          .bots = match.bots.count,
          .bots_stay = match.bots.stay,
          .bot_mix = match.bots.mix,
          .records = true,
          .mode = match.mode};
}

}  // namespace

Solo::Solo(room::RoomOptions options, std::uint32_t seed, room::Guest guest)
    : host_(std::in_place, for_one_player(std::move(options)), seed) {
  guest.token = kToken;
  host_.host().reserve(std::move(guest));
}

Solo::Solo(const daily::Challenge& challenge, const match::Profile& profile)
    : Solo(room_options(challenge), challenge.seed, {.profile = profile}) {
  run_.emplace();
}

void Solo::advance(double now_ms, const std::function<void(engine::Bytes)>& receive) {
  const room::Room& room = host_.host();
  for (int due = ticker_.due(now_ms, 1000.0 / room.world().rules.tick_rate); due > 0 && !has_ended_;
       --due) {
    host_.tick();
    if (run_) {
      add_to_run(*run_, room.world().tick, room.state().last_commands);
      has_ended_ = room.match().events().round_ended;
    }
    while (const std::optional<engine::Bytes> frame = host_.player_end().receive()) {
      receive(*frame);
    }
  }
}

std::string Solo::clip_file(std::int64_t recorded_at) {
  room::Room& room = host_.host();
  std::optional<replay::Clip> clip =
      room.seats().empty() ? std::nullopt : room.clip_for(room.seats().front());
  if (!clip) return {};
  clip->header.recorded_at = recorded_at;
  return write_file(to_replay(*clip));
}

}  // namespace coil::wasm
