// A bit writer and a bit reader with the same calls, so that one function template describes a
// message in both directions. Each call returns false when the reader meets bad or missing data.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "engine/transport.hpp"

namespace coil::engine {

static_assert(std::endian::native == std::endian::little);

// Signed to unsigned, with small sizes first: 0, -1, 1, -2...
constexpr std::uint32_t zigzag(std::int32_t value) {
  return (static_cast<std::uint32_t>(value) << 1) ^ static_cast<std::uint32_t>(value >> 31);
}

constexpr std::int32_t unzigzag(std::uint32_t value) {
  return static_cast<std::int32_t>((value >> 1) ^ (0U - (value & 1)));
}

constexpr std::uint64_t low_bits(int count) {
  return (std::uint64_t{1} << count) - 1;
}

// The most bits that a writer takes at once.
inline constexpr int kMaxPut = 56;

// A stretch of what a writer holds.
struct BitSpan {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

// The calls that write a number, for a `Writer` that has put(value, count).
template <class Writer>
class NumberWriter {
 public:
  static constexpr bool kReads = false;

  // The low `count` bits of an integer or enum, 32 at most.
  template <class T>
  bool bits(const T& value, int count) {
    put(static_cast<std::uint32_t>(value) & low_bits(count), count);
    return true;
  }

  // All 64 bits of an integer.
  template <class T>
  bool bits64(const T& value) {
    return bits(value, 32) && bits(static_cast<std::uint64_t>(value) >> 32, 32);
  }

  bool flag(bool value) { return bits(value, 1); }

  // An Exp-Golomb code of an integer from 0 to `max`. Values under 2^`order` take `order` + 1
  // bits, and each doubling takes two more.
  template <class T>
  bool varint(const T& value, std::uint32_t /*max*/ = UINT32_MAX, int order = 3) {
    const std::uint64_t code = static_cast<std::uint32_t>(value) + (std::uint64_t{1} << order);
    const int width = static_cast<int>(std::bit_width(code)) - 1;
    const int zeros = width - order;
    const std::uint64_t rest = (code & low_bits(width)) << 1 | 1;
    if (zeros + width < kMaxPut) {
      put(rest << zeros, zeros + width + 1);
    } else {
      put(0, zeros);
      put(rest, width + 1);
    }
    return true;
  }

  // An integer from -`max` to `max`.
  bool signed_varint(std::int32_t value, std::int32_t /*max*/, int order = 3) {
    return varint(zigzag(value), UINT32_MAX, order);
  }

  bool real(float value) { return bits(std::bit_cast<std::uint32_t>(value), 32); }

 private:
  friend Writer;
  NumberWriter() = default;

  void put(std::uint64_t value, int count) { static_cast<Writer&>(*this).put(value, count); }
};

// A few bits, which fit in a register.
class WordWriter : public NumberWriter<WordWriter> {
 public:
  void put(std::uint64_t value, int count) {
    if (count_ + count <= kMaxPut) word_ |= value << count_;
    count_ += count;
  }

  // Whether the word holds all that was written.
  bool fits() const { return count_ <= kMaxPut; }
  std::uint64_t word() const { return word_; }
  int count() const { return count_; }

 private:
  std::uint64_t word_ = 0;
  int count_ = 0;
};

class BitWriter : public NumberWriter<BitWriter> {
 public:
  // `value` has `count` bits, which is at most kMaxPut.
  void put(std::uint64_t value, int count) {
    const std::uint32_t at = size_bits_ / 8;
    // Room for this word, and for splice() to load a word from its last byte.
    if (at + 16 > buffer_.size()) [[unlikely]]
      grow(at);
    const std::uint64_t word = last_byte_ | value << (size_bits_ % 8);
    size_bits_ += count;
    last_byte_ = static_cast<std::uint8_t>(word >> (size_bits_ / 8 - at) * 8);
    std::memcpy(&buffer_[at], &word, sizeof word);
  }

  bool text(const std::string& value, std::uint32_t max_bytes) {
    varint(value.size(), max_bytes);
    for (const char byte : value) {
      bits(byte, 8);
    }
    return true;
  }

