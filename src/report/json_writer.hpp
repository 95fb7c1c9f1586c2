#pragma once

#include <concepts>
#include <iosfwd>
#include <string>
#include <string_view>

namespace fewest::report {

/// Writes JSON on one line as it goes, so a long route needs no memory. Commas are its business.
class JsonWriter {
 public:
  explicit JsonWriter(std::ostream& out) : out_(out) {}

  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);

  /// Bytes that are not UTF-8 become U+FFFD.
  JsonWriter& value(std::string_view text);
  JsonWriter& null() { return literal("null"); }
  /// Text that is JSON already, such as the digits of a very large number, or fields that
  /// another writer has made.
  JsonWriter& literal(std::string_view json);

  template <std::integral Integer>
  JsonWriter& value(Integer number) {
    return literal(std::same_as<Integer, bool> ? (number ? "true" : "false")
                                               : std::to_string(number));
  }

  JsonWriter& field(std::string_view name, const auto& content) { return key(name).value(content); }

  /// Calls write_item(item) for each, between brackets.
  JsonWriter& array(const auto& items, const auto& write_item) {
    begin_array();
    for (const auto& item : items) write_item(item);
    return end_array();
  }
  JsonWriter& array(const auto& items) {
    return array(items, [&](const auto& item) { value(item); });
  }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::ostream& out_;
  bool needs_comma_ = false;
};

}  // namespace fewest::report
