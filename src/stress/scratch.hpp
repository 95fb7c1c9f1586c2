// Files and folders that leave nothing behind. Making one throws std::system_error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fewest::stress {

/// A file without a name, to be one of a program's streams.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view contents = {});
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  int descriptor() const { return descriptor_; }
  std::uint64_t size() const;
  /// All of it or, if that is over `most` bytes, its two ends.
  std::string ends(std::uint64_t most) const;
  /// Whether anything has read or mapped it, also by way of /dev/stdin.
  bool was_read() const;

 private:
  std::string part(std::uint64_t offset, std::uint64_t size) const;

  int descriptor_;
};

class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// Makes a folder inside it, and gives its absolute path.
  std::string add(std::string_view name) const;

 private:
  std::string path_;
};

}  // namespace fewest::stress
