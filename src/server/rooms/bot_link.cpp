#include "server/rooms/bot_link.hpp"

#include <bit>
#include <utility>

#include <boost/json/serialize.hpp>
#include <fmt/compile.h>
#include <fmt/format.h>

#include "agent/action.hpp"
#include "agent/features.hpp"
#include "protocol/keys.hpp"

namespace coil::server {
namespace {

using engine::CloseReason;

constexpr std::uint32_t kAnswerSeconds = 10;

std::string observation_json(const agent::View& view) {
  agent::Features features;
  write_features(view, features);
  const auto values = std::bit_cast<std::array<float, agent::kFeatureCount>>(features);
  std::string json = fmt::format(R"({{"type":"observation","tick":{},"mass":{},"features":{{)",
                                 view.seen.tick(), view.seen.snake().mass);
  const auto out = std::back_inserter(json);
  for (const agent::FeatureRow& row : agent::kFeatureRows) {
    json.append("\"").append(row.name).append(row.count == 1 ? "\":" : "\":[");
    for (const float value : std::span(values).subspan(row.first, row.count)) {
      fmt::format_to(out, FMT_COMPILE("{},"), value);
    }
    if (row.count > 1) json.insert(json.size() - 1, "]");
  }
  json.back() = '}';
  return json + '}';
}

std::string_view waits_for(const room::Seat& seat) {
  if (seat.pending) return key_of(protocol::Wait::kForApproval);
  if (seat.waits_for_round) return key_of(protocol::Wait::kForNextRound);
  return seat.snake ? "pause" : "snake";
}

}  // namespace

void BotLink::receive(engine::Bytes message) try {
  const Fields fields = Fields::parse(replay::text_of(message), "A message");
  token_ ? act(fields) : sit(fields);
} catch (const Refusal& refusal) {
  fail(CloseReason::kMalformed, refusal.what());
}

void BotLink::sit(const Fields& message) {
  const std::string token = message.text("token");
  if (token.empty() || token.size() > protocol::kMaxTokenBytes) {
    throw bad_request("The first message must have the token that api/join gave.");
  }
  const room::Seat* seat = room_.seat_of(token);
  if (seat != nullptr && !seat->guest.profile.bot) {
    return fail(CloseReason::kForbidden, "That seat is a person's. Send api/join \"bot\": true.");
  }
  token_ = token;
  pass_on(protocol::Hello{}, protocol::Sit{token});
}

void BotLink::act(const Fields& message) {
  if (!message["turn"].is_number()) throw bad_request("turn must be a number.");
  const auto turn = static_cast<float>(std::clamp(message["turn"].to_number<double>(), -1., 1.));
  const agent::Action action{turn, message.flag("boost")};
  owes_answer_ = false;
  // An answer that comes after its snake's death must not steer the next.
  if (!room_.world().snakes.has(seen_snake_)) return pass_on(protocol::Heartbeat{});
  pass_on(protocol::Input{room_.world().tick + 1, action.steer_from(seen_heading_)});
}

void BotLink::update() {
  const room::Seat* seat = token_ && room_.connected(link_) ? room_.seat_of(*token_) : nullptr;
  if (seat == nullptr) return;
  const arena::World& world = room_.world();
  const std::uint32_t ticks_since_view = world.tick - seen_tick_;
  if (owes_answer_ && ticks_since_view > kAnswerSeconds * world.rules.tick_rate) {
    return fail(CloseReason::kTimedOut,
                fmt::format("An observation had no answer for {} seconds.", kAnswerSeconds));
  }
  const bool plays = seat->snake && !world.rules.paused;
  if (plays && !owes_answer_ &&
      std::cmp_greater_equal(ticks_since_view, agent::usual_ticks_per_step(world.rules))) {
    send_observation(seat->snake);
  }
  const std::optional<protocol::DeathNotice>& death = seat->death_notice;
  if (!std::exchange(has_reported_death_, death.has_value()) && death) {
    send(fmt::format(R"({{"type":"death","cause":"{}","mass":{},"kills":{},"seconds":{}}})",
                     protocol::key_of(death->cause), death->mass, death->kills, death->seconds));
  }
  if (world.tick < next_heartbeat_tick_) return;
  next_heartbeat_tick_ = world.tick + world.rules.tick_rate;
  if (!plays) send(fmt::format(R"({{"type":"waiting","for":"{}"}})", waits_for(*seat)));
  pass_on(protocol::Heartbeat{});
}

void BotLink::send_observation(engine::Id snake) {
  const agent::View view = agent::view_of(room_.match(), snake);
  seen_snake_ = snake;
  seen_heading_ = view.seen.snake().heading;
  seen_tick_ = view.seen.tick();
  owes_answer_ = true;
  send(observation_json(view));
}

void BotLink::fail(CloseReason reason, std::string_view message) {
  send(serialize(boost::json::object{{"type", "error"}, {"message", message}}));
  room_.expel(link_, reason);
}

void BotLink::send(std::string_view json) {
  socket_.queue(replay::bytes_of(json));
}

}  // namespace coil::server
