// A program's output, read as a judge reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

namespace fewest::judge {

/// Takes off `text` its first run of characters between blanks. At the end the word is empty.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> words_of(std::string_view text);
std::string_view without_end_blanks(std::string_view text);

/// The word's value, if it is all digits.
std::optional<std::uint64_t> number_in(std::string_view word);

/// Why an output is wrong, or nothing if it is right.
using Fault = std::optional<Message>;

/// "it prints 'x' where WANTED belongs". An empty word is the end of the output.
Message unexpected_word(std::string_view word, const Message& wanted);

/// Compares word by word, so spacing and line ends do not matter.
Fault compare_words(std::string_view expected, std::string_view output);

/// Whether any of the phrases stands anywhere in the text.
bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases);

}  // namespace fewest::judge
