#include <algorithm>
#include <iostream>
#include <string>

#include "api/levels.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/search_options.hpp"
#include "messages/game_reports.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"

namespace fewest::cli {
namespace {

/// Solves a level and prints it: as a row of the table if it has a `row_name`, and else alone.
Exit solve_game_level(const input::GameLevel& level, const Options& options,
                      const Presentation& form, bool counts,
                      const std::optional<std::string>& row_name) {
  tell_warnings(level.warnings);
  const bool is_drawn = form.picture || (form.has_text() && !row_name);
  const api::Detail detail = is_drawn ? api::Detail::route : api::Detail::length;
  const report::GameAnswer answer =
      api::solve(level, options, counts ? api::Detail::route_and_count : detail);
  const game::Solution& solution = answer.solution;
  clear_progress();
  if (form.is_length_only) {
    print_length(solution.outcome, solution.length,
                 report::stopped_sentence(solution.stop, solution.length));
    if (row_name && solution.outcome == Outcome::stopped) std::cout << '\n';
  } else if (form.is_json) {
    print_json([&](auto& json) { report::write_game_fields(json, level, answer); }, level.warnings);
  } else if (row_name) {
    report::write_game_row(std::cout, *row_name, &answer, form.screen);
  } else if (form.has_text()) {
    report::write_game_text(std::cout, level, answer, form.screen);
  }
  if (form.picture) form.picture->save(report::answer_svg(level, answer, form.screen.language));
  return exit_for(answer.outcome());
}

/// Each is as wide as the longest, so that the table's columns line up.
std::vector<std::string> row_names(const input::LevelFile& file) {
  std::vector<std::string> names;
  std::size_t width = 0;
  for (std::size_t index = 0; index < file.size(); ++index)
    width =
        std::max(width, report::columns_of(names.emplace_back(printable(file.own_name_of(index)))));
  for (std::string& name : names) name.append(width - report::columns_of(name), ' ');
  return names;
}

Exit run_game(const Arguments& arguments) {
  const Presentation form(arguments);
  const Options options = search_options(arguments);
  const bool counts = arguments.has("--count");
  const std::string path = arguments.value("FILE").value_or("-");
  const input::LevelFile file(input::disk(), path, level_options(arguments));
  if (!file.has_game_levels())
    throw input::InputError({path}, msg::is_not_a_game(), msg::use_maze_command());
  if (form.picture || file.size() == 1)
    return solve_game_level(file.game_level(file.only_level()), options, form, counts,
                            std::nullopt);

  const std::vector<std::string> names = row_names(file);
  Exit exit = Exit::fine;
  for (std::size_t index = 0; index < file.size(); ++index) {
    if (platform::interrupted()) return cut_short(exit);
    try {
      exit = worst_exit(
          exit, solve_game_level(file.game_level(index), options, form, counts, names[index]));
    } catch (const input::InputError& error) {
      // A level that is refused keeps its line of the output, and holds up no other.
      exit = Exit::bad_input;
      tell(msg::in_part(error.message(), file.own_name_of(index)));
      if (form.is_length_only) std::cout << '\n';
      if (form.has_text()) report::write_game_row(std::cout, names[index], nullptr, form.screen);
      if (form.is_json) {
        print_json([&](report::JsonWriter& json) {
          json.field("file", path).field("level", file.own_name_of(index));
          json.field("outcome", "error").field("error", error.what());
        });
      }
    }
    std::cout.flush();
  }
  return exit;
}

}  // namespace

Command game_command() {
  Command command{"game", "Find the fewest moves through the levels of a PuzzleScript game"};
  command.add(
      {{"FILE", "",
        "The game's source (default, or -: standard input). Each level has the whole of "
        "--max-seconds"},
       {"--level", "N",
        "One level, by its name or from 1, with its boards (default: a table of all)"},
       {"--rules", "GAME", "Play the levels of any other file by the rules of this game"},
       {"--as", "WHAT=object:NAME", "With --rules, say which object a tile or a thing is", true},
       {"--legend", "FILE|none",
        "What the things in a level mean (default: a fewest.toml beside or above it)"}});
  command.add(answer_parameters());
  command.add(search_parameters());
  command.examples = {"fewest game examples/games/colours.txt",
                      "fewest game examples/games/mirror.txt --level 1 --svg mirror.svg"};
  command.run = run_game;
  return command;
}

}  // namespace fewest::cli
