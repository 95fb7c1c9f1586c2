// The levels in the files of Tiled and LDtk. Each function throws InputError.
#pragma once

#include <string>
#include <vector>

#include "input/loaded_level.hpp"

namespace fewest::input {

/// The absolute paths of the maps in the world at `path`.
std::vector<std::string> maps_of_world(const Files& files, const std::string& path);

/// The levels of an editor's file. The rules decide whether the rooms of a project are one level.
Pack read_editor_file(const Files& files, Source source, const Legend& legend,
                      const std::vector<Rule>& rules);

}  // namespace fewest::input
