#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>

#include "fewest/budget.hpp"
#include "fewest/detail/storage.hpp"

namespace fewest {

/// A table for a search of your own, charged to a budget, and on huge pages where they exist. It
/// has `begin`, `end`, `size`, `empty` and `[]`.
template <class T>
struct ZeroedArray : detail::Array<T> {
  /// It is empty, and the budget stopped, where the memory was refused.
  ZeroedArray(std::uint64_t size, Budget& budget)
      : detail::Array<T>(size, budget, detail::Fill::dense_zeros) {}
};

}  // namespace fewest
