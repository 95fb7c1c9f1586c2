#include "judge/shrink/edits.hpp"

#include <array>
#include <charconv>
#include <memory>
#include <set>
#include <utility>

#include "base/strings.hpp"
#include "input/text/lines.hpp"

namespace fewest::judge {
namespace {

using Lowering = Integer (*)(Integer);
/// The tenth and the hundredth that are taken off are even, since a fault may need an odd number.
constexpr std::array<Lowering, 9> lowerings{
    [](Integer) -> Integer { return 0; },
    [](Integer value) -> Integer { return value != 0; },
    [](Integer value) { return value / 1000 == 0 ? value : value / 1000; },
    [](Integer value) { return value / 10 == 0 ? value : value / 10; },
    [](Integer value) { return value - value / 2; },
    [](Integer value) { return value - value / 20 * 2; },
    [](Integer value) { return value - value / 200 * 2; },
    [](Integer value) { return value - value / 10'000; },
    [](Integer value) { return value - (value > 0) + (value < 0); }};

/// Many edits share one list.
using Places = std::shared_ptr<const std::vector<WordPlace>>;

Places places_where(const Lines& lines, const auto& holds) {
  std::vector<WordPlace> places;
  for (std::size_t line = 0; line < lines.size(); ++line) {
    for (std::size_t word = 0; word < lines[line].size(); ++word) {
      if (holds(lines[line][word])) places.push_back({line, word});
    }
  }
  return std::make_shared<const std::vector<WordPlace>>(std::move(places));
}

/// Moves numbers towards zero: in runs, in every subset of the first line, and with their equals.
void add_lowerings(std::vector<Edit>& edits, const Lines& original) {
  const Places places = places_where(original, integer_in);
  const auto add = [&](const auto& is_chosen) {
    for (const Lowering lower : lowerings) {
      edits.emplace_back([=](Lines& lines, const RejectedLine&) {
        for (std::size_t index = 0; index < places->size(); ++index) {
          std::string& word = lines[(*places)[index].line][(*places)[index].word];
          if (is_chosen(index, word)) word = std::to_string(lower(*integer_in(word)));
        }
      });
    }
  };
  // The counts in the first line would make any change to all the numbers illegal.
  constexpr std::size_t max_head = 5;
  std::size_t head = 0;
  while (head < std::min(places->size(), max_head) && (*places)[head].line == 0) ++head;
  for_each_run(places->size() - head, [&](std::size_t first, std::size_t count) {
    add([=](std::size_t index, const std::string&) {
      return index >= head + first && index < head + first + count;
    });
  });
  // A fault often needs two numbers to stay equal or one apart.
  for (unsigned subset = (1U << head) - 1; subset > 0; --subset) {
    add([=](std::size_t index, const std::string&) {
      return index < head && (subset >> index & 1U);
    });
  }
  for (std::size_t index = 0; index < std::min(places->size(), max_runs); ++index) {
    add([equal = original[(*places)[index].line][(*places)[index].word]](
            std::size_t, const std::string& word) { return word == equal; });
  }
}

/// Changes the characters of the words that are no numbers, mostly into the lowest that are there.
void add_replacements(std::vector<Edit>& edits, const Lines& original) {
  const Places places =
      places_where(original, [](const std::string& word) { return !integer_in(word); });
  const auto add = [&](const auto& replaced) {
    edits.emplace_back([=](Lines& lines, const RejectedLine&) {
      std::size_t index = 0;
      for (const WordPlace place : *places) {
        for (char& character : lines[place.line][place.word])
          character = replaced(index++, character);
      }
    });
  };
  std::set<char> present;
  std::size_t characters = 0;
  for (const WordPlace place : *places) {
    const std::string& word = original[place.line][place.word];
    present.insert(word.begin(), word.end());
    characters += word.size();
  }
  constexpr std::size_t max_replacements = 3;
  std::string lowest = std::string(present.begin(), present.end()).substr(0, max_replacements);
  // Most grids allow a wall and a floor, even if this one has none left.
  for (const char ground : {'.', '#'}) {
    if (!present.contains(ground)) lowest.insert(0, 1, ground);
  }

  // A small letter and its capital, such as a key and its door, go together.
  char unused = 'a';
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if (!present.contains(letter) && !present.contains(upper_case(letter))) continue;
    const auto add_pair = [&](char small, char capital) {
      add([=](std::size_t, char character) {
        return character == letter ? small : character == upper_case(letter) ? capital : character;
      });
    };
    for (const char capital : {'.', '#'}) add_pair('.', capital);
    add_pair(unused, upper_case(unused));
    if (letter == unused) ++unused;
  }

  if (std::any_of(present.begin(), present.end(), is_lower)) lowest += 'a';
  if (std::any_of(present.begin(), present.end(), is_upper)) lowest += 'A';
  constexpr std::size_t max_one_by_one = 400;
  const auto add_run = [&](std::size_t first, std::size_t count) {
    for (const char replacement : lowest) {
      add([=](std::size_t index, char character) {
        return index >= first && index < first + count ? std::min(character, replacement)
                                                       : character;
      });
    }
  };
  for_each_run(characters, add_run, characters <= max_one_by_one ? characters : max_runs);
}

}  // namespace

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

std::optional<Integer> integer_in(const std::string& word) {
  Integer value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  return std::to_string(value) == word ? std::optional(value) : std::nullopt;
}

std::vector<Edit> edits_for(const Lines& lines) {
  std::vector<Edit> edits = cuts_for(lines);
  add_lowerings(edits, lines);
  add_replacements(edits, lines);
  return edits;
}

}  // namespace fewest::judge
