#pragma once

#include <vector>

#include "editors/legend/rule.hpp"
#include "editors/reading.hpp"
#include "text/files.hpp"

namespace fewest::editors {

/// A text grid, in which `rules` stand before the standard notation. Throws InputError.
Reading read_text_grid(const text::Source& source, const std::vector<Rule>& rules, Tallies tallies);

}  // namespace fewest::editors
