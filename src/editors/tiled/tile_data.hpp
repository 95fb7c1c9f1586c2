// The five ways in which Tiled writes a rectangle of tiles.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "editors/documents/document.hpp"

namespace fewest::editors {

struct Format {
  Node encoding;
  Node compression;
};

/// Exactly `count` global tile numbers from `data`. Throws InputError.
std::vector<std::uint32_t> read_tile_data(Node data, const Format& format, std::size_t count);

}  // namespace fewest::editors
