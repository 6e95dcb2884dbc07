// Takes a replay through its file, and plays it.
#pragma once

#include <stdexcept>
#include <string>

#include "replay/playback.hpp"

namespace coil::replay {

template <class Value>
Value or_throw(std::variant<Value, Fault> outcome) {
  if (const Fault* fault = std::get_if<Fault>(&outcome))
    throw std::runtime_error(std::string(key_of(*fault)));
  return std::get<Value>(std::move(outcome));
}

inline Playback open_file(std::string_view file) {
  return or_throw(Playback::open(or_throw(read_file(bytes_of(file))).replay));
}

// It has been played to its end, and agrees with each of its keyframes and hashes.
inline Playback played(std::string_view file) {
  Playback playback = open_file(file);
  if (const std::optional<Fault> fault = playback.verify())
    throw std::runtime_error(std::string(key_of(*fault)));
  return playback;
}

inline std::vector<std::string> names_in(std::string_view file) {
  std::vector<std::string> names;
  const File read = or_throw(read_file(bytes_of(file)));
  for (const Part& part : read.replay.parts) {
    std::ranges::transform(part.names, std::back_inserter(names), &Name::text);
  }
  return names;
}

}  // namespace coil::replay
