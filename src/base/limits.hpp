// Holds work to a Budget. The Budget keeps every count and every limit, and returns false at one;
// these functions and containers throw instead, so that no code goes on with a partial result.
//
// Work is counted in steps, each about the cost of looking at one successor. Steps are the same on
// every machine, so a cap on them never changes which route is found.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "fewest/budget.hpp"

namespace fewest {

struct LimitReached {
  Stop stop;
};

[[noreturn]] inline void throw_limit(const Budget& budget) { throw LimitReached{budget.stop()}; }

[[gnu::always_inline]] inline void charge_steps(Budget& budget, std::uint64_t steps) {
  if (!budget.work(steps)) throw_limit(budget);
}

inline void charge_states(Budget& budget, std::uint64_t states) {
  if (!budget.spend(states)) throw_limit(budget);
}

/// Memory is charged before it is allocated.
inline void charge_bytes(Budget& budget, std::uint64_t bytes) {
  if (!budget.reserve(bytes)) throw_limit(budget);
}

/// The count that `budget.steps()` will have after so many more.
inline std::uint64_t steps_after(const Budget& budget, std::uint64_t steps) {
  return budget.steps() + std::min(steps, unlimited - budget.steps());
}

/// Lowers a budget's limit on steps for as long as it lives.
class StepCap {
 public:
  StepCap(Budget& budget, std::uint64_t max_steps) : budget_(budget), outer_(budget.step_limit()) {
    budget.limit_steps(std::min(outer_, steps_after(budget, max_steps)));
  }
  StepCap(const StepCap&) = delete;
  StepCap& operator=(const StepCap&) = delete;
  ~StepCap() { budget_.limit_steps(outer_); }

 private:
  Budget& budget_;
  std::uint64_t outer_;
};

/// Runs `job()`, and returns why it was cut short, or Stop::none. That may be for want of steps or
/// of memory, and the budget then runs on. Any limit that ends all work is thrown.
Stop run_capped(Budget& budget, std::uint64_t max_steps, auto&& job) {
  const std::uint64_t outer_limit = budget.step_limit();
  const StepCap cap(budget, max_steps);
  try {
    job();
    return Stop::none;
  } catch (const LimitReached& limit) {
    if (budget.steps() >= outer_limit && budget.step_limit() == outer_limit) throw;
    if (!budget.resume()) throw;
    return limit.stop;
  }
}

/// What `job()` returns. Nothing if it needs more than `max_steps`, or more memory than is left.
template <class Job>
std::optional<std::invoke_result_t<Job>> attempt(Budget& budget, std::uint64_t max_steps,
                                                 Job&& job) {
  std::optional<std::invoke_result_t<Job>> result;
  run_capped(budget, max_steps, [&] { result.emplace(job()); });
  return result;
}

/// Memory that no Vector holds. It goes back to the budget with its owner.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::uint64_t bytes = 0) : budget_(budget) { resize(bytes); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.release(bytes_); }

  std::uint64_t bytes() const { return bytes_; }

  void resize(std::uint64_t bytes) {
    if (bytes > bytes_) {
      charge_bytes(budget_, bytes - bytes_);
    } else {
      budget_.release(bytes_ - bytes);
    }
    bytes_ = bytes;
  }

 private:
  Budget& budget_;
  std::uint64_t bytes_ = 0;
};

/// An allocator that charges a budget. A container takes the Budget itself in its place.
template <class T>
struct Counted {
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  Counted(Budget& charged) : budget(&charged) {}
  template <class Other>
  Counted(const Counted<Other>& other) : budget(other.budget) {}

  T* allocate(std::size_t count) {
    charge_bytes(*budget, std::uint64_t{count} * sizeof(T));
    return std::allocator<T>().allocate(count);
  }

  void deallocate(T* block, std::size_t count) {
    std::allocator<T>().deallocate(block, count);
    budget->release(std::uint64_t{count} * sizeof(T));
  }

  bool operator==(const Counted&) const = default;

  Budget* budget;
};

template <class T>
using Vector = std::vector<T, Counted<T>>;

/// `numbers.insert(state)` for the engine's StateNumbers, which throws where there is no room.
std::pair<std::uint32_t, bool> number_state(auto& numbers, const auto& state) {
  const std::pair<std::uint32_t, bool> found = numbers.insert(state);
  if (found.first == numbers.none) throw LimitReached{numbers.stop()};
  return found;
}

/// Runs `search(options)`, a function of the engine, on what is left of the budget.
auto run_within(Budget& budget, auto&& search) {
  Options options = budget.remaining();
  options.threads = 1;
  // The rest is for the tables that the problem itself builds while it is searched.
  options.max_bytes -= options.max_bytes / 4;
  Reservation memory(budget);
  std::uint64_t counted = 0;
  options.on_progress = [&](const Progress& progress) {
    memory.resize(progress.bytes);
    const std::uint64_t states = std::max(progress.states, counted);
    charge_states(budget, states - std::exchange(counted, states));
    return true;
  };
  auto result = search(options);
  if (result.stop == Stop::none) return result;
  budget.halt(result.stop);
  throw_limit(budget);
}

}  // namespace fewest
