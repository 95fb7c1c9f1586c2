// The edits that take something out of a text.
#include <map>
#include <set>
#include <utility>

#include "judge/shrink/edits.hpp"

namespace fewest::judge {
namespace {

template <class Items>
void erase_run(Items& items, std::size_t first, std::size_t count) {
  items.erase(items.begin() + first, items.begin() + first + count);
}

void subtract(Lines& lines, WordPlace place, std::size_t amount) {
  std::string& word = lines[place.line][place.word];
  word = std::to_string(integer_in(word).value_or(0) - static_cast<Integer>(amount));
}

/// Neighbouring lines with the same number of words.
struct Block {
  std::size_t first;
  std::size_t count;
};

using Rows = std::vector<std::string>;
using RowsChange = std::function<void(Rows&)>;

Rows rows_of(const Lines& lines, Block block) {
  Rows rows;
  for (std::size_t row = 0; row < block.count; ++row) rows.push_back(lines[block.first + row][0]);
  return rows;
}

Rows transposed(const Rows& rows) {
  Rows columns(rows.front().size());
  for (const std::string& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column] += row[column];
  }
  return columns;
}

/// The same change from both ends, for a grid whose middle must stay in the middle.
RowsChange from_both_ends(const RowsChange& change) {
  return [=](Rows& rows) {
    for (int end = 0; end < 2; ++end) {
      change(rows);
      std::reverse(rows.begin(), rows.end());
    }
  };
}

/// Calls add(rows lost, change) for each way to fold or to tidy the rows of a grid.
void for_each_grid_change(const Rows& rows, const std::string& ground, const auto& add) {
  constexpr std::size_t max_cells_to_move = 400;
  for_each_run((rows.size() - 1) / 2, [&](std::size_t first, std::size_t count) {
    add(2 * count, from_both_ends([=](Rows& changed) { erase_run(changed, first, count); }));
  });
  // Of the last two rows, one is laid over the other, and a thing that it covers steps aside.
  for (std::size_t top = 0; top < 2 && rows.size() == 2; ++top) {
    add(1, [=](Rows& changed) {
      std::string& laid = changed[top];
      for (std::size_t column = 0; column < laid.size(); ++column) {
        const char covered = changed[1 - top][column];
        const bool is_taken = laid[column] != ground.front();
        if (covered != ground.front()) laid[is_taken && column > 0 ? column - 1 : column] = covered;
      }
      erase_run(changed, 1 - top, 1);
    });
  }
  for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
    // A row and the next become one, with the things of both.
    for (const char winner : ground) {
      const auto merge = [=](Rows& changed) {
        for (std::size_t column = 0; column < changed[row].size(); ++column) {
          char& upper = changed[row][column];
          const char lower = changed[row + 1][column];
          if (upper <= ground.back() && (lower > ground.back() || lower == winner)) upper = lower;
        }
        erase_run(changed, row + 1, 1);
      };
      add(1, merge);
      if (2 * (row + 2) < rows.size()) add(2, from_both_ends(merge));
    }
    // Things drift to the far side, which empties rows for the cuts to take.
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      if (rows[row][column] <= ground.back() || rows.size() * rows[row].size() > max_cells_to_move)
        continue;
      add(0, [=](Rows& changed) { std::swap(changed[row][column], changed[row + 1][column]); });
    }
  }
}

class CutLister {
 public:
  explicit CutLister(const Lines& lines) : lines_(lines) {}

  std::vector<Edit> list() && {
    add_paragraph_cuts();
    for (const WordPlace place : numbers_in_line(0)) add_case_cuts(place);
    for (const Block block : blocks()) {
      add_row_cuts(block);
      add_column_cuts(block);
      add_character_cuts(block);
    }
    // Where one line is a row, the next may be another array of the same length, or of its own.
    for (std::size_t line = 0; line < lines_.size() && lines_.size() <= max_runs; ++line) {
      add_column_cuts({line, 1});
      if (integer_in(lines_[line][0]) == std::ssize(lines_[line]) - 1)
        add_column_cuts({line, 1}, true);
      add_character_cuts({line, 1});
    }
    add_vertex_removals();
    for (const Block block : blocks()) add_grid_edits(block);
    return std::move(edits_);
  }

 private:
  void add(const auto& change) {
    edits_.emplace_back([change](Lines& lines, const RejectedLine&) { change(lines); });
  }

  /// The number of words in a line.
  std::size_t width_of(std::size_t line) const {
    return lines_[line].size() == 1 && lines_[line][0].empty() ? 0 : lines_[line].size();
  }

  Integer value_at(WordPlace place) const { return *integer_in(lines_[place.line][place.word]); }

  /// The first few words of a line that are positive numbers.
  std::vector<WordPlace> numbers_in_line(std::size_t line) const {
    constexpr std::size_t max_words = 5;
    std::vector<WordPlace> places;
    for (std::size_t word = 0;
         line < lines_.size() && word < std::min(lines_[line].size(), max_words); ++word) {
      if (integer_in(lines_[line][word]) > 0) places.push_back({line, word});
    }
    return places;
  }

