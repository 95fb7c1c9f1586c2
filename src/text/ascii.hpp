// The case of the letters A to Z, whatever the locale. Other bytes have none and stay as they are.
#pragma once

#include <string>
#include <string_view>

namespace fewest::text {

constexpr bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }
constexpr bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
constexpr bool is_letter(char letter) { return is_lower(letter) || is_upper(letter); }

constexpr char lower_case(char letter) {
  return is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr char upper_case(char letter) {
  return is_lower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
}

inline std::string lower_case(std::string_view word) {
  std::string lowered(word);
  for (char& letter : lowered) letter = lower_case(letter);
  return lowered;
}

}  // namespace fewest::text
