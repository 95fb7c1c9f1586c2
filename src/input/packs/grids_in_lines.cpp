// Cuts lines of text into grids and their titles. They are those of a file, or of a long string.
#include <algorithm>
#include <cassert>
#include <cctype>
#include <utility>

#include "base/strings.hpp"
#include "input/packs/pack.hpp"
#include "input/text/lines.hpp"
#include "messages/packs.hpp"

namespace fewest::input {
namespace {

bool is_pack_comment(std::string_view line, const Notation& notation) {
  line = trimmed(line);
  return (line.starts_with(';') || line.starts_with("//")) && !notation.has_role(line[0]);
}

/// A dropped row gives a believable wrong answer, so a title must be what no row could be.
bool is_pack_title(std::string_view line, bool fits_rows, const Notation& notation) {
  if (is_pack_comment(line, notation)) return true;
  line = trimmed(line);
  if (line.starts_with("# ")) line.remove_prefix(2);
  if (line.starts_with('#') || line.starts_with('.')) return false;
  const auto is_mark = [&](char one) {
    return std::ispunct(static_cast<unsigned char>(one)) && notation.is_terrain(one);
  };
  if (!has_word(line) || (fits_rows && std::ranges::count_if(line, is_mark) > 1)) return false;
  // The number in "Level 1" is no wall, even where 1 is.
  const std::string_view unnumbered = line.substr(0, line.find_last_not_of("0123456789") + 1);
  const CellCounts counts = counts_in({unnumbered.ends_with(' ') ? unnumbered : line}, notation);
  const std::size_t foreign = counts.foreign;
  const std::size_t drawn = counts.terrain - (notation.is_terrain(' ') ? counts.spaces : 0);
  const auto is_named_word = [&](const WrittenCell& cell) {
    return cell.character == word_cell && notation.rule_for(cell);
  };
  if (fits_rows && foreign < 2 && line.find(' ') == line.npos) return false;
  if (line.find_first_of(",;\t") != line.npos &&
      std::ranges::any_of(cells_of(row_in(line, notation), notation), is_named_word))
    return false;
  if (foreign >= 2 && 2 * drawn < line.size()) return true;
  return 8 * drawn <= line.size() && (foreign > 0 || !fits_rows || is_upper(line[0]));
}

std::string_view title_in(std::string_view line) {
  if (line.starts_with("Title:")) line.remove_prefix(6);
  line.remove_prefix(std::min(line.find_first_not_of(" \t;/#=-["), line.size()));
  return line.substr(0, line.find_last_not_of(" \t:=-]") + 1);
}

WrittenGrid grid_of_lines(TextLines lines, bool has_escapes, const Notation& of_file) {
  const Notation notation = notation_for(lines, of_file);
  std::size_t indentation = std::string_view::npos;
  for (const std::string_view line : lines)
    indentation = std::min(indentation, line.find_first_not_of(" \t"));
  const bool has_spaces = notation.has_role(' ');
  const bool keeps = has_spaces && !lines.front().starts_with('\t');
  for (std::string_view& line : lines) {
    if (!keeps) line.remove_prefix(indentation);
    line = line.substr(0, line.find_last_not_of(has_spaces ? "\t" : " \t") + 1);
  }
  return {.rows = rows_of(lines, has_escapes, notation),
          .edges = std::pair(row_in(lines.front(), notation), row_in(lines.back(), notation)),
          .indentation = keeps ? indentation : 0};
}

}  // namespace

void add_lines_of(std::string_view text, bool has_escapes, TextLines& lines) {
  std::size_t begin = 0;
  const auto end_line = [&](std::size_t end, std::size_t next) {
    std::string_view line = text.substr(begin, end - begin);
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (has_escapes && line.ends_with("\\r")) line.remove_suffix(2);
    if (!line.empty() || (begin == 0 ? next == text.size() : end != text.size()))
      lines.push_back(line);
    begin = next;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!has_escapes) at = std::min(text.find('\n', at), text.size() - 1);
    if (text[at] == '\n') end_line(at, at + 1);
    if (!has_escapes || text[at] != '\\' || at + 1 == text.size()) continue;
    ++at;
    if (text[at] == 'n') end_line(at - 1, at + 1);
    if (text[at] != '\n' && !text.substr(at).starts_with("\r\n")) continue;
    // A backslash before a line end joins two lines, which are two rows all the same.
    const std::size_t backslash = std::exchange(at, text.find('\n', at)) - 1;
    if (backslash > begin) end_line(backslash, at + 1);
    begin = at + 1;
  }
  end_line(text.size(), text.size());
}

