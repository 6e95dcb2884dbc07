// Where a room lets it, a client judges its own snake by what is on its screen.
#pragma once

#include "protocol/prediction.hpp"

namespace coil::protocol {

// What the own snake has run into at the last whole tick that is shown, if anything.
std::optional<Crash> find_crash(const Prediction& prediction, const arena::Rules& rules);

}  // namespace coil::protocol
