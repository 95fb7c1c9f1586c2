#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "base/strings.hpp"
#include "judge/mistakes/mistake.hpp"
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
  std::array moves{
      Move::fill(order & 1U),        Move::fill(~order & 1U), Move::empty(order >> 1 & 1U),
      Move::empty(~order >> 1 & 1U), Move::pour(0, 1),        Move::pour(1, 0)};
  if (order & 4U) std::reverse(moves.begin(), moves.end());
  std::set<std::string> seen;
  const auto is_new = [&](const Amounts& held) {
    return seen.insert(format("{}{}{}", held[0], rules.separator, held[1])).second;
  };
  const Amounts start{0, 0};
  is_new(start);
  const auto is_goal = [&](const Amounts& held) {
    return rules.goal.is_met(held) && (held != start || rules.tests_the_start);
  };
  return numbers_for(search_by_queue(start, is_goal, [&](const Amounts& held, const auto& push) {
    for (const Move move : moves) {
      Amounts next = held;
      jugs::make_move(test.numbers, next, move);
      if (!rules.forgets(move) && is_new(next)) push(next);
    }
  }));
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
                          jugs::WantedAmounts amounts(2);
                          amounts[jug] = test.numbers[2];
                          return search(test, {Goal::exactly(amounts)});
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

}  // namespace

std::vector<Mistake> jug_mistakes(const Problem& problem) {
  if (&problem == &leetcode_365) return total_mistakes();
  if (&problem == &boj_14867) return shortest_route_mistakes(true);
  if (&problem == &poj_3414 || &problem == &spoj_pour1) {
    return shortest_route_mistakes(false);
  }
  return {};
}

}  // namespace fewest::judge
