// Where a problem writes its answer, and its way to the solvers.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "fewest/budget.hpp"
#include "jugs/explore.hpp"
#include "jugs/solve.hpp"
#include "maze/level.hpp"
#include "report/screen.hpp"

namespace fewest::judges {

/// Thrown in place of an answer that is not known.
struct LimitReached {
  Stop stop = Stop::none;
  std::uint64_t lower_bound = 0;
};

/// Nothing where there is no way.
using Length = std::optional<std::uint64_t>;

struct Sheet {
  Length solve(const maze::Level& level) const;
  /// Solved, with its route, or unsolvable.
  jugs::Solution solve(const jugs::Puzzle& puzzle, const jugs::Question& question) const;
  Length solve(const jugs::Puzzle& puzzle, const jugs::Goal& goal) const;
  void visit_states(const jugs::Puzzle& puzzle, const jugs::StateVisitor& visit) const;

  /// A line with the length, or -1.
  void write(Length length) const;

  std::ostream& out;
  /// For all the cases of the input together.
  const Budget& budget;
  /// If set, each route that is found is also shown here, for a person.
  std::ostream* working = nullptr;
  report::Screen screen;
  /// What the reader passed over, for the user to hear of.
  std::vector<std::string> notes;
};

}  // namespace fewest::judges
