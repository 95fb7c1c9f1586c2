#include "cli/level_input.hpp"

#include <algorithm>
#include <cstring>

#include "maze/census.hpp"
#include "maze/rules.hpp"
#include "report/level_words.hpp"
#include "text/format.hpp"
#include "text/read_maze.hpp"
#include "text/unicode.hpp"

namespace fewest::cli {
namespace {

maze::Goal goal_named(std::string_view name) {
  for (const maze::Goal goal : {maze::Goal::exit, maze::Goal::keys, maze::Goal::keys_then_exit}) {
    if (report::name_of(goal) == name) return goal;
  }
  throw text::InputError({}, text::format("there is no goal {}", text::excerpt(name)),
                         "choose exit, keys or keys-then-exit");
}

/// The keys of a list such as "aab" or "red,red,blue".
std::vector<maze::KeyId> keys_in(const maze::Level& level, std::string_view list,
                                 std::string_view option) {
  std::vector<maze::KeyId> keys;
  const auto add = [&](std::string_view name) {
    const auto key = std::find_if(level.keys.begin(), level.keys.end(),
                                  [&](const maze::Key& known) { return known.name == name; });
    if (key != level.keys.end()) keys.push_back(static_cast<maze::KeyId>(key - level.keys.begin()));
    return key != level.keys.end();
  };
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(','));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    if (add(item) || std::all_of(item.begin(), item.end(),
                                 [&](const char& letter) { return add({&letter, 1}); }))
      continue;
    throw text::InputError(
        {}, text::format("{} names {}, which is no key", option, text::excerpt(item)),
        "give letters from a to z, or keys' names with commas between them");
  }
  return keys;
}

void apply_key_options(maze::Level& level, const Arguments& arguments) {
  for (const maze::KeyId key : keys_in(level, arguments.value("--have").value_or(""), "--have"))
    ++level.keys[key].held;
  const std::string spent = arguments.value("--spent").value_or("");
  if (spent == "all") {
    for (maze::Key& key : level.keys) key.spent = true;
  } else {
    for (const maze::KeyId key : keys_in(level, spent, "--spent")) level.keys[key].spent = true;
  }
}

/// A mistyped or unmatched exit must never pass as solved, so only '@' and a key imply `keys`.
void choose_default_goal(LoadedLevel& loaded, bool starts_at_sign) {
  const auto tiles = loaded.level.grid.tiles();
  if (std::memchr(tiles.data(), maze::code_of(maze::Tile::exit), tiles.size()) != nullptr) return;
  if (!starts_at_sign || maze::census_of(loaded.level).keys == 0) {
    throw text::InputError(
        {loaded.name, 1, 1}, "the level has no exit",
        "mark one with 1, name its character as in --as 'E=exit', or give --goal keys");
  }
  loaded.level.goal = maze::Goal::keys;
  loaded.notes.push_back(text::format(
      "{}: there is no exit, so the goal is to collect every key (--goal keys)", loaded.name));
}

}  // namespace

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
  apply_key_options(loaded.level, arguments);
  if (const auto goal = arguments.value("--goal")) {
    loaded.level.goal = goal_named(*goal);
  } else {
    choose_default_goal(loaded, maze.starts_at_sign);
  }
  if (const std::size_t items = maze::spent_items(loaded.level).size();
      items > maze::max_spent_items) {
    throw text::InputError({loaded.name},
                           text::format("{} spent keys and doors are past the limit of {}", items,
                                        maze::max_spent_items),
                           "make some of the keys reusable");
  }
  return loaded;
}

}  // namespace fewest::cli
