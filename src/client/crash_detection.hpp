// Where a room lets it, a client judges its own snake by what is on its screen.
#pragma once

#include "client/prediction.hpp"

namespace coil::client {

// What the own snake has run into at the last whole tick that is shown, if anything.
std::optional<protocol::Crash> find_crash(const Prediction& prediction, const arena::Rules& rules);

}  // namespace coil::client
