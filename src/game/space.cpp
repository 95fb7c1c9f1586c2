#include "game/space.hpp"

#include <utility>

namespace fewest::game {
namespace {

/// A label is an input, plus this many times the stop of the walk before it.
constexpr search::Label labels_per_stop = 8;

/// A lesser bound saves fewer states than breadth-first search saves time.
constexpr search::Length least_useful_bound = 5;
/// A flood pays if it covers this many cells for each state that it leads to.
constexpr std::size_t cells_per_macro_move = 4;
constexpr std::size_t sampled_floods = 64;

}  // namespace

LevelSpace::LevelSpace(const std::shared_ptr<const Program>& program, Moves moves,
                       const Heartbeat& heartbeat)
    : problem_(program, heartbeat), estimator_(program, heartbeat), prunes_(moves != Moves::all) {
  if (prunes_ && problem_.can_move()) walks_ = Walks::of(*program);
  if (walks_ && moves == Moves::few && !do_walks_pay()) walks_.reset();
  features_.has_macro_moves = walks_.has_value();
  features_.has_bound =
      lower_bound(problem_.start()).value_or(least_useful_bound) >= least_useful_bound;
  features_.has_guess = true;
  features_.needs_novelty = true;
}

void LevelSpace::successors(const search::State& state, const Emit& emit) const {
  if (walks_) return walk_and_step(state, emit);
  const Stepper& stepper = problem_.stepper();
  problem_.successors(state, [&](Input input, const search::State& next) {
    if (!prunes_ || !estimator_.is_dead(stepper)) emit(static_cast<search::Label>(input), next, 1);
  });
}

void LevelSpace::walk_and_step(const search::State& state, const Emit& emit) const {
  if (is_goal(state)) return;
  Stepper& stepper = problem_.stepper();
  const std::vector<Walks::Stop>& stops = walks_->flood(state, stepper);
  for (search::Label stop = 0; stop < stops.size(); ++stop) {
    if (stops[stop].loud_inputs == 0) continue;
    for (const Input input : problem_.program().inputs) {
      if ((stops[stop].loud_inputs >> static_cast<unsigned>(input) & 1U) == 0) continue;
      const search::Length length = stops[stop].distance + 1;
      stepper.load(walks_->state_at(stop));
      if (stepper.play(input) == MoveEnd::endless || walks_->walks_to(stepper.state(), length) ||
          estimator_.is_dead(stepper))
        continue;
      next_.assign(stepper.state().begin(), stepper.state().end());
      emit(stop * labels_per_stop + static_cast<search::Label>(input), next_, length);
    }
  }
}

/// Goes through some states at random, and weighs the cells that a flood covers against the steps
/// that are still to be played.
bool LevelSpace::do_walks_pay() const {
  std::vector<search::State> states{start()};
  std::size_t cells = 0;
  std::size_t moves = 0;
  for (std::uint64_t sample = 0; sample < sampled_floods; ++sample) {
    const search::State state =
        states[states.size() - 1 -
               (sample * hash_factor >> 32) % std::min<std::size_t>(states.size(), 16)];
    cells += walks_->flood(state, problem_.stepper()).size();
    walk_and_step(state, [&](search::Label, const search::State& next, search::Length) {
      ++moves;
      if (!is_goal(next)) states.push_back(next);
    });
  }
  return cells >= cells_per_macro_move * moves + 2 * sampled_floods;
}

std::optional<search::Length> LevelSpace::lower_bound(const search::State& state) const {
  if (is_goal(state)) return 0;
  Stepper& stepper = problem_.stepper();
  stepper.load(state);
  return estimator_.lower_bound(stepper);
}

std::optional<search::Length> LevelSpace::guess(const search::State& state) const {
  if (is_goal(state)) return 0;
  Stepper& stepper = problem_.stepper();
  stepper.load(state);
  if (!estimator_.lower_bound(stepper)) return std::nullopt;
  return estimator_.guess(stepper);
}

std::vector<Input> LevelSpace::route_of(const search::Path& path) const {
  std::vector<Input> route;
  const search::State* before = &problem_.start();
  for (const auto& [label, state] : path) {
    if (walks_) {
      walks_->flood(*before, problem_.stepper());
      for (const Input input : walks_->route_to(label / labels_per_stop)) route.push_back(input);
    }
    route.push_back(static_cast<Input>(label % labels_per_stop));
    before = &state;
  }
  return route;
}

}  // namespace fewest::game
