// The questions of a check that are answered over the regions, where keys and doors can only help.
#pragma once

#include <vector>

#include "maze/check/check.hpp"
#include "maze/graph/winnability.hpp"

namespace fewest::maze {

/// Sets Check::stages and Check::reached.
void find_stages(const graph::Regions& regions, Budget& budget, Check& check);

/// Sets Check::needed_keys, Check::removable_keys and Check::removable_together, for a level that
/// can be won.
void find_keys_that_matter(const graph::Regions& regions, Budget& budget, Check& check);

/// In reading order. `win` is a shortest one.
std::vector<Bypass> find_bypasses(const graph::Regions& regions, const Route& win, Budget& budget);

}  // namespace fewest::maze
