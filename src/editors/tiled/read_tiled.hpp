#pragma once

#include "editors/documents/library.hpp"
#include "editors/scene.hpp"

namespace fewest::editors {

/// A Tiled map, in XML or JSON. Throws InputError.
Scene read_tiled(Node map, Library& library);

}  // namespace fewest::editors
