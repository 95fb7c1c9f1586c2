// fmt's formatting, with its heavy part compiled once.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fewest::text {

std::string format_packed(fmt::string_view pattern, fmt::format_args arguments);

/// Call it as text::format: unqualified, it can collide with std::format.
template <class... Arguments>
std::string format(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return format_packed(pattern, fmt::make_format_args(arguments...));
}

/// "1 move", "2 moves".
std::string counted(std::uint64_t count, std::string_view noun);

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");

}  // namespace fewest::text
