// Designers' names, which are compared without regard to the case of A to Z.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace fewest::editors {

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

inline std::string lower_case(std::string_view word) {
  std::string lowered(word);
  for (char& letter : lowered) letter = lower_case(letter);
  return lowered;
}

inline bool same_word(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other,
                            [](char a, char b) { return lower_case(a) == lower_case(b); });
}

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view other) { return same_word(word, other); });
}

}  // namespace fewest::editors
