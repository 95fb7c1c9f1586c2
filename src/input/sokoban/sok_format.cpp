// Tells the boards of a SOK file from the titles, notes and saved solutions between them.
#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "input/sokoban/sokoban.hpp"
#include "input/text/lines.hpp"

namespace fewest::input {
namespace {

constexpr std::string_view plain_squares = " -_#@+$*.";
constexpr std::string_view board_characters = " -_#@+$*.pPbBW0123456789()|";

struct SokLine {
  enum class Kind : std::uint8_t { blank, row, moves, text };

  Kind kind = Kind::blank;
  std::string_view text;
  std::uint32_t number = 0;

  bool is(Kind other) const { return kind == other; }
  /// Without a comment at its end.
  std::string_view cells() const {
    const std::string_view cells = text.substr(0, text.find(';'));
    return cells.substr(0, cells.find_last_not_of(cells == text ? "\t\r" : " \t") + 1);
  }
  /// Without the marks of a comment.
  std::string_view words() const {
    const std::string_view words = trimmed(text);
    return trimmed(words.substr(std::min(words.find_first_not_of(";/"), words.size())));
  }
  /// The "Author" of "Author: Kim".
  std::string_view key() const {
    const std::size_t colon = words().find(':');
    return is(Kind::text) && colon < words().find(' ') ? words().substr(0, colon) : "";
  }
  /// Whether it is one character over and over, like the lines that people draw under headings.
  bool is_ruler() const {
    const std::string_view line = trimmed(cells());
    return holds_only(line, line.substr(0, 1));
  }
};

using SokLines = std::span<SokLine>;
using LineKind = SokLine::Kind;

/// Titles such as "#12", "B" and "(1)" are made of a board's characters too. A row with letters or
/// run lengths has a wall, or boxes on goals at both ends, or is all floor.
bool is_row(std::string_view cells) {
  if (holds_only(cells, plain_squares)) return true;
  const std::size_t last = cells.find_last_not_of(" )|");
  if (!holds_only(cells, board_characters) || last == cells.npos ||
      holds_only(cells.substr(last, 1), "0123456789("))
    return false;
  constexpr std::string_view floor = " -_0123456789()|";
  const std::size_t first = cells.find_first_not_of(floor);
  if (first == cells.npos || cells.find('#') != cells.npos) return true;
  const std::string ends{cells[first], cells[cells.find_last_not_of(floor)]};
  const bool is_label = trimmed(cells).size() <= 2 && ends[0] == 'B';
  return holds_only(ends, "W*B") && !is_label;
}

bool is_moves(std::string_view content) {
  return holds_only(content, "udlrUDLR[]{}()*0123456789 ") &&
         content.find_first_of("udlrUDLR") != content.npos;
}

/// What lies between "Comment:" and "Comment-End:" is blank here, as it may hold pictures.
std::vector<SokLine> classified_lines(std::string_view text) {
  std::vector<SokLine> lines;
  std::ptrdiff_t comment = -1;
  for (std::uint32_t number = 1; !text.empty(); ++number) {
    SokLine& line = lines.emplace_back(SokLine{LineKind::text, take_line(text), number});
    const std::string_view content = trimmed(line.text);
    if (content.empty() || is_code_fence(content) || content.starts_with("::")) {
      line.kind = LineKind::blank;
    } else if (!content.starts_with(';') && is_row(line.cells())) {
      line.kind = LineKind::row;
    } else if (is_moves(content)) {
      line.kind = LineKind::moves;
    } else if (same_word(content.substr(0, 8), "comment:")) {
      comment = std::ssize(lines) - 1;
    } else if (comment >= 0 && is_among(content.substr(0, 11), {"comment-end", "comment_end"})) {
      std::fill(lines.begin() + comment, lines.end(), SokLine{});
      comment = -1;
    }
  }
  return lines;
}

/// A row with a wrong character would pass for a title, and cut its board in two. It stays a row,
/// so that its own level is refused, and no other.
void keep_spoilt_rows(SokLines lines) {
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!lines[at].is(LineKind::text)) continue;
    const std::string_view cells = trimmed(lines[at].cells());
    const bool is_amid_rows = at > 0 && lines[at - 1].is(LineKind::row) && at + 1 < lines.size() &&
                              lines[at + 1].is(LineKind::row) && cells.starts_with('#');
    const bool has_walls = std::ranges::count(cells, '#') > 1;
    const bool is_prose = has_word(cells) || cells.starts_with("//");
    // "#12" is a title.
    if (cells.size() > 1 && holds_only(cells.substr(1), "0123456789")) continue;
    const bool is_boxed_heading =
        is_amid_rows && lines[at - 1].is_ruler() && lines[at + 1].is_ruler();
    if (is_prose ? is_amid_rows && has_walls && !is_boxed_heading : is_amid_rows || has_walls)
      lines[at].kind = LineKind::row;
  }
}

