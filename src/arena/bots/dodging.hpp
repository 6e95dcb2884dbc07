// The simple collision avoidance of easy and medium bots. It simulates a few candidate turns at the
// current speed, and takes the first one that hits neither a body nor the border.
#pragma once

#include "arena/observation.hpp"

namespace coil::arena {

// Whether a bot also avoids the places that other heads are about to reach.
enum class HeadPrediction : std::uint8_t { kNone, kStraightAhead };

// The safe steering that is nearest to `desired`. If none is safe, the one that crashes last.
Steer dodge(const Observation& seen, Steer desired,
            HeadPrediction prediction = HeadPrediction::kStraightAhead);

}  // namespace coil::arena
