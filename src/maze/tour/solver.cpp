// There is a problem for each choice of cities. The search goes in rounds, each of which asks every
// problem for a tour within a limit. A low limit eliminates many edges, and each round that fails
// proves a lower bound. Between the rounds the local search goes on, so the bounds close from both
// sides.
#include "maze/tour/solver.hpp"

#include <algorithm>
#include <cassert>
#include <list>
#include <utility>

#include "maze/model/coverage.hpp"
#include "maze/tour/branch_and_bound.hpp"
#include "maze/tour/local_search.hpp"

namespace fewest::maze::tour {
namespace {

/// The local search gets this part of the steps.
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
  Candidate(Problem given, Budget& budget)
      : problem(std::move(given)), local_search(problem, budget), exact(problem, budget) {}

  Length best_length() const { return problem.length(local_search.best()); }

  Problem problem;
  LocalSearch local_search;
  BranchAndBound exact;
  /// No tour that beats the best win is shorter.
  Length lower_bound = 0;
  /// How many turns the local search has had.
  std::size_t turns = 0;
};

class TourSolver final : public search::Solver {
 public:
  TourSolver(const Rules& rules, Targets targets, Tuning tuning, Incumbent& incumbent,
             Budget& budget)
      : rules_(rules),
        targets_(std::move(targets)),
        tuning_(tuning),
        incumbent_(incumbent),
        budget_(budget) {}

  search::Status advance(std::uint64_t steps) override {
    const std::uint64_t pause = steps_after(budget_, steps);
    if (candidates_.empty()) {
      if (!add_candidates()) return search::Status::retired;
      if (candidates_.empty()) return search::Status::settled;
      for (std::size_t turn = 0; turn < candidates_.size(); ++turn) {
        improve_next();
        if (incumbent_.has_win()) break;
      }
      if (!incumbent_.has_win()) return search::Status::retired;
      const std::uint64_t before = budget_.steps();
      prepare_all();
      exact_steps_ = budget_.steps() - before;
      begin_round();
    }
    while (!incumbent_.have_met()) {
      if (budget_.steps() >= pause) return search::Status::running;
      if (!step()) end_round();
    }
    return search::Status::settled;
  }

 private:
  Length upper_bound() const {
    return static_cast<Length>(std::min<std::uint64_t>(incumbent_.upper_bound(), infinity));
  }

  /// False if there are too many.
  bool add_candidates() {
    const auto choices = choices_of(rules_.items(), targets_, distances_);
    if (!choices) return false;
    for (const Choice& visits : *choices) {
      Problem problem(distances_, visits, budget_);
      if (!problem.reaches_all()) continue;
      improve(candidates_.emplace_back(std::move(problem), budget_), 1);
    }
    return true;
  }

  /// The problems are much alike, so the bound is tuned with care only for the most promising.
  void prepare_all() {
    candidates_.sort([](const Candidate& one, const Candidate& other) {
      return one.best_length() < other.best_length();
    });
    const Length limit = upper_bound() - 1;
    Candidate& best = candidates_.front();
    best.lower_bound = best.exact.prepare(limit);
    for (Candidate& each : candidates_) {
      if (&each != &best) each.lower_bound = each.exact.prepare_like(best.exact, limit);
    }
  }

  /// Drops the problems that cannot beat the best win, and returns the lower bound of the level.
  Length prove() {
    candidates_.remove_if([&](const Candidate& each) { return each.lower_bound >= upper_bound(); });
    Length lower = upper_bound();
    for (const Candidate& candidate : candidates_) lower = std::min(lower, candidate.lower_bound);
    incumbent_.prove(lower);
    return lower;
  }

  void begin_round() {
    limit_ = prove() + stride_ - 1;
    in_hand_ = candidates_.begin();
  }

  /// False once no problem has a tour within the round's limit that beats the best win.
  bool step() {
    limit_ = std::min(limit_, upper_bound() - 1);
    while (in_hand_ != candidates_.end() && !in_hand_->exact.is_searching() &&
           in_hand_->lower_bound > limit_) {
      ++in_hand_;
    }
    if (in_hand_ == candidates_.end()) return false;
    const std::uint64_t before = budget_.steps();
    BranchAndBound& exact = in_hand_->exact;
    if (!exact.is_searching()) exact.begin(limit_);
    if (const auto tour = exact.step()) {
      hit("tour by branching");
      offer(in_hand_->problem, *tour);
    } else if (!exact.is_searching()) {
      in_hand_->lower_bound = exact.limit() + 1;
    }
    round_steps_ += budget_.steps() - before;
    return true;
  }

  void end_round() {
    // If the rounds grow fast enough, all of them cost little more than the last alone.
    if (round_steps_ < 3 * last_round_steps_) stride_ *= 2;
    exact_steps_ += round_steps_;
    last_round_steps_ = std::exchange(round_steps_, 0);
    while (prove() < upper_bound() && is_local_search_due()) improve_next();
    begin_round();
  }

  bool is_local_search_due() const {
    return tuning_.kicks_per_city != 0 &&
           local_steps_ * local_search_share < local_steps_ + exact_steps_;
  }

  /// The problems take turns, the most promising first. They differ in few cities, so a good tour
  /// of one lets the bounds drop most of the others before their turn comes.
  void improve_next() {
    const auto rank = [](const Candidate& each) {
      return std::pair(each.turns, each.best_length());
    };
    Candidate& next = *std::min_element(
        candidates_.begin(), candidates_.end(),
        [&](const Candidate& one, const Candidate& other) { return rank(one) < rank(other); });
    ++next.turns;
    improve(next, tuning_.kicks_per_city * next.problem.size());
  }

  void improve(Candidate& candidate, std::size_t kicks) {
    const std::uint64_t before = budget_.steps();
    candidate.local_search.improve(kicks);
    local_steps_ += 1 + budget_.steps() - before;
    offer(candidate.problem, candidate.local_search.best());
  }

  void offer(const Problem& problem, const Tour& tour) {
    if (problem.length(tour) >= upper_bound()) return;
    Route route;
    problem.for_each_leg(tour, [&](City from, City to, DoorKeys held) {
      const Route leg = distances_.route_between(problem.site(from), problem.site(to), held);
      route.insert(route.begin(), leg.begin(), leg.end());
    });
    charge_steps(budget_, 4 * route.size());
    incumbent_.offer(without_idle_moves(rules_, route));
  }

  const Rules& rules_;
  const Targets targets_;
  const Tuning tuning_;
  Incumbent& incumbent_;
  Budget& budget_;
  Distances distances_{rules_, targets_, budget_};
  /// Empty before the first turn.
  std::list<Candidate> candidates_;
  std::list<Candidate>::iterator in_hand_;
  /// The longest tour that this round looks for, and how far beyond the lower bound the next looks.
  Length limit_ = 0;
  Length stride_ = 2;
  std::uint64_t round_steps_ = 0;
  std::uint64_t last_round_steps_ = 0;
  std::uint64_t exact_steps_ = 0;
  std::uint64_t local_steps_ = 0;
};

}  // namespace

std::unique_ptr<search::Solver> win_solver(const Rules& rules, Targets targets, Tuning tuning,
                                           Incumbent& incumbent, Budget& budget) {
  return std::make_unique<TourSolver>(rules, std::move(targets), tuning, incumbent, budget);
}

}  // namespace fewest::maze::tour
