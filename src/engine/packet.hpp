// Messages as bytes. A packet is a run of them, each a tag and its fields, with no padding between.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>
#include <vector>

#include "engine/bit_stream.hpp"
#include "engine/chunks.hpp"
#include "engine/entities.hpp"

namespace coil::engine {

// One message alone. The bytes last until the writer is next used.
template <class Message>
Bytes encode(const Message& message, BitWriter& writer) {
  writer.clear();
  // One function both reads and writes, so it takes a reference that a writer never writes to.
  serialize(writer, const_cast<Message&>(message));
  return writer.bytes();
}

template <class Message>
bool decode(Bytes bytes, Message& message) {
  BitReader reader(bytes);
  return serialize(reader, message) && reader.finished();
}

// What was encoded once, for many viewers.
struct Encoded {
  const BitWriter* source = nullptr;
  BitSpan span;
};

inline bool serialize(BitWriter& writer, const Encoded& encoded) {
  writer.splice(*encoded.source, encoded.span);
  return true;
}

// In place of a number of bits: the first two messages get tags of 2 bits, the next four of 4, and
// so on.
inline constexpr int kShortTagsFirst = 0;

// The messages of one direction. A tag is the place in this list, from 1: zeros are padding.
template <int kTagBits, class... Messages>
class PacketFormat {
 public:
  static_assert(kTagBits == kShortTagsFirst || sizeof...(Messages) < 1 << kTagBits);

  template <class Message>
  static void write(BitWriter& writer, const Message& message) {
    write_as<Message>(writer, message);
  }

  // `fields` has the layout of Message, with parts of it already encoded.
  template <class Message, class Fields>
  static void write_as(BitWriter& writer, const Fields& fields) {
    constexpr std::array kIsIt{std::is_same_v<Message, Messages>...};
    constexpr std::size_t kTag = std::find(kIsIt.begin(), kIsIt.end(), true) - kIsIt.begin() + 1;
    static_assert(kTag <= kIsIt.size(), "not a message of this direction");
    int tag = kTag;
    serialize_tag(writer, tag);
    serialize(writer, const_cast<Fields&>(fields));
  }

  // Gives each message to `handle`. Fails at the first that is unreadable or that `handle` refuses.
  template <class Handle>
  static bool read(Bytes packet, Handle&& handle) {
    BitReader reader(packet);
    do {
      int tag = 0;
      if (!serialize_tag(reader, tag)) return false;
      if (!((--tag == 0 && read_one<Messages>(reader, handle)) || ...)) return false;
    } while (!reader.finished());
    return true;
  }

 private:
  template <class Stream>
  static bool serialize_tag(Stream& stream, int& tag) {
    if constexpr (kTagBits != kShortTagsFirst) return stream.bits(tag, kTagBits);
    int index = tag - 1;
    const bool read = stream.varint(index, sizeof...(Messages) - 1, 1);
    tag = index + 1;
    return read;
  }

  template <class Message, class Handle>
  static bool read_one(BitReader& reader, Handle& handle) {
    Message message;
    return serialize(reader, message) && handle(message);
  }
};

template <class Stream, class Item>
bool serialize_list(Stream& stream, std::vector<Item>& list, std::uint32_t max) {
  return stream.length(list, max) &&
         std::all_of(list.begin(), list.end(), [&](Item& item) { return serialize(stream, item); });
}

template <class Stream, class Value>
bool serialize_optional(Stream& stream, std::optional<Value>& value) {
  bool present = value.has_value();
  if (!stream.flag(present)) return false;
  if constexpr (Stream::kReads) {
    value.reset();
    if (present) value.emplace();
  }
  return !present || serialize(stream, *value);
}

// An optional integer or enum, from 0 to `max`.
template <class Stream, class Value>
bool serialize_optional(Stream& stream, std::optional<Value>& value, std::uint32_t max) {
  bool present = value.has_value();
  if (!stream.flag(present)) return false;
  if constexpr (Stream::kReads) value = present ? std::optional(Value{}) : std::nullopt;
  return !value || stream.varint(*value, max);
}

template <class Stream>
bool serialize(Stream& stream, Point& point) {
  return stream.signed_varint(point.x, kMaxCoordinate, 18) &&
         stream.signed_varint(point.y, kMaxCoordinate, 18);
}

template <class Stream>
bool serialize(Stream& stream, Box& box) {
  return serialize(stream, box.low) && serialize(stream, box.high);
}

template <class Stream>
bool serialize(Stream& stream, Chunk& chunk) {
  return stream.signed_varint(chunk.column, kMaxCoordinate / kChunkSize, 4) &&
         stream.signed_varint(chunk.row, kMaxCoordinate / kChunkSize, 4);
}

template <class Stream>
bool serialize(Stream& stream, Id& id) {
  if (!stream.varint(id.generation, UINT32_MAX, 2)) return false;
  return !id || stream.varint(id.index, kMaxEntities - 1, 6);
}

}  // namespace coil::engine
