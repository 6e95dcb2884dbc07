// A folder that lasts for as long as a test needs it.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace coil {

class TempFolder {
 public:
  TempFolder() { path = mkdtemp(path.data()); }
  TempFolder(const TempFolder&) = delete;
  ~TempFolder() { std::filesystem::remove_all(path); }

  std::string operator/(const std::string& name) const { return path + '/' + name; }
  // Gives the file's path.
  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream(*this / name, std::ios::binary) << bytes;
    return *this / name;
  }
  std::string read(const std::string& name) const {
    std::ifstream file(*this / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  std::string path = std::filesystem::temp_directory_path() / "coil-XXXXXX";
};

}  // namespace coil
