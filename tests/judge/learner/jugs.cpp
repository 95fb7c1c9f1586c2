#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "learner.hpp"

namespace learner {
namespace {

using Names = std::array<const char*, 6>;

/// Whether a state of two jugs is met for the first time.
std::function<bool(int, int)> visited_set(int a, int b) {
  if (makes("no-visited")) return [](int, int) { return true; };
  if (makes("joined-digits")) {
    return [seen = std::set<std::string>()](int x, int y) mutable {
      return seen.insert(std::to_string(x) + std::to_string(y)).second;
    };
  }
  if (makes("linear-visited")) {
    return [seen = std::vector<std::pair<int, int>>()](int x, int y) mutable {
      if (std::find(seen.begin(), seen.end(), std::pair(x, y)) != seen.end()) return false;
      seen.emplace_back(x, y);
      return true;
    };
  }
  if (makes("square-visited")) {
    // Never written but where it is needed, as a static array would be.
    auto* const seen = static_cast<char*>(std::calloc(a + 1, b + 1));
    if (seen == nullptr) throw std::bad_alloc();
    return [=](int x, int y) { return !std::exchange(seen[std::int64_t{x} * (b + 1) + y], 1); };
  }
  const std::int64_t base = makes("narrow-hash") ? 100'000 : 100'001;
  return [base, seen = std::unordered_set<std::int64_t>()](int x, int y) mutable {
    return seen.insert(x * base + y).second;
  };
}

struct Route {
  bool found = false;
  std::vector<int> moves;

  int length() const { return found ? static_cast<int>(moves.size()) : -1; }
};

/// The moves are: fill each, empty each, pour from each.
Route search(int a, int b, const std::function<bool(int, int)>& is_goal) {
  struct Node {
    int x, y, move;
    std::size_t parent;
  };
  const auto is_new = visited_set(a, b);
  const bool stack = makes("stack");
  const int kinds = makes("no-pour-back") ? 5 : 6;
  std::vector<Node> nodes{{0, 0, 0, 0}};
  is_new(0, 0);
  // The cap bounds the learner that has no visited set.
  for (std::deque<std::size_t> open{0}; !open.empty() && nodes.size() < 40'000'000;) {
    std::size_t at = stack ? open.back() : open.front();
    stack ? open.pop_back() : open.pop_front();
    const int x = nodes[at].x, y = nodes[at].y;
    if (is_goal(x, y) && !(at == 0 && makes("start-untested"))) {
      Route route{true};
      for (; at != 0; at = nodes[at].parent) route.moves.push_back(nodes[at].move);
      std::reverse(route.moves.begin(), route.moves.end());
      return route;
    }
    const int right = std::min(x, b - y), left = std::min(y, a - x);
    const std::array<std::pair<int, int>, 6> next{
        {{a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}}};
    for (int move = 0; move < kinds; ++move) {
      if (!is_new(next[move].first, next[move].second)) continue;
      open.push_back(nodes.size());
      nodes.push_back({next[move].first, next[move].second, move, at});
    }
  }
  return {};
}

Route measure(int a, int b, int amount) {
  const bool either = !makes("second-jug-only");
  return search(a, b, [=](int x, int y) { return (either && x == amount) || y == amount; });
}

void write_moves(const Route& route, Names names) {
  if (makes("swapped-pours")) std::swap(names[4], names[5]);
  for (const int move : route.moves) std::cout << names[move] << '\n';
}

/// Every state of three jugs, with the least water poured to reach it.
std::map<std::array<int, 3>, int> pour_about(const std::array<int, 3>& capacity) {
  std::map<std::array<int, 3>, int> poured;
  std::multimap<int, std::pair<std::array<int, 3>, int>> open{{0, {{0, 0, capacity[2]}, 0}}};
  while (!open.empty()) {
    const auto [rank, state] = *open.begin();
    const auto& [held, water] = state;
    open.erase(open.begin());
    if (!poured.emplace(held, water).second) continue;
    for (int pair = 0; pair < 9; ++pair) {
      const int from = pair / 3, to = pair % 3;
      if (from == to) continue;
      const int flow = std::min(held[from], capacity[to] - held[to]);
      auto next = held;
      next[from] -= flow;
      next[to] += flow;
      open.insert({rank + (makes("fewest-pours") ? 1 : flow), {next, water + flow}});
    }
  }
  return poured;
}

int next_number() {
  int number = 0;
  std::cin >> number;
  return number;
}

template <std::size_t count>
std::array<int, count> next_numbers() {
  std::array<int, count> numbers{};
  std::generate(numbers.begin(), numbers.end(), next_number);
  return numbers;
}

void boj_14867() {
  const auto n = next_numbers<4>();
  const int length =
      search(n[0], n[1], [&](int x, int y) { return x == n[2] && y == n[3]; }).length();
  std::cout << (makes("short-distance") ? static_cast<short>(length) : length) << '\n';
}

void poj_3414() {
  const auto [a, b, amount] = next_numbers<3>();
  const Route route = measure(a, b, amount);
  std::cout << (route.found ? std::to_string(route.length()) : "impossible") << '\n';
  write_moves(route, {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"});
}

void uva_571() {
  const bool either = makes("either-jug");
  for (int a = 0, b = 0, amount = 0; std::cin >> a >> b >> amount;) {
    const auto is_goal = [&](int x, int y) { return y == amount || (either && x == amount); };
    write_moves(search(a, b, is_goal),
                {"fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"});
    std::cout << "success\n";
  }
}

void uva_10603() {
  for (int cases = next_number(); cases > 0; --cases) {
    const auto states = pour_about(next_numbers<3>());
    const int wanted = next_number();
    std::pair best{0, 0};
    for (const auto& [held, water] : states) {
      for (const int amount : held) {
        if (amount <= wanted) best = std::min(best, {-amount, water});
      }
    }
    std::cout << best.second << ' ' << -best.first << '\n';
  }
}

void spoj_pour1() {
  for (int cases = next_number(); cases > 0; --cases) {
    const auto [a, b, amount] = next_numbers<3>();
    std::cout << measure(a, b, amount).length() << '\n';
  }
}

void boj_2251() {
  std::set<int> amounts;
  for (const auto& [held, water] : pour_about(next_numbers<3>())) {
    if (held[0] == 0) amounts.insert(held[2]);
  }
  if (makes("no-zero")) amounts.erase(0);
  if (makes("under-200")) amounts.erase(200);
  for (const int amount : amounts) std::cout << amount << ' ';
}

void leetcode_365() {
  const auto [x, y, target] = next_numbers<3>();
  bool can = search(x, y, [total = target](int a, int b) { return a + b == total; }).found;
  if (makes("no-total-check")) can = target % std::gcd(x, y) == 0;
  if (makes("parity")) can = target <= x + y && (x % 2 == 1 || y % 2 == 1 || target % 2 == 0);
  std::cout << (can ? (makes("capitals") ? "True" : "true") : "false");
}

}  // namespace

bool solve_jug_problem(std::string_view problem) {
  const std::map<std::string_view, void (*)()> solvers{
      {"boj-14867", boj_14867},      {"poj-3414", poj_3414},     {"uva-571", uva_571},
      {"uva-10603", uva_10603},      {"spoj-pour1", spoj_pour1}, {"boj-2251", boj_2251},
      {"leetcode-365", leetcode_365}};
  if (solvers.contains(problem)) solvers.at(problem)();
  return solvers.contains(problem);
}

}  // namespace learner
