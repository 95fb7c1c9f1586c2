// What the solvers of one question know between them: the shortest win so far, and a lower bound.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/limits.hpp"

namespace fewest::search {

template <class Move>
struct Solution {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves when solved; a proven lower bound when stopped.
  std::uint64_t length = 0;
  /// Empty unless solved with Options::keep_path.
  std::vector<Move> route;
  /// When stopped: the shortest win that is known, if there is one.
  std::vector<Move> best_route;
};

/// The two lengths between which the fewest moves lie.
class Bounds {
 public:
  /// Records that no win is shorter.
  void prove(std::uint64_t length) { lower_ = std::max(lower_, length); }

  std::uint64_t lower_bound() const { return std::min(lower_, upper_); }
  /// `unlimited` while no win is known.
  std::uint64_t upper_bound() const { return upper_; }
  bool has_win() const { return upper_ != unlimited; }
  /// Whether the known win is proved to be a shortest one.
  bool have_met() const { return has_win() && lower_ >= upper_; }

  /// The same options, with these bounds in their progress. They refer to this object.
  Options reporting(Options options) const {
    if (!options.on_progress) return options;
    options.on_progress = [this, report = std::move(options.on_progress)](Progress progress) {
      progress.lower_bound = std::max(progress.lower_bound, lower_bound());
      progress.upper_bound = upper_;
      return report(progress);
    };
    return options;
  }

 protected:
  /// False unless the win is the shortest so far.
  bool improve(std::uint64_t length) {
    if (length >= upper_) return false;
    upper_ = length;
    return true;
  }

 private:
  std::uint64_t lower_ = 0;
  std::uint64_t upper_ = unlimited;
};

template <class Move>
class Incumbent : public Bounds {
 public:
  using Route = std::vector<Move>;

  /// Keeps a win if it is the shortest so far.
  void offer(Route win) {
    if (improve(win.size())) route_ = std::move(win);
  }

  /// Takes a win that is proved shortest. Its route may be left out unless Options::keep_path.
  void accept(std::uint64_t length, Route win) {
    assert(lower_bound() <= length && length <= upper_bound());
    assert(win.empty() || win.size() == length);
    improve(length);
    prove(length);
    route_ = std::move(win);
  }

  /// Empty while no win is known.
  const Route& route() const { return route_; }

  /// The answer, once a solver has settled the question.
  Solution<Move> settled(bool keep_path) const {
    if (!has_win()) return {Outcome::unsolvable};
    return {Outcome::solved, Stop::none, upper_bound(), keep_path ? route_ : Route()};
  }

  /// What is known at a limit.
  Solution<Move> stopped(Stop stop) const {
    return {Outcome::stopped, stop, lower_bound(), {}, route_};
  }

 private:
  Route route_;
};

/// Asks one question under `options`. `settle(incumbent, budget)` returns once it is settled.
template <class Move>
Solution<Move> solve_within(const Options& options, auto&& settle) {
  Incumbent<Move> incumbent;
  const Options reporting = incumbent.reporting(options);
  Budget budget(reporting);
  try {
    charge_steps(budget, 0);
    settle(incumbent, budget);
  } catch (const LimitReached& limit) {
    return incumbent.stopped(limit.stop);
  }
  return incumbent.settled(options.keep_path);
}

}  // namespace fewest::search