  // The length of a list; its items follow by their own calls.
  template <class T>
  bool length(const std::vector<T>& list, std::uint32_t max) {
    return varint(list.size(), max);
  }

  // Copies what another writer has already encoded.
  void splice(const BitWriter& source, BitSpan span) {
    while (span.count > 0) {
      const int count = static_cast<int>(std::min<std::uint32_t>(span.count, kMaxPut));
      std::uint64_t word = 0;
      std::memcpy(&word, &source.buffer_[span.first / 8], sizeof word);
      put((word >> (span.first % 8)) & low_bits(count), count);
      span.first += count;
      span.count -= count;
    }
  }

  std::uint32_t size_bits() const { return size_bits_; }
  BitSpan since(std::uint32_t first) const { return {first, size_bits_ - first}; }
  // Zero bits fill the last byte.
  Bytes bytes() const { return {buffer_.data(), (size_bits_ + 7) / 8}; }

  void clear() {
    size_bits_ = 0;
    last_byte_ = 0;
  }

 private:
  [[gnu::noinline]] void grow(std::uint32_t used_bytes) { buffer_.resize(2 * used_bytes + 64); }

  std::vector<std::uint8_t> buffer_;
  std::uint32_t size_bits_ = 0;
  std::uint32_t last_byte_ = 0;  // the bits of the byte that is not yet full
};

class BitReader {
 public:
  static constexpr bool kReads = true;

  explicit BitReader(Bytes bytes) : bytes_(bytes) {}

  template <class T>
  bool bits(T& value, int count) {
    value = static_cast<T>(peek() & low_bits(count));
    return skip(count);
  }

  template <class T>
  bool bits64(T& value) {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    if (!bits(low, 32) || !bits(high, 32)) return false;
    value = static_cast<T>(high << 32 | low);
    return true;
  }

  bool flag(bool& value) { return bits(value, 1); }

  template <class T>
  bool varint(T& value, std::uint32_t max = UINT32_MAX, int order = 3) {
    const int zeros = std::countr_zero(peek());
    const int width = zeros + order;
    std::uint64_t rest = 0;
    if (width > 32 || !skip(zeros + 1) || !bits(rest, width)) return false;
    const std::uint64_t number = (std::uint64_t{1} << width) + rest - (std::uint64_t{1} << order);
    if (number > max) return false;
    value = static_cast<T>(number);
    return true;
  }

  bool signed_varint(std::int32_t& value, std::int32_t max, int order = 3) {
    std::uint32_t code = 0;
    if (!varint(code, zigzag(max), order)) return false;
    value = unzigzag(code);
    return true;
  }

  bool real(float& value) {
    std::uint32_t code = 0;
    if (!bits(code, 32)) return false;
    value = std::bit_cast<float>(code);
    return true;
  }

  bool text(std::string& value, std::uint32_t max_bytes) {
    return length(value, max_bytes) &&
           std::all_of(value.begin(), value.end(), [&](char& byte) { return bits(byte, 8); });
  }

  template <class List>
  bool length(List& list, std::uint32_t max) {
    std::uint32_t size = 0;
    // Every item takes a bit at least, so a short message cannot ask for much memory.
    if (!varint(size, max) || size > bits_left()) return false;
    list.resize(size);
    return true;
  }

  // Whether all that is left is the filling of the last byte.
  bool finished() const { return bits_left() < 8 && peek() == 0; }

  std::size_t bits_left() const { return bytes_.size() * 8 - position_; }

 private:
  // The next 57 bits or more, with zeros past the end.
  std::uint64_t peek() const {
    const Bytes rest = bytes_.subspan(position_ / 8);
    std::uint64_t word = 0;
    if (rest.size() >= sizeof word) {
      std::memcpy(&word, rest.data(), sizeof word);
    } else {
      for (std::size_t i = 0; i < rest.size(); ++i) {
        word |= std::uint64_t{rest[i]} << 8 * i;
      }
    }
    return word >> (position_ % 8);
  }

  bool skip(int count) {
    if (static_cast<std::size_t>(count) > bits_left()) return false;
    position_ += count;
    return true;
  }

  Bytes bytes_;
  std::size_t position_ = 0;
};

}  // namespace coil::engine
