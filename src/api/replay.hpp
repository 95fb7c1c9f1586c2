// Plays a recorded solution by all of a level's rules, up to a win. Each throws InputError.
#pragma once

#include "input/loaded_level.hpp"
#include "report/replay_report.hpp"

namespace fewest::api {

/// Every other reading of the file must agree on whether the moves win.
report::MazeReplay replay(const input::LoadedLevel& loaded, const input::Source& moves);
report::GameReplay replay(const input::GameLevel& level, const input::Source& moves);

}  // namespace fewest::api
