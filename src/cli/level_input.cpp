#include "cli/level_input.hpp"

#include "report/level_words.hpp"
#include "text/format.hpp"
#include "text/read_maze.hpp"
#include "text/rule_options.hpp"

namespace fewest::cli {

std::vector<Parameter> rule_parameters() {
  return {{"--goal", "GOAL", "exit (the default), keys or keys-then-exit"},
          {"--have", "LETTERS", "Keys held from the start, one for each repeat"},
          {"--spent", "LETTERS|all", "Keys that a door uses up"},
          {"--as", "CHAR=ROLE",
           "Read another notation: floor, wall, start, exit, key:a, door:a, button:a, up, down, "
           "left, right or teleport",
           true}};
}

LoadedLevel load_level(const std::string& path, const Arguments& arguments) {
  text::Notation notation = text::Notation::standard();
  for (const std::string& rule : arguments.values("--as")) notation.assign(rule);
  const text::Source source = text::read_source(path);
  text::TextMaze maze = text::read_maze(source, notation);

  LoadedLevel loaded{source.name, std::move(maze.level), std::move(maze.notes)};
  text::hold_keys(loaded.level, arguments.value("--have").value_or(""));
  text::spend_keys(loaded.level, arguments.value("--spent").value_or(""));
  if (const auto goal = arguments.value("--goal")) {
    loaded.level.goal = report::goal_named(*goal);
  } else if (text::default_goal(loaded.level, maze.starts_at_sign, loaded.name) ==
             maze::Goal::keys) {
    loaded.level.goal = maze::Goal::keys;
    loaded.notes.push_back(text::format(
        "{}: there is no exit, so the goal is to collect every key (--goal keys)", loaded.name));
  }
  text::check_spent_items(loaded.level, loaded.name);
  return loaded;
}

}  // namespace fewest::cli
