#pragma once

#include <cstdint>

namespace fewest::maze::analysis {

/// How far a search for a route goes at a time. Hops, from one key or door to the next, are far
/// fewer than steps, but need a flood from each. Where that is dear, `best` first tries steps, for
/// about as long as the floods would take.
enum class Stride : std::uint8_t { best, hops, steps };

}  // namespace fewest::maze::analysis
