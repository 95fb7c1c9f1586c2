// The five ways in which Tiled writes a rectangle of tiles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "input/documents/document.hpp"

namespace fewest::input {

/// The global tile numbers in `data`, of which there must be `count`. `holder` gives their encoding
/// and compression. Throws InputError.
std::vector<std::uint32_t> read_tile_data(Node data, Node holder, std::size_t count);

}  // namespace fewest::input
