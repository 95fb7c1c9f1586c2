// What the page can ask for. web/src/solver/protocol.ts describes each result.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "fewest/options.hpp"
#include "input/level_file.hpp"
#include "report/json_writer.hpp"

namespace fewest::web {

/// The fields of a puzzle, as text. A name that begins with '/' is the path of a dropped file.
using Arguments = std::map<std::string, std::string, std::less<>>;

/// The page's limits, with progress sent to the page.
Options search_options();

/// The level of a call: a dropped file if it has a "path", and else the text of its "maze".
input::LoadedLevel level_of(const Arguments& arguments);
/// The same, except that a dropped level need not be fit to solve, and has its unmatched things.
input::LoadedLevel inspected_level_of(const Arguments& arguments);

/// An object with the message in each language.
void write_message(report::JsonWriter& json, const Message& message);
/// An error or a warning, with the field or the file that it is about.
void write_remark(report::JsonWriter& json, const input::Place& place, const Message& cause,
                  const Message& hint);

// Each of these writes one JSON value, or throws InputError.

void files_survey(const Arguments& arguments, report::JsonWriter& json);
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
void jugs_solve(const Arguments& arguments, report::JsonWriter& json);

}  // namespace fewest::web
