// Two-jug routes in a judge's own words: written, and replayed to check a program's.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "judges/sheet.hpp"
#include "jugs/rules.hpp"

namespace fewest::judges {

/// For filling the first jug and the second, emptying each, and pouring from each.
using MoveNames = std::array<std::string_view, 6>;

/// A line a move, in constant memory. A route can be as long as the jugs are large, so each move
/// counts as a state against the sheet's limits.
void write_moves(const jugs::Puzzle& puzzle, const jugs::Route& route, const MoveNames& names,
                 const Sheet& sheet);

/// Makes the move of that name. False if there is none.
bool make_named_move(const jugs::Puzzle& puzzle, jugs::Amounts& held, const MoveNames& names,
                     std::string_view name);

/// "its moves leave 1 and 5 in the jugs".
std::string ends_elsewhere(const jugs::Amounts& held);

}  // namespace fewest::judges
