#include <iostream>

#include "api/levels.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "messages/replay.hpp"
#include "messages/usage.hpp"

namespace fewest::cli {
namespace {

input::Source written_moves(const Arguments& arguments) {
  const std::vector<std::string> words = arguments.values("MOVES");
  if (words.empty())
    throw input::InputError({}, msg::replay_needs_moves(), msg::see_help("replay"));
  if (words == std::vector<std::string>{"-"}) {
    if (arguments.value("FILE") != "-") return input::read_source("-");
    throw input::InputError({}, msg::both_from_standard_input(), {});
  }
  input::Source moves{"MOVES", ""};
  for (const std::string& word : words) moves.text += word + ' ';
  return moves;
}

/// `for_text` is what a game's text needs beside the replay.
Exit print_replay(const Arguments& arguments, const std::vector<input::Warning>& warnings,
                  const auto& level, const auto& replay, const auto&... for_text) {
  if (arguments.has("--json")) {
    print_json([&](auto& json) { report::write_replay_fields(json, level, replay); }, warnings);
  } else {
    report::write_replay_text(std::cout, level, replay, for_text..., standard_output_screen());
  }
  return replay.wins ? Exit::fine : Exit::fault;
}

Exit run_replay(const Arguments& arguments) {
  const input::Source moves = written_moves(arguments);
  const input::LevelFile file(input::disk(), *arguments.value("FILE"), level_options(arguments));
  if (file.has_game_levels()) {
    const input::GameLevel level = file.game_level(file.only_level());
    tell_warnings(level.warnings);
    return print_replay(arguments, level.warnings, level, api::replay(level, moves),
                        api::inspect(level));
  }
  const input::LoadedLevel loaded = load_and_warn(file);
  const auto replay = api::replay(loaded, moves);
  tell_guesses(loaded);
  return print_replay(arguments, loaded.warnings, loaded.level, replay);
}

}  // namespace

Command replay_command() {
  Command command{"replay", "Play a recorded solution, and say whether it wins"};
  command.add({{"FILE", "", "A maze or a game, or - for standard input"},
               {"MOVES", "",
                "U, D, L and R, and X for a game's action, in either case; 3R and 2(UL) repeat. @1 "
                "turns to another walker. - is standard input",
                true}});
  command.add(rule_parameters());
  command.add({{"--json", "", "Print one line of JSON"}});
  command.examples = {"fewest replay examples/games/colours.txt 2R --level 1",
                      "echo 'f0.F..1' | fewest replay - L 6R"};
  command.run = run_replay;
  return command;
}

}  // namespace fewest::cli