std::vector<CellRow> rows_of(const TextLines& lines, bool has_escapes, const Notation& notation) {
  assert(!lines.empty());
  const Spelling first = row_in(lines.front(), notation).spelling;
  const bool is_wrapped = first == Spelling::table || first == Spelling::quoted;
  const Spelling plain = first == Spelling::compact && has_escapes ? Spelling::quoted : first;
  std::vector<CellRow> rows;
  for (const std::string_view line : lines) {
    rows.push_back(
        cells_of(is_wrapped ? row_in(line, notation) : WrittenRow{line, plain}, notation));
    if (rows.back().empty()) rows.back().push_back({empty_cell, line});
  }
  return rows;
}

std::vector<WrittenGrid> grids_in_lines(const TextLines& lines, bool has_escapes,
                                        const Notation& notation, std::size_t fewest) {
  struct Paragraph {
    std::string_view title;
    /// Its rows among the lines. The end is 0 until it has one.
    std::size_t first = 0, end = 0;
    /// Whether a title parts it from the last. A comment between two rows need not be one.
    bool is_set_apart = false;
  };
  const auto is_gap_at = [&](std::size_t at) {
    return at >= lines.size() || trimmed(lines[at]).empty();
  };
  std::vector<Paragraph> paragraphs(1);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    const bool fits = (at > 0 && lines[at - 1].size() == line.size()) ||
                      (at + 1 < lines.size() && lines[at + 1].size() == line.size());
    const bool is_gap = is_gap_at(at);
    const bool ends_rows = paragraphs.back().end != 0;
    const bool is_number = !fits && !ends_rows && line.size() <= 3 && at + 1 < lines.size() &&
                           lines[at + 1].size() > 3 && whole_number(line);
    if (!is_gap && !is_number && !is_pack_title(line, fits, notation)) {
      if (!ends_rows) paragraphs.back().first = at;
      paragraphs.back().end = at + 1;
      continue;
    }
    if (ends_rows) paragraphs.emplace_back();
    // A title that touches the rows above it and none below is theirs, unless they have one.
    const bool is_above_gap = is_gap_at(at + 1);
    const bool is_caption = ends_rows && paragraphs.end()[-2].title.empty() && is_above_gap;
    const bool is_remark = ends_rows && !is_above_gap && is_pack_comment(line, notation);
    paragraphs.back().is_set_apart |= !is_gap && !is_remark;
    Paragraph& titled = paragraphs.end()[is_caption ? -2 : -1];
    // Of several paragraphs of text, such as a heading of the file, the last names the level.
    if (!is_gap && (titled.title.empty() || is_gap_at(at - 1))) titled.title = title_in(line);
  }
  if (paragraphs.back().end == 0) paragraphs.pop_back();
  std::vector<WrittenGrid> grids;
  if (paragraphs.size() < fewest) return grids;
  const bool are_titled_below = std::ranges::all_of(paragraphs, [&](const Paragraph& one) {
    return is_gap_at(one.first - 1) && !is_gap_at(one.end);
  });
  // Where a space is a cell, a line of them is a row if it is as long as the row beside it.
  const auto is_row_of_spaces = [&](std::size_t at, std::size_t beside) {
    return notation.has_role(' ') && at < lines.size() && holds_only(lines[at], " ") &&
           lines[at].size() == lines[beside].size();
  };
  std::size_t taken = 0;
  for (auto [title, first, end, is_set_apart] : paragraphs) {
    if (are_titled_below) title = title_in(lines[end]);
    while (first > taken && is_row_of_spaces(first - 1, first)) --first;
    while (is_row_of_spaces(end, end - 1)) ++end;
    const bool may_go_on = std::exchange(taken, end) == first && !grids.empty();
    const auto rows = std::span(lines).subspan(first, end - first);
    grids.push_back(grid_of_lines({rows.begin(), rows.end()}, has_escapes, notation));
    grids.back().name = title;
    if (may_go_on) grids.end()[-2].flaw = grids.back().flaw = msg::spaces_may_be_a_row();
    grids.back().follows_gap = grids.size() > 1 && !may_go_on && !is_set_apart;
  }
  return grids;
}

}  // namespace fewest::input
