// The one way in, for the command and the page: a file, its legend and the user's options make
// levels.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "input/detect.hpp"
#include "input/files.hpp"
#include "input/game_level.hpp"
#include "input/loaded_level.hpp"

namespace fewest::input {

/// The options of the same names, as the user wrote them. Each takes the place of its setting in
/// the legend.
struct LevelOptions {
  /// A path, or "none". By default it is the nearest fewest.toml.
  std::optional<std::string> legend;
  std::optional<std::string> level, goal, have, spent;
  /// "sokoban" or "text". By default the file's name and content tell.
  std::optional<std::string> format;
  /// The path of a PuzzleScript file.
  std::optional<std::string> rules;
  /// These rules come before the legend's.
  std::vector<std::string> as;
  /// Each is TOPIC=READING.
  std::vector<std::string> assume;
  bool strict = false;
  /// Whether other files share the options and the legend.
  bool is_one_of_many = false;
};

/// Whether the legend's `include` names the file. Throws InputError.
bool is_included(const Files& files, const std::string& path, const LevelOptions& options);
/// The path of the game that the file's levels are played by, or empty. Throws InputError.
std::string rules_file_for(const Files& files, const std::string& path,
                           const LevelOptions& options);

/// A file that has been read and parsed once. Several threads may use it at once.
class LevelFile {
 public:
  /// "-" is standard input. `files` must outlive it. Throws InputError, which may be NotALevel.
  LevelFile(const Files& files, const std::string& path, LevelOptions options);

  /// How many levels it holds: at least one, and just one if --level has chosen.
  std::size_t size() const { return std::max<std::size_t>(pack_.names.size(), 1); }
  /// Whether --level or the legend has kept one level of a pack or a game.
  bool is_narrowed() const { return whole_ != nullptr; }
  /// As --level takes it. Nothing if the file is one level, or --level has chosen.
  std::optional<std::string> name_of(std::size_t index) const;
  /// The index for a command that takes one level. Throws InputError if --level has to choose.
  std::size_t only_level() const;
  /// Whether other levels share the options and the legend. The caller then warns of the
  /// LoadedLevel::settings that none of them has a use for.
  bool shares_settings() const { return options_.is_one_of_many || size() > 1; }

  /// The same, but also of the one level of a pack or a game. Empty where it has no name.
  std::string own_name_of(std::size_t index) const;
  /// Of a pack: each grid that was found, and what became of it.
  const std::vector<Message>& listing() const { return pack_.listing; }
  /// Whether it is a pack with a level, even a broken one.
  bool holds_grids() const { return pack_.holds_grids; }
  /// The one that its legend names. Empty where there is none.
  const std::string& pars_file() const { return legend_.pars_file; }

  /// Whether its levels are played by a game's rules. They then come from game_level(), and load()
  /// and inspect() refuse them.
  bool has_game_levels() const { return static_cast<bool>(pack_.game_level_of); }
  /// Throws InputError.
  GameLevel game_level(std::size_t index) const;

  /// A level that is fit to be solved: it has its starts and its goal, and keeps within the stated
  /// limits. Throws InputError, which may be UnfitLevel.
  LoadedLevel load(std::size_t index) const;
  /// The same for a command that takes one level.
  LoadedLevel load() const { return load(has_game_levels() ? 0 : only_level()); }
  /// A level as it was understood, with what each rule matched. It may have errors, any number of
  /// starts, and no exit. Throws InputError.
  LoadedLevel inspect(std::size_t index) const;

  /// What is drawn in a level, before it has a meaning. A game's own levels have no scene. Throws
  /// InputError.
  Scene scene(std::size_t index) const { return pack_.scene_of(index, rules_); }
  bool has_scenes() const { return static_cast<bool>(pack_.scene_of); }
  /// The rules that give a scene its meaning, in the order in which they win.
  const std::vector<Rule>& rules() const { return rules_; }

 private:
  Pack read_levels(const Files& files, Source source, Syntax syntax,
                   const std::vector<Rule>& rules) const;
  std::size_t index_of(std::string_view choice) const;
  InputError choice_error(Message cause) const;
  /// With each of `otherwise` read in its other way.
  LoadedLevel read(std::size_t index, Counting counting,
                   const std::vector<Ambiguity>& otherwise = {}) const;
  /// Marks those that any of its levels has a use for.
  void mark_used(std::vector<Setting>& settings) const;
  void add_other_readings(std::size_t index, LoadedLevel& loaded) const;

  std::string name_;
  LevelOptions options_;
  Legend legend_;
  std::vector<Rule> rules_;
  Pack pack_;
  /// The file with all its levels, where one was chosen. They share the settings.
  std::shared_ptr<const LevelFile> whole_;
  /// What to do about an unknown cell, where the file seems to be in another notation.
  Message notation_hint_;
  /// The options that this kind of file has no use for.
  std::vector<Setting> idle_options_;
};

}  // namespace fewest::input
