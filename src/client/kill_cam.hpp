// The kill cam. A client keeps the frames of its last few seconds, and plays them again through a
// copy of the replica that they started from, so a replay costs the server nothing.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "client/prediction.hpp"

namespace coil::client {

class KillCamBuffer {
 public:
  // `replica` is about to be given `frame`, and is in sync.
  void keep(const Replica& replica, engine::Bytes frame);
  void clear() { segments_.clear(); }
  bool empty() const { return segments_.empty(); }

 private:
  friend class KillCam;

  struct Segment {
    Replica start;
    std::vector<std::vector<std::uint8_t>> frames;
  };

  std::deque<Segment> segments_;
};

class KillCam {
 public:
  // The buffer must not be empty. It slows down just before `fatal_tick`.
  KillCam(const KillCamBuffer& buffer, std::uint32_t fatal_tick);

  // False once it has ended.
  bool advance(double now_ms, Frontend& frontend);

  const Replica& replica() const { return replica_; }
  const Prediction& prediction() const { return prediction_; }

 private:
  Replica replica_;
  Prediction prediction_;
  std::deque<std::vector<std::uint8_t>> frames_;
  std::uint32_t fatal_tick_;
  double time_;
  std::optional<double> advanced_ms_;
};

}  // namespace coil::client
