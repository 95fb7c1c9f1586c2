// A program's output, read as a judge reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

namespace fewest::judge {

/// The runs of characters between spaces, tabs and line ends.
class Words {
 public:
  explicit Words(std::string_view text) : rest_(text) {}

  /// Gives an empty word at the end.
  std::string_view next();

 private:
  std::string_view rest_;
};

std::vector<std::string_view> words_of(std::string_view text);

std::string_view without_end_blanks(std::string_view text);

/// The word's value, if it is all digits.
std::optional<std::uint64_t> number_in(std::string_view word);

/// "it prints 'x' where WANTED belongs". An empty word is the end of the output.
Message unexpected_word(std::string_view word, const Message& wanted);

}  // namespace fewest::judge
