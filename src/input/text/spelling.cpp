#include "input/text/spelling.hpp"

#include <charconv>
#include <utility>

#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

/// Takes the first character off `text` if `wanted` holds for it.
bool take_if(std::string_view& text, const auto& wanted) {
  std::size_t end = 0;
  if (text.empty() || !wanted(next_character(text, end))) return false;
  text.remove_prefix(end);
  return true;
}

void take_while(std::string_view& text, const auto& wanted) {
  while (take_if(text, wanted)) {
  }
}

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

/// JSON writers escape arrows as \u2192.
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

WrittenCell whole_cell(std::string_view text, bool is_quoted = false) {
  if (text.empty()) return {empty_cell, text};
  std::size_t end = 0;
  const char32_t first = is_quoted ? next_unescaped(text, end) : next_cell_character(text, end);
  return {end == text.size() ? first : word_cell, text};
}

WrittenCell take_separated_cell(std::string_view& text, const Notation& notation) {
  if (const auto quoted = take_quoted_cell(text, notation)) return whole_cell(*quoted, true);
  const std::string_view from = text;
  take_while(text, [&](char32_t character) {
    return !notation.is_delimiter(character) && !is_space(character, notation);
  });
  return whole_cell(from.substr(0, from.size() - text.size()));
}

bool is_in_table(std::string_view content, const Notation& notation) {
  return content.starts_with('|') && content.ends_with('|') && !notation.has_role('|');
}

class ListReader {
 public:
  ListReader(const Source& source, std::string_view list) : source_(source), rest_(list) {}

  std::vector<WrittenRow> read() {
    const std::string_view whole = rest_;
    read_list_of_rows();
    if (rest_.starts_with('[')) {
      rows_.clear();
      rest_ = whole;
      while (rest_.starts_with('[')) read_list_of_cells();
    }
    if (!rest_.empty()) refuse(msg::follows_list, msg::remove_it());
    return std::move(rows_);
  }

 private:
  void read_list_of_rows() {
    const std::string_view opening = rest_;
    for (pass(1); !rest_.starts_with(']');) {
      if (rest_.empty()) refuse_unclosed(opening);
      if (rest_.starts_with('[')) {
        read_list_of_cells();
      } else if (const auto inside = take_quoted(rest_)) {
        rows_.push_back({*inside, Spelling::quoted});
        pass(0);
      } else {
        refuse(msg::not_quoted_row, msg::quote_each_row());
      }
    }
    pass(1);
  }

  void read_list_of_cells() {
    const std::string_view opening = rest_;
    while (!rest_.starts_with(']')) {
      if (rest_.empty()) refuse_unclosed(opening);
      if (!take_quoted(rest_)) rest_.remove_prefix(1);
    }
    std::string_view cells = trimmed(opening.substr(1, opening.size() - rest_.size() - 1));
    if (cells.ends_with(',')) cells.remove_suffix(1);
    rows_.push_back({cells, Spelling::separated});
    pass(1);
  }

  /// Passes `length` bytes, and the punctuation after them.
  void pass(std::size_t length) {
    rest_.remove_prefix(length);
    take_while(rest_, [](char32_t next) { return is_blank(next) || next == ',' || next == ';'; });
  }

  [[noreturn]] void refuse(const MessageId<1>& cause, const Message& hint) const {
    std::string_view rest = rest_;
    throw InputError(source_.place_of(rest_), cause(excerpt(trimmed(take_line(rest)))), hint);
  }

  [[noreturn]] void refuse_unclosed(std::string_view opening) const {
    throw InputError(source_.place_of(opening), msg::unclosed_list(), msg::close_list());
  }

  const Source& source_;
  std::string_view rest_;
  std::vector<WrittenRow> rows_;
};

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
  return ListReader(source, list).read();
}

}  // namespace fewest::input
