#include "server/store/atomic_file.hpp"

#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>

#include "server/base/start_error.hpp"
#include "server/base/text.hpp"

namespace coil::server {
namespace {

namespace fs = std::filesystem;

void sync_to_disk(const fs::path& path) {
  if (fsync(open_private_file(path, O_RDONLY).number()) != 0) {
    throw StartError(fmt::format("Cannot save {}: {}.", in_quotes(path.string()), strerror(errno)));
  }
}

}  // namespace

fs::path with_suffix(fs::path path, std::string_view suffix) {
  return path += suffix;
}

net::Descriptor open_private_file(const fs::path& path, int flags) {
  net::Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (file.number() < 0) {
    throw StartError(
        fmt::format("Cannot write to {}: {}.", in_quotes(path.string()), strerror(errno)));
  }
  return file;
}

void make_private_folder(const fs::path& path) {
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all, error);
  if (error) {
    throw StartError(fmt::format("Cannot make the data folder {}: {}. Choose another with --data.",
                                 in_quotes(path.string()), error.message()));
  }
}

AtomicFile::AtomicFile(const fs::path& target)
    : target_(absolute(target)), path_(with_suffix(target_, fmt::format(".{}.part", getpid()))) {
  open_private_file(path_, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
}

AtomicFile::~AtomicFile() {
  std::error_code ignored;
  for (const char* suffix : kSqliteFileSuffixes) {
    fs::remove(with_suffix(path_, suffix), ignored);
  }
}

void AtomicFile::sync() const {
  sync_to_disk(path_);
}

void AtomicFile::commit() const {
  sync();
  fs::rename(path_, target_);
  sync_to_disk(target_.parent_path());
}

}  // namespace coil::server
