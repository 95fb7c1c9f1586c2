// The product's own TOML files, legends and pars, as a tree in which every value knows its place.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

/// A member that wants a certain kind of value throws InputError at any other.
struct TomlValue {
  enum class Kind : std::uint8_t { string, integer, fraction, truth, time, list, table };

  Kind kind = Kind::table;
  Place place;
  /// Of a field of a table.
  std::string key;
  Place key_place;
  /// Numbers and truth values are written as the editors write them.
  std::string text;
  /// The items of a list, or the fields of a table in the order of their keys.
  std::vector<TomlValue> parts;

  /// Null where it has no such field.
  const TomlValue* find(std::string_view field) const;
  /// Wherever a list may stand, one item may stand alone.
  std::span<const TomlValue> items() const;
  /// The same, where each is to be a table. `form` shows how one is written.
  std::span<const TomlValue> tables(std::string_view form) const;
  const std::string& word() const;
  std::vector<std::string> words() const;
  bool truth() const;

  [[noreturn]] void fail(Message cause, Message hint) const;
  /// For a field that its table cannot have.
  [[noreturn]] void refuse_field(std::vector<Message> choices) const;
};

/// The table at the top, which must have `version = 1`. Throws InputError.
TomlValue read_toml(const Source& source);

}  // namespace fewest::input
