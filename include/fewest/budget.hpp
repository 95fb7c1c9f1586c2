// The one place that holds limits, progress and cancellation.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "fewest/options.hpp"

namespace fewest {

/// What a search has used of its Options. Once stopped, it stays stopped.
class Budget {
 public:
  /// `options` must outlive the budget.
  explicit Budget(const Options& options) : options_(options) {}

  /// Counts states. False when the search must stop.
  [[nodiscard]] bool spend(std::uint64_t states = 1) {
    progress_.states += states;
    return progress_.states < next_poll_ || poll();
  }

  /// Asks for memory before it is allocated. False when the search must stop.
  [[nodiscard]] bool reserve(std::uint64_t bytes) {
    if (bytes > options_.max_bytes - progress_.bytes) return halt(Stop::bytes);
    progress_.bytes += bytes;
    return true;
  }

  void release(std::uint64_t bytes) { progress_.bytes -= bytes; }

  /// Records that no solution is shorter than `lower_bound`.
  void prove(std::uint64_t lower_bound) {
    progress_.lower_bound = std::max(progress_.lower_bound, lower_bound);
  }

  /// Stops the search for a reason of the caller's. Always false.
  bool halt(Stop reason) {
    if (stop_ == Stop::none) stop_ = reason;
    next_poll_ = 0;
    return false;
  }

  /// What is left, for a search inside this one. Its progress is reported on top of this one's.
  Options remaining() const {
    Options left = options_;
    left.max_states -= std::min(left.max_states, progress_.states);
    left.max_bytes -= progress_.bytes;
    Progress before = progress_;
    before.seconds = seconds();
    left.max_seconds -= before.seconds;
    if (options_.on_progress) {
      left.on_progress = [before, &report = options_.on_progress](const Progress& inner) {
        return report({before.states + inner.states, before.bytes + inner.bytes,
                       std::max(before.lower_bound, inner.lower_bound),
                       before.seconds + inner.seconds});
      };
    }
    return left;
  }

  const Options& options() const { return options_; }
  const Progress& progress() const { return progress_; }
  Stop stop() const { return stop_; }
  bool stopped() const { return stop_ != Stop::none; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t poll_interval = 4096;

  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  bool poll() {
    if (stopped()) return false;
    if (progress_.states > options_.max_states) return halt(Stop::states);
    progress_.seconds = seconds();
    if (progress_.seconds >= options_.max_seconds) return halt(Stop::time);
    if (options_.on_progress && !options_.on_progress(progress_)) return halt(Stop::cancelled);
    next_poll_ = std::min(progress_.states + poll_interval, options_.max_states) + 1;
    return true;
  }

  const Options& options_;
  Clock::time_point began_ = Clock::now();
  Progress progress_;
  std::uint64_t next_poll_ = 0;
  Stop stop_ = Stop::none;
};

}  // namespace fewest
