// Solvers that take turns on one budget. The turns are measured in steps and not in seconds, so the
// same solver comes first on every machine.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "search/incumbent.hpp"
#include "search/solver.hpp"

namespace fewest::search {

/// Makes a solver when its first turn comes. Null if it does not suit the question.
using MakeSolver = std::function<std::unique_ptr<Solver>()>;

/// A solver's claim on the steps. The head starts are run first, in the order of the solvers. After
/// them, each solver gets steps in proportion to its weight.
struct Share {
  std::uint64_t head_start = 0;
  std::uint64_t weight = 1;
  /// Whether it is dropped once half of the memory is in use, to leave the rest to the others.
  bool gives_way = false;
};

/// A portfolio is itself a solver. It settles when one of its solvers does, or when the bounds
/// meet, and retires when all of them have. A solver that runs out of memory is dropped while the
/// others go on; if none of them settles, that limit is thrown at the end.
class Portfolio final : public Solver {
 public:
  /// `bounds` are those of the shortest win, if that is the question.
  explicit Portfolio(Budget& budget, const Bounds* bounds = nullptr)
      : budget_(budget), bounds_(bounds) {}

  void add(MakeSolver make, Share share = {});
  /// This solver waits until the one that was added last is gone, and then takes over its share.
  void add_fallback(MakeSolver make);

  Status advance(std::uint64_t steps) override;

 private:
  struct Entry {
    Share share;
    /// Those that are yet to be made: the next one is first.
    std::vector<MakeSolver> waiting;
    std::unique_ptr<Solver> solver;
    std::uint64_t steps_given = 0;
    std::uint64_t steps_used = 0;

    std::uint64_t steps_taken() const { return std::max(steps_given, steps_used); }
    bool has_head_start() const { return steps_taken() < share.head_start; }
  };

  std::vector<Entry>::iterator next_entry();
  Status take_turn(Entry& entry, std::uint64_t steps);

  Budget& budget_;
  const Bounds* bounds_;
  std::vector<Entry> entries_;
  /// Why a solver was last dropped.
  Stop refusal_ = Stop::none;
};

}  // namespace fewest::search
