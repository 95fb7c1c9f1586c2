// Lines of text, and the kinds of line that people put round their data.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace fewest::input {

/// Without blanks at either end. The blanks of ASCII in `kept` stay.
std::string_view trimmed(std::string_view text, std::string_view kept = "");

/// Takes the first line off `text`, without its line end.
std::string_view take_line(std::string_view& text);

/// Nothing unless the text is digits alone.
std::optional<std::uint32_t> whole_number(std::string_view text);

/// ``` or ~~~, with or without a language after it.
bool is_code_fence(std::string_view line);

/// Whether something in the line reads as a word of a language, not as a run of keys and doors.
bool has_word(std::string_view line);

}  // namespace fewest::input
