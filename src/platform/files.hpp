// Files and folders. Paths are UTF-8, and a failure is thrown as std::system_error.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace fewest::platform {

/// The bytes of a file, where "-" is standard input. The error for a folder is
/// std::errc::is_a_directory, and that for more than `max_bytes` is std::errc::file_too_large.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Writes the whole file, or leaves the path as it was.
void replace_file(const std::string& path, std::string_view contents);

/// Writes the whole file, or returns false and writes nothing if the path exists.
bool create_file(const std::string& path, std::string_view contents);

/// A new private folder among the system's temporary files. It is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  /// Makes a folder inside it, and gives its absolute path.
  std::string add(std::string_view name) const {
    const std::filesystem::path folder = std::filesystem::path(path_) / name;
    std::filesystem::create_directory(folder);
    return folder.string();
  }

 private:
  std::string path_;
};

/// The folder in which this user's programs keep what they could make again. It need not exist.
std::optional<std::string> cache_folder();

/// The folder in which the system wants temporary files. It need not exist.
std::string temporary_folder();

}  // namespace fewest::platform
