// How a designer names the place of a finding in a maze.
#pragma once

#include "maze/model/level.hpp"
#include "search/policy.hpp"

namespace fewest::maze {

using search::FindingKind;
using search::Policy;

/// A cell goes by ROW,COLUMN as in the JSON, by its place in the words of the report, and by the
/// name of its key or its object. `level` must outlive the result.
search::NamesPlace names_of(const Level& level, Cell cell);

}  // namespace fewest::maze
