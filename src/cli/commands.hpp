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

/// Runs the command that the words ask for, or prints the help or the version. They lack the
/// program's name. Throws InputError.
Exit parse_and_run(std::vector<std::string> words);

}  // namespace fewest::cli
