// What a scene is drawn from: the live game, or a replay.
#pragma once

#include "protocol/prediction.hpp"

namespace coil::wasm {

struct Picture {
  const protocol::Replica& replica;
  const protocol::Prediction& prediction;
  double lead_ms;  // of the prediction over the replica
};

}  // namespace coil::wasm
