#pragma once

#include <cstdint>

#include "fewest/budget.hpp"

namespace fewest::maze {

/// Bytes in plain containers, which go back to the budget with their owner. For one thread at a
/// time.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::uint64_t ceiling = unlimited)
      : budget_(budget), ceiling_(ceiling) {}
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { clear(); }

  /// False when the search must stop.
  [[nodiscard]] bool add(std::uint64_t bytes) {
    if (bytes > ceiling_ - bytes_) return budget_.halt(Stop::bytes);
    if (!budget_.reserve(bytes)) return false;
    bytes_ += bytes;
    return true;
  }

  void clear() {
    budget_.release(bytes_);
    bytes_ = 0;
  }

 private:
  Budget& budget_;
  std::uint64_t ceiling_;
  std::uint64_t bytes_ = 0;
};

}  // namespace fewest::maze
