#include "input/text/spelling.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "input/text/lines.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

bool is_space(char32_t character, const Notation& notation) {
  return is_blank(character) && character != '\t' && !notation.has_role(character);
}

/// Takes a space, or a delimiter with any spaces round it.
bool take_separator(std::string_view& text, const Notation& notation) {
  const auto space = [&](char32_t character) { return is_space(character, notation); };
  std::string_view rest = text;
  take_while(rest, space);
  const bool is_comma = rest.starts_with(',');
  if (!take_if(rest, [&](char32_t character) { return notation.is_delimiter(character); }))
    return take_if(text, space);
  take_while(rest, [&](char32_t next) { return space(next) || (is_comma && next == '\t'); });
  text = rest;
  return true;
}

/// Takes the quoted string that `text` begins with, and gives what stands between its quotes.
std::optional<std::string_view> take_quoted(std::string_view& text) {
  constexpr std::u32string_view opening = U"\"'“‘";
  constexpr std::u32string_view closing = U"\"'”’";
  std::size_t first = 0;
  const std::size_t kind = text.empty() ? opening.npos : opening.find(next_character(text, first));
  if (kind == opening.npos) return std::nullopt;
  for (std::size_t end = first; end < text.size() && text[end] != '\n';) {
    const std::size_t last = end;
    const char32_t character = next_character(text, end);
    if (character == '\\' && end < text.size()) next_character(text, end);
    if (character == closing[kind])
      return std::exchange(text, text.substr(end)).substr(first, last - first);
  }
  return std::nullopt;
}

/// The same, unless the quotation mark is a cell.
std::optional<std::string_view> take_quoted_cell(std::string_view& text, const Notation& notation) {
  std::size_t end = 0;
  if (text.empty() || notation.has_role(next_character(text, end))) return std::nullopt;
  return take_quoted(text);
}

WrittenCell take_separated_cell(std::string_view& text, const Notation& notation) {
  if (const auto quoted = take_quoted_cell(text, notation)) return whole_cell(*quoted, true);
  return whole_cell(take_while(text, [&](char32_t character) {
    return !notation.is_delimiter(character) && !is_space(character, notation);
  }));
}

bool is_in_table(std::string_view content, const Notation& notation) {
  return content.starts_with('|') && content.ends_with('|') && !notation.has_role('|');
}

}  // namespace

std::string_view content_of(std::string_view line, const Notation& notation) {
  const std::string_view kept = notation.has_role(' ') ? " " : "";
  line = trimmed(line, kept);
  while (!line.empty() && notation.is_delimiter(line.back()))
    line = trimmed(line.substr(0, line.size() - 1), kept);
  const bool is_frame = is_in_table(line, notation) &&
                        line.find_first_not_of(notation.has_role('-') ? "| " : "| -:") == line.npos;
  return is_frame ? line.substr(0, 0) : line;
}

WrittenRow row_in(std::string_view content, const Notation& notation) {
  // Without the spaces, the bars could as well be walls.
  if (is_in_table(content, notation) && content.starts_with("| ") &&
      content.find(" |", 1) + 2 < content.size()) {
    return {content.substr(1, content.size() - 2), Spelling::table};
  }
  std::string_view rest = content;
  const auto quoted = take_quoted_cell(rest, notation);
  if (quoted && rest.empty()) return {*quoted, Spelling::quoted};
  if (std::string_view after = content; notation.has_words() && !quoted) {
    const WrittenCell cell = take_separated_cell(after, notation);
    if (notation.rule_for(cell) && take_separator(after, notation))
      return {content, Spelling::separated};
  }
  if (std::size_t first = 0; !quoted && !rest.empty() && !notation.is_delimiter(rest[0])) {
    next_cell_character(rest, first);
    rest.remove_prefix(first);
  }
  return {content, take_separator(rest, notation) ? Spelling::separated : Spelling::compact};
}

std::vector<WrittenCell> cells_of(WrittenRow row, const Notation& notation) {
  std::vector<WrittenCell> cells;
  cells.reserve(row.text.size() / 2 + 1);
  // A cell follows a separator even if nothing is left.
  bool is_due = false;
  for (std::string_view rest = row.text; !rest.empty() || is_due;) {
    std::size_t end = 0;
    if (row.spelling == Spelling::separated) {
      cells.push_back(take_separated_cell(rest, notation));
      is_due = take_separator(rest, notation);
    } else if (row.spelling == Spelling::table) {
      const std::size_t bar = rest.find('|');
      cells.push_back(whole_cell(trimmed(rest.substr(0, bar))));
      is_due = bar != rest.npos;
      end = is_due ? bar + 1 : rest.size();
    } else {
      const bool is_quoted = row.spelling == Spelling::quoted;
      const char32_t cell = is_quoted ? next_unescaped(rest, end) : next_cell_character(rest, end);
      cells.push_back({cell, rest.substr(0, end)});
    }
    rest.remove_prefix(end);
  }
  return cells;
}

