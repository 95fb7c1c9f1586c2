// For the callers that have not moved to LevelFile.
#pragma once

#include "input/level_file.hpp"

namespace fewest::input {

/// Throws InputError, which may be UnfitLevel or SeparateLevels.
LoadedLevel load_level(const Files& files, const std::string& path, const LevelOptions& options);
LoadedLevel inspect_level(const Files& files, const std::string& path, const LevelOptions& options);

}  // namespace fewest::input
