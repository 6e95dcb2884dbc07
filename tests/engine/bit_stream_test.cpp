#include "engine/bit_stream.hpp"

#include "engine/random.hpp"
#include "tests/property.hpp"

namespace coil::engine {
namespace {

struct Field {
  int kind;
  int width;
  std::uint32_t value;
};

template <class Stream>
bool serialize(Stream& stream, Field& field) {
  if (field.kind == 0) return stream.bits(field.value, field.width);
  if (field.kind == 1) return stream.varint(field.value, UINT32_MAX, field.width % 24);
  auto value = static_cast<std::int32_t>(field.value) / 2;
  const bool read = stream.signed_varint(value, INT32_MAX, field.width % 24);
  field.value = static_cast<std::uint32_t>(value) * 2;
  return read;
}

std::vector<Field> random_fields(Random& random) {
  std::vector<Field> fields(random.between(1, 60));
  for (Field& field : fields) {
    field.kind = random.below(3);
    field.width = random.between(1, 32);
    field.value = (random.chance(0.2F) ? UINT32_MAX : random.next()) & low_bits(field.width);
  }
  return fields;
}

BitWriter written(std::vector<Field>& fields) {
  BitWriter writer;
  for (Field& field : fields) {
    serialize(writer, field);
  }
  return writer;
}

TEST(BitStream, ReadsBackWhatWasWritten) {
  testing::for_seeds(500, [](std::uint64_t seed) {
    Random random(seed);
    std::vector<Field> fields = random_fields(random);
    const BitWriter writer = written(fields);
    BitReader reader(writer.bytes());
    for (const Field& field : fields) {
      Field read{field.kind, field.width, 0};
      ASSERT_TRUE(serialize(reader, read));
      ASSERT_EQ(read.value, field.value);
    }
    EXPECT_TRUE(reader.finished());
  });
}

TEST(BitStream, DataCutShortIsRefused) {
  testing::for_seeds(200, [](std::uint64_t seed) {
    Random random(seed);
    std::vector<Field> fields = random_fields(random);
    const BitWriter writer = written(fields);
    const auto size = random.below(static_cast<int>(writer.bytes().size()));
    const std::vector<std::uint8_t> cut(writer.bytes().begin(), writer.bytes().begin() + size);
    BitReader reader(cut);
    EXPECT_FALSE(
        std::ranges::all_of(fields, [&](Field& field) { return serialize(reader, field); }));
  });
}

TEST(BitStream, SplicingEqualsWritingAtAnyAlignment) {
  testing::for_seeds(200, [](std::uint64_t seed) {
    Random random(seed);
    std::vector<Field> before = random_fields(random);
    std::vector<Field> other = random_fields(random);
    std::vector<Field> shared = random_fields(random);
    BitWriter source = written(other);
    BitWriter spliced = written(before);
    BitWriter direct = written(before);
    const std::uint32_t start = source.size_bits();
    for (Field& field : shared) {
      serialize(source, field);
      serialize(direct, field);
    }
    const BitSpan span = source.since(start);
    source.bits(UINT32_MAX, 32);
    spliced.splice(source, span);
    EXPECT_TRUE(std::ranges::equal(spliced.bytes(), direct.bytes()));
  });
}

TEST(BitStream, ValuesAndLengthsPastTheirLimitAreRefused) {
  BitWriter writer;
  writer.text("hello", 5);
  std::string text;
  std::uint32_t number = 0;
  EXPECT_FALSE(BitReader(writer.bytes()).text(text, 4));
  EXPECT_FALSE(BitReader(writer.bytes()).varint(number, 4));
  EXPECT_TRUE(BitReader(writer.bytes()).text(text, 5));
  EXPECT_EQ(text, "hello");
}

TEST(BitStream, AShortMessageCannotAskForALongList) {
  BitWriter writer;
  writer.varint(1'000'000);
  std::vector<int> list;
  EXPECT_FALSE(BitReader(writer.bytes()).length(list, UINT32_MAX));
  EXPECT_TRUE(list.empty());
}

}  // namespace
}  // namespace coil::engine
