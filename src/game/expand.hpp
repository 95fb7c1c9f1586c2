// The first half of lowering: one written rule becomes a variant for each of its directions, and
// for each choice of the movements and properties that it leaves open. Their order is that of the
// official compiler, since the outcome of a group can depend on it.
#pragma once

#include <cstddef>
#include <vector>

#include "game/source.hpp"

namespace fewest::game {

/// Its modifiers are those up to `randomdir`. Each name is an object's own, or a property that
/// needs no choice: after `no` or `random`, or within one layer and never copied to another cell.
struct Variant {
  Direction direction = Direction::right;
  std::vector<SourceRow> left;
  std::vector<SourceRow> right;
};

class Expander {
 public:
  explicit Expander(const Source& source);

  /// Throws GameError, also once all the rules so far are past the limits.
  std::vector<Variant> expand(const SourceRule& rule);

 private:
  const Source& source_;
  /// By object.
  std::vector<NameId> own_names_;
  std::size_t rules_ = 0;
  std::size_t names_ = 0;
};

}  // namespace fewest::game
