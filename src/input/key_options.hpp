// Which of a level's named keys are held from the start, and which are spent.
#pragma once

#include <string_view>
#include <vector>

#include "input/level_file.hpp"

namespace fewest::input {

/// "red, blue" as its items.
std::vector<std::string_view> items_in_list(std::string_view list);

/// A name that cannot be a key of this level is an InputError in an option. Any other name that
/// the level lacks is a Setting without a use.
void set_keys(LoadedLevel& loaded, const Legend& legend, const LevelOptions& options);

}  // namespace fewest::input