  /// The numbers that may count so many things from this line on. A count stands at the head of the
  /// input or just before, and is one more for the edges of a tree.
  std::vector<WordPlace> counts_of(std::size_t things, std::size_t line) const {
    std::vector<WordPlace> places;
    for (const std::size_t above : std::set<std::size_t>{0, 1, line - 3, line - 2, line - 1}) {
      if (above >= line) continue;
      for (const WordPlace place : numbers_in_line(above)) {
        const auto value = static_cast<std::size_t>(value_at(place));
        if (value == things || value == things + 1 || value + 1 == things) places.push_back(place);
      }
    }
    return places;
  }

  /// A line of counts may look like the lines that it counts, so a block may also start one later.
  std::vector<Block> blocks() const {
    std::vector<Block> found;
    for (std::size_t first = 0, end = 0; first < lines_.size() && found.size() < max_runs;
         first = end) {
      while (end < lines_.size() && width_of(end) == width_of(first)) ++end;
      found.push_back({first, end - first});
      if (end - first > 1) found.push_back({first + 1, end - first - 1});
      if (end - first > 2) found.push_back({first + 2, end - first - 2});
    }
    // The first line may count several blocks that follow one another, such as edges and queries.
    std::size_t next = 1;
    for (const WordPlace place : numbers_in_line(0)) {
      const auto count = static_cast<std::size_t>(value_at(place));
      if (count >= lines_.size()) continue;
      for (const std::size_t first : std::set<std::size_t>{1, 2, next, lines_.size() - count}) {
        if (first + count <= lines_.size()) found.push_back({first, count});
      }
      next += count;
    }
    return found;
  }

  /// Adds `cut` on its own, with each of the counts lowered, and with all of them lowered.
  void add_with_counts(const std::vector<WordPlace>& counts, std::size_t amount, const auto& cut) {
    std::vector<std::vector<WordPlace>> choices;
    choices.reserve(counts.size() + 1);
    for (const WordPlace place : counts) choices.push_back({place});
    if (counts.size() != 1) choices.push_back(counts);
    for (const std::vector<WordPlace>& choice : choices) {
      add([=](Lines& lines) {
        for (const WordPlace place : choice) subtract(lines, place, amount);
        cut(lines);
      });
    }
  }

  /// Cases differ in length, so the validator is asked where the first few end: it rejects the line
  /// after them. Then either they or the others are kept.
  void add_case_cuts(WordPlace place) {
    const auto cases = static_cast<std::size_t>(value_at(place));
    if (cases >= lines_.size()) return;
    for (std::size_t count = cases / 2; count > 0; count /= 2) {
      for (const bool keeps_first : {true, false}) {
        edits_.emplace_back([=](Lines& lines, const RejectedLine& rejected_line) {
          subtract(lines, place, cases - count);
          const std::size_t end = std::clamp<std::size_t>(rejected_line(joined(lines)).value_or(0),
                                                          2, lines.size() + 1) -
                                  1;
          if (keeps_first) return lines.resize(end);
          lines[0][place.word] = std::to_string(cases - count);
          erase_run(lines, 1, end - 1);
        });
      }
    }
  }

  void add_row_cuts(Block block) {
    const std::vector<WordPlace> counts = counts_of(block.count, block.first);
    const std::vector<std::string>& row = lines_[block.first];
    const bool is_square =
        block.count > 1 && (row.size() == block.count || row[0].size() == block.count);
    for_each_run(block.count, [&](std::size_t first, std::size_t count) {
      add_with_counts(counts, count,
                      [=](Lines& lines) { erase_run(lines, block.first + first, count); });
      if (!is_square) return;
      add_with_counts(counts, count, [=](Lines& lines) {
        for (std::size_t line = block.first; line < block.first + block.count; ++line) {
          if (lines[line].size() == block.count) {
            erase_run(lines[line], first, count);
          } else if (lines[line][0].size() == block.count) {
            erase_run(lines[line][0], first, count);
          }
        }
        erase_run(lines, block.first + first, count);
      });
    });
  }

  /// `has_length` is for a list that has its own length in front.
  void add_column_cuts(Block block, bool has_length = false) {
    const std::size_t width = lines_[block.first].size();
    if (width < 2) return;
    const std::vector<WordPlace> counts =
        has_length ? std::vector{WordPlace{block.first, 0}} : counts_of(width, block.first);
    if (counts.empty() && block.count > 1) return;
    for_each_run(width - has_length, [&](std::size_t first, std::size_t count) {
      if (count == width) return;
      const auto cut = [=](Lines& lines) {
        for (std::size_t line = block.first; line < block.first + block.count; ++line) {
          if (lines[line].size() == width) erase_run(lines[line], first + has_length, count);
        }
      };
      add_with_counts(counts, count, cut);
      if (counts.empty() || !is_permutation(block.first)) return;
      add_with_counts(counts, count, [=](Lines& lines) {
        cut(lines);
        renumber(lines[block.first]);
      });
    });
  }

