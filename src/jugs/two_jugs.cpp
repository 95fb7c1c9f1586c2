// After any move, one of two jugs is full or empty. Call a state a corner if both are. From any
// other such state, two moves lead to corners, and two go along the pouring cycles, one each way.
//
// Every corner is within two moves of the start, and costs no water. So a best route leaves a
// cycle only at the start or one move from it. That leaves a dozen landmarks at which anything is
// decided: the start, its successors, the corners and the goals. Between them a route can only run
// along a cycle, and Cycle gives the length of that run by arithmetic.

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "jugs/cycle.hpp"
#include "jugs/search.hpp"

namespace fewest::jugs {
namespace {

class Landmarks {
 public:
  using State = std::array<Amount, 2>;
  using Move = Leg;
  using Cost = WaterAndMoves;

  Landmarks(const Puzzle& puzzle, const Question& question) : puzzle_(puzzle), question_(question) {
    add(start());
    for_each_move(puzzle, start(), [&](jugs::Move move, Amount) { add(after(start(), move)); });
    for (std::size_t jug = 0; jug < 2; ++jug) {
      for (const Amount end : {Amount{0}, puzzle.capacities[jug]}) add_side(jug, end);
    }
  }

  State start() const { return {puzzle_.start[0], puzzle_.start[1]}; }
  bool is_goal(const State& state) const { return question_.goal.is_met(state); }

  void successors(const State& state, auto&& emit) const {
    for_each_move(puzzle_, state, [&](jugs::Move move, Amount flow) {
      State next = after(state, move);
      if (is_landmark(next)) return emit(Leg{move}, next, cost_of(move.is_pour() ? flow : 0, 1));
      const std::size_t source = move.is_fill()    ? move.to
                                 : move.is_empty() ? 1 - move.from
                                                   : move.from;
      const auto pour = jugs::Move::pour(source, 1 - source);
      const Cycle cycle(puzzle_.capacities, pour);
      const std::uint64_t length = distance_to_landmark(cycle, state);
      next = state;
      cycle.advance(next, length);
      emit(Leg{pour, length}, next, cost_of(cycle.poured(state, length), length));
    });
  }

 private:
  /// The corners and the goal among the states in which `jug` holds `end`. If all of them are
  /// goals, then so is the start or one of its successors.
  void add_side(std::size_t jug, Amount end) {
    const std::size_t other = 1 - jug;
    State state;
    state[jug] = end;
    for (const Amount held :
         {Amount{0}, question_.goal.wanted_in(other, end), puzzle_.capacities[other]}) {
      state[other] = std::min(held, puzzle_.capacities[other]);
      add(state);
    }
  }

  Cost cost_of(Water poured, std::uint64_t moves) const {
    return {question_.minimize == Minimize::water ? poured : 0, moves};
  }

  void add(const State& state) {
    if (!is_landmark(state)) landmarks_.push_back(state);
  }

  bool is_landmark(const State& state) const {
    return std::find(landmarks_.begin(), landmarks_.end(), state) != landmarks_.end();
  }

  State after(State state, jugs::Move move) const {
    make_move(puzzle_.capacities, state, move);
    return state;
  }

  /// At worst the cycle comes round to `from`, which is a landmark itself.
  std::uint64_t distance_to_landmark(const Cycle& cycle, const State& from) const {
    std::uint64_t nearest = unlimited;
    for (const State& landmark : landmarks_) {
      if (!cycle.contains(landmark)) continue;
      nearest = std::min(nearest, cycle.distance(from, landmark).value_or(unlimited));
    }
    return nearest;
  }

  const Puzzle& puzzle_;
  const Question& question_;
  std::vector<State> landmarks_;
};

}  // namespace

Solution solve_two_jugs(const Puzzle& puzzle, const Question& question) {
  assert(puzzle.size() == 2 && puzzle.tap);
  return search_cheapest(Landmarks(puzzle, question), question.count, {});
}

}  // namespace fewest::jugs
