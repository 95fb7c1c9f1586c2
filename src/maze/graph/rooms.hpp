#pragma once

#include "maze/graph/history.hpp"
#include "maze/graph/meter.hpp"
#include "maze/graph/network.hpp"
#include "maze/graph/tally.hpp"

namespace fewest::maze::graph {

/// Replaces each stretch of open floor that has few ports (doorways, keys, starts and finishes)
/// by a link between every two of them. The spots inside are left without links.
/// False if there is none.
bool bypass_rooms(Network& network, History& history, Meter& meter, Tally& tally);

}  // namespace fewest::maze::graph
