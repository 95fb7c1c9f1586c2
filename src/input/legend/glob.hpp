// The patterns of a legend: "Wall", "door_*", "door_{*}_*".
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "input/input_error.hpp"

namespace fewest::input {

/// A star is any run of characters, as short as will do; braces mark the part that names a key; a
/// backslash makes the next character plain. Letter case does not count. A match never goes back
/// on a choice, so no pattern can make it slow.
class Glob {
 public:
  /// Throws InputError at `place` if the braces are not one pair.
  explicit Glob(std::string_view written, const Place& place = {});

  /// If the whole of `word` matches, the part in braces, which is then never empty.
  std::optional<std::string_view> match(std::string_view word) const;
  /// A bound on the steps that match() takes.
  std::size_t cost(std::string_view word) const;

  bool has_braces() const { return close_.has_value(); }
  const std::string& written() const { return written_; }

 private:
  struct Cut {
    std::size_t piece;
    std::size_t offset;
  };

  std::string written_;
  /// What lies between the stars.
  std::vector<std::string> pieces_;
  std::optional<Cut> open_, close_;
};

}  // namespace fewest::input
