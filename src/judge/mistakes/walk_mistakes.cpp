#include <algorithm>
#include <utility>

#include "judge/mistakes/mistake.hpp"
#include "messages/mistakes.hpp"

namespace fewest::judge {
namespace {

/// The neighbours in four orders, the moves that use the power first or last, and the start marked
/// as visited or not.
constexpr unsigned crossing_variants = 16;

/// Breadth-first search that enters each cell once, however much of the power is left.
Length search_by_cell_alone(const Crossing& crossing, unsigned variant) {
  std::vector<bool> visited(crossing.grid.cells.size());
  visited[0] = (variant & 8U) != 0;
  const auto is_goal = [&](Crossing::State state) { return crossing.is_goal(state); };
  return search_by_queue(Crossing::start(), is_goal, [&](Crossing::State from, const auto& push) {
    std::vector<Crossing::State> successors;
    crossing.successors(from, [&](bool, Crossing::State next) { successors.push_back(next); });
    if (variant & 1U) std::reverse(successors.begin(), successors.end());
    const auto comes_first = [&](Crossing::State next) {
      if (crossing.power == Power::knight_jump)
        return (next.used > from.used) == ((variant & 2U) != 0);
      return (next.cell > from.cell) == ((variant & 2U) != 0);
    };
    // The first pass, where there is one, takes those that the program tries before the others.
    for (const bool takes_all : {(variant & 4U) == 0, true}) {
      for (const Crossing::State next : successors) {
        if (visited[next.cell] || !(takes_all || comes_first(next))) continue;
        push(next);
        visited[next.cell] = true;
      }
    }
  });
}

/// A search from N to K that stays within the positions from 0 to the larger of them, or one more.
Mistake bounded_chase(const Message& advice, bool passes_target, bool steps_back) {
  const auto answer = [=](const Case& test, unsigned /*variant*/) {
    const std::uint64_t origin = test.numbers[0];
    const std::uint64_t target = test.numbers[1];
    std::vector<bool> visited(std::max(origin, target) + (passes_target ? 2 : 1));
    const auto is_goal = [&](std::uint64_t position) { return position == target; };
    return numbers_for(search_by_queue(origin, is_goal, [&](std::uint64_t from, const auto& push) {
      for (const std::uint64_t next : {from - 1, from + 1, 2 * from}) {
        if (next >= visited.size() || visited[next]) continue;
        if (next < from && !steps_back && origin <= target) continue;
        visited[next] = true;
        push(next);
      }
    }));
  };
  return {advice, answer};
}

}  // namespace

std::vector<Mistake> walk_mistakes(const Problem& problem) {
  if (problem.crossing == nullptr) {
    return {bounded_chase(msg::never_passes_target(), false, true),
            bounded_chase(msg::never_steps_back(), true, false)};
  }
  const CrossingStyle& style = *problem.crossing;
  std::vector<Mistake> mistakes;
  const auto add = [&](Message advice, const auto& moves_for, unsigned variants = 1) {
    const auto answer = [&style, moves_for](const Case& test, unsigned variant) {
      return numbers_for(style.answer_for(moves_for(style.crossing_of(test), variant)));
    };
    mistakes.push_back({std::move(advice), answer, variants});
  };
  add(style.counts_cells ? msg::counts_moves() : msg::counts_cells(),
      [&style](const Crossing& crossing, unsigned) {
        const Length moves = length_of(crossing);
        return moves ? Length(style.counts_cells ? *moves - 1 : *moves + 1) : moves;
      });
  if (style.power == Power::none) return mistakes;

  const bool jumps = style.power == Power::knight_jump;
  const Message uses = jumps ? msg::jumps_made() : msg::walls_broken();
  add(msg::visited_ignores_power(uses), search_by_cell_alone, crossing_variants);
  const auto add_allowance = [&](Message advice, std::uint64_t (*allowed)(std::uint64_t)) {
    add(std::move(advice), [=](const Crossing& crossing, unsigned) {
      return length_of(Crossing(crossing.grid, crossing.power, allowed(crossing.uses)));
    });
  };
  add_allowance(jumps ? msg::never_jumps() : msg::never_breaks(),
                [](std::uint64_t) -> std::uint64_t { return 0; });
  add_allowance(msg::one_use_short(uses),
                [](std::uint64_t allowed) { return allowed - (allowed > 0 ? 1 : 0); });
  add_allowance(msg::one_use_over(uses), [](std::uint64_t allowed) { return allowed + 1; });
  add_allowance(msg::uses_unlimited(uses), [](std::uint64_t) { return unlimited; });
  return mistakes;
}

}  // namespace fewest::judge
