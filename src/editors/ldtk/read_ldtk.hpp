#pragma once

#include <string_view>

#include "editors/documents/library.hpp"
#include "editors/scene.hpp"

namespace fewest::editors {

/// The level or the world called `choice` of an LDtk project, or with no choice, all of its
/// levels, joined by their positions. Throws InputError.
Scene read_ldtk(Node project, std::string_view choice, Library& library);

}  // namespace fewest::editors
