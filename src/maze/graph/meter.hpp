// Holds the work around a search to its limits.
#pragma once

#include <cstdint>

#include "fewest/budget.hpp"

namespace fewest::maze::graph {

/// Thrown at a limit; the budget says which. On a large graph a single call of successors() can
/// take long, and the engine gives it no other way out.
struct LimitReached {};

class Meter {
 public:
  explicit Meter(Budget& budget) : budget_(budget) {}

  /// Counts small pieces of work, and looks at the clock now and then.
  void tick(std::size_t pieces = 1) {
    ticks_ += pieces;
    if (ticks_ < ticks_between_polls) return;
    ticks_ = 0;
    if (!budget_.poll()) throw LimitReached{};
  }

  void count_state() {
    if (!budget_.spend()) throw LimitReached{};
  }

  /// Asks for memory before it is allocated.
  void claim(std::uint64_t bytes) {
    if (!budget_.reserve(bytes)) throw LimitReached{};
  }

  void release(std::uint64_t bytes) { budget_.release(bytes); }

  std::uint64_t bytes_left() const {
    return budget_.options().max_bytes - budget_.progress().bytes;
  }

  void prove(std::uint64_t lower_bound) { budget_.prove(lower_bound); }
  Budget& budget() { return budget_; }

 private:
  static constexpr std::size_t ticks_between_polls = 1U << 16;

  Budget& budget_;
  std::size_t ticks_ = 0;
};

/// What `job(meter)` returns, or at a limit an Answer that is `stopped`, with the proven bound.
template <class Answer>
Answer metered(const Options& options, auto&& job) {
  Budget budget(options);
  try {
    Meter meter(budget);
    if (budget.poll()) return job(meter);
  } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): the budget holds the reason
  }
  return {Outcome::stopped, budget.stop(), budget.progress().lower_bound, {}};
}

}  // namespace fewest::maze::graph
