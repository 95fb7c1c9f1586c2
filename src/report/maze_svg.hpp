// The picture of a level.
#pragma once

#include <string>
#include <string_view>

#include "maze/level.hpp"
#include "maze/replay.hpp"

namespace fewest::report {

/// A whole SVG file: the level under `title` (plain text), with `route` on it unless that has no
/// legs, and a key to the marks.
std::string maze_svg(const maze::Level& level, const maze::Replay& route, std::string_view title);

}  // namespace fewest::report
