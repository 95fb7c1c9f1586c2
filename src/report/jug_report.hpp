// The answer to a jug puzzle, for a person and in JSON. For people, the jugs are A, B, C and so on.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

#include "jugs/explore.hpp"
#include "jugs/solve.hpp"
#include "messages/message.hpp"
#include "report/screen.hpp"

namespace fewest::report {

/// A puzzle, what was asked of it and what came of that.
struct JugAnswer {
  const jugs::Puzzle& puzzle;
  const jugs::Question& question;
  const jugs::Solution& solution;
};

/// A longer route is left out of the JSON.
inline constexpr std::uint64_t max_jug_moves_in_json = 1'000'000;

/// A line a move, shortened on a terminal. It takes constant memory, and ends early if `out` fails.
void write_jug_text(std::ostream& out, const JugAnswer& answer, const Screen& screen);
void write_jug_text(std::ostream& out, const jugs::Exploration& found, const Screen& screen);

/// One object and a line end.
void write_jug_json(std::ostream& out, const JugAnswer& answer);
void write_jug_json(std::ostream& out, const jugs::Exploration& found);

/// The jugs after each move; of a long route, the two ends.
std::string jug_svg(const JugAnswer& answer, Language language = Language::english);
/// The layers as a bar chart.
std::string jug_svg(const jugs::Exploration& found, Language language = Language::english);

}  // namespace fewest::report
