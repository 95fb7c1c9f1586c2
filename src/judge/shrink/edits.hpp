// Ways to make a text of an unknown format smaller. The problem decides which results are legal.
//
// The text is taken as lines of words. The cuts drop cases, lines, words and characters in runs,
// each time together with a number that may be their count. The simplifications keep the shape of
// the text, and lower its numbers and its characters.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest::judge {

/// Words are parted by single spaces, so that joined() gives the very same text again.
using Lines = std::vector<std::vector<std::string>>;

Lines split_into_words(std::string_view text);
std::string joined(const Lines& lines);

/// The line, counted from 1, at which the validator rejects a text, if it says so.
using RejectedLine = std::function<std::optional<std::size_t>(const std::string& text)>;

/// It applies only to the lines for which it was listed.
using Edit = std::function<void(Lines&, const RejectedLine&)>;

/// The cuts and then the simplifications, the boldest of each first.
std::vector<Edit> edits_for(const Lines& lines);
std::vector<Edit> cuts_for(const Lines& lines);

/// Whether it is shorter, or as long and earlier in the order of bytes. So shrinking ends.
inline bool is_smaller(std::string_view text, std::string_view other) {
  return text.size() != other.size() ? text.size() < other.size() : text < other;
}

using Integer = std::int64_t;

/// A word with a zero in front, such as 0110, is a row of cells and no integer.
std::optional<Integer> integer_in(const std::string& word);

struct WordPlace {
  std::size_t line;
  std::size_t word;
};

/// A long text is cut into no more than about this many runs at once. The runs get finer as the
/// text gets shorter.
inline constexpr std::size_t max_runs = 32;

/// Calls visit(first, count) for runs of all the items, half of them, a quarter and so on.
void for_each_run(std::size_t items, const auto& visit, std::size_t most = max_runs) {
  for (std::size_t count = items; count > 0 && items / count <= most; count /= 2) {
    for (std::size_t first = 0; first < items; first += count)
      visit(first, std::min(count, items - first));
  }
}

}  // namespace fewest::judge
