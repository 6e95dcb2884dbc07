#include "load/counters.hpp"

#include <numeric>

namespace coil::load {

void Counters::add_gap(double gap_ms) {
  const auto bucket = static_cast<std::size_t>(gap_ms * 10);
  if (bucket >= gaps.size()) gaps.resize(bucket + 1);
  ++gaps[bucket];
}

double Counters::gap_ms(double share) const {
  double left = share * static_cast<double>(std::reduce(gaps.begin(), gaps.end()));
  std::size_t bucket = 0;
  for (; left > 0; ++bucket) {
    left -= static_cast<double>(gaps[bucket]);
  }
  return static_cast<double>(bucket) / 10;
}

}  // namespace coil::load
