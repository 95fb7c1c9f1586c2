#include <algorithm>
#include <iostream>
#include <string>

#include "api/games.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/search_options.hpp"
#include "messages/game_reports.hpp"
#include "messages/usage.hpp"
#include "platform/interrupt.hpp"
#include "report/screen.hpp"

namespace fewest::cli {
namespace {

/// Solves one level of a file and prints it, alone or as a row of the table.
class GamePrinter {
 public:
  GamePrinter(const Arguments& arguments, const input::LevelFile& file)
      : arguments_(arguments), file_(file) {
    for (std::size_t index = 0; index < file.size(); ++index)
      name_width_ = std::max(name_width_, report::columns_of(printable(file.own_name_of(index))));
  }

  Exit solve(std::size_t index, const Options& options,
             const std::optional<OutputFile>& picture) const {
    const input::GameLevel level = file_.game_level(index);
    const auto detail =
        arguments_.has("--count") ? api::Detail::route_and_count : api::Detail::route;
    const report::GameAnswer answer = api::solve(level, options, detail);
    clear_progress();
    if (arguments_.has("--length-only")) {
      print_length(answer.solution.outcome, answer.solution.stop, answer.solution.length);
      if (is_table() && answer.outcome() == Outcome::stopped) std::cout << '\n';
    } else if (arguments_.has("--json")) {
      report::JsonWriter json(std::cout);
      report::write_game_fields(json.begin_object(), level, answer);
      json.end_object();
      std::cout << '\n';
    } else if (is_table()) {
      report::write_game_row(std::cout, padded_name(index), &answer, screen_);
    } else if (!picture || !picture->is_standard_output()) {
      report::write_game_text(std::cout, level, answer, screen_);
    }
    if (picture) picture->save(report::check_svg(level, {answer.solution}, screen_.language));
    return exit_for(answer.outcome());
  }

  /// A level that is refused keeps its line of the output, and holds up no other.
  Exit refuse(std::size_t index, const input::InputError& error) const {
    const std::string name = file_.name_of(index).value();
    tell(msg::in_part(error.message(), name));
    if (arguments_.has("--length-only")) {
      std::cout << '\n';
    } else if (arguments_.has("--json")) {
      report::JsonWriter json(std::cout);
      json.begin_object()
          .field("file", arguments_.value("FILE").value_or("-"))
          .field("level", name);
      json.field("outcome", "error").field("error", error.what()).end_object();
      std::cout << '\n';
    } else {
      report::write_game_row(std::cout, padded_name(index), nullptr, screen_);
    }
    return Exit::bad_input;
  }

  bool is_table() const { return file_.size() > 1; }

 private:
  /// As wide as the longest, so that the table's columns line up.
  std::string padded_name(std::size_t index) const {
    const std::string name = printable(file_.own_name_of(index));
    return name + std::string(name_width_ - report::columns_of(name), ' ');
  }

  const Arguments& arguments_;
  const input::LevelFile& file_;
  std::size_t name_width_ = 0;
  report::Screen screen_ = standard_output_screen();
};

Exit run_game(const Arguments& arguments) {
  arguments.at_most_one_of({"--json", "--length-only"});
  arguments.at_most_one_of({"--count", "--length-only"});
  const auto picture = picture_file(arguments);
  const Options options = search_options(arguments);
  const std::string path = arguments.value("FILE").value_or("-");
  const input::LevelFile file(input::disk(), path, level_options(arguments));
  if (!file.has_game_levels())
    throw input::InputError({path}, msg::is_not_a_game(), msg::use_maze_command());
  const GamePrinter printer(arguments, file);
  if (picture || !printer.is_table()) return printer.solve(file.only_level(), options, picture);

  Exit exit = Exit::fine;
  for (std::size_t index = 0; index < file.size(); ++index) {
    if (platform::interrupted()) return cut_short(exit);
    try {
      exit = worst_exit(exit, printer.solve(index, options, std::nullopt));
    } catch (const input::InputError& error) {
      exit = worst_exit(exit, printer.refuse(index, error));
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
        "What the things in a level mean (default: a fewest.toml beside or above it)"},
       {"--count", "", "Also count the shortest routes"},
       {"--length-only", "", "Print the number alone, or -1 if there is no way"},
       {"--json", "", "Print a line of JSON for each level"},
       {"--svg", "FILE", "Save a picture of one level; - prints it in place of the report"}});
  command.add(search_parameters());
  command.examples = {"fewest game examples/games/colours.txt",
                      "fewest game examples/games/mirror.txt --level 1 --svg mirror.svg"};
  command.run = run_game;
  return command;
}

}  // namespace fewest::cli
