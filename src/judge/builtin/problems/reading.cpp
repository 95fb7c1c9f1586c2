#include "judge/builtin/problems/reading.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "input/text/read_maze.hpp"
#include "input/text/read_text.hpp"
#include "judge/builtin/problem.hpp"
#include "messages/text_input.hpp"

namespace fewest::judge {
namespace {

/// A judge that uses the first few letters is taken to mean all of them alike.
std::string_view readable_keys(const MazeStyle& style) {
  return alphabet.starts_with(style.keys) ? alphabet : style.keys;
}

Message legend_of(const MazeStyle& style) {
  const bool documents = style.objective == MazeStyle::Objective::documents;
  std::vector<Message> parts{msg::legend_floor_and_wall(style.wall)};
  if (!documents) parts.push_back(msg::legend_start(style.start));
  if (style.exit) {
    parts.push_back(documents ? msg::legend_document(style.exit) : msg::legend_exit(style.exit));
  }
  const std::string_view keys = readable_keys(style);
  parts.push_back(msg::legend_keys(keys == alphabet ? msg::small_letters() : keys));
  return msg::judge_legend(all_of(std::move(parts)));
}

std::vector<input::Rule> rules_of(const MazeStyle& style) {
  std::vector<input::Rule> rules;
  const auto add = [&](std::string_view characters, input::Role role) {
    rules.push_back(input::character_rule({characters.begin(), characters.end()}, role));
  };
  std::string doors;
  for (const char key : readable_keys(style)) doors += door_for(letter_of(key));
  add(readable_keys(style), input::Role::key);
  add(doors, input::Role::door);
  if (style.objective != MazeStyle::Objective::documents)
    add({&style.start, 1}, input::Role::start);
  if (style.exit) add({&style.exit, 1}, input::Role::exit);
  add({&style.wall, 1}, input::Role::wall);
  add(".", input::Role::floor);
  return rules;
}

/// `read` makes the scene, by the rules that it is given.
input::LoadedLevel read_in_style(const MazeStyle& style, const auto& read) {
  const std::vector<input::Rule> rules = rules_of(style);
  input::Scene scene = read(rules);
  scene.notation_hint = legend_of(style);
  input::LoadedLevel maze = input::read_maze(std::move(scene), rules);
  maze.level.goal = style.goal();
  return maze;
}

/// Blames the last start before the offset `end`.
[[noreturn]] void refuse_starts(const input::Source& source, std::size_t end,
                                const MazeStyle& style, const maze::Level& level) {
  throw input::InputError(
      input::place_at(source.name, source.text, source.text.rfind(style.start, end - 1)),
      msg::several_starts(level.starts.size()), msg::keep_one_start(style.start));
}

bool is_last_in_line(std::string_view text, std::string_view word) {
  const std::size_t next = text.find_first_not_of(" \t\r", word.data() + word.size() - text.data());
  return next == std::string_view::npos || text[next] == '\n';
}

}  // namespace

maze::Level read_whole_maze(Context& context, std::size_t other_starts) {
  const input::Source& source = context.source;
  const MazeStyle& style = *context.problem.maze;
  input::LoadedLevel maze =
      read_in_style(style, [&](const auto& rules) { return input::read_text(source, rules); });
  const std::size_t starts = maze.level.starts.size();
  if (starts != 1 && starts != other_starts) {
    refuse_starts(source, source.text.size(), style, maze.level);
  }
  for (const input::Warning& warning : maze.warnings) context.notes.push_back(warning.message());
  return std::move(maze.level);
}

MazeSize read_size(input::Scanner& scanner, std::uint64_t min_rows) {
  const std::uint64_t rows = scanner.number(msg::number_of_rows(), min_rows, maze::max_cells);
  const std::uint64_t columns = rows == 0
                                    ? scanner.number(msg::the_columns_of_no_rows(), 0, 0)
                                    : scanner.number(msg::number_of_columns(), 1, maze::max_cells);
  return {static_cast<std::uint32_t>(rows), static_cast<std::uint32_t>(columns)};
}

maze::Level read_rows(input::Scanner& scanner, MazeSize size, const MazeStyle& style) {
  input::LoadedLevel maze = read_in_style(style, [&](const auto& rules) {
    return input::read_text(scanner, size.rows, size.columns, rules);
  });
  if (maze.level.starts.size() > 1) {
    const std::string& text = scanner.source().text;
    const std::size_t end = scanner.at_end() ? text.size() : scanner.word("").data() - text.data();
    refuse_starts(scanner.source(), end, style, maze.level);
  }
  return std::move(maze.level);
}

CharGrid read_digit_grid(input::Scanner& scanner, MazeSize size, const CrossingStyle& style) {
  const auto refuse = [&](std::string_view part, Message cause) {
    throw input::InputError(scanner.place_of(part), std::move(cause),
                            msg::digit_grid_legend(size.columns, style.wall));
  };
  CharGrid grid;
  const std::uint64_t cells = std::uint64_t{size.rows} * size.columns;
  std::size_t line_start = 0;
  while (grid.cells.size() < cells) {
    const std::string_view word = scanner.word(msg::the_last_row());
    if (cells > maze::max_cells) refuse(word, msg::grid_too_large(maze::max_cells));
    const std::size_t bad = word.find_first_not_of("01");
    if (bad != std::string_view::npos) {
      refuse(word.substr(bad), msg::not_a_digit_cell(excerpt(word.substr(bad))));
    }
    const bool is_first = grid.cells.empty();
    for (const char digit : word) grid.cells += digit == style.wall ? '#' : '.';
    // A line holds whole rows, so that a slip in one row cannot shift all the others.
    const bool ends_line = is_last_in_line(scanner.source().text, word);
    const std::size_t in_line = grid.cells.size() - line_start;
    if (grid.cells.size() > cells || (ends_line && in_line % size.columns != 0)) {
      refuse(word, msg::row_of_other_length(in_line, size.columns));
    }
    if (ends_line) line_start = grid.cells.size();
    if ((is_first && grid.cells.front() == '#') ||
        (grid.cells.size() == cells && grid.cells.back() == '#')) {
      refuse(word, msg::corner_is_wall());
    }
  }
  grid.rows = static_cast<int>(size.rows);
  grid.columns = static_cast<int>(size.columns);
  return grid;
}

input::Source without_labels(input::Source source, std::initializer_list<std::string_view> labels) {
  std::size_t from = 0;
  for (const std::string_view label : labels) {
    from = source.text.find(label, from);
    if (from == std::string::npos) break;
    source.text.replace(from, label.size(), label.size(), ' ');
  }
  return source;
}

}  // namespace fewest::judge
