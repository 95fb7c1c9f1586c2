#include "support/mazes.hpp"

#include <algorithm>

#include "maze/plain_search.hpp"
#include "maze/replay.hpp"
#include "text/format.hpp"
#include "text/read_maze.hpp"
#include "text/write_maze.hpp"

namespace fewest::testing {

maze::Level level_from(std::string_view rows, maze::Goal goal, std::string_view spent,
                       std::string_view have) {
  text::Source source{"test", std::string(rows)};
  std::replace(source.text.begin(), source.text.end(), '/', '\n');
  maze::Level level = text::read_maze(source).level;
  level.goal = goal;
  for (const char letter : spent) level.keys[letter - 'a'].spent = true;
  for (const char letter : have) ++level.keys[letter - 'a'].held;
  return level;
}

std::string describe(const maze::Level& level) {
  const text::Glyphs glyphs(level);
  const auto place = [&](maze::Cell cell) {
    return text::format("{},{}", level.grid.row_of(cell), level.grid.column_of(cell));
  };
  std::string words =
      text::format("{}goal {}", text::write_maze(level), static_cast<int>(level.goal));
  for (std::size_t key = 0; key < level.keys.size(); ++key) {
    const char letter = glyphs.letter_for(static_cast<maze::KeyId>(key));
    if (level.keys[key].spent) words += text::format(", {} spent", letter);
    if (level.keys[key].held) words += text::format(", {} {} held", level.keys[key].held, letter);
  }
  for (maze::Cell cell = 0; cell < level.grid.size(); ++cell) {
    if (maze::is_button(level.grid[cell])) words += ", button at " + place(cell);
  }
  for (const auto& [door, lock] : level.wide_doors)
    words += text::format(", door {} of lock {}", place(door), place(lock));
  for (const auto& [from, to] : level.teleports)
    words += text::format(", teleport {} to {}", place(from), place(to));
  return words;
}

std::string fault_in(const maze::Solution& found, const maze::Level& level, bool with_route) {
  const maze::Solution expected = maze::plain_search(level, {.keep_path = false});
  const bool solved = expected.outcome == Outcome::solved;
  if (found.outcome != expected.outcome || (solved && found.length != expected.length)) {
    return text::format("outcome {} and length {}, not {} and {}, for\n{}",
                        static_cast<int>(found.outcome), found.length,
                        static_cast<int>(expected.outcome), expected.length, describe(level));
  }
  if (solved && with_route &&
      (found.route.size() != found.length || !maze::replay(level, found.route).wins)) {
    return text::format("a route of {} moves that is no win in {}, for\n{}", found.route.size(),
                        found.length, describe(level));
  }
  return "";
}

}  // namespace fewest::testing
