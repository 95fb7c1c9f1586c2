// A problem's way to the solvers, and what answering an input gives besides the output.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "fewest/budget.hpp"
#include "judge/builtin/char_grid.hpp"
#include "jugs/explore.hpp"
#include "jugs/solve.hpp"
#include "maze/model/level.hpp"
#include "maze/model/route.hpp"
#include "messages/message.hpp"

namespace fewest::judge {

/// Thrown in place of an answer that is not known.
struct AnswerUnknown {
  Stop stop = Stop::none;
  std::uint64_t lower_bound = 0;
};

/// The fewest moves. It is empty where there is no way.
using Length = std::optional<std::uint64_t>;

/// The length in any search's result. Throws AnswerUnknown if the search stopped.
Length length_in(const auto& result) {
  if (result.outcome == Outcome::stopped) throw AnswerUnknown{result.stop, result.length};
  return result.outcome == Outcome::solved ? Length(result.length) : std::nullopt;
}

struct MazeRoute {
  maze::Level level;
  maze::Route route;
  /// It is set if the route takes this many moves or more, and so does not count.
  std::optional<std::uint64_t> missed_deadline;
};

struct JugRoute {
  jugs::Puzzle puzzle;
  jugs::Question question;
  jugs::Solution solution;
};

/// Rows and columns count from 0.
struct RowAndColumn {
  std::uint32_t row = 0;
  std::uint32_t column = 0;
};

struct ReachedDocuments {
  std::vector<RowAndColumn> positions;
};

/// The cells of a route across a grid, from the first to the last.
struct GridWalk {
  CharGrid grid;
  std::vector<int> cells;
};

/// The positions of a route along a line. The single steps between the first two are left out.
struct LineWalk {
  std::vector<std::uint64_t> positions;
};

/// What shows a person that the answer to one case is right.
using Witness = std::variant<MazeRoute, JugRoute, ReachedDocuments, GridWalk, LineWalk>;

/// Every search throws AnswerUnknown if the budget runs out.
struct JudgeContext {
  Length solve(const maze::Level& level);
  /// The solution is solved, with its route, or unsolvable.
  jugs::Solution solve(const jugs::Puzzle& puzzle, const jugs::Question& question);
  Length solve(const jugs::Puzzle& puzzle, const jugs::Goal& goal);
  void visit_states(const jugs::Puzzle& puzzle, const jugs::StateVisitor& visit) const;

  /// All the cases of the input share it.
  const Budget& budget;
  bool keeps_witnesses = false;
  std::vector<Witness> witnesses;
  /// What the reader passed over, for the user to hear of.
  std::vector<Message> notes;
};

}  // namespace fewest::judge
