// What a problem has at hand while it answers an input: the solvers, and a place to show routes.
#pragma once

#include <functional>
#include <iosfwd>
#include <variant>

#include "fewest/budget.hpp"
#include "input/files.hpp"
#include "judge/builtin/case.hpp"
#include "jugs/solve.hpp"
#include "maze/model/route.hpp"
#include "report/screen.hpp"

namespace fewest::judge {

struct Problem;

/// Thrown in place of an answer that is not known.
struct AnswerUnknown {
  Stop stop = Stop::none;
  std::uint64_t lower_bound = 0;
};

/// The six moves of two jugs, and a judge's names for them in that order.
inline constexpr std::array two_jug_moves{jugs::Move::fill(0),    jugs::Move::fill(1),
                                          jugs::Move::empty(0),   jugs::Move::empty(1),
                                          jugs::Move::pour(0, 1), jugs::Move::pour(1, 0)};
using MoveNames = std::array<std::string_view, two_jug_moves.size()>;

/// A line for each move. A route can be as long as the jugs are large, so it is not spelled out
/// until it is written.
struct MoveLines {
  jugs::Puzzle puzzle;
  jugs::Route route;
  MoveNames names;
};

/// The lines of an output, without their ends.
using Output = std::vector<std::variant<std::string, MoveLines>>;

/// The length in digits, or "-1".
inline std::string length_line(Length length) { return length ? std::to_string(*length) : "-1"; }

/// Shows a person that the answer to a case is right. A long route is cut short.
struct WitnessWriter {
  void write(const maze::Level& level, const maze::Route& route, const MazeStyle& style,
             std::uint64_t deadline) const;
  void write(const jugs::Puzzle& puzzle, const jugs::Question& question,
             const jugs::Solution& solution) const;
  /// The cells of a route across the grid, from the first to the last.
  void write(const CharGrid& grid, const std::vector<int>& cells) const;
  void write(const Message& line) const;

  std::ostream& out;
  const report::Screen& screen;
};

/// Every function throws AnswerUnknown if the budget runs out.
struct Context {
  /// A route that takes `deadline` moves or more does not count.
  Length solve(const maze::Level& level, std::uint64_t deadline = unlimited) const;
  /// The solution is solved, with its route, or unsolvable.
  jugs::Solution solve(const jugs::Puzzle& puzzle, const jugs::Question& question) const;
  Length solve(const Crossing& crossing) const;

  /// Calls `visit` for each line, until it returns false. Each move counts as a state.
  void for_each_line(const Output& output,
                     const std::function<bool(std::string_view)>& visit) const;

  const Problem& problem;
  input::Source source;
  /// All the cases of the input share it.
  const Budget budget;
  /// It is null where the output alone is wanted.
  const WitnessWriter* witnesses = nullptr;
  /// What the reader passed over, for the user to hear of.
  std::vector<Message> notes;
};

/// The witness of each case of a legal input that has one, under its title.
void write_witnesses(std::ostream& out, const Problem& problem, const std::string& input,
                     const report::Screen& screen);

}  // namespace fewest::judge
