#include "net/frame.hpp"

#include <algorithm>
#include <utility>

namespace coil::net {
namespace {

constexpr std::uint8_t kFinalBit = 0x80;
constexpr std::uint8_t kReservedBits = 0x70;
constexpr std::uint8_t kOpcodeBits = 0x0f;
constexpr std::uint8_t kMaskedBit = 0x80;
constexpr std::uint8_t kLengthIn16Bits = 126;
constexpr std::uint8_t kLengthIn64Bits = 127;

// A length must be written in the shortest form that holds it.
int length_bytes_for(std::uint64_t length) {
  if (length < kLengthIn16Bits) return 0;
  return length <= 0xffff ? 2 : 8;
}

void apply_mask(std::span<std::uint8_t> payload, std::span<const std::uint8_t, 4> mask) {
  for (std::size_t i = 0; i < payload.size(); ++i) {
    payload[i] ^= mask[i % 4];
  }
}

}  // namespace

void append_frame(std::vector<std::uint8_t>& out, Opcode opcode, engine::Bytes payload,
                  std::optional<Mask> mask) {
  const std::uint64_t length = payload.size();
  const int length_bytes = length_bytes_for(length);
  const std::uint8_t long_form = length_bytes == 2 ? kLengthIn16Bits : kLengthIn64Bits;
  out.push_back(kFinalBit | static_cast<std::uint8_t>(opcode));
  out.push_back((mask ? kMaskedBit : 0) | (length_bytes == 0 ? length : long_form));
  for (int byte = length_bytes - 1; byte >= 0; --byte) {
    out.push_back(static_cast<std::uint8_t>(length >> (8 * byte)));
  }
  if (mask) out.insert(out.end(), mask->begin(), mask->end());
  out.insert(out.end(), payload.begin(), payload.end());
  if (mask) apply_mask(std::span(out).last(length), *mask);
}

struct FrameReader::Header {
  std::size_t size = 2;  // while incomplete, as much of it as is known
  bool complete = false;
  bool well_formed = false;
  bool last = false;
  bool masked = false;
  Opcode opcode = Opcode::kContinuation;
  std::uint64_t payload_size = 0;
};

FrameReader::Header FrameReader::read_header(engine::Bytes bytes) {
  Header header;
  if (bytes.size() < header.size) return header;
  header.last = (bytes[0] & kFinalBit) != 0;
  header.opcode = static_cast<Opcode>(bytes[0] & kOpcodeBits);
  header.masked = (bytes[1] & kMaskedBit) != 0;
  const int short_length = bytes[1] & ~kMaskedBit;
  const int long_length_bytes = short_length == kLengthIn16Bits ? 2 : 8;
  const int length_bytes = short_length < kLengthIn16Bits ? 0 : long_length_bytes;
  header.size += length_bytes + (header.masked ? sizeof(Mask) : 0);
  if (bytes.size() < header.size) return header;

  header.complete = true;
  header.payload_size = length_bytes == 0 ? short_length : 0;
  for (const std::uint8_t byte : bytes.subspan(2, length_bytes)) {
    header.payload_size = header.payload_size << 8 | byte;
  }
  header.well_formed =
      (bytes[0] & kReservedBits) == 0 && length_bytes == length_bytes_for(header.payload_size);
  return header;
}

bool FrameReader::allows(const Header& header) const {
  if (!header.well_formed || header.masked != (role_ == Role::kServer)) return false;
  switch (header.opcode) {
    case Opcode::kText:
    case Opcode::kBinary:
      return header.opcode == type_ && !in_fragments_ && header.payload_size <= max_message_bytes_;
    case Opcode::kContinuation:
      return in_fragments_ && header.payload_size <= max_message_bytes_ - fragments_.size();
    case Opcode::kClose:
      if (header.payload_size == 1) return false;  // half a status code
      [[fallthrough]];
    case Opcode::kPing:
    case Opcode::kPong:
      return header.last && header.payload_size <= kMaxControlBytes;
  }
  return false;
}

// The next whole frame, or nothing. Its header is judged before any of its payload is kept.
std::span<std::uint8_t> FrameReader::take_frame(std::span<std::uint8_t>& input, Header& header) {
  if (std::exchange(cut_frame_taken_, false)) cut_frame_.clear();
  while (true) {
    const bool in_place = cut_frame_.empty();
    const std::span<std::uint8_t> bytes = in_place ? input : std::span(cut_frame_);
    header = read_header(bytes);
    if (header.complete && !allows(header)) {
      violated_ = true;
      return {};
    }
    const std::size_t frame_size = header.size + header.payload_size;
    if (bytes.size() >= frame_size) {
      if (in_place) input = input.subspan(frame_size);
      cut_frame_taken_ = !in_place;
      return bytes.first(frame_size);
    }
    if (input.empty()) return {};
    const auto more = input.first(std::min(input.size(), frame_size - cut_frame_.size()));
    cut_frame_.insert(cut_frame_.end(), more.begin(), more.end());
    input = input.subspan(more.size());
  }
}

std::optional<Message> FrameReader::next(std::span<std::uint8_t>& input) {
  while (!violated_) {
    Header header;
    const std::span<std::uint8_t> frame = take_frame(input, header);
    if (frame.empty()) break;
    const std::span<std::uint8_t> payload = frame.subspan(header.size);
    if (header.masked) apply_mask(payload, frame.first(header.size).last<4>());
    if (header.last && header.opcode != Opcode::kContinuation) {
      return Message{header.opcode, payload};
    }

    if (!in_fragments_) fragments_.clear();
    fragments_.insert(fragments_.end(), payload.begin(), payload.end());
    in_fragments_ = !header.last;
    if (header.last) return Message{type_, fragments_};
  }
  return std::nullopt;
}

}  // namespace coil::net
