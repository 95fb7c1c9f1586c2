// A jug puzzle and its goal from the words of a command line or a form, or from a file.
#pragma once

#include <string_view>

#include "input/files.hpp"
#include "jugs/puzzle.hpp"

namespace fewest::input {

// In a list, commas, semicolons or blanks part the amounts, and brackets may stand round them.
// Each function throws InputError, whose place is `field`, such as "--start", and the column.

/// Empty jugs with a tap, from their capacities: "3 5".
jugs::Puzzle read_capacities(std::string_view list, std::string_view field);

/// What each jug holds at first: "0,5".
jugs::Amounts read_start(std::string_view list, const jugs::Puzzle& puzzle, std::string_view field);

/// One amount or, for Kind::exactly, one for each jug, with "_" for any: "_,4". An amount that is
/// too large for its jug is a goal like any other, though never met.
jugs::Goal read_goal(jugs::Goal::Kind kind, std::string_view words, const jugs::Puzzle& puzzle,
                     std::string_view field);

struct JugsAndGoal {
  jugs::Puzzle puzzle;
  jugs::Goal goal;
};

/// The input of Baekjoon 14867: two capacities, and then the amount wanted in each jug.
JugsAndGoal read_two_jugs(const Source& source);

}  // namespace fewest::input
