// The ways to make an input smaller while it stays legal.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "judges/problem.hpp"

namespace fewest::judges {

/// Cases, cells, items, walls and so on, compared in that order. Every edit that is taken lowers
/// it, so shrinking ends.
using Weight = std::array<std::uint64_t, 7>;

Weight weight_of(const Input& input);

using Edit = std::function<void(Input&)>;

/// The boldest first. They are for this input only.
std::vector<Edit> edits_for(const Input& input);

/// Nothing unless the result is legal and lighter.
std::optional<Input> edited(const Problem& problem, const Input& input, const Edit& edit);

}  // namespace fewest::judges
