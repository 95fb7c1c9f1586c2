// From the files and folders that a user names to the levels in them.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "input/level_file.hpp"

namespace fewest::api {

/// A level, or a file in a folder that is none.
struct Found {
  std::string path;
  /// As --level takes it, where the file holds several.
  std::optional<std::string> name;
  /// The same, but also of the one level of a pack or a game. Empty where it has no name.
  std::string own_name;
  /// The one that its legend names. Empty where there is none.
  std::string pars_file;
  /// The folder that was named, if it was found in one.
  std::string folder;
  /// Why it is no level. Empty for a level, even one that is broken.
  Message passed_over;
  /// Whether it was chosen from a file whose other levels are passed over.
  bool is_chosen = false;
  /// Whether it shares its options and its legend with other levels.
  bool shares_settings = false;

  /// A maze or a game's level, unless reading it failed.
  input::LoadedLevel maze;
  std::optional<input::GameLevel> game;
  /// InputError, which may be UnfitLevel, or std::bad_alloc.
  std::exception_ptr failure;
};

/// Gives the levels in order, and reads each only when it is asked for. A folder is searched at any
/// depth. A file in it that cannot be read is a broken level if it looks like a level, and is
/// otherwise passed over. A folder without any level counts as a broken one.
class Survey {
 public:
  /// No path at all is standard input. `files` must outlive the survey.
  Survey(const input::Files& files, std::vector<std::string> paths, input::LevelOptions options);

  /// Whether a file or a level is still to be read.
  bool has_more() const;
  /// Nothing after the last.
  std::optional<Found> next();

  /// The files that look like levels, none of them read. Throws InputError if a folder cannot be
  /// listed, or if there are none.
  std::vector<std::string> level_paths() const;

 private:
  struct Entry {
    std::string path;
    std::string folder;
    Message passed_over;
    bool looks_like_a_level = true;
    /// Of a folder or a world that cannot be listed.
    std::exception_ptr failure;
    /// It follows the files of `folder`, and stands for the folder itself.
    bool ends_folder = false;
  };

  void add_folder(const std::string& path, const std::string& named);
  void add_file(const std::string& path, const std::string& named);
  void pass_over_maps_of_worlds();
  Found read_next(const Entry& entry);

  const input::Files& files_;
  input::LevelOptions options_;
  std::vector<Entry> entries_;
  std::size_t next_entry_ = 0;
  /// The file of the next entry, once it is open, and its next level.
  std::optional<input::LevelFile> file_;
  std::size_t next_level_ = 0;
  /// The folder of the last level.
  std::string last_folder_;
};

}  // namespace fewest::api
