#pragma once

#include <atomic>
#include <cstdint>

#include "fewest/budget.hpp"

namespace fewest::maze::cells {

/// Memory in plain containers, counted against a budget while the claim lives.
class Claim {
 public:
  explicit Claim(Budget& budget) : budget_(budget) {}
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { budget_.release(bytes_); }

  /// From any thread. False, and the budget is stopped, where there is no room.
  bool add(std::uint64_t bytes) {
    if (!budget_.reserve(bytes)) return false;
    bytes_ += bytes;
    return true;
  }

 private:
  Budget& budget_;
  std::atomic<std::uint64_t> bytes_ = 0;
};

}  // namespace fewest::maze::cells
