#include "judge/words.hpp"

#include <algorithm>
#include <charconv>

#include "base/unicode.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::string_view blanks = " \t\r\n";

}  // namespace

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(blanks));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> all;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) all.push_back(word);
  return all;
}

std::string_view without_end_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<std::uint64_t> number_in(std::string_view word) {
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (stop != word.data() + word.size() || error != std::errc()) return std::nullopt;
  return number;
}

Message unexpected_word(std::string_view word, const Message& wanted) {
  if (word.empty()) return msg::output_ends_early(wanted);
  return msg::output_has_other_word(excerpt(word), wanted);
}

Fault compare_words(std::string_view expected, std::string_view output) {
  while (true) {
    const std::string_view wanted = take_word(expected);
    const std::string_view word = take_word(output);
    if (word != wanted)
      return unexpected_word(word, wanted.empty() ? msg::nothing_more() : excerpt(wanted));
    if (word.empty()) return std::nullopt;
  }
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::any_of(phrases.begin(), phrases.end(),
                     [&](auto phrase) { return text.find(phrase) != std::string_view::npos; });
}

}  // namespace fewest::judge
