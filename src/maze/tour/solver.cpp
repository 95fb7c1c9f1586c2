// There is a problem for each choice of cities. The
// search goes in rounds, each of which asks every problem for a tour within a limit. A low limit
// eliminates many edges, and each round that fails proves a lower bound. Between the rounds the
// local search goes on, so the bounds close from both sides.
#include "maze/tour/solver.hpp"

#include <algorithm>
#include <cassert>
#include <list>
#include <utility>

#include "maze/tour/branch_and_bound.hpp"
#include "maze/tour/choices.hpp"
#include "maze/tour/local_search.hpp"

namespace fewest::maze::tour {
namespace {

/// The local search gets this part of the steps of the rounds.
constexpr std::uint64_t local_search_share = 4;

/// A walk takes keys on its way to others. So it may win early, or press a button for a key that it
/// has, which is no move.
Route without_idle_moves(const Rules& rules, const Route& walk) {
  Route route;
  Rules::State state = rules.start();
  for (auto move = walk.begin(); !rules.is_goal(state); ++move) {
    assert(move != walk.end());
    if (auto next = rules.after(state, *move)) {
      state = std::move(*next);
      route.push_back(*move);
    }
  }
  return route;
}

/// A problem, and what is known of it.
struct Candidate {
  Candidate(Problem given, Budget& budget, Tally& tally)
      : problem(std::move(given)), local_search(problem, budget), exact(problem, budget, tally) {}

  Problem problem;
  LocalSearch local_search;
  BranchAndBound exact;
  /// No tour that beats the best win is shorter.
  Length lower_bound = 0;
};

class Rounds {
 public:
  Rounds(const Rules& rules, Distances& distances, Budget& budget, Incumbent& incumbent,
         const Tuning& tuning, Tally& tally)
      : rules_(rules),
        distances_(distances),
        budget_(budget),
        incumbent_(incumbent),
        tuning_(tuning),
        tally_(tally) {}

  void add(const Choice& visits) {
    Problem problem(distances_, visits, budget_);
    if (!problem.reaches_all()) return;
    improve(candidates_.emplace_back(std::move(problem), budget_, tally_), 1);
  }

  std::optional<Solution> solve() {
    if (candidates_.empty()) return Solution{Outcome::unsolvable};
    improve_all();
    if (upper_bound_ == infinity) return std::nullopt;
    for (Candidate& candidate : candidates_) {
      candidate.lower_bound = candidate.exact.prepare(upper_bound_ - 1);
    }
    Length stride = 2;
    std::uint64_t last_steps = 0;
    for (Length lower = prove(); lower < upper_bound_; lower = prove()) {
      const std::uint64_t before = budget_.steps();
      search_up_to(lower + stride - 1);
      const std::uint64_t steps = budget_.steps() - before;
      // If the rounds grow fast enough, all of them cost little more than the last alone.
      if (steps < 3 * std::exchange(last_steps, steps)) stride *= 2;
      while (prove() < upper_bound_ && is_local_search_due()) improve_all();
    }
    return Solution{Outcome::solved, Stop::none, best_route_.size(),
                    budget_.options().keep_path ? best_route_ : Route()};
  }

 private:
  /// Drops the problems that cannot beat the best win, and returns the lower bound of the level.
  Length prove() {
    candidates_.remove_if([&](const Candidate& each) { return each.lower_bound >= upper_bound_; });
    Length lower = upper_bound_;
    for (const Candidate& candidate : candidates_) lower = std::min(lower, candidate.lower_bound);
    budget_.prove(lower);
    return lower;
  }

  void search_up_to(Length limit) {
    for (Candidate& candidate : candidates_) {
      while (candidate.lower_bound <= (limit = std::min(limit, upper_bound_ - 1))) {
        if (const auto tour = candidate.exact.find_tour(limit)) {
          ++tally_.tours_by_branching;
          offer(candidate.problem, *tour);
        } else {
          candidate.lower_bound = limit + 1;
        }
      }
    }
  }

  bool is_local_search_due() const {
    return tuning_.kicks_per_city != 0 &&
           local_steps_ * local_search_share < budget_.steps() - first_step_;
  }

  void improve_all() {
    for (Candidate& candidate : candidates_) {
      improve(candidate, tuning_.kicks_per_city * candidate.problem.size());
    }
  }

  void improve(Candidate& candidate, std::size_t kicks) {
    const std::uint64_t before = budget_.steps();
    candidate.local_search.improve(kicks);
    local_steps_ += 1 + budget_.steps() - before;
    offer(candidate.problem, candidate.local_search.best());
  }

  void offer(const Problem& problem, const Tour& tour) {
    if (problem.length(tour) >= upper_bound_) return;
    Route route;
    problem.for_each_leg(tour, [&](City from, City to, DoorKeys held) {
      Route leg;
      distances_.append_moves(problem.site(from), problem.site(to), held, leg);
      route.insert(route.begin(), leg.begin(), leg.end());
    });
    charge_steps(budget_, 4 * route.size());
    route = without_idle_moves(rules_, route);
    upper_bound_ = static_cast<Length>(route.size());
    incumbent_.offer(route);
    best_route_ = std::move(route);
  }

  const Rules& rules_;
  Distances& distances_;
  Budget& budget_;
  Incumbent& incumbent_;
  const Tuning& tuning_;
  Tally& tally_;
  std::list<Candidate> candidates_;
  Route best_route_;
  Length upper_bound_ = infinity;
  std::uint64_t first_step_ = budget_.steps();
  std::uint64_t local_steps_ = 0;
};

}  // namespace

std::optional<Solution> solve(const Rules& rules, const Targets& targets, Budget& budget,
                              Incumbent& incumbent, const Tuning& tuning, Tally& tally) {
  Distances distances(rules, targets, budget);
  const auto choices = choices_of(rules.items(), targets, distances, tally);
  if (!choices) return std::nullopt;
  Rounds rounds(rules, distances, budget, incumbent, tuning, tally);
  for (const Choice& choice : *choices) rounds.add(choice);
  return rounds.solve();
}

}  // namespace fewest::maze::tour
