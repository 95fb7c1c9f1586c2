#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/input_error.hpp"

namespace fewest::input {

/// Also the limit on what a file may decompress to.
inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

inline constexpr std::string_view standard_input_name = "<stdin>";

/// A file's contents after decode(), and the name that messages give it.
struct Source {
  std::string name;
  std::string text;

  /// The place of a view into `text`.
  Place place_of(std::string_view part) const {
    return place_at(name, text, static_cast<std::size_t>(part.data() - text.data()));
  }
};

/// "-" is standard input. Throws InputError.
Source read_source(const std::string& path);

/// Where a level and the files round it come from: the disk for the command, memory for the page.
/// Several threads may use one at once.
class Files {
 public:
  struct Status {
    /// The same for every spelling of one file's path.
    std::string identity;
    /// False for a folder, a pipe or a device.
    bool is_ordinary = true;
    std::uintmax_t size = 0;
  };

  enum class Kind : std::uint8_t { file, folder, folder_link, other };

  struct Entry {
    std::string name;
    Kind kind = Kind::file;
  };

  virtual ~Files() = default;

  /// Throws InputError.
  virtual Source read(const std::string& path) const = 0;
  /// Nothing if there is no such file.
  virtual std::optional<Status> find(const std::string& path) const = 0;
  /// Enough of a file's start to tell what it is. Nothing if it cannot be opened.
  virtual std::optional<Source> head_of(const std::string& path) const { return read(path); }
  virtual bool is_folder(const std::string& path) const = 0;
  /// In order of name. Throws InputError.
  virtual std::vector<Entry> entries_of(const std::string& folder) const = 0;
  /// The names in a folder that have this ending, in order. None if it cannot be listed.
  virtual std::vector<std::string> names_in(const std::string& folder,
                                            std::string_view ending) const;
  /// The absolute path that relative ones begin at.
  virtual std::string working_folder() const = 0;

  /// With '/' between its parts, and no "." or ".." among them.
  std::string absolute(const std::string& path) const;
  /// The folders that hold a file, nearest first. They are relative if `path` is.
  std::vector<std::string> folders_above(const std::string& path) const;
};

const Files& disk();

class MemoryFiles : public Files {
 public:
  MemoryFiles() = default;
  /// Each is a path and its bytes.
  MemoryFiles(std::initializer_list<std::pair<std::string, std::string>> files);

  void add(const std::string& path, std::string bytes);

  Source read(const std::string& path) const override;
  std::optional<Status> find(const std::string& path) const override;
  bool is_folder(const std::string& path) const override { return !entries_of(path).empty(); }
  std::vector<Entry> entries_of(const std::string& folder) const override;
  std::string working_folder() const override { return "/"; }

 private:
  std::map<std::string, std::string> bytes_by_path_;
};

/// Where a path leads that is written in `file`.
std::string path_beside(const std::string& file, const std::string& path);

/// How the absolute `path` is written in the absolute `file`.
std::string path_from(const std::string& file, const std::string& path);

/// `name` in `folder`, where "." is left out.
std::string path_in(const std::string& folder, const std::string& name);

}  // namespace fewest::input
