// Rows of cells as a text file writes them, each with its place in the file. It is the one layer of
// a scene that was read from text. It keeps one byte for a cell, and copies no row of plain ASCII.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/geometry.hpp"
#include "input/input_error.hpp"

namespace fewest::input {

/// These stand for a cell that holds nothing, and for one that holds several characters. They are
/// no characters of Unicode.
inline constexpr char32_t empty_cell = 0x110000;
inline constexpr char32_t word_cell = 0x110001;

/// Like next_character(), but a variation selector belongs to the emoji before it.
char32_t next_cell_character(std::string_view text, std::size_t& offset);
/// The same inside quotes, where a backslash begins an escape. JSON writes arrows as \u2192.
char32_t next_unescaped(std::string_view text, std::size_t& offset);

struct WrittenCell {
  char32_t character = empty_cell;
  /// A view into the file's text.
  std::string_view text;
};

/// The cell that all of the text spells: none, a character or a word.
WrittenCell whole_cell(std::string_view text, bool is_quoted = false);

/// A point of the file's text whose line and column are known. The places of the cells after it are
/// counted from there, and only when one is asked for.
struct Anchor {
  /// Any view that begins there.
  std::string_view text;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

/// The file's text must outlive it.
class TextGrid {
 public:
  /// A character of ASCII is its own code. Other kinds of cell are numbered as they come.
  using Code = std::uint8_t;

  explicit TextGrid(std::string file) : file_(std::move(file)) {}

  void reserve(std::size_t rows) { rows_.reserve(rows); }

  /// A row in which each character is a cell.
  void add_row(Anchor anchor, std::string_view characters);
  void add_row(Anchor anchor, std::span<const WrittenCell> cells);

  const std::string& file() const { return file_; }
  std::size_t rows() const { return rows_.size(); }
  /// One Code for each cell. Rows may differ in length.
  std::string_view row(std::size_t y) const {
    assert(y < rows());
    return rows_[y].codes;
  }
  std::size_t widest_row() const;
  /// The first cell whose kind found no code free.
  std::optional<Coord> overflow() const { return overflow_; }

  char32_t character_of(Code code) const {
    return code < first_other ? code : others_[code - first_other].character;
  }
  /// The character or the word.
  std::string spelling_of(Code code) const;
  /// Past the end of a row, empty_cell.
  char32_t character_at(Coord coord) const;
  /// Of a cell inside its row. Only a word has its text.
  WrittenCell cell_at(Coord coord) const;
  /// Calls visit(coord, cell) in reading order.
  void for_each(const auto& visit) const {
    for (Coord coord; coord.y < std::ssize(rows_); ++coord.y) {
      for (coord.x = 0; coord.x < std::ssize(row(coord.y)); ++coord.x) visit(coord, cell_at(coord));
    }
  }
  /// Whether some cell is a word.
  bool has_words() const;
  /// How many cells hold this character of ASCII.
  std::size_t count(char character) const;
  /// The character that takes up more than two thirds of the border, if one does.
  std::optional<char32_t> border() const;
  /// Past the end of a row, the place of that end.
  Place place_of(Coord coord) const;

  static constexpr Code first_other = 0x80;
  static constexpr std::size_t max_others = 0x80;

 private:
  /// For a row whose codes are not its text.
  struct Translation {
    std::string codes;
    /// The row's text, if each character of it is a cell.
    std::string_view characters;
    /// If not, how far from the anchor each cell begins, and the last ends.
    std::vector<std::uint32_t> offsets;
  };

  struct Row {
    std::string_view codes;
    Anchor anchor;
    std::unique_ptr<Translation> translation;
  };

  char code_for(const WrittenCell& cell, std::size_t x);
  void add_translated(Anchor anchor, Translation translation);

  std::string file_;
  std::vector<Row> rows_;
  std::vector<WrittenCell> others_;
  std::optional<Coord> overflow_;
};

}  // namespace fewest::input
