// Each of a match's commands as bits. A value that the match would refuse is kept as it is, and the
// match refuses it again.
#pragma once

#include <algorithm>
#include <variant>

#include "arena/state_codec.hpp"
#include "match/commands.hpp"

namespace coil::replay {

template <class Stream>
class CommandCodec {
 public:
  explicit CommandCodec(Stream& stream) : stream_(stream) {}

  bool serialize(match::Command& command) {
    constexpr std::size_t kKinds = std::variant_size_v<match::Command>;
    std::size_t kind = command.index();
    if (!stream_.varint(kind, kKinds - 1)) return false;
    if constexpr (Stream::kReads) emplace(command, kind, std::make_index_sequence<kKinds>());
    return std::visit([this](auto& one) { return this->fields(one); }, command);
  }

 private:
  template <std::size_t... kKind>
  static void emplace(match::Command& command, std::size_t kind,
                      std::index_sequence<kKind...> /*all*/) {
    ((kind == kKind ? void(command.emplace<kKind>()) : void()), ...);
  }

  template <class... Fields>
  bool all(Fields&... each) {
    return (field(each) && ...);
  }

  bool field(bool& value) { return stream_.flag(value); }
  bool field(float& value) { return stream_.real(value); }
  bool field(std::uint8_t& value) { return stream_.bits(value, 8); }
  bool field(std::uint32_t& value) { return stream_.varint(value); }
  bool field(int& value) { return stream_.bits(value, 32); }
  bool field(engine::Id& id) { return engine::serialize(stream_, id); }
  bool field(arena::Shape& shape) { return stream_.bits(shape, 8); }
  bool field(match::Profile& profile) { return match::serialize(stream_, profile); }
  // By now it is a pseudonym, which is a small number.
  bool field(match::Identity& identity) {
    return stream_.varint(identity.browser) && stream_.varint(identity.account);
  }

  bool fields(match::SteerSnake& c) {
    return field(c.snake) && stream_.bits(c.steer.heading, 16) && field(c.steer.boost);
  }
  bool fields(match::Join& c) {
    return all(c.player, c.identity, c.profile) &&
           engine::serialize_optional(stream_, c.bot, arena::kLevelCount - 1);
  }
  bool fields(match::UpdatePlayer& c) { return all(c.player, c.identity, c.profile); }
  bool fields(match::SetActive& c) { return all(c.player, c.active); }
  bool fields(match::Leave& c) { return all(c.player, c.removed); }
  bool fields(match::Disqualify& c) { return all(c.identity); }
  bool fields(match::Spawn& c) { return all(c.player); }
  bool fields(match::AbandonSnake& c) { return all(c.player); }
  bool fields(match::SetSelfJudging& c) { return all(c.snake, c.on); }
  bool fields(match::ReportCrash& c) { return all(c.snake, c.other_index); }
  bool fields(match::KillSnake& c) {
    return field(c.snake) && stream_.varint(c.cause, arena::kCauseCount - 1);
  }
  bool fields(match::FreezeSnake& c) { return all(c.snake); }
  bool fields(match::ThawSnake& c) { return all(c.snake); }
  bool fields(match::PlaceSnake& c) {
    return field(c.snake) && arena::serialize(stream_, c.state) &&
           engine::serialize_list(stream_, c.segments, arena::kMaxSegments);
  }
  bool fields(match::StartRound& c) { return all(c.seconds, c.rounds, c.break_seconds); }
  bool fields(match::EndRound& c) { return all(c.ends_series); }
  bool fields(match::SetPaused& c) { return all(c.paused); }
  bool fields(match::SetMode& c) {
    return all(c.settings.mode, c.settings.teams, c.settings.auto_round_seconds);
  }
  bool fields(match::SetTeam& c) { return all(c.player, c.team); }
  bool fields(match::SetRules& c) {
    const auto rule = [&](auto member) { return field(c.rules.*member); };
    return std::ranges::all_of(
        arena::kRuleRows, [&](const arena::RuleRow& row) { return std::visit(rule, row.field); });
  }
  bool fields(match::SetBots& c) {
    return all(c.bots.count, c.bots.stay) && stream_.bits(c.bots.mix, 2);
  }
  bool fields(match::SetBotSlowdown& c) { return all(c.factor); }
  bool fields(match::ResetBorder& /*c*/) { return true; }

  Stream& stream_;
};

}  // namespace coil::replay