Notation notation_for(std::span<const std::string_view> rows, const Notation& notation) {
  if (!notation.is_standard(' ') || rows.size() < 2) return notation;
  Notation spaced = notation;
  spaced.forget_space();
  const auto is_tile = [&](const WrittenCell& cell) {
    if (cell.character == empty_cell) return notation.has_words();
    return cell.character != word_cell || spaced.rule_for(cell);
  };
  const auto is_spaced = [&](std::string_view line) {
    const WrittenRow row = row_in(trimmed(line), spaced);
    const bool lines_up = line.find_first_not_of(' ') == rows[0].find_first_not_of(' ');
    return row.spelling == Spelling::separated && (lines_up || notation.has_words()) &&
           std::ranges::all_of(cells_of(row, spaced), is_tile);
  };
  return std::ranges::all_of(rows, is_spaced) ? spaced : notation;
}

void CellCounts::add(std::span<const WrittenCell> row, const Notation& notation) {
  for (const WrittenCell& cell : row) {
    const Rule* const rule = notation.rule_for(cell);
    ++cells;
    spaces += cell.character == ' ';
    foreign += !rule;
    if (!rule) continue;
    terrain += is_background(rule->role);
    letters += rule->is_built_in() && has_key(rule->role);
    starts += rule->gives(Role::start);
    standard_starts += rule->is_built_in() && rule->gives(Role::start);
    exits += rule->gives(Role::exit);
  }
}

CellCounts counts_in(WrittenRow row, const Notation& notation) {
  CellCounts counts;
  counts.add(cells_of(row, notation), notation);
  return counts;
}

std::optional<std::size_t> list_opening(std::string_view line, const Notation& notation) {
  const std::size_t bracket = line.find('[');
  if (bracket == line.npos || notation.has_role('[')) return std::nullopt;
  const std::string_view before = trimmed(line.substr(0, bracket));
  std::string_view after = trimmed(line.substr(bracket + 1));
  const bool is_named = before.empty() || before.ends_with('=') || before.ends_with(':');
  const bool holds_rows = after.empty() || after.find_first_of("[]\"") == 0 || take_quoted(after);
  return is_named && holds_rows ? std::optional(bracket) : std::nullopt;
}

std::vector<WrittenRow> rows_in_list(const Source& source, std::string_view list) {
  assert(list.starts_with('['));
  std::string_view rest = list;
  // Passes `length` bytes, and the punctuation after them.
  const auto pass = [&](std::size_t length) {
    rest.remove_prefix(length);
    take_while(rest, [](char32_t next) { return is_blank(next) || next == ',' || next == ';'; });
  };
  const auto is_closed = [&](std::string_view opening) {
    if (rest.empty())
      throw InputError(source.place_of(opening), msg::unclosed_list(), msg::close_list());
    return rest.starts_with(']');
  };
  const auto refuse_rest = [&](const MessageId<1>& cause, const Message& hint) {
    const Place place = source.place_of(rest);
    throw InputError(place, cause(excerpt(trimmed(take_line(rest)))), hint);
  };
  const auto take_cells = [&] {
    const std::string_view opening = rest;
    while (!is_closed(opening)) {
      if (!take_quoted(rest)) rest.remove_prefix(1);
    }
    const std::string_view cells = trimmed(opening.substr(1, opening.size() - rest.size() - 1));
    pass(1);
    return WrittenRow{cells.substr(0, cells.size() - cells.ends_with(',')), Spelling::separated};
  };

  std::vector<WrittenRow> rows;
  for (pass(1); !is_closed(list); pass(0)) {
    if (const auto inside = take_quoted(rest)) {
      rows.push_back({*inside, Spelling::quoted});
    } else {
      if (!rest.starts_with('[')) refuse_rest(msg::not_quoted_row, msg::quote_each_row());
      rows.push_back(take_cells());
    }
  }
  pass(1);
  // Where another list follows, the first was a row of cells.
  if (rest.starts_with('[')) {
    rows.clear();
    for (rest = list; rest.starts_with('[');) rows.push_back(take_cells());
  }
  if (!rest.empty()) refuse_rest(msg::follows_list, msg::remove_it());
  return rows;
}

}  // namespace fewest::input
