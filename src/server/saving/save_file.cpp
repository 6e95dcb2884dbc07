#include "server/saving/save_file.hpp"

#include <array>
#include <cstring>
#include <fstream>
#include <span>
#include <sstream>

#include <fmt/core.h>

#include "server/base/secrets.hpp"
#include "server/base/text.hpp"
#include "server/json/room_json.hpp"
#include "server/store/atomic_file.hpp"

namespace coil::server {

BOOST_DESCRIBE_STRUCT(SaveFile, (), (saved_at, rooms, chat))

namespace {

constexpr std::string_view kMagic = "coil-rooms";

// Entry N turns the JSON of version N + 1 into that of version N + 2, so adding one raises the
// version. A new member whose default suits old files needs none.
constexpr std::array<void (*)(Json&), 0> kFormatMigrations{};
constexpr std::size_t kFormatVersion = 1 + kFormatMigrations.size();

// The parser's own message could quote the file, which holds secrets.
SaveFile parse_body(std::string_view body, std::size_t version) try {
  Json json = parse_json(body);
  for (const auto migrate : std::span(kFormatMigrations).subspan(version - 1)) {
    migrate(json);
  }
  return from_json<SaveFile>(json);
} catch (const std::exception&) {
  throw std::runtime_error("its contents are not saved rooms");
}

}  // namespace

SaveFile read_save_file(const std::filesystem::path& path) {
  // Opening a named pipe would block.
  if (!is_regular_file(path)) throw std::runtime_error("it is not a regular file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(strerror(errno));

  std::array<char, 128> line{};
  file.getline(line.data(), line.size());
  std::istringstream header(line.data());
  std::string magic;
  std::uint32_t version = 0;
  std::string checksum;
  if (!(header >> magic >> version) || magic != kMagic || version == 0) {
    throw std::runtime_error("its first line is wrong");
  }
  if (version > kFormatVersion) {
    throw NewerFormatError(
        fmt::format("its format is {}, and this one reads up to {}", version, kFormatVersion));
  }
  header >> checksum;

  const std::uintmax_t size = file_size(path);
  if (size > kMaxSaveFileBytes) {
    throw std::runtime_error(fmt::format("it is larger than {} MiB", kMaxSaveFileBytes >> 20));
  }
  std::string body(size, '\0');
  file.read(body.data(), std::ssize(body));
  body.resize(file.gcount());
  if (digest(body) != checksum) throw std::runtime_error("its checksum is wrong");
  return parse_body(body, version);
}

void write_save_file(const std::filesystem::path& path, const SaveFile& contents) {
  const std::string body = json_text(to_json(contents)) + '\n';
  const std::string header = fmt::format("{} {} {}\n", kMagic, kFormatVersion, digest(body));
  if (header.size() + body.size() > kMaxSaveFileBytes) {
    throw std::runtime_error(fmt::format("Cannot write to {}: it would be larger than {} MiB.",
                                         in_quotes(path.string()), kMaxSaveFileBytes >> 20));
  }
  const AtomicFile file(path);
  if (!(std::ofstream(file.path(), std::ios::binary) << header << body << std::flush)) {
    throw std::runtime_error(
        fmt::format("Cannot write to {}: {}.", in_quotes(path.string()), strerror(errno)));
  }
  file.commit();
}

}  // namespace coil::server
