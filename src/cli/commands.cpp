#include "cli/commands.hpp"

namespace fewest::cli {

std::vector<Command> all_commands() {
  return {maze_command(),  jugs_command(), check_command(), inspect_command(),
          judge_command(), gen_command(),  stress_command()};
}

}  // namespace fewest::cli
