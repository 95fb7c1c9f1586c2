// What the page can ask for. web/src/solver/protocol.ts describes each result.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "api/pars.hpp"
#include "api/survey.hpp"
#include "report/check_writer.hpp"
#include "report/json_writer.hpp"
#include "report/outcome.hpp"

namespace fewest::web {

/// The fields of a call, as text, and its files.
///
/// A browser does not say where a file that was dropped on its own came from. So such a file
/// answers to its name in any folder, and a map finds it as "../tilesets/cave.tsx".
class Arguments final : public input::MemoryFiles {
 public:
  /// A name that begins with '/' is the path of a file.
  explicit Arguments(std::map<std::string, std::string> fields);

  /// Empty if it is not given.
  std::string at(const std::string& name) const;
  input::LevelOptions level_options() const;
  /// The page's limits, with progress sent to the page.
  Options search_options() const;
  /// The maze or the game's level that "path" and "level" name. Throws InputError.
  api::Found level() const;

  input::Source read(const std::string& path) const override;
  std::optional<Status> find(const std::string& path) const override;

 private:
  std::string resolved(const std::string& path) const;

  std::map<std::string, std::string> fields_;
};

/// An object with the message in each language.
void write_message(report::JsonWriter& json, const Message& message);
/// An error or a warning, with the field or the file that it is about.
void write_remark(report::JsonWriter& json, const input::Place& place, const Message& cause,
                  const input::Hint& hint);
/// The field "warnings".
void write_warnings(report::JsonWriter& json, const std::vector<input::Warning>& warnings);

Language language_of(const Arguments& arguments);
/// Opens an item of "findings".
void begin_finding(report::JsonWriter& json, std::string_view kind, Severity severity,
                   const Message& words);

/// What the checks of a maze and of a game's level share. It leaves the list "findings" open.
void begin_check(report::JsonWriter& json, const Arguments& arguments, const api::Found& found,
                 const auto& check, Verdict verdict) {
  api::Pars pars(arguments, {.level = arguments.level_options().level});
  const Message par_fault = pars.compare(found, check.win).fault;
  json.field("verdict", report::name_of(par_fault.empty() ? verdict : Verdict::fault));
  json.field("knowsTraps", check.is_answered(search::Question::soft_lock));
  write_warnings(json, found.game ? found.game->warnings : found.maze.warnings);
  json.key("findings").begin_array();
  if (par_fault.empty()) return;
  begin_finding(json, "par", Severity::fault, par_fault);
  json.end_object();
}

// Each of these writes one JSON value, or throws InputError.

void file_identity(const Arguments& arguments, report::JsonWriter& json);
void files_levels(const Arguments& arguments, report::JsonWriter& json);
void files_kinds(const Arguments& arguments, report::JsonWriter& json);
void tile_table(const Arguments& arguments, report::JsonWriter& json);
void maze_read(const Arguments& arguments, report::JsonWriter& json);
void maze_solve(const Arguments& arguments, report::JsonWriter& json);
void maze_waves(const Arguments& arguments, report::JsonWriter& json);
void maze_check(const Arguments& arguments, report::JsonWriter& json);
void maze_walk(const Arguments& arguments, report::JsonWriter& json);
void maze_stuck(const Arguments& arguments, report::JsonWriter& json);
void maze_svg(const Arguments& arguments, report::JsonWriter& json);
void maze_time(const Arguments& arguments, report::JsonWriter& json);
void game_solve(const Arguments& arguments, report::JsonWriter& json);
void game_solve_after(const Arguments& arguments, report::JsonWriter& json);
void game_check(const Arguments& arguments, report::JsonWriter& json);
void game_play(const Arguments& arguments, report::JsonWriter& json);
void game_svg(const Arguments& arguments, report::JsonWriter& json);
void jugs_solve(const Arguments& arguments, report::JsonWriter& json);

}  // namespace fewest::web
