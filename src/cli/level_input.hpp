// What the commands on levels share: the rule options, and what goes with reading a level.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "input/level_file.hpp"
#include "report/json_writer.hpp"

namespace fewest::cli {

/// --goal, --have, --spent, --as and the like.
std::vector<Parameter> rule_parameters();
input::LevelOptions level_options(const Arguments& arguments);

void tell_warnings(const std::vector<input::Warning>& warnings);
/// The file's one maze. Its warnings are told even if it is refused.
input::LoadedLevel load_and_warn(const input::LevelFile& file);
/// The warnings that load_and_warn() holds back until there is an answer, since a refusal would
/// say the same.
void tell_guesses(const input::LoadedLevel& loaded);

/// What --length-only prints.
void print_length(Outcome outcome, Stop stop, std::uint64_t length);
/// Says that Ctrl-C has left some levels out, and gives the exit code of such a run.
Exit cut_short(Exit so_far);

/// Closes an object, with the field "warnings" if there are any.
void end_with_warnings(report::JsonWriter& json, const std::vector<input::Warning>& warnings);

}  // namespace fewest::cli
