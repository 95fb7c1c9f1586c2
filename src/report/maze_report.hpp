// The answer for a maze, for a person and as JSON.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "fewest/options.hpp"
#include "maze/level.hpp"
#include "maze/replay.hpp"
#include "maze/route.hpp"
#include "report/screen.hpp"

namespace fewest::report {

struct MazeAnswer {
  maze::Solution solution;
  maze::Replay route;
  /// Why an unsolvable maze is so.
  std::string reason;
  /// How many shortest routes there are, in decimal, if that was asked.
  std::optional<std::string> count;
};

/// Replays the route of a solution that kept it, or finds the reason why there is none. Throws
/// std::logic_error rather than give a route that does not win.
MazeAnswer answer_for(const maze::Level& level, maze::Solution solution,
                      const Options& options = {});

/// "7 moves to the exit", "Unsolvable" or "Unknown".
std::string headline(const maze::Level& level, const MazeAnswer& answer);

void write_maze_text(std::ostream& out, const maze::Level& level, const MazeAnswer& answer,
                     const Screen& screen);

/// One object, and a line end.
void write_maze_json(std::ostream& out, const maze::Level& level, const MazeAnswer& answer);

}  // namespace fewest::report
