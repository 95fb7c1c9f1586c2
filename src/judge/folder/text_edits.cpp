#include "judge/folder/text_edits.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"

namespace fewest::judge {
namespace {

using Lines = TextEdits::Lines;
using Integer = std::int64_t;

/// A long input is cut into no more than about this many runs at once. The runs get finer as the
/// input gets shorter.
constexpr std::size_t max_runs = 32;

/// Words are parted by single spaces, so that joined() gives the very same lines again.
Lines split_into_words(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    std::vector<std::string>& words = lines.emplace_back(1);
    for (const char byte : input::take_line(text)) {
      if (byte == ' ') {
        words.emplace_back();
      } else {
        words.back() += byte;
      }
    }
  }
  return lines;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::vector<std::string>& words : lines) {
    for (std::size_t word = 0; word < words.size(); ++word)
      text.append(word > 0, ' ') += words[word];
    text += '\n';
  }
  return text;
}

/// A word with a zero in front, such as 0110, is a row of cells.
std::optional<Integer> integer_in(const std::string& word) {
  Integer value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

template <class Items>
void erase_run(Items& items, std::size_t first, std::size_t count) {
  items.erase(items.begin() + first, items.begin() + first + count);
}

/// Calls visit(first, count) for runs of all the items, half of them, a quarter and so on.
void for_each_run(std::size_t items, const auto& visit) {
  for (std::size_t count = items; count > 0 && items / count <= max_runs; count /= 2) {
    for (std::size_t first = 0; first < items; first += count)
      visit(first, std::min(count, items - first));
  }
}

struct WordPlace {
  std::size_t line;
  std::size_t word;
};

void subtract(Lines& lines, WordPlace place, std::size_t amount) {
  std::string& word = lines[place.line][place.word];
  word = std::to_string(integer_in(word).value_or(0) - static_cast<Integer>(amount));
}

/// Neighbouring lines with the same number of words.
struct Block {
  std::size_t first;
  std::size_t count;
};

class EditLister {
 public:
  explicit EditLister(const Lines& lines) : lines_(lines) {}

  std::vector<TextEdits::Edit> list() && {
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
    add_lowerings();
    add_simplifications();
    return std::move(edits_);
  }

 private:
  void add(const auto& change) {
    edits_.emplace_back([change](Lines& lines, const RejectedLine&) { change(lines); });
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
      while (end < lines_.size() && lines_[end].size() == lines_[first].size()) ++end;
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

  std::vector<WordPlace> places_where(const auto& holds) const {
    std::vector<WordPlace> places;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      for (std::size_t word = 0; word < lines_[line].size(); ++word) {
        if (holds(lines_[line][word])) places.push_back({line, word});
      }
    }
    return places;
  }

  /// Moves runs of numbers towards zero, and each of the first few together with its equals.
  void add_lowerings() {
    using Lowering = Integer (*)(Integer);
    static constexpr std::array<Lowering, 9> lowerings{
        [](Integer) -> Integer { return 0; },
        [](Integer value) -> Integer { return value != 0; },
        [](Integer value) { return value / 1000 == 0 ? value : value / 1000; },
        [](Integer value) { return value / 10 == 0 ? value : value / 10; },
        [](Integer value) { return value - value / 2; },
        [](Integer value) { return value - value / 10; },
        [](Integer value) { return value - value / 100; },
        [](Integer value) { return value - value / 10'000; },
        [](Integer value) { return value - (value > 0) + (value < 0); }};
    const auto places = std::make_shared<const std::vector<WordPlace>>(places_where(integer_in));
    const auto add_for = [&](std::size_t first, std::size_t count, std::optional<Integer> only) {
      for (const Lowering lower : lowerings) {
        add([=](Lines& lines) {
          for (std::size_t index = first; index < first + count; ++index) {
            std::string& word = lines[(*places)[index].line][(*places)[index].word];
            if (!only || integer_in(word) == only) word = std::to_string(lower(*integer_in(word)));
          }
        });
      }
    };
    // The counts in the first line would make any change to all the numbers illegal.
    const std::size_t head = lines_.empty() ? 0 : std::min(lines_[0].size(), places->size());
    for_each_run(places->size() - head,
                 [&](std::size_t first, std::size_t count) { add_for(head + first, count, {}); });
    for_each_run(head, [&](std::size_t first, std::size_t count) { add_for(first, count, {}); });
    for (std::size_t index = 0; index < std::min(places->size(), max_runs); ++index) {
      add_for(0, places->size(), value_at((*places)[index]));
    }
  }

  /// Replaces runs of characters, in words that are no numbers, by the lowest few that are there.
  void add_simplifications() {
    constexpr std::size_t max_replacements = 3;
    const auto places = std::make_shared<const std::vector<WordPlace>>(
        places_where([](const std::string& word) { return !integer_in(word); }));
    std::set<char> alphabet;
    std::size_t characters = 0;
    for (const WordPlace place : *places) {
      const std::string& word = lines_[place.line][place.word];
      alphabet.insert(word.begin(), word.end());
      characters += word.size();
    }
    std::string replacements(alphabet.begin(), alphabet.end());
    replacements.resize(std::min(replacements.size(), max_replacements));
    if (std::any_of(alphabet.begin(), alphabet.end(), is_lower)) replacements += 'a';
    if (std::any_of(alphabet.begin(), alphabet.end(), is_upper)) replacements += 'A';
    for_each_run(characters, [&](std::size_t first, std::size_t count) {
      for (const char replacement : replacements) {
        add([=](Lines& lines) {
          std::size_t index = 0;
          for (const WordPlace place : *places) {
            for (char& character : lines[place.line][place.word]) {
              if (index >= first && index < first + count)
                character = std::min(character, replacement);
              ++index;
            }
          }
        });
      }
    });
  }

  const Lines& lines_;
  std::vector<TextEdits::Edit> edits_;
};

}  // namespace

TextEdits::TextEdits(std::string input)
    : input_(std::move(input)),
      lines_(split_into_words(input_)),
      edits_(EditLister(lines_).list()) {}

std::optional<std::string> TextEdits::apply(std::size_t index,
                                            const RejectedLine& rejected_line) const {
  Lines lines = lines_;
  edits_[index](lines, rejected_line);
  std::string text = joined(lines);
  const bool is_smaller =
      text.size() != input_.size() ? text.size() < input_.size() : text < input_;
  return is_smaller && !text.empty() ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace fewest::judge
