// The frame codec, against the RFC's examples and random streams.
#include "net/frame.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace coil::net {
namespace {

using Data = std::vector<std::uint8_t>;
using Messages = std::vector<std::pair<int, Data>>;

constexpr Mask kMask{0x37, 0xfa, 0x21, 0x3d};

struct Reading {
  Messages messages;
  bool violated;
  bool operator==(const Reading&) const = default;
};

Reading read_in_pieces(Role role, std::size_t limit, const Data& stream, std::size_t piece_size) {
  FrameReader reader(role, limit);
  Messages messages;
  for (std::size_t start = 0; start < stream.size(); start += piece_size) {
    // A copy that dies, so that the sanitizer sees if the reader keeps a pointer into it.
    Data piece(stream.data() + start, stream.data() + std::min(start + piece_size, stream.size()));
    std::span<std::uint8_t> input = piece;
    while (const auto message = reader.next(input)) {
      messages.emplace_back(static_cast<int>(message->opcode),
                            Data(message->payload.begin(), message->payload.end()));
    }
  }
  return {messages, reader.violated()};
}

Data frame_of(Opcode opcode, const Data& payload, std::optional<Mask> mask, bool last = true) {
  Data frame;
  append_frame(frame, opcode, payload, mask);
  if (!last) frame[0] &= 0x7f;
  return frame;
}

Data operator+(Data first, const Data& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

TEST(Frames, AreWrittenAsInTheRfc) {
  EXPECT_EQ(frame_of(Opcode::kPong, {'H', 'e', 'l', 'l', 'o'}, kMask),
            (Data{0x8a, 0x85, 0x37, 0xfa, 0x21, 0x3d, 0x7f, 0x9f, 0x4d, 0x51, 0x58}));
  EXPECT_EQ(frame_of(Opcode::kBinary, Data(256), {}), (Data{0x82, 0x7e, 1, 0}) + Data(256));
  EXPECT_EQ(frame_of(Opcode::kBinary, Data(65536), {}),
            (Data{0x82, 0x7f, 0, 0, 0, 0, 0, 1, 0, 0}) + Data(65536));
}

TEST(Frames, OfEveryLengthFormAreReadUpToTheLimitAndNoFurther) {
  for (const std::size_t size : {1, 125, 126, 65535, 65536}) {
    const Data frame = frame_of(Opcode::kBinary, Data(size, 7), kMask);
    EXPECT_EQ(read_in_pieces(Role::kServer, size, frame, 1000),
              (Reading{{{2, Data(size, 7)}}, false}));
    EXPECT_EQ(read_in_pieces(Role::kServer, size - 1, frame, 1000), (Reading{{}, true}));
  }
}

TEST(Frames, ThatBreakTheProtocolEndTheStream) {
  const Data fragment = frame_of(Opcode::kBinary, Data(100), kMask, false);
  const std::vector<std::pair<const char*, Data>> cases = {
      {"unmasked", frame_of(Opcode::kBinary, {1}, {})},
      {"text", {0x81, 0x80, 0, 0, 0, 0}},
      {"reserved bit", {0xc2, 0x80, 0, 0, 0, 0}},
      {"unknown opcode", {0x8b, 0x80, 0, 0, 0, 0}},
      {"padded length", {0x82, 0xfe, 0, 1, 0, 0, 0, 0, 1}},
      {"huge length", Data{0x82, 0xff} + Data(12, 0xff)},
      {"stray continuation", frame_of(Opcode::kContinuation, {1}, kMask)},
      {"message within a message", fragment + frame_of(Opcode::kBinary, {1}, kMask)},
      {"too long in sum", fragment + frame_of(Opcode::kContinuation, Data(29), kMask)},
      {"fragmented ping", frame_of(Opcode::kPing, {}, kMask, false)},
      {"long ping", frame_of(Opcode::kPing, Data(126), kMask)},
      {"half a close code", frame_of(Opcode::kClose, {3}, kMask)},
  };
  const Data good = frame_of(Opcode::kBinary, {1}, kMask);
  for (const auto& [what, bad] : cases) {
    EXPECT_EQ(read_in_pieces(Role::kServer, 128, good + bad + good, 5), (Reading{{{2, {1}}}, true}))
        << what;
  }
  EXPECT_TRUE(read_in_pieces(Role::kClient, 128, good, 5).violated) << "masked by a server";
}

RC_GTEST_PROP(Frames, ArriveWholeHoweverTheyAreFragmentedAndCut, (bool to_server)) {
  const auto fragmented_messages =
      *rc::gen::scale(0.2, rc::gen::arbitrary<std::vector<std::vector<Data>>>());
  const auto mask = to_server ? std::optional(*rc::gen::arbitrary<Mask>()) : std::nullopt;
  Data stream;
  Messages sent;
  for (const std::vector<Data>& fragments : fragmented_messages) {
    Data whole;
    for (const Data& fragment : fragments) {
      const Opcode opcode = &fragment == fragments.data() ? Opcode::kBinary : Opcode::kContinuation;
      stream = std::move(stream) + frame_of(Opcode::kPing, {9}, mask) +
               frame_of(opcode, fragment, mask, &fragment == &fragments.back());
      sent.push_back({9, {9}});
      whole = std::move(whole) + fragment;
    }
    if (!fragments.empty()) sent.emplace_back(2, whole);
  }
  const Reading reading = read_in_pieces(to_server ? Role::kServer : Role::kClient, 1 << 20, stream,
                                         *rc::gen::inRange<std::size_t>(1, 300));
  RC_ASSERT_FALSE(reading.violated);
  RC_ASSERT(reading.messages == sent);
}

RC_GTEST_PROP(Frames, OfNoiseAreReadTheSameHoweverTheyAreCut, ()) {
  const Data noise = *rc::gen::container<Data>(rc::gen::element<std::uint8_t>(
      0x00, 0x00, 0x01, 0x02, 0x02, 0x7e, 0x7f, 0x80, 0x82, 0x82, 0x82, 0x89));
  RC_ASSERT(read_in_pieces(Role::kClient, 128, noise, 1) ==
            read_in_pieces(Role::kClient, 128, noise, 1000));
}

}  // namespace
}  // namespace coil::net
