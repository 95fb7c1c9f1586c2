#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "judge/builtin/generate/generate.hpp"

namespace fewest::judge {
namespace {

using Number = std::uint64_t;

/// Counts like an odometer whose wheels go to `max_amount`. False when it is back at zero.
bool advance(std::vector<Number>& numbers, Number max_amount) {
  for (std::size_t wheel = numbers.size(); wheel-- > 0;) {
    if (++numbers[wheel] <= max_amount) return true;
    numbers[wheel] = 0;
  }
  return false;
}

Number largest_capacity(const CaseRequest& request) {
  const Number bound = capacity_bound(request);
  if (request.stage == Stage::large && request.number % 32 < 16) return bound;
  return request.random.between(bound / (request.stage == Stage::large ? 2 : 3), bound);
}

TwoJugs two_capacities(const CaseRequest& request, Number larger) {
  Random& random = request.random;
  const Number any = random.between(1, larger);
  const Number unit = random.between(2, std::min<Number>(larger, 6));
  switch (request.number % 8) {
    case 0: return {larger - 1, larger};
    case 1: return {1, larger};
    case 2: return {any, larger / any * any};
    case 3: return {std::max(unit, any / unit * unit), larger / unit * unit};
    case 4: return {random.one_in(3) ? larger : unit, larger};
    case 5: return {random.between(larger * 3 / 4, larger), larger};
    default: return {any, larger};
  }
}

/// What the larger jug holds halfway round the pouring cycle, so far from both of its ends.
Number farthest_amount(const TwoJugs& jugs) {
  const Number fills = jugs.larger / std::gcd(jugs.smaller, jugs.larger);
  return (fills + 1) / 2 * jugs.smaller % jugs.larger;
}

}  // namespace

std::vector<Case> smallest_number_cases(const Problem& problem, std::size_t count) {
  std::vector<Case> cases;
  Case test{.numbers = std::vector<Number>(words_of(problem.number_names).size())};
  for (Number largest = 1; cases.size() < count; ++largest) {
    while (advance(test.numbers, largest)) {
      const bool is_new = *std::max_element(test.numbers.begin(), test.numbers.end()) == largest;
      if (is_new && cases.size() < count && problem.is_legal(test)) cases.push_back(test);
    }
  }
  return cases;
}

Number capacity_bound(const CaseRequest& request) {
  switch (request.stage) {
    case Stage::small: return 40;
    case Stage::medium: return std::min<Number>(request.problem.max_number, 1000);
    case Stage::large: return request.problem.max_number;
    default: return 19;
  }
}

TwoJugs two_jugs(const CaseRequest& request) {
  Random& random = request.random;
  TwoJugs jugs = two_capacities(request, largest_capacity(request));
  const Number unit = std::gcd(jugs.smaller, jugs.larger);
  const Number measurable = unit * random.between(1, jugs.larger / unit);
  const Number any = random.between(1, jugs.larger);
  const Number farthest = std::max(unit, farthest_amount(jugs));
  const std::array amounts{measurable, measurable, measurable, measurable,   measurable, any,
                           any,        farthest,   unit,       jugs.smaller, jugs.larger};
  const bool worst = request.stage == Stage::large && request.number / 8 % 2 == 0;
  jugs.amount = worst ? farthest : random.pick(amounts);
  return jugs;
}

Case two_jugs_either_way(const CaseRequest& request) {
  TwoJugs jugs = two_jugs(request);
  if (request.random.one_in(2)) std::swap(jugs.smaller, jugs.larger);
  return {.numbers = {jugs.smaller, jugs.larger, jugs.amount}};
}

Case three_jugs(const CaseRequest& request) {
  Random& random = request.random;
  const Number largest = largest_capacity(request);
  // The most states are reached when the two empty jugs about share what the full one holds.
  const Number smallest = request.number % 2 == 0 ? largest * 2 / 5 : 1;
  Case test{
      .numbers = {random.between(smallest, largest), random.between(smallest, largest), largest}};
  if (request.number % 4 == 0) test.numbers[1] = std::max<Number>(1, test.numbers[0] - 1);
  if (request.number % 4 == 3) random.shuffle(test.numbers);
  return test;
}

}  // namespace fewest::judge
