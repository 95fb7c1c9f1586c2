// A problem's output as a value, and two-jug moves in a judge's own words.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "judge/builtin/context.hpp"
#include "jugs/rules.hpp"

namespace fewest::judge {

/// The names for filling the first jug and the second, for emptying each, and for pouring from
/// each.
using MoveNames = std::array<std::string_view, 6>;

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
std::string length_line(Length length);

/// Calls `visit` for each line, until it returns false. Each move of a MoveLines counts as a state
/// against the budget, so this may throw AnswerUnknown.
void for_each_line(const Output& output, const Budget& budget,
                   const std::function<bool(std::string_view)>& visit);

/// Makes the move of that name, and returns false if there is none.
bool make_named_move(const jugs::Puzzle& puzzle, jugs::Amounts& held, const MoveNames& names,
                     std::string_view name);

/// Gives "its moves leave 1 and 5 in the jugs", for example.
Message wrong_final_amounts(const jugs::Amounts& held);

}  // namespace fewest::judge
