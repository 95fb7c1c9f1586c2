// The commands. Each is defined in NAME_command.cpp.
#pragma once

#include "cli/command.hpp"

namespace fewest::cli {

Command maze_command();
Command game_command();
Command jugs_command();
Command check_command();
Command inspect_command();
Command replay_command();
Command judge_command();
Command gen_command();
Command stress_command();

}  // namespace fewest::cli
