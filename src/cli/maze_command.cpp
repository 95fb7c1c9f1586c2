#include <iostream>

#include "api/levels.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/search_options.hpp"
#include "input/input_error.hpp"
#include "messages/common.hpp"
#include "messages/levels.hpp"
#include "messages/routes.hpp"
#include "report/check_findings.hpp"
#include "report/maze_report.hpp"
#include "report/maze_svg.hpp"
#include "report/outcome.hpp"

namespace fewest::cli {
namespace {

std::string picture_of(const maze::Level& level, const maze::Solution& solution) {
  report::Overlay overlay;
  if (solution.outcome == Outcome::stopped) {
    overlay.caption = msg::as_sentence(report::describe_best_win(level, solution));
  }
  return report::maze_svg(level, solution, report::headline(level, solution), overlay,
                          standard_output_screen().language);
}

Exit run_maze(const Arguments& arguments) {
  arguments.at_most_one_of({"--json", "--length-only"});
  arguments.at_most_one_of({"--count", "--length-only"});
  const auto picture = picture_file(arguments);
  const std::string path = arguments.value("FILE").value_or("-");
  const bool draws = picture && picture->is_standard_output();
  const Options options = search_options(arguments);
  const input::LoadedLevel loaded = load_and_warn({input::disk(), path, level_options(arguments)});
  const maze::Level& level = loaded.level;
  api::Detail detail = arguments.has("--count") ? api::Detail::route_and_count : api::Detail::route;
  if (arguments.has("--length-only") && !picture) detail = api::Detail::length;
  const maze::Answer answer = api::solve(loaded, options, detail);
  clear_progress();
  tell_guesses(loaded);
  const bool has_picture =
      answer.solution.outcome != Outcome::stopped || !answer.solution.best_route.empty();
  if (arguments.has("--length-only")) {
    if (const auto unmatched = unmatched_on_route(level, answer.solution); !unmatched.empty())
      tell(msg::at_place(loaded.file, msg::warning(report::describe_unmatched(level, unmatched))));
    print_length(answer.solution.outcome, answer.solution.stop, answer.solution.length);
  } else if (arguments.has("--json")) {
    report::JsonWriter json(std::cout);
    report::write_maze_fields(json.begin_object(), level, answer);
    end_with_warnings(json, loaded.warnings);
    std::cout << '\n';
  } else if (!draws || !has_picture) {
    report::write_maze_text(std::cout, level, answer, standard_output_screen());
  }
  if (picture && has_picture) picture->save(picture_of(level, answer.solution));
  return exit_for(answer.outcome());
}

}  // namespace

Command maze_command() {
  Command command{"maze", "Find the fewest moves through a maze of keys and doors"};
  command.add({{"FILE", "",
                "A text grid, a Sokoban file, a Tiled map or an LDtk project (default, or -: "
                "standard input). In a "
                "text grid . is floor, # wall, 0 or @ a start, 1 an exit, a-z keys, A-Z doors, "
                "arrows one-ways and 2-9 teleports"}});
  command.add(rule_parameters());
  command.add({{"--count", "", "Also count the shortest routes"},
               {"--length-only", "", "Print the number alone, or -1 if there is no way"},
               {"--json", "", "Print one line of JSON"},
               {"--svg", "FILE", "Save a picture; - prints it in place of the report"}});
  command.add(search_parameters());
  command.examples = {"fewest maze examples/moonrise.txt", "echo 'f0.F..1' | fewest maze --json",
                      "echo 'S.*E' | fewest maze --as S=start --as E=exit --as '*=floor'"};
  command.run = run_maze;
  return command;
}

}  // namespace fewest::cli
