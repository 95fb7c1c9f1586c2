// Sokoban levels, in the usual notation.
#pragma once

#include <string_view>
#include <vector>

#include "input/files.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// Its plates are called "target".
inline constexpr std::string_view sokoban_goal = "all target";

/// What its characters mean.
std::vector<Rule> sokoban_rules();

/// All of the file's levels, or the one whose number from 1, or whose title, is `choice`. Throws
/// InputError.
Pack read_sokoban(Source source, std::string_view choice);

}  // namespace fewest::input
