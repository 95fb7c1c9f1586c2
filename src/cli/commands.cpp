#include "cli/commands.hpp"

namespace fewest::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  // maze

  // jugs

  // check

  // inspect

  // judge, gen, stress

  return commands;
}

}  // namespace fewest::cli
