#include "cli/commands.hpp"

namespace fewest::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(maze_command());
  commands.push_back(jugs_command());

  commands.push_back(check_command());

  commands.push_back(inspect_command());

  // judge, gen, stress

  return commands;
}

}  // namespace fewest::cli
