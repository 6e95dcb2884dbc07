#include "server/base/files.hpp"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include <fmt/core.h>
#include <unicode/ustring.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {

std::string read_bytes(const std::string& path, std::string_view what, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && bytes.size() <= max_bytes) {
    file.read(block.data(), block.size());
    bytes.append(block.data(), file.gcount());
  }
  if (!file.is_open() || file.bad()) {
    throw StartError(
        fmt::format("Cannot read the {} {}: {}.", what, in_quotes(path), strerror(errno)));
  }
  if (bytes.size() > max_bytes) {
    throw StartError(fmt::format("{}: a {} may hold at most {} bytes.", path, what, max_bytes));
  }
  return bytes;
}

std::string read_text_file(const std::string& path, std::string_view what, std::size_t max_bytes) {
  const std::string bytes = read_bytes(path, what, max_bytes);
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  if (status == U_INVALID_CHAR_FOUND || bytes.find('\0') != std::string::npos) {
    throw StartError(fmt::format("{}: this is not text in UTF-8. Save it as that.", path));
  }
  return bytes.starts_with("\ufeff") ? bytes.substr(3) : bytes;
}

}  // namespace coil::server
