// The strings, words and brackets of JSON or of source code. No language is parsed, and nothing is
// run.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20;

/// How comments and long strings are written. JSON is read as JavaScript.
enum class Dialect : std::uint8_t { c, javascript, python, lua };

/// By the ending of a file's name. Nothing if it is not source code.
std::optional<Dialect> dialect_of(std::string_view path);

/// A variable or a field, and how many indices lead from it to a value: 1 in `levels[2] = value`.
struct Variable {
  std::string_view name;
  std::uint8_t depth = 0;
  /// Whether it stands before a ':', or after a '.'.
  bool is_field = false;
};

/// Every view points into the source.
struct Literal {
  /// A word is a name or a number, and a sign is any other mark.
  enum class Kind : std::uint8_t { string, word, list, sign };

  Kind kind = Kind::sign;
  /// Whether it begins a value, as it does after a comma, a key or an opening bracket.
  bool begins_value = false;
  bool begins_line = false;
  /// Of a string: whether a backslash begins an escape, and whether code fills in a part of it.
  bool has_escapes = false;
  bool is_template = false;
  /// A string without its quotes, or a list's opening bracket.
  std::string_view text;
  /// What stands before its value's ':' or '='.
  std::string_view key;
  /// What it is assigned to. Unlike the key, this ends with a statement that has no semicolon.
  Variable variable;
  std::vector<Literal> items;

  bool is_sign(std::initializer_list<std::string_view> signs) const;
  bool is_list(std::string_view bracket) const { return kind == Kind::list && text == bracket; }
  /// Whether it is round brackets that hold one value, and so no tuple.
  bool is_parentheses() const;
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
