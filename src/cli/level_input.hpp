// From a path and the rule options to a level.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "maze/level.hpp"

namespace fewest::cli {

/// --goal, --have, --spent, --as and the like.
std::vector<Parameter> rule_parameters();

struct LoadedLevel {
  std::string name;
  maze::Level level;
  /// For standard error.
  std::vector<std::string> notes;
  /// The findings that the legend accepts, each as NAME[:PLACE].
  std::vector<std::string> allowed;
};

/// The level has its goal and keeps within the stated limits. Throws InputError. May be called
/// from several threads.
LoadedLevel load_level(const std::string& path, const Arguments& arguments);

}  // namespace fewest::cli
