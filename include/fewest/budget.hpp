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
/// Any thread may call `spend_shared`, `poll_shared`, `reserve`, `try_reserve`, `release`, `bytes`,
/// `halt`, `stop` and `stopped` at any time. The other members are for one thread, while no other
/// spends.
class Budget {
 public:
  /// `options` must outlive the budget, unless it is a temporary, which is copied.
  ///
  /// With a `whole`, which must outlive it, this is a part of that budget. It charges its states
  /// and memory to both, and stops when the whole does. Its own stop and its lower bound stay its
  /// own, so where memory is refused to one part, the others go on.
  explicit Budget(const Options& options, Budget* whole = nullptr)
      : options_(options), whole_(whole) {}
  explicit Budget(const Options&& options, Budget* whole = nullptr)
      : copy_(std::make_shared<const Options>(options)), options_(*copy_), whole_(whole) {}
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  ~Budget() {
    if (whole_ != nullptr) whole_->release(bytes());
  }

  /// Counts states. False when the search must stop.
  [[nodiscard]] bool spend(std::uint64_t states = 1) {
    states_ += states;
    if (whole_ != nullptr && !whole_->spend(states)) return halt(whole_->stop());
    return states_ < next_poll_ ? !stopped() : poll();
  }

  /// `spend` and `work` for threads side by side. It takes a lock, so count thousands at a time.
  [[nodiscard]] bool spend_shared(std::uint64_t states, std::uint64_t steps = 0) {
    const std::lock_guard<std::mutex> lock(spending());
    return spend(states) && work(steps);
  }

  /// `poll` for threads side by side.
  [[nodiscard]] bool poll_shared() {
    const std::lock_guard<std::mutex> lock(spending());
    return poll();
  }

  /// Counts steps that may find no new state, so that they too heed the clock.
  [[nodiscard]] bool work(std::uint64_t steps = 1) {
    steps_ += steps;
    if (whole_ != nullptr && !whole_->work(steps)) return halt(whole_->stop());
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
    return try_reserve(bytes) || halt(Stop::bytes);
  }

  /// The same, but a refusal leaves the budget running.
  [[nodiscard]] bool try_reserve(std::uint64_t bytes) {
    std::uint64_t held = bytes_.load();
    do {
      if (bytes > options_.max_bytes - held) return false;
    } while (!bytes_.compare_exchange_weak(held, held + bytes));
    if (whole_ == nullptr || whole_->try_reserve(bytes)) return true;
    bytes_ -= bytes;
    return false;
  }

  void release(std::uint64_t bytes) {
    bytes_ -= bytes;
    if (whole_ != nullptr) whole_->release(bytes);
  }

  /// Records that no solution is shorter than `lower_bound`. Above `max_cost`, that stops the
  /// search.
  void prove(std::uint64_t lower_bound) {
    lower_bound_ = (std::max)(lower_bound_, lower_bound);
    if (lower_bound > max_cost_) halt(Stop::cost);
  }

  /// Records that a solution of this cost is known, so that only a cheaper one is worth finding.
  void set_upper_bound(std::uint64_t cost) {
    if (cost == unlimited) return;
    if (cost <= lower_bound_) halt(Stop::cost);
    if (cost != 0) max_cost_ = (std::min)(max_cost_, cost - 1);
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
    left.max_bytes = bytes_left();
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
    const std::uint64_t left = options_.max_states - (std::min)(options_.max_states, states_);
    return whole_ == nullptr ? left : (std::min)(left, whole_->states_left());
  }
  std::uint64_t bytes_left() const {
    const std::uint64_t left = options_.max_bytes - bytes();
    return whole_ == nullptr ? left : (std::min)(left, whole_->bytes_left());
  }
  std::uint64_t max_cost() const { return max_cost_; }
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

  /// A part spends from its whole, so they share a lock.
  std::mutex& spending() { return whole_ != nullptr ? whole_->spending() : spending_; }
  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  std::shared_ptr<const Options> copy_;
  const Options& options_;
  Budget* whole_;
  std::uint64_t max_cost_ = options_.max_cost;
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
