#include <algorithm>
#include <array>
#include <deque>
#include <numeric>
#include <set>
#include <string>
#include <utility>

#include "fewest/bfs.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/mistakes/mistake.hpp"
#include "jugs/rules.hpp"
#include "messages/mistakes.hpp"

namespace fewest::judge {
namespace {

using jugs::Amounts;
using jugs::Goal;
using jugs::Move;

/// A search of two jugs as a learner writes it. By default it is right.
struct JugSearch {
  Goal goal;
  std::function<bool(Move)> forgets = [](Move) { return false; };
  std::string_view separator = ",";
  bool tests_the_start = true;
};

/// The order of the moves decides which of two states with one name is met first.
constexpr unsigned move_orders = 8;

Numbers search(const Case& test, const JugSearch& rules, unsigned order = 0) {
  const Amounts capacities{test.numbers[0], test.numbers[1]};
  std::array moves{
      Move::fill(order & 1U),        Move::fill(~order & 1U), Move::empty(order >> 1 & 1U),
      Move::empty(~order >> 1 & 1U), Move::pour(0, 1),        Move::pour(1, 0)};
  if (order & 4U) std::reverse(moves.begin(), moves.end());
  std::set<std::string> seen;
  std::deque<std::pair<Amounts, std::uint64_t>> queue;
  const auto offer = [&](const Amounts& held, std::uint64_t length) {
    const std::string name = std::to_string(held[0]).append(rules.separator);
    if (seen.insert(name + std::to_string(held[1])).second) queue.emplace_back(held, length);
  };
  for (offer({0, 0}, 0); !queue.empty(); queue.pop_front()) {
    const auto [held, length] = queue.front();
    if (rules.goal.is_met(held) && (length > 0 || rules.tests_the_start)) return {length};
    for (const Move move : moves) {
      Amounts next = held;
      jugs::make_move(capacities, next, move);
      if (!rules.forgets(move)) offer(next, length + 1);
    }
  }
  return {};
}

std::vector<Mistake> shortest_route_mistakes(bool exact) {
  const auto goal_of = [exact](const Case& test) {
    const auto& n = test.numbers;
    return exact ? Goal::exactly({n[2], n[3]}) : Goal::any(n[2]);
  };
  std::vector<Mistake> mistakes;
  mistakes.push_back({msg::joins_digits(),
                      [=](const Case& test, unsigned order) {
                        return search(test, {.goal = goal_of(test), .separator = ""}, order);
                      },
                      move_orders});
  const auto add_forgetting = [&](const Message& advice, Move (*move_for)(std::size_t jug)) {
    const auto answer = [=](const Case& test, unsigned variant) {
      const auto forgets = [=](Move move) {
        return (variant != 1 && move == move_for(0)) || (variant != 0 && move == move_for(1));
      };
      return search(test, {goal_of(test), forgets});
    };
    mistakes.push_back({advice, answer, 3});
  };
  add_forgetting(msg::pours_one_way(), [](std::size_t jug) { return Move::pour(jug, 1 - jug); });
  add_forgetting(msg::never_empties(), Move::empty);
  add_forgetting(msg::never_fills(), Move::fill);
  if (exact) {
    mistakes.push_back({msg::start_untested(), [=](const Case& test, unsigned) {
                          return search(test, {.goal = goal_of(test), .tests_the_start = false});
                        }});
  } else {
    mistakes.push_back({msg::looks_in_one_jug(),
                        [](const Case& test, unsigned jug) {
                          jugs::Pattern pattern(2);
                          pattern[jug] = test.numbers[2];
                          return search(test, {Goal::exactly(pattern)});
                        },
                        2});
  }
  return mistakes;
}

std::vector<Mistake> total_mistakes() {
  const auto deciding = [](const Message& advice, auto holds) {
    return Mistake{advice, [=](const Case& test, unsigned) {
                     const auto& n = test.numbers;
                     return holds(n[0], n[1], n[2]) ? Numbers{1} : Numbers{};
                   }};
  };
  return {
      deciding(msg::no_total_check(),
               [](auto x, auto y, auto target) { return target % std::gcd(x, y) == 0; }),
      deciding(msg::parity_for_gcd(),
               [](auto x, auto y, auto target) {
                 return target <= x + y && (x % 2 + y % 2 > 0 || target % 2 == 0);
               }),
      deciding(msg::target_in_one_jug(),
               [](auto x, auto y, auto target) {
                 return target <= std::max(x, y) && target % std::gcd(x, y) == 0;
               }),
      deciding(msg::forgets_both_full(),
               [](auto x, auto y, auto target) {
                 return target < x + y && target % std::gcd(x, y) == 0;
               }),
  };
}

/// An engine problem: from N to K, within the positions from 0 to `last`.
struct BoundedChase {
  using State = std::uint64_t;
  using Move = bool;

  State start() const { return origin; }
  bool is_goal(State position) const { return position == target; }
  void successors(State position, auto&& emit) const {
    if (position > 0 && (steps_back || origin > target)) emit(false, position - 1);
    if (position + 1 <= last) emit(false, position + 1);
    if (2 * position <= last) emit(true, 2 * position);
  }

  State origin;
  State target;
  State last;
  bool steps_back;
};

std::vector<Mistake> chase_mistakes() {
  const auto searching = [](const Message& advice, bool passes_target, bool steps_back) {
    return Mistake{advice, [=](const Case& test, unsigned) {
                     const auto& n = test.numbers;
                     const std::uint64_t last = std::max(n[0], n[1]) + (passes_target ? 1 : 0);
                     return Numbers{bfs(BoundedChase{n[0], n[1], last, steps_back}).length};
                   }};
  };
  return {searching(msg::never_passes_target(), false, true),
          searching(msg::never_steps_back(), true, false)};
}

}  // namespace

std::vector<Mistake> number_mistakes(const Problem& problem) {
  if (&problem == &boj_1697) return chase_mistakes();
  if (&problem == &leetcode_365) return total_mistakes();
  if (&problem == &boj_14867) return shortest_route_mistakes(true);
  if (&problem == &poj_3414 || &problem == &spoj_pour1) {
    return shortest_route_mistakes(false);
  }
  return {};
}

}  // namespace fewest::judge
