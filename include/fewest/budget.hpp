// The one place that holds limits, progress and cancellation.
#pragma once

#include "fewest/detail/language.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>

#include "fewest/options.hpp"

namespace fewest {

/// What a search has used of its Options. Once stopped, it stays stopped until `resume`.
/// Any thread may call `spend_shared`, `reserve`, `release`, `bytes`, `halt`, `stop` and `stopped`
/// at any time. The other members are for one thread, while no other spends.
class Budget {
 public:
  /// `options` must outlive the budget, unless it is a temporary, which is copied.
  explicit Budget(const Options& options) : options_(options) {}
  explicit Budget(const Options&& options)
      : copy_(std::make_shared<const Options>(options)), options_(*copy_) {}

  /// Counts states. False when the search must stop.
  [[nodiscard]] bool spend(std::uint64_t states = 1) {
    states_ += states;
    return states_ < next_poll_ ? !stopped() : poll();
  }

  /// `spend` for threads that work side by side. It takes a lock, so spend thousands at a time.
  [[nodiscard]] bool spend_shared(std::uint64_t states) {
    const std::lock_guard<std::mutex> lock(spending_);
    return spend(states);
  }

  /// Counts steps that may find no new state, so that they too heed the clock.
  [[nodiscard]] bool work(std::uint64_t steps = 1) {
    steps_ += steps;
    return steps_ < next_step_poll_ ? !stopped() : poll();
  }

  /// Stops the search once `steps()` reaches `limit`.
  void limit_steps(std::uint64_t limit) {
    step_limit_ = limit;
    next_step_poll_ = (std::min)(next_step_poll_, limit);
  }

  /// Lifts a stop for steps, memory or overflow, so that another search can use what is left.
  /// False if the budget has stopped for another reason.
  bool resume() {
    // Threads may pass the limit by different amounts, and later steps must not depend on that.
    steps_ = (std::min)(steps_, step_limit_);
    if (stop() == Stop::steps || stop() == Stop::bytes || stop() == Stop::overflow) {
      stop_ = Stop::none;
    }
    return !stopped();
  }

  /// Looks at the clock and reports progress now.
  [[nodiscard]] bool poll() {
    if (stopped()) return false;
    if (states_ > options_.max_states) return halt(Stop::states);
    seconds_ = elapsed();
    if (seconds_ >= options_.max_seconds) return halt(Stop::time);
    if (options_.on_progress && !options_.on_progress(progress())) return halt(Stop::cancelled);
    if (steps_ >= step_limit_) return halt(Stop::steps);
    next_step_poll_ = (std::min)(steps_ + poll_interval, step_limit_);
    next_poll_ = (std::min)(states_ + poll_interval, options_.max_states) + 1;
    return true;
  }

  /// Asks for memory before it is allocated. False when the search must stop.
  [[nodiscard]] bool reserve(std::uint64_t bytes) {
    std::uint64_t held = bytes_.load();
    do {
      if (bytes > options_.max_bytes - held) return halt(Stop::bytes);
    } while (!bytes_.compare_exchange_weak(held, held + bytes));
    return true;
  }

  void release(std::uint64_t bytes) { bytes_ -= bytes; }

  /// Records that no solution is shorter than `lower_bound`. Above `max_cost`, that stops the
  /// search.
  void prove(std::uint64_t lower_bound) {
    lower_bound_ = (std::max)(lower_bound_, lower_bound);
    if (lower_bound > options_.max_cost) halt(Stop::cost);
  }

  /// Stops the search for a reason of the caller's. The first reason stands. Always false.
  bool halt(Stop reason) {
    Stop running = Stop::none;
    stop_.compare_exchange_strong(running, reason);
    return false;
  }

  /// What is left, for a search inside this one. Its progress is reported on top of this one's.
  Options remaining() const {
    Options left = options_;
    Progress before = progress();
    before.seconds = elapsed();
    left.max_states = states_left();
    left.max_bytes -= before.bytes;
    left.max_seconds -= before.seconds;
    if (options_.on_progress) {
      left.on_progress = [before, owner = copy_,
                          &report = options_.on_progress](const Progress& inner) {
        return report({before.states + inner.states, before.bytes + inner.bytes,
                       (std::max)(before.lower_bound, inner.lower_bound),
                       before.seconds + inner.seconds, inner.upper_bound});
      };
    }
    return left;
  }

  std::uint64_t states_left() const {
    return options_.max_states - (std::min)(options_.max_states, states_);
  }
  std::uint64_t steps() const { return steps_; }
  std::uint64_t step_limit() const { return step_limit_; }
  const Options& options() const { return options_; }
  Progress progress() const { return {states_, bytes_.load(), lower_bound_, seconds_}; }
  std::uint64_t bytes() const { return bytes_.load(); }
  Stop stop() const { return stop_.load(std::memory_order_relaxed); }
  bool stopped() const { return stop() != Stop::none; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t poll_interval = 4096;

  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  std::shared_ptr<const Options> copy_;
  const Options& options_;
  Clock::time_point began_ = Clock::now();
  std::uint64_t states_ = 0;
  std::uint64_t next_poll_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t next_step_poll_ = 0;
  std::uint64_t step_limit_ = unlimited;
  std::uint64_t lower_bound_ = 0;
  double seconds_ = 0;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::atomic<Stop> stop_ = Stop::none;
  std::mutex spending_;
};

}  // namespace fewest
