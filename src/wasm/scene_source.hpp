// What a scene is drawn from: the live game, or the kill cam.
#pragma once

#include "client/prediction.hpp"

namespace coil::wasm {

struct SceneSource {
  const client::Replica& replica;
  const client::Prediction& prediction;
  double lead_ms;  // of the prediction over the replica
};

}  // namespace coil::wasm
