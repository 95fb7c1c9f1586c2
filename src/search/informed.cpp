#include "search/informed.hpp"

#include <algorithm>

#include "fewest/astar.hpp"
#include "fewest/bfs.hpp"
#include "fewest/greedy.hpp"
#include "search/novelty.hpp"
#include "search/portfolio.hpp"

namespace fewest::search {
namespace {

constexpr Share proofs_share{.head_start = 4096, .weight = 3};
/// After so many steps a search for any win slows down, to leave the time to the proof.
constexpr std::uint64_t steps_for_an_easy_win = 2'000'000;
constexpr std::uint64_t slowdown = 8;
/// Threads need many states at a time. One thread takes the same strides, so that the turns come in
/// the same order.
constexpr std::uint64_t max_stride = 1 << 16;

/// The search looks only for wins that are shorter than the one known.
bool take_turn(auto& search, std::uint64_t steps, Bounds& bounds, Budget& budget) {
  search.set_upper_bound(bounds.upper_bound());
  return advance_search(search, steps, max_stride, bounds, budget);
}

template <class Search>
class Proof final : public Solver {
 public:
  Proof(const Space& space, const Wins& wins, Budget& budget)
      : search_(SpaceProblem{&space}, budget,
                {.threads = budget.options().threads, .keep_path = budget.options().keep_path}),
        wins_(wins),
        budget_(budget) {}

  Status advance(std::uint64_t steps) override {
    if (!take_turn(search_, steps, wins_.bounds, budget_)) return Status::running;
    if (const auto found = search_.result(); found.solved()) wins_.accept(found.cost, found.path);
    return Status::settled;
  }

 private:
  Search search_;
  const Wins& wins_;
  Budget& budget_;
};

/// It retires with its first win.
template <class Search>
class AnyWin final : public Solver {
 public:
  AnyWin(Search search, const Wins& wins, Budget& budget)
      : search_(std::move(search)), wins_(wins), budget_(budget) {}

  Status advance(std::uint64_t steps) override {
    const std::uint64_t before = budget_.steps();
    const std::uint64_t turn = steps_used_ < steps_for_an_easy_win ? steps : steps / slowdown;
    steps_owed_ -= std::min(steps_owed_, turn);
    if (steps_owed_ != 0) return Status::running;
    if (!take_turn(search_, turn, wins_.bounds, budget_)) {
      steps_owed_ = budget_.steps() - before;
      steps_used_ += steps_owed_;
      return Status::running;
    }
    const auto found = search_.result();
    if (found.found()) wins_.offer(found.path);
    return found.unsolvable ? Status::settled : Status::retired;
  }

 private:
  Search search_;
  const Wins& wins_;
  Budget& budget_;
  std::uint64_t steps_used_ = 0;
  /// A stride may be longer than a turn, and the search then sits out the next turns.
  std::uint64_t steps_owed_ = 0;
};

class Informed final : public Solver {
 public:
  Informed(const Space& space, Wins wins, Budget& budget)
      : space_(space), wins_(std::move(wins)), budget_(budget) {
    portfolio_.add([this] { return proof(); }, proofs_share);
    portfolio_.add([this] { return greedy_search(); });
    for (const double weight : {2.0, 1.25}) {
      portfolio_.add_fallback([this, weight] { return weighted_search(weight); });
    }
  }

  Status advance(std::uint64_t steps) override { return portfolio_.advance(steps); }

 private:
  std::unique_ptr<Solver> proof() const {
    if (features_.has_bound || features_.has_macro_moves) {
      return std::make_unique<Proof<AStarSearch<SpaceProblem>>>(space_, wins_, budget_);
    }
    return std::make_unique<Proof<BreadthFirstSearch<SpaceProblem>>>(space_, wins_, budget_);
  }

  std::unique_ptr<Solver> greedy_search() const {
    if (!features_.has_guess || wins_.bounds.has_win()) return nullptr;
    if (features_.needs_novelty)
      return any_win(GreedySearch<NoveltyProblem>(NoveltyProblem(space_, budget_), budget_));
    return any_win(GreedySearch<SpaceProblem>(SpaceProblem{&space_, &Space::guess}, budget_));
  }

  std::unique_ptr<Solver> weighted_search(double weight) const {
    if (!features_.has_bound) return nullptr;
    return any_win(WeightedSearch<SpaceProblem>(SpaceProblem{&space_}, weight, budget_));
  }

  template <class Search>
  std::unique_ptr<Solver> any_win(Search search) const {
    return std::make_unique<AnyWin<Search>>(std::move(search), wins_, budget_);
  }

  const Space& space_;
  const Space::Features features_ = space_.features();
  Wins wins_;
  Budget& budget_;
  Portfolio portfolio_{budget_, &wins_.bounds};
};

}  // namespace

std::unique_ptr<Solver> informed_solver(const Space& space, Wins wins, Budget& budget) {
  return std::make_unique<Informed>(space, std::move(wins), budget);
}

}  // namespace fewest::search
