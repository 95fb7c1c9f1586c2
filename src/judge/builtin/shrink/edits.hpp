// The ways to make an input smaller while it stays legal.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// The numbers of cases, cells, items, walls and so on, which are compared in that order. Every
/// edit that is taken lowers it, so shrinking ends.
using Weight = std::array<std::uint64_t, 7>;

Weight weight_of(const Input& input);

using GridEdit = std::function<void(CharGrid&)>;

/// Ways to cut this grid down or to simplify it, whether legal or not. The boldest come first.
std::vector<GridEdit> grid_edits(const CharGrid& grid);

using Edit = std::function<void(Input&)>;

/// The edits apply to this input only. The boldest come first.
std::vector<Edit> edits_for(const Input& input);

/// The input after the edit, if that is legal and weighs less.
std::optional<Input> edited(const Problem& problem, const Input& input, const Edit& edit);

}  // namespace fewest::judge
