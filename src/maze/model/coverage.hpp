// Coverage marks. A solver hits one at each shortcut that it takes, so that a test which compares
// it with the plain search can make sure that every one has run.
#pragma once

#include <string_view>

namespace fewest::maze {

/// Null except in such a test.
inline void (*on_hit)(std::string_view shortcut, unsigned variant) = nullptr;

/// Returns `is_taken`. `variant` tells apart the uses of one shortcut, such as a search's sides.
inline bool hit(std::string_view shortcut, bool is_taken = true, unsigned variant = 0) {
  if (on_hit != nullptr && is_taken) on_hit(shortcut, variant);
  return is_taken;
}

}  // namespace fewest::maze
