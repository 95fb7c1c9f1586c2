// The strings, words and brackets of JSON or of source code. No language is parsed, and nothing is
// run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20;
inline constexpr std::size_t max_bracket_depth = 200;

/// How comments and long strings are written. JSON is read as JavaScript.
enum class Dialect : std::uint8_t { c, javascript, python, lua };

/// By the ending of a file's name. Nothing if it is not source code.
std::optional<Dialect> dialect_of(std::string_view path);

/// Every view points into the source.
struct Literal {
  /// A word is a name or a number, and a sign is any other mark.
  enum class Kind : std::uint8_t { string, word, list, sign };

  Kind kind = Kind::sign;
  /// Whether it begins a value, as it does after a comma, a key or an opening bracket.
  bool begins_value = false;
  /// Of a string: whether a backslash begins an escape, and whether code fills in a part of it.
  bool has_escapes = false;
  bool is_template = false;
  /// A string without its quotes, or a list's opening bracket.
  std::string_view text;
  /// What stands before its value's ':' or '='.
  std::string_view key;
  std::vector<Literal> items;
};

struct Literals {
  /// A list of all that is in the file.
  Literal root;
  /// The first bracket that is never closed.
  std::optional<std::string_view> unclosed;
};

/// Throws InputError past the limits.
Literals read_literals(const Source& source, Dialect dialect);

}  // namespace fewest::input
