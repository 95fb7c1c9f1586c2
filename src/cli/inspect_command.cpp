#include <iostream>

#include "api/levels.hpp"
#include "api/survey.hpp"
#include "base/unicode.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "input/starter/starter_legend.hpp"
#include "messages/usage.hpp"
#include "report/inspection.hpp"

namespace fewest::cli {
namespace {

Exit write_legend(const Arguments& arguments) {
  const auto paths = api::Survey(input::disk(), arguments.values("FILE"), {}).level_paths();
  std::cout << input::starter_legend(input::disk(), paths, arguments.value("--level").value_or(""));
  return Exit::fine;
}

Exit inspect_game(const input::LevelFile& file) {
  std::vector<input::GameLevel> levels;
  std::vector<game::Relevance> relevances;
  relevances.reserve(file.size());
  for (std::size_t index = 0; index < file.size(); ++index)
    relevances.push_back(api::inspect(levels.emplace_back(file.game_level(index))));
  report::write_inspection(std::cout, levels, relevances, standard_output_screen());
  std::cout.flush();
  for (const input::GameLevel& level : levels) tell_warnings(level.warnings);
  return Exit::fine;
}

/// Its levels are shown one at a time, with --level. Here only their errors are told.
Exit inspect_pack(const input::LevelFile& file) {
  Exit exit = Exit::fine;
  for (std::size_t index = 0; index < file.size(); ++index) {
    try {
      const input::LoadedLevel loaded = file.inspect(index);
      if (!loaded.errors.empty()) throw input::InputError(loaded.errors.front());
    } catch (const input::InputError& error) {
      tell(msg::in_part(error.message(), file.own_name_of(index)));
      exit = Exit::bad_input;
    }
  }
  return exit;
}

Exit run_inspect(const Arguments& arguments) {
  if (arguments.has("--write-legend")) return write_legend(arguments);
  if (arguments.values("FILE").size() > 1) {
    throw input::InputError({}, msg::argument_too_many(printable(arguments.values("FILE")[1])),
                            msg::inspect_one_level());
  }
  const input::LevelFile file(input::disk(), arguments.value("FILE").value_or("-"),
                              level_options(arguments));
  for (const Message& grid : file.listing())
    std::cout << grid.in(standard_output_screen().language) << '\n';
  if (!file.listing().empty()) std::cout << '\n' << std::flush;
  if (file.holds_grids() && file.size() > 1 && !file.has_game_levels()) return inspect_pack(file);
  if (file.has_game_levels()) return inspect_game(file);
  const input::LoadedLevel loaded = file.inspect(file.only_level());
  report::write_inspection(std::cout, loaded, standard_output_screen());
  std::cout.flush();
  tell_warnings(loaded.warnings);
  for (const input::InputError& error : loaded.errors) tell(error.message());
  return loaded.errors.empty() ? Exit::fine : Exit::bad_input;
}

}  // namespace

Command inspect_command() {
  Command command{"inspect", "Show a level or a game as it was understood"};
  command.add(
      {{"FILE", "",
        "A text grid, a Sokoban file, a pack, a Tiled map, an LDtk project or a game "
        "(default, or -: standard input). With --write-legend, any number of them, or folders",
        true}});
  command.add(rule_parameters());
  command.add({{"--write-legend", "",
                "Print a starter legend, with a rule for each kind of thing that is found"}});
  command.examples = {"fewest inspect examples/editors/cellar.tmx",
                      "fewest inspect examples/editors/tower/tower.ldtk --level Roof",
                      "fewest inspect examples/editors --write-legend"};
  command.run = run_inspect;
  return command;
}

}  // namespace fewest::cli
