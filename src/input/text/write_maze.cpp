#include "input/text/write_maze.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/legend/notation.hpp"
#include "maze/model/level_index.hpp"

namespace fewest::input {
namespace {

std::vector<char> letters_for(const maze::Level& level) {
  const maze::LevelIndex index = maze::index_of(level);
  std::string free = "abcdefghijklmnopqrstuvwxyz";
  std::vector<char> letters(level.keys.size(), '?');
  // Keys named by a letter choose first; the others get their initial if it is free.
  for (const bool by_letter : {true, false}) {
    for (std::size_t key = 0; key < letters.size(); ++key) {
      const std::string& name = level.keys[key].name;
      if (by_letter != (name.size() == 1 && is_lower(name[0]))) continue;
      if (by_letter) letters[key] = name[0];
      if (!((index.keys | index.doors) >> key & 1U) || free.empty()) continue;
      const std::size_t initial = free.find(lower_case(name[0]));
      const std::size_t chosen = initial == std::string::npos ? 0 : initial;
      letters[key] = free[chosen];
      free.erase(chosen, 1);
    }
  }
  return letters;
}

}  // namespace

Glyphs::Glyphs(const maze::Level& level) : level_(level), letters_(letters_for(level)) {
  char digit = '2';
  for (const auto& [from, to] : level.teleports) {
    if (teleports_.contains(from)) continue;
    teleports_[from] = digit <= '9' ? digit++ : '?';
    teleports_.emplace(to, teleports_[from]);
  }
}

std::string Glyphs::at(maze::Cell cell) const {
  const maze::Tile tile = level_.grid[cell];
  if (std::binary_search(level_.starts.begin(), level_.starts.end(), cell)) {
    return level_.goal == maze::Goal::keys ? "@" : "0";
  }
  if (std::binary_search(level_.crates.begin(), level_.crates.end(), cell))
    return to_utf8(maze::crate_kind.glyph);
  if (tile == maze::Tile::teleport) return {teleports_.at(cell)};
  if (!carries_key(tile)) return to_utf8(kind_of(tile).glyph);
  const char letter = letters_[maze::key_of(tile)];
  return {maze::is_door(tile) ? upper_case(letter) : letter};
}

std::string write_maze(const maze::Level& level) {
  const Glyphs glyphs(level);
  std::string text;
  for (std::uint32_t row = 0; row < level.grid.rows(); ++row) {
    for (std::uint32_t column = 0; column < level.grid.columns(); ++column) {
      text += glyphs.at(level.grid.cell_at(row, column));
    }
    text += '\n';
  }
  return text;
}

}  // namespace fewest::input
