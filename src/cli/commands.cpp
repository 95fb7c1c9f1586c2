#include "cli/commands.hpp"

namespace fewest::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(maze_command());
  commands.push_back(jugs_command());

  commands.push_back(check_command());

  commands.push_back(inspect_command());

  commands.push_back(judge_command());
  commands.push_back(gen_command());
  commands.push_back(stress_command());

  return commands;
}

}  // namespace fewest::cli
