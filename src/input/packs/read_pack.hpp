// Levels where games keep them: several to a text file, in JSON of their own, or in source code.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "input/files.hpp"
#include "input/scene.hpp"

namespace fewest::input {

/// All of the file's levels, or the one whose name or number is `choice`. The rules say which tiles
/// are starts. Nothing if the file is for another reader: a text of one grid, unless
/// `takes_one_grid`, or JSON without any. Throws InputError.
std::optional<Pack> read_pack(const std::shared_ptr<const Source>& source,
                              const std::vector<Rule>& rules, std::string_view choice,
                              bool takes_one_grid);

}  // namespace fewest::input
