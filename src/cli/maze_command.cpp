#include <iostream>

#include "api/levels.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/search_options.hpp"
#include "messages/common.hpp"
#include "messages/levels.hpp"
#include "report/check_findings.hpp"
#include "report/maze_report.hpp"

namespace fewest::cli {
namespace {

Exit run_maze(const Arguments& arguments) {
  const Presentation form(arguments);
  const Options options = search_options(arguments);
  const std::string path = arguments.value("FILE").value_or("-");
  const input::LoadedLevel loaded = load_and_warn({input::disk(), path, level_options(arguments)});
  const maze::Level& level = loaded.level;
  api::Detail detail = arguments.has("--count") ? api::Detail::route_and_count : api::Detail::route;
  if (form.is_length_only && !form.picture) detail = api::Detail::length;
  const maze::Answer answer = api::solve(loaded, options, detail);
  const maze::Solution& solution = answer.solution;
  clear_progress();
  tell_guesses(loaded);
  const bool has_picture = solution.outcome != Outcome::stopped || !solution.best_route.empty();
  if (form.is_length_only) {
    if (const auto unmatched = unmatched_on_route(level, answer.route); !unmatched.empty())
      tell(msg::at_place(loaded.file, msg::warning(report::describe_unmatched(level, unmatched))));
    print_length(solution.outcome, solution.length,
                 report::stopped_sentence(solution.stop, solution.length));
  } else if (form.is_json) {
    print_json([&](auto& json) { report::write_maze_fields(json, level, answer); },
               loaded.warnings);
  } else if (form.has_text() || !has_picture) {
    report::write_maze_text(std::cout, level, answer, form.screen);
  }
  if (form.picture && has_picture)
    form.picture->save(report::answer_svg(level, solution, form.screen.language));
  return exit_for(answer.outcome());
}

}  // namespace

Command maze_command() {
  Command command{"maze", "Find the fewest moves through a maze of keys and doors"};
  command.add({{"FILE", "",
                "A text grid, a Sokoban file, a pack, a Tiled map or an LDtk project (default, or "
                "-: standard input). In a text grid . is floor, # wall, 0 or @ a start, 1 an exit, "
                "a-z keys, A-Z doors, arrows one-ways and 2-9 teleports"}});
  command.add(rule_parameters());
  command.add(answer_parameters());
  command.add(search_parameters());
  command.examples = {"fewest maze examples/moonrise.txt", "echo 'f0.F..1' | fewest maze --json",
                      "echo 'S.*E' | fewest maze --as S=start --as E=exit --as '*=floor'"};
  command.run = run_maze;
  return command;
}

}  // namespace fewest::cli
