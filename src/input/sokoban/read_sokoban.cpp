#include "input/sokoban/read_sokoban.hpp"

#include <algorithm>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include "base/digraph.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/sokoban/collection.hpp"
#include "input/text/grid_builder.hpp"
#include "input/text/lines.hpp"
#include "messages/rules.hpp"

namespace fewest::input {
namespace {

[[noreturn]] void refuse_collection(const Source& source, std::size_t boards) {
  // Whoever goes through the levels reads the file again for each.
  constexpr std::size_t max_parts = 10'000;
  const InputError refusal({.file = source.name, .option = "--level"},
                           msg::several_sokoban_levels(boards), msg::choose_sokoban_level(boards));
  if (boards > max_parts) throw InputError(refusal);
  std::vector<std::string> numbers;
  for (std::size_t number = 1; number <= boards; ++number)
    numbers.push_back(std::to_string(number));
  throw SeparateLevels(refusal, std::move(numbers));
}

std::size_t chosen_board(const Source& source, const std::vector<SokobanBoard>& boards,
                         std::string_view choice) {
  if (choice.empty() && boards.size() > 1) refuse_collection(source, boards.size());
  if (choice.empty()) return 0;
  std::size_t number = 0;
  const char* const end = choice.data() + choice.size();
  if (std::from_chars(choice.data(), choice.data() + choice.size(), number).ptr == end &&
      number - 1 < boards.size())
    return number - 1;

  std::vector<std::size_t> numbers;
  for (std::size_t at = 0; at < boards.size(); ++at) {
    const auto is_it = [&](std::string_view title) { return same_word(title, choice); };
    if (std::ranges::any_of(boards[at].titles, is_it)) numbers.push_back(at + 1);
  }
  if (numbers.size() == 1) return numbers.front() - 1;
  const Message sharers = all_of(first_few(numbers, 6, [](std::size_t one) { return one; }));
  throw InputError({.file = source.name, .option = "--level"},
                   numbers.empty() ? msg::no_such_sokoban_level(excerpt(choice))
                                   : msg::levels_share_title(sharers, excerpt(choice)),
                   msg::choose_sokoban_level(boards.size()));
}

/// What lies past the end of a short row is wall.
maze::Level level_of(const Source& source, const SokobanBoard& board) {
  std::size_t columns = 0;
  for (const std::string_view row : board.rows) columns = std::max(columns, row.size());
  check_size(source, board.rows.front(), board.rows.size(), columns);
  maze::Level level{.grid = maze::Grid(static_cast<std::uint32_t>(board.rows.size()),
                                       static_cast<std::uint32_t>(columns)),
                    .keys = {{std::string(sokoban_target)}}};
  level.labels.from_sokoban = true;
  for (std::uint32_t row = 0; row < level.grid.rows(); ++row) {
    for (std::uint32_t column = 0; column < board.rows[row].size(); ++column) {
      const maze::Cell cell = level.grid.cell_at(row, column);
      const char written = board.rows[row][column];
      if (written != '#') level.grid[cell] = maze::Tile::floor;
      if (written == '@' || written == '+') level.starts.push_back(cell);
      if (written == '$' || written == '*') level.crates.push_back(cell);
      if (written == '.' || written == '*' || written == '+') {
        level.grid[cell] = maze::Tile::plate;
        level.device_keys[cell] = 0;
      }
    }
    check_rule_cells(level.crates.size() + level.device_keys.size(), {source.name});
  }
  return level;
}

/// Whether the player can walk to where a row has ended early, and an editor may have trimmed
/// floor away.
bool reaches_ragged_edge(const maze::Level& level, const SokobanBoard& board) {
  const maze::Grid& grid = level.grid;
  Budget budget(Options{});
  Flood flood(grid.size(), budget);
  for (const maze::Cell start : level.starts) flood.add(start);
  bool is_reached = false;
  flood.run([&](maze::Cell cell, auto /*distance*/) {
    for (const maze::Direction direction : maze::directions) {
      const maze::Cell next = grid.next_to(cell, direction);
      if (grid[next] != maze::Tile::wall) flood.add(next);
      is_reached |= grid.row_of(next) < grid.rows() && grid.column_of(next) < grid.columns() &&
                    grid.column_of(next) >= board.rows[grid.row_of(next)].size();
    }
  });
  return is_reached;
}

}  // namespace

LoadedLevel read_sokoban(const Source& source, std::string_view choice) {
  const std::vector<SokobanBoard> boards = boards_in(source);
  const std::size_t index = chosen_board(source, boards, trimmed(choice));
  const SokobanBoard& board = boards[index];
  LoadedLevel loaded{.file = source.name,
                     .level = level_of(source, board),
                     .description = msg::a_sokoban_level(index + 1, boards.size()),
                     .is_project = true};
  const maze::Level& level = loaded.level;
  const auto first_line = [&] { return Place{source.name, source.place_of(board.rows[0]).line}; };
  if (level.starts.empty())
    loaded.errors.emplace_back(first_line(), msg::no_sokoban_player(), msg::mark_the_player());
  if (level.crates.size() != level.device_keys.size() || level.crates.empty()) {
    loaded.warnings.push_back(
        {first_line(), msg::crates_against_targets(level.crates.size(), level.device_keys.size())});
  }
  if (reaches_ragged_edge(level, board))
    loaded.warnings.push_back({first_line(), msg::open_sokoban_level(), msg::close_the_wall()});
  return loaded;
}

}  // namespace fewest::input
