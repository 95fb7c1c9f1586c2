// What `maze`, `check` and `inspect` share: the rule options, and what goes with reading a level.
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

/// Closes an object, with the field "warnings" if there are any.
void end_with_warnings(report::JsonWriter& json, const std::vector<input::Warning>& warnings);

}  // namespace fewest::cli
