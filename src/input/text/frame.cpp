// Which lines of a text file are the rows of its grid, and which stand round them: Excel's `sep=`
// line, titles, a code fence and the size line.
//
// A dropped row gives a believable wrong answer, so a line counts as a title only if it reads as
// prose and not as a row, even a row with a slip in it. Any other line is left to fail as a row.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"
#include "input/text/scanner.hpp"
#include "input/text/spelling.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

constexpr std::size_t max_title_lines = 32;

using Lines = std::span<const Line>;

/// "Maze" or "Level12".
bool is_capitalised_word(std::string_view line) {
  const std::string_view word = line.substr(0, line.find_last_not_of("0123456789") + 1);
  return word.size() >= 4 && is_upper(word[0]) &&
         std::all_of(word.begin() + 1, word.end(), is_lower);
}

/// The two numbers of a line that holds nothing else.
std::optional<std::pair<std::string_view, std::string_view>> two_numbers(std::string_view line,
                                                                         const Notation& notation) {
  constexpr std::string_view numeral = "+-0123456789\"";
  line = trimmed(line);
  const std::size_t gap = line.find_first_not_of(numeral);
  if (gap == 0 || gap == line.npos) return std::nullopt;
  std::array numbers{line.substr(0, gap), line.substr(line.find_last_not_of(numeral) + 1)};
  const std::string_view between = trimmed(line.substr(gap, line.size() - gap - numbers[1].size()));
  if (between.size() > 1 || (between.size() == 1 && !notation.is_delimiter(between[0])))
    return std::nullopt;
  for (std::string_view& number : numbers) {
    if (number.size() > 1 && number.starts_with('"') && number.ends_with('"'))
      number = number.substr(1, number.size() - 2);
    if (number.empty() || number.back() < '0') return std::nullopt;
  }
  return std::pair(numbers[0], numbers[1]);
}

class FrameReader {
 public:
  FrameReader(const Source& source, Notation& notation) : source_(source), notation_(notation) {}

  Frame read() {
    split_lines();
    body_ = lines_;
    take_fence();
    take_size_line();
    if (!frame_.size) take_titles();
    for (const Line& line : fenced_off_) {
      if (!is_title(line, Parting::fence, body_)) {
        throw InputError(source_.place_of(line.content),
                         msg::row_stands_apart(excerpt(line.content)), msg::move_among_rows());
      }
      frame_.titles.push_back(line);
    }
    keep_body();
    return std::move(frame_);
  }

 private:
  /// What stands between a line and the rows. The size line counts as a fence.
  enum class Parting : std::uint8_t { nothing, blank_line, fence };

  /// | Parted by    | A line is a title if                                                       |
  /// | nothing      | it is prose that no row could be: a capitalised word of another width, or  |
  /// |              | words with foreign characters, other than one slip in a row of that width  |
  /// | a blank line | it is that, or has a word and no floor or wall                             |
  /// | a fence      | it is either, or is no row of that width                                   |
  bool is_title(const Line& line, Parting parting, Lines rows) const {
    const std::string_view text = line.content;
    const bool is_prose = has_word(text);
    if (!is_prose && parting != Parting::fence) return false;
    const CellCounts counts = counts_of(text);
    const bool fits = counts.cells == width_of(rows);
    if (parting == Parting::fence && (!fits || counts.foreign > 0)) return true;
    if (parting != Parting::nothing && counts.terrain == 0) return is_prose;
    if (counts.foreign == 0) return !fits && counts.terrain == 0 && is_capitalised_word(text);
    const bool has_one_slip =
        fits && counts.foreign == 1 &&
        (counts.terrain + counts.starts > 0 || text.find_first_of(" :") == text.npos);
    return !has_one_slip && 4 * counts.terrain <= text.size();
  }

  CellCounts counts_of(std::string_view line) const {
    return counts_in(row_in(line, notation_), notation_);
  }

  std::size_t width_of(Lines rows) const {
    return rows.empty() ? 0 : counts_of(rows.front().content).cells;
  }

  bool is_fence(const Line& line) const {
    return is_code_fence(line.content) && !notation_.has_role(line.content[0]);
  }

  bool is_surely_row(const Line& line) const {
    const std::string_view start = line.content.substr(0, 32);
    const CellCounts counts = counts_of(start);
    return 2 * counts.foreign < counts.cells && !has_word(start);
  }

  bool take_delimiter(std::string_view line) {
    if (line.starts_with('"')) line.remove_prefix(1);
    if (line.size() < 5 || !same_word(line.substr(0, 4), "sep=")) return false;
    if (line.find_first_not_of(std::string{line[4], '"', ' ', '\r'}, 4) != line.npos) return false;
    notation_.set_delimiter(line[4]);
    return true;
  }

  void split_lines() {
    bool follows_gap = false;
    std::string_view rest = source_.text;
    lines_.reserve(128);
    for (std::uint32_t number = 1; !rest.empty(); ++number) {
      const std::string_view whole = take_line(rest);
      if (lines_.empty() && take_delimiter(whole)) continue;
      const Line line{{whole, number}, whole, content_of(whole, notation_), follows_gap};
      const auto is_delimiter = [&](char byte) {
        return byte == '|' || notation_.is_delimiter(byte);
      };
      if (!line.content.empty()) {
        lines_.push_back(line);
        follows_gap = false;
      } else if (whole.find('-') != whole.npos) {
        // A Markdown table must have a head above its dashes, even if that is empty.
        std::vector<Line>& empty = frame_.empty_rows;
        if (!empty.empty() && empty.back().anchor.line + 1 == number) empty.pop_back();
      } else {
        if (std::ranges::any_of(whole, is_delimiter)) frame_.empty_rows.push_back(line);
        follows_gap = true;
      }
    }
  }

