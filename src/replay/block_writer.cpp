#include "replay/block_writer.hpp"

#include "replay/command_codec.hpp"

namespace coil::replay {

void BlockWriter::add_keyframe(const match::Match& match, bool jumps) {
  const auto disguise = [this](match::Identity& identity, std::string& name) {
    block_.names.push_back({std::exchange(name, {}), identity.account});
    identity = pseudonyms_.of(identity);
  };
  block_.keyframe = text_of(match.snapshot(disguise));
  block_.jumps = jumps;
  // The snapshot has asked for everyone whom the match still knows.
  pseudonyms_.forget_unused();
}

// A tick is its commands, each after a 1 bit, then a 0 bit, and then the steering if there is any.
void BlockWriter::add_commands(const match::Match& match,
                               std::span<const match::Command> commands) {
  const arena::World& world = match.world();
  steers_.resize(world.entities.index_count());
  bool steers = false;
  // Steering can be moved to the end, unless a later command replaces it.
  const bool keeps_order = std::ranges::any_of(commands, [](const match::Command& command) {
    return std::holds_alternative<match::PlaceSnake>(command);
  });
  for (const match::Command& command : commands) {
    const auto* steer = std::get_if<match::SteerSnake>(&command);
    if (steer == nullptr || keeps_order || !SteeringCodec::covers(world, steer->snake) ||
        steer->steer.heading >> arena::kHeadingBits != 0) {
      add_command(command);
    } else {
      steers_[steer->snake.index] = steer->steer;
      steers = true;
    }
  }
  commands_.flag(false);
  commands_.flag(steers);
  if (steers) add_steering(world);
  ++block_.ticks;
}

void BlockWriter::add_command(match::Command command) {
  const auto* place = std::get_if<match::PlaceSnake>(&command);
  if (place != nullptr && !place->is_possible()) return;

  const std::size_t name = block_.names.size();
  const auto disguise = [this](match::Identity& identity, match::Profile& profile) {
    profile = sendable(std::move(profile));
    block_.names.push_back({std::exchange(profile.name, {}), identity.account});
    identity = pseudonyms_.of(identity);
  };
  if (auto* join = std::get_if<match::Join>(&command)) disguise(join->identity, join->profile);
  if (auto* update = std::get_if<match::UpdatePlayer>(&command))
    disguise(update->identity, update->profile);
  if (auto* out = std::get_if<match::Disqualify>(&command))
    out->identity = pseudonyms_.of(out->identity);

  commands_.flag(true);
  CommandCodec(commands_).serialize(command);
  if (block_.names.size() > name) commands_.varint(name);
}

void BlockWriter::add_steering(const arena::World& world) {
  for (const engine::Id snake : world.snakes.ids()) {
    if (world.bots.has(snake)) continue;
    std::optional<arena::Steer> steer = std::exchange(steers_[snake.index], std::nullopt);
    steering_.serialize(commands_, world, snake, steer);
  }
}

void BlockWriter::add_kills(const match::Match& match) {
  const match::State& state = match.state();
  for (const arena::Death& death : match.world().deaths) {
    if (!death.scores) continue;
    block_.kills.push_back({block_.ticks, subject_of(state, death.killer),
                            subject_of(state, death.victim),
                            static_cast<std::uint32_t>(block_.names.size())});
    for (const engine::Id snake : {death.killer, death.victim}) {
      const match::Profile& profile = state.profiles[snake];
      const match::AccountId account = state.identity_of(snake).account;
      // An account that has just left is not known here, and its name could never be taken out.
      block_.names.push_back({profile.account && account == 0 ? "" : profile.name, account});
    }
  }
}

Block BlockWriter::finish() {
  Block whole{std::exchange(block_.ticks, 0),
              std::exchange(block_.keyframe, {}),
              std::exchange(block_.jumps, false),
              text_of(commands_.bytes()),
              block_.kills,
              0,
              block_.names};
  block_.kills.clear();
  block_.names.clear();
  commands_.clear();
  steering_.reset();
  return whole;
}

}  // namespace coil::replay
