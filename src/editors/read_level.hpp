// Any level file, through a legend, to a level.
#pragma once

#include <string>
#include <vector>

#include "editors/documents/library.hpp"
#include "editors/legend/legend.hpp"
#include "editors/reading.hpp"
#include "text/files.hpp"

namespace fewest::editors {

/// A text grid, a Tiled map or an LDtk project, told apart by content. `short_rules` are those of
/// --as, and come before the legend's. Throws InputError.
Reading read_level(text::Source source, const Legend& legend,
                   const std::vector<std::string>& short_rules = {},
                   Tallies tallies = Tallies::skip, Library&& library = {});

}  // namespace fewest::editors
