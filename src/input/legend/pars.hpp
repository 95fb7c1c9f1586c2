// A file of pars keeps each level's fewest moves, so that a check notices when they change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

struct Par {
  /// The level's file, and its name there if it has one.
  std::string file, level;
  /// Nothing for a level that cannot be won.
  std::optional<std::uint64_t> moves;
  /// As `replay` takes it. It may be empty.
  std::string route;
  /// Where it is written.
  Place place;
};

/// Each `file` is as it is written: relative to the source. Throws InputError.
std::vector<Par> read_pars(const Source& source);

}  // namespace fewest::input
