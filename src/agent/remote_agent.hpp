// An agent's end of a link to a server: the page's own client, with views in place of a screen.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agent/action.hpp"
#include "agent/view.hpp"
#include "client/client.hpp"

namespace coil::agent {

// Times are in milliseconds on any steady clock.
class RemoteAgent : private client::Frontend {
 public:
  explicit RemoteAgent(engine::Transport& transport) : client_(transport, *this) {}

  // These two are as in client::Client.
  void open(const std::string& token, double now_ms) { client_.open(token, now_ms); }
  bool receive(engine::Bytes frame, double now_ms) { return client_.receive(frame, now_ms); }
  // Sends what is due. Call it on every tick or more often, also while the agent thinks.
  void advance(double now_ms) { client_.advance(now_ms); }
  void leave() { client_.ask(protocol::Leave{}); }

  // The game on the tick for which an action would be sent now, as a page predicts it. There is
  // none without a snake, or in a pause. It is valid until the next call.
  std::optional<View> look(double now_ms);
  // Answers the last view. An answer that comes after that snake's death is dropped.
  void act(const Action& action);

  protocol::Wait waits_for() const { return wait_; }
  std::vector<protocol::DeathNotice> take_deaths() { return std::exchange(deaths_, {}); }

 private:
  using Frontend::hear;
  void hear(const protocol::DeathNotice& notice) override;
  void hear(const protocol::Seating& seating) override { wait_ = seating.wait; }
  void hear(const protocol::RoundState& round) override { round_ = round; }

  client::Client client_;
  protocol::RoundState round_;
  protocol::Wait wait_ = protocol::Wait::kNone;
  std::vector<protocol::DeathNotice> deaths_;

  std::optional<arena::World> world_;  // of the last view
  engine::Angle seen_heading_ = 0;
  bool has_died_since_view_ = true;
};

}  // namespace coil::agent