  /// Narrows the body to what follows the first line that `wanted` holds for, if that stands above
  /// every row. `wanted` is also given the lines below.
  bool take_through(const auto& wanted) {
    for (std::size_t at = 0; at < std::min(body_.size(), max_title_lines + 1); ++at) {
      if (wanted(body_[at], body_.subspan(at + 1))) {
        fenced_off_.insert(fenced_off_.end(), body_.begin(), body_.begin() + at);
        body_ = body_.subspan(at + 1);
        return true;
      }
      if (is_surely_row(body_[at])) break;
    }
    return false;
  }

  void take_fence() {
    const auto opens = [&](const Line& line, Lines below) {
      return is_fence(line) && !below.empty();
    };
    if (!take_through(opens)) return;
    const auto closing = std::ranges::find_if(body_, [&](auto& line) { return is_fence(line); });
    if (closing == body_.end()) return;
    for (auto line = closing + 1; line != body_.end(); ++line) {
      if (is_fence(*line) || fenced_off_.size() > 2 * max_title_lines) {
        throw InputError(source_.place_of(line->content), msg::text_follows_maze(),
                         msg::keep_one_maze());
      }
      fenced_off_.push_back(*line);
    }
    body_ = body_.first(closing - body_.begin());
  }

  void take_size_line() {
    const auto side = [&](std::string_view word, const Message& what) {
      return static_cast<std::uint32_t>(
          parse_number(word, what, 1, maze::max_cells, source_.place_of(word)));
    };
    take_through([&](const Line& line, Lines below) {
      // One number may be a count of cases, so it is a square's side only if the rows agree.
      const auto square = whole_number(line.content);
      if (square > 1U && square == below.size() && square == width_of(below)) {
        frame_.size = {line, *square, *square};
        return true;
      }
      const auto numbers = two_numbers(line.content, notation_);
      if (!numbers) return false;
      const auto& [rows, columns] = *numbers;
      // "0 1" is a start and an exit, if the rows below it are as narrow.
      const bool has_start = rows.size() + columns.size() == 2 && (rows == "0" || columns == "0");
      if (has_start && (below.empty() || width_of(below) == width_of({&line, 1}))) return false;
      frame_.size = {line, side(rows, msg::number_of_rows()),
                     side(columns, msg::number_of_columns())};
      return true;
    });
  }

  /// Drops the lines if they are all titles of the rows that are left.
  bool drop_titles(Lines titles, Parting parting, Lines rows) {
    const auto is_one = [&](const Line& line) {
      return !list_opening(line.content, notation_) && is_title(line, parting, rows);
    };
    // In a double-spaced grid a blank line parts nothing.
    const bool is_double_spaced =
        parting == Parting::blank_line && rows.size() > 1 && rows[1].follows_gap;
    if (rows.empty() || titles.size() > max_title_lines || is_double_spaced ||
        !std::ranges::all_of(titles, is_one))
      return false;
    frame_.titles.insert(frame_.titles.end(), titles.begin(), titles.end());
    body_ = rows;
    return true;
  }

  /// The first paragraph, then line after line, and then the last paragraph.
  void take_titles() {
    std::size_t end = 1;
    while (end < body_.size() && !body_[end].follows_gap) ++end;
    if (end < body_.size()) drop_titles(body_.first(end), Parting::blank_line, body_.subspan(end));
    while (!body_.empty() && frame_.titles.size() < max_title_lines &&
           drop_titles(body_.first(1), Parting::nothing, body_.subspan(1))) {
    }
    std::size_t last = body_.empty() ? 0 : body_.size() - 1;
    while (last > 0 && !body_[last].follows_gap) --last;
    drop_titles(body_.subspan(last), Parting::blank_line, body_.first(last));
  }

  void keep_body() {
    const auto first = lines_.begin() + (body_.data() - lines_.data());
    const auto end = first + std::ssize(body_);
    std::erase_if(frame_.empty_rows, [&](const Line& line) {
      return (first != lines_.begin() && line.anchor.line < first[-1].anchor.line) ||
             (end != lines_.end() && line.anchor.line > end->anchor.line);
    });
    frame_.rows = body_.size() == lines_.size() ? std::move(lines_) : std::vector(first, end);
  }

  const Source& source_;
  Notation& notation_;
  /// Those that have content.
  std::vector<Line> lines_;
  /// Those of them that may yet be rows.
  Lines body_;
  std::vector<Line> fenced_off_;
  Frame frame_;
};

}  // namespace

Frame frame_of(const Source& source, Notation& notation) {
  // The first line may be a size line or a title.
  std::vector<std::string_view> rows;
  for (std::string_view rest = trimmed(source.text); notation.is_standard(' ') && !rest.empty();) {
    if (const std::string_view line = take_line(rest); !trimmed(line).empty()) rows.push_back(line);
  }
  if (!rows.empty() && !notation_for(std::span(rows).subspan(1), notation).has_role(' '))
    notation.forget_space();
  return FrameReader(source, notation).read();
}

}  // namespace fewest::input
