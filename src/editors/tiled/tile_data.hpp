// The five ways in which Tiled writes a rectangle of tiles.
#pragma once

#include "editors/scene.hpp"

namespace fewest::editors {

struct Format {
  Node encoding;
  Node compression;
};

/// The global tile numbers in `data`, which must be exactly as many as fill `box`. Throws
/// InputError.
NextRow read_tile_data(Node data, const Format& format, const Box& box);

}  // namespace fewest::editors
