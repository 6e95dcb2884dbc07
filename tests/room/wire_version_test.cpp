// The layout of the messages changes only together with the wire's version.
#include <gtest/gtest.h>

#include "protocol/client_messages.hpp"
#include "protocol/server_messages.hpp"

// The list templates are found through the namespace of the stream.
namespace coil::engine {

// Reads made-up values, and hashes which calls it gets. With `full`, every flag is set, every list
// has one item and every number is as large as it may be. Otherwise all are 0.
struct LayoutStream {
  static constexpr bool kReads = true;

  template <class T>
  bool bits(T& value, int count) {
    value = static_cast<T>(full);
    return note('b', count);
  }
  bool flag(bool& value) { return bits(value, 1); }
  template <class T>
  bool varint(T& value, std::uint32_t max = UINT32_MAX, int order = 3) {
    value = static_cast<T>(full ? max : 0);
    return note('v', max, order);
  }
  bool signed_varint(std::int32_t& value, std::int32_t max, int order = 3) {
    value = 0;
    return note('s', max, order);
  }
  bool real(float& /*value*/) { return note('r'); }
  bool text(std::string& /*value*/, std::uint32_t max_bytes) { return note('t', max_bytes); }
  template <class List>
  bool length(List& list, std::uint32_t max) {
    list.resize(full ? 1 : 0);
    return note('l', max);
  }

  bool note(auto... call) {
    hash = engine::hash_of(hash, call...);
    return true;
  }

  bool full = false;
  std::uint32_t hash = 0;
};

// The rules' layout belongs to the simulation's id.
static bool serialize(LayoutStream& stream, arena::Rules& /*rules*/) {
  return stream.note('R');
}

}  // namespace coil::engine

namespace coil::protocol {
namespace {

using engine::LayoutStream;

template <int kTagBits, class... Messages>
void read_each(LayoutStream& stream, engine::PacketFormat<kTagBits, Messages...> /*format*/) {
  const auto read = [&](auto message) {
    stream.note('m', kTagBits);
    serialize(stream, message);
  };
  (read(Messages{}), ...);
}

TEST(WireVersion, ChangesWheneverTheLayoutOfAMessageDoes) {
  LayoutStream stream;
  for (const bool full : {false, true}) {
    stream.full = full;
    read_each(stream, ClientPacket{});
    read_each(stream, ServerPacket{});
  }
  EXPECT_EQ(std::pair(kWireVersion, stream.hash), std::pair(5U, 2659341725U))
      << "Raise kWireVersion, and write the new pair here.";
}

}  // namespace
}  // namespace coil::protocol