/// The runs of rows, less the rulers round them.
std::vector<SokLines> runs_of_rows(SokLines lines) {
  const auto is_dashes = [](const SokLine& line) {
    return holds_only(line.cells(), " -_0123456789()");
  };
  const auto is_a_row = [](const SokLine& line) { return line.is(LineKind::row); };
  std::vector<SokLines> runs;
  for (auto end = lines.begin(); end != lines.end();) {
    const auto begin = std::find_if(end, lines.end(), is_a_row);
    end = std::find_if_not(begin, lines.end(), is_a_row);
    SokLines run = lines.subspan(begin - lines.begin(), end - begin);
    while (!run.empty() && is_dashes(run.front())) run = run.subspan(1);
    while (!run.empty() && is_dashes(run.back())) run = run.first(run.size() - 1);
    if (!std::ranges::all_of(run, &SokLine::is_ruler)) runs.push_back(run);
  }
  return runs;
}

/// A line of text between two boards, or at either end of the file.
struct Note {
  const SokLine* line = nullptr;
  /// Whether no blank line parts it from the board above, or from the one below.
  bool touches_above = false;
  bool touches_below = false;
  bool is_in_last_paragraph = false;

  bool is_title_field() const { return same_word(line->key(), "title"); }
  bool is_plain() const { return line->key().empty(); }
};

using Notes = std::vector<Note>;

/// Without the saved solutions, their titles, and the notes that touch them.
Notes notes_in(SokLines lines, bool has_board_above, bool has_board_below) {
  Notes notes;
  std::size_t paragraph = 0;
  bool touches_above = has_board_above;
  bool follows_blank = false;
  bool is_in_solution = false;
  for (const SokLine& line : lines) {
    if (line.is(LineKind::blank)) {
      touches_above = is_in_solution = false;
      follows_blank = true;
    } else if (line.is(LineKind::moves)) {
      if (!is_in_solution && !notes.empty() && notes.back().is_plain()) notes.pop_back();
      is_in_solution = true;
      paragraph = notes.size();
    } else if (line.is(LineKind::text) && !line.words().empty() &&
               (!is_in_solution || &line == &lines.back())) {
      if (std::exchange(follows_blank, false)) paragraph = notes.size();
      notes.push_back({&line, touches_above});
    }
  }
  for (; paragraph < notes.size(); ++paragraph) {
    notes[paragraph].is_in_last_paragraph = true;
    notes[paragraph].touches_below = has_board_below && !follows_blank;
  }
  return notes;
}

/// By the SOK format, a title line stands above its board and "Title:" below. Files that do it the
/// other way show so at their two ends. A note that touches only one board is always of that one.
/// `gaps` has the notes above each board, and then those below the last.
void give_titles(const std::vector<Notes>& gaps, std::vector<SokobanBoard>& boards) {
  const auto has = [](const Notes& notes, const auto& is_wanted) {
    return std::ranges::any_of(notes, is_wanted);
  };
  const auto is_caption = [](const Note& note) {
    return note.is_plain() && note.touches_above && !note.touches_below;
  };
  const bool fields_stand_above =
      has(gaps.front(), &Note::is_title_field) && !has(gaps.back(), &Note::is_title_field);
  const bool lines_stand_below = has(gaps.front(), &Note::is_plain)
                                     ? has(gaps[1], is_caption) && has(gaps.back(), is_caption)
                                     : has(gaps.back(), &Note::is_plain);
  for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
    for (const Note& note : gaps[gap]) {
      const bool is_field = note.is_title_field();
      bool is_of_above = is_field ? !fields_stand_above : lines_stand_below;
      if (note.touches_above != note.touches_below) is_of_above = note.touches_above;
      if (is_of_above ? gap == 0 : gap == boards.size()) continue;
      SokobanBoard& board = boards[is_of_above ? gap - 1 : gap];
      const std::string_view words = note.line->words();
      if (is_field) {
        board.add_title(trimmed(words.substr(words.find(':') + 1)));
      } else if (is_of_above ? lines_stand_below && note.is_plain() : note.is_in_last_paragraph) {
        board.add_title(words);
      } else if (gaps[gap].size() == 1 && gap < boards.size()) {
        boards[gap].add_title(words);
      }
    }
  }
}

}  // namespace

/// "44 'Duh!'" is also called "Duh!".
void SokobanBoard::add_title(std::string_view title) {
  if (title.empty()) return;
  titles.push_back(title);
  const std::size_t open = title.find(title.back());
  if ((title.ends_with('\'') || title.ends_with('"')) && open + 2 < title.size())
    titles.push_back(title.substr(open + 1, title.size() - open - 2));
}

std::vector<SokobanBoard> boards_in_sok(std::string_view text) {
  std::vector<SokLine> lines = classified_lines(text);
  keep_spoilt_rows(lines);
  std::vector<SokobanBoard> boards;
  std::vector<Notes> gaps;
  SokLines rest = lines;
  for (const SokLines run : runs_of_rows(lines)) {
    const auto before = static_cast<std::size_t>(run.data() - rest.data());
    gaps.push_back(notes_in(rest.first(before), !boards.empty(), true));
    rest = rest.subspan(before + run.size());
    SokobanBoard& board = boards.emplace_back();
    for (const SokLine& line : run) board.lines.push_back({{line.text, line.number}, line.cells()});
  }
  gaps.push_back(notes_in(rest, true, false));
  if (!boards.empty()) give_titles(gaps, boards);
  return boards;
}

}  // namespace fewest::input