  bool is_permutation(std::size_t line) const {
    std::vector<std::string> words = lines_[line];
    renumber(words);
    return words == lines_[line];
  }

  /// Replaces each number by its rank, from 1.
  static void renumber(std::vector<std::string>& words) {
    std::map<Integer, std::size_t> ranks;
    for (const std::string& word : words) ranks[integer_in(word).value_or(0)];
    std::size_t rank = 0;
    for (auto& entry : ranks) entry.second = ++rank;
    for (std::string& word : words) word = std::to_string(ranks[integer_in(word).value_or(0)]);
  }

  /// Cuts the same characters out of the last word of each line that is as long as the first's.
  void add_character_cuts(Block block) {
    const std::string& first_word = lines_[block.first].back();
    const std::size_t length = first_word.size();
    const std::vector<WordPlace> counts = counts_of(length, block.first);
    if (length < 2 || (counts.empty() && integer_in(first_word))) return;
    for_each_run(length, [&](std::size_t first, std::size_t count) {
      if (count == length) return;
      add_with_counts(counts, count, [=](Lines& lines) {
        for (std::size_t line = block.first; line < block.first + block.count; ++line) {
          if (lines[line].back().size() == length) erase_run(lines[line].back(), first, count);
        }
      });
    });
  }

  /// Takes the first number for a count of vertices, and lines of two or three numbers for edges.
  /// A run of vertices goes with its edges, whose count may be the second number.
  void add_vertex_removals() {
    const std::vector<WordPlace> head = numbers_in_line(0);
    if (head.empty() || lines_.size() < 3 || lines_.back().size() < 2 || lines_.back().size() > 3)
      return;
    const std::size_t width = lines_.back().size();
    for_each_run(static_cast<std::size_t>(value_at(head[0])),
                 [&](std::size_t first, std::size_t count) {
                   add([=](Lines& lines) {
                     const auto removes = [&](std::string& word) {
                       const auto vertex = static_cast<std::size_t>(integer_in(word).value_or(0));
                       if (vertex > first + count) word = std::to_string(vertex - count);
                       return vertex > first && vertex <= first + count;
                     };
                     Lines kept{lines[0]};
                     for (std::size_t line = 1; line < lines.size(); ++line) {
                       std::vector<std::string>& words = lines[line];
                       if (words.size() != width || !(removes(words[0]) || removes(words[1])))
                         kept.push_back(words);
                     }
                     subtract(kept, head[0], count);
                     if (head.size() > 1) subtract(kept, head[1], lines.size() - kept.size());
                     lines = std::move(kept);
                   });
                 });
  }

  /// Cases that blank lines part need no validator to find their ends.
  void add_paragraph_cuts() {
    std::vector<std::size_t> starts{0};
    for (std::size_t line = 0; line <= lines_.size(); ++line) {
      if (line == lines_.size() || width_of(line) == 0) starts.push_back(line + 1);
    }
    for_each_run(starts.size() - 1, [&](std::size_t first, std::size_t count) {
      add([begin = starts[first], end = starts[first + count]](Lines& lines) {
        lines.emplace_back(1);
        erase_run(lines, begin, end - begin);
        if (!lines.empty()) lines.pop_back();
      });
    });
  }

  /// These are for a small block of single words of one length. Its two lowest characters are taken
  /// for the ground, such as floor and wall, and the others for things that should not be lost.
  void add_grid_edits(Block block) {
    constexpr std::size_t max_side = 100;
    const Rows original = rows_of(lines_, block);
    std::set<char> present;
    for (std::size_t row = 0; row < block.count; ++row) {
      if (width_of(block.first + row) != 1 || original[row].size() != original[0].size()) return;
      present.insert(original[row].begin(), original[row].end());
    }
    if (present.size() < 2 || std::max(block.count, original[0].size()) > max_side) return;
    const std::string ground(present.begin(), std::next(present.begin(), 2));
    for (const bool on_columns : {false, true}) {
      const Rows rows = on_columns ? transposed(original) : original;
      const std::vector<WordPlace> counts = counts_of(rows.size(), block.first);
      const auto add_change = [&](std::size_t rows_lost, const RowsChange& change) {
        add_with_counts(counts, rows_lost, [=](Lines& lines) {
          Rows changed = on_columns ? transposed(rows_of(lines, block)) : rows_of(lines, block);
          change(changed);
          if (on_columns) changed = transposed(changed);
          erase_run(lines, block.first, block.count - changed.size());
          for (std::size_t row = 0; row < changed.size(); ++row)
            lines[block.first + row] = {changed[row]};
        });
      };
      for_each_grid_change(rows, ground, add_change);
    }
  }

  const Lines& lines_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> cuts_for(const Lines& lines) { return CutLister(lines).list(); }

}  // namespace fewest::judge
