// Reads numbers, words and lines in turn, and knows where it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "input/files.hpp"

namespace fewest::input {

/// A whole number from `least` to `most`. `what` names it in the InputError, as in "the capacity".
std::uint64_t parse_number(std::string_view word, const Message& what, std::uint64_t least,
                           std::uint64_t most, const Place& place = {});

/// Code fences count as blanks, and a title above the first number is passed over. The views that
/// it returns point into the source, which must outlive it.
class Scanner {
 public:
  explicit Scanner(const Source& source) : source_(source) {}

  /// Whether only blanks are left.
  bool at_end() const;
  /// The next run of characters that are not blank. Throws at the end.
  std::string_view word(const Message& what);
  /// The next number. Commas and semicolons between numbers count as blanks.
  std::uint64_t number(const Message& what, std::uint64_t least, std::uint64_t most);
  /// From the next character that is not blank to the end of its line. Throws at the end.
  std::string_view line(const Message& what);
  /// Throws unless only blanks are left. `after` names what came last.
  void expect_end(const Message& after);

  /// The place of a view into the source.
  Place place_of(std::string_view part) const { return source_.place_of(part); }
  const Source& source() const { return source_; }

 private:
  std::string_view rest() const { return std::string_view(source_.text).substr(offset_); }
  void move_to(std::string_view part) { offset_ = part.data() - source_.text.data(); }
  /// The rest, from the first character that is neither blank nor a separator. Throws at the end.
  std::string_view next(const Message& what, std::string_view separators) const;
  std::string_view take_word(const Message& what, std::string_view separators);

  const Source& source_;
  std::size_t offset_ = 0;
};

}  // namespace fewest::input
