#include "input/text_grid.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

#include "base/unicode.hpp"

namespace fewest::input {
namespace {

/// How many bytes of ASCII the text begins with.
std::size_t ascii_length(std::string_view text) {
  std::size_t length = 0;
  for (std::uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
    std::memcpy(&word, &text[length], sizeof word);
    if ((word & 0x8080808080808080) != 0) break;
  }
  while (length < text.size() && (text[length] & 0x80) == 0) ++length;
  return length;
}

void take_variation_selector(std::string_view text, std::size_t& offset) {
  if (offset == text.size() || text[offset] != '\xEF') return;
  const std::string_view next = text.substr(offset, 3);
  if (next == "\uFE0F" || next == "\uFE0E") offset += next.size();
}

}  // namespace

char32_t next_cell_character(std::string_view text, std::size_t& offset) {
  assert(offset < text.size());
  const char32_t character = next_character(text, offset);
  take_variation_selector(text, offset);
  return character;
}

char32_t next_unescaped(std::string_view text, std::size_t& offset) {
  const std::string_view rest = text.substr(offset);
  if (std::uint32_t code = 0;
      rest.size() >= 6 && rest.starts_with("\\u") &&
      std::from_chars(rest.data() + 2, rest.data() + 6, code, 16).ptr == rest.data() + 6) {
    offset += 6;
    return code;
  }
  if (rest.size() >= 2 && rest[0] == '\\' && std::string_view("\\/\"'").find(rest[1]) != rest.npos)
    ++offset;
  return next_cell_character(text, offset);
}

WrittenCell whole_cell(std::string_view text, bool is_quoted) {
  if (text.empty()) return {empty_cell, text};
  std::size_t end = 0;
  const char32_t first = is_quoted ? next_unescaped(text, end) : next_cell_character(text, end);
  return {end == text.size() ? first : word_cell, text};
}

void TextGrid::add_row(Anchor anchor, std::string_view characters) {
  if (ascii_length(characters) == characters.size()) {
    rows_.push_back({characters, anchor, nullptr});
    return;
  }
  std::string codes;
  codes.reserve(characters.size());
  for (std::size_t offset = 0; offset < characters.size();) {
    const std::size_t first = offset;
    if (const std::size_t run = ascii_length(characters.substr(first)); run != 0) {
      codes += characters.substr(first, run);
      take_variation_selector(characters, offset += run);
    } else {
      const char32_t character = next_cell_character(characters, offset);
      codes += code_for({character, characters.substr(first, offset - first)}, codes.size());
    }
  }
  add_translated(anchor, {std::move(codes), characters, {}});
}

void TextGrid::add_row(Anchor anchor, std::span<const WrittenCell> cells) {
  Translation translation;
  translation.offsets.reserve(cells.size() + 1);
  std::size_t end = 0;
  for (const WrittenCell& cell : cells) {
    translation.codes += code_for(cell, translation.codes.size());
    translation.offsets.push_back(
        static_cast<std::uint32_t>(cell.text.data() - anchor.text.data()));
    end = translation.offsets.back() + cell.text.size();
  }
  translation.offsets.push_back(static_cast<std::uint32_t>(end));
  add_translated(anchor, std::move(translation));
}

void TextGrid::add_translated(Anchor anchor, Translation translation) {
  auto owned = std::make_unique<Translation>(std::move(translation));
  rows_.push_back({owned->codes, anchor, std::move(owned)});
}

char TextGrid::code_for(const WrittenCell& cell, std::size_t x) {
  if (cell.character < first_other) return static_cast<char>(cell.character);
  const auto is_alike = [&](const WrittenCell& other) {
    return other.character == cell.character &&
           (cell.character != word_cell || other.text == cell.text);
  };
  auto index = static_cast<std::size_t>(std::ranges::find_if(others_, is_alike) - others_.begin());
  if (index == max_others) {
    if (!overflow_) overflow_ = {std::ssize(rows_), static_cast<std::int64_t>(x)};
    index = 0;
  } else if (index == others_.size()) {
    others_.push_back(cell);
  }
  return static_cast<char>(first_other + index);
}

std::size_t TextGrid::widest_row() const {
  std::size_t widest = 0;
  for (const Row& one : rows_) widest = std::max(widest, one.codes.size());
  return widest;
}

std::string TextGrid::spelling_of(Code code) const {
  const char32_t character = character_of(code);
  const bool is_as_written = character >= empty_cell || character == replacement_character;
  return is_as_written ? std::string(others_[code - first_other].text) : to_utf8(character);
}

char32_t TextGrid::character_at(Coord coord) const {
  const std::string_view codes = row(coord.y);
  return coord.x < std::ssize(codes) ? character_of(codes[coord.x]) : empty_cell;
}

WrittenCell TextGrid::cell_at(Coord coord) const {
  assert(coord.x >= 0 && coord.x < std::ssize(row(coord.y)));
  const auto code = static_cast<Code>(row(coord.y)[coord.x]);
  return code < first_other ? WrittenCell{code} : others_[code - first_other];
}

bool TextGrid::has_words() const {
  return std::ranges::count(others_, word_cell, &WrittenCell::character) != 0;
}

std::size_t TextGrid::count(char character) const {
  assert(static_cast<Code>(character) < first_other);
  std::size_t cells = 0;
  for (const Row& one : rows_) {
    for (std::size_t at = 0; (at = one.codes.find(character, at)) != one.codes.npos; ++at) ++cells;
  }
  return cells;
}

std::optional<char32_t> TextGrid::border() const {
  if (rows() < 3 || row(0).size() < 3) return std::nullopt;
  std::string ring = std::string(row(0)).append(row(rows() - 1));
  for (std::size_t y = 1; y + 1 < rows(); ++y) {
    if (!row(y).empty()) ring.append({row(y).front(), row(y).back()});
  }
  // Boyer and Moore's vote: only the code that is left can have a majority.
  char leader = 0;
  std::size_t lead = 0;
  for (const char code : ring) {
    if (lead == 0) leader = code;
    lead += code == leader ? 1 : -1;
  }
  if (3 * std::ranges::count(ring, leader) <= 2 * std::ssize(ring)) return std::nullopt;
  return character_of(leader);
}

Place TextGrid::place_of(Coord coord) const {
  assert(coord.x >= 0 && coord.y >= 0 && coord.y < std::ssize(rows_));
  const auto& [codes, anchor, translation] = rows_[coord.y];
  const std::size_t x = std::min<std::size_t>(coord.x, codes.size());
  std::size_t offset = 0;
  if (translation && !translation->offsets.empty()) {
    offset = translation->offsets[x];
  } else {
    const std::string_view characters = translation ? translation->characters : codes;
    for (std::size_t passed = 0; passed < x; ++passed) next_cell_character(characters, offset);
    offset += characters.data() - anchor.text.data();
  }
  // The cell may lie beyond the anchor, in the same text.
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
  Place place = place_at(file_, {anchor.text.data(), offset}, offset);
  if (place.line == 1) place.column += anchor.column - 1;
  place.line += anchor.line - 1;
  return place;
}

}  // namespace fewest::input
