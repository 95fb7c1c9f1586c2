// The problems about water jugs.
#include <algorithm>
#include <numeric>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/text/read_jugs.hpp"
#include "judge/builtin/generate/generate.hpp"
#include "judge/builtin/problems/reading.hpp"
#include "jugs/explore.hpp"
#include "messages/jugs.hpp"

namespace fewest::judge {
namespace {

constexpr MoveNames pot_moves{"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
constexpr MoveNames lettered_moves{"fill A",  "fill B",   "empty A",
                                   "empty B", "pour A B", "pour B A"};

constexpr Signature can_measure_water{"canMeasureWater", Signature::Parameters::three_integers,
                                      true};

/// Two jugs have a tap. Three have none, and the last of them starts full.
jugs::Puzzle read_jugs(input::Scanner& scanner, std::size_t count) {
  const std::array names{msg::the_first_capacity(), msg::the_second_capacity(),
                         msg::the_third_capacity()};
  jugs::Puzzle puzzle{jugs::Amounts(count)};
  for (std::size_t jug = 0; jug < count; ++jug) {
    puzzle.capacities[jug] = scanner.number(names.at(jug), 0, jugs::max_capacity);
  }
  puzzle.tap = count == 2;
  if (!puzzle.tap) puzzle.start.back() = puzzle.capacities.back();
  return puzzle;
}

/// Jugs, and an amount to measure with them.
template <std::size_t count>
std::pair<jugs::Puzzle, jugs::Amount> read_jug_task(input::Scanner& scanner) {
  return {read_jugs(scanner, count),
          scanner.number(msg::the_amount_wanted(), 0, 2 * jugs::max_capacity)};
}

std::pair<jugs::Puzzle, jugs::Amount> read_single_task(const input::Source& source) {
  input::Scanner scanner(source);
  auto task = read_jug_task<2>(scanner);
  scanner.expect_end(msg::the_three_numbers());
  return task;
}

Length fewest_moves(const Context& context, const jugs::Puzzle& puzzle, const jugs::Goal& goal) {
  const jugs::Solution solution = context.solve(puzzle, {goal});
  return solution.outcome == Outcome::solved ? Length(solution.length) : std::nullopt;
}

void for_each_state(const Context& context, const jugs::Puzzle& puzzle, const auto& visit) {
  const auto at_any_depth = [&](std::span<const jugs::Amount> held, std::uint64_t) { visit(held); };
  const Stop stop = jugs::visit_states(puzzle, at_any_depth, context.budget.remaining());
  if (stop != Stop::none) throw AnswerUnknown{stop};
}

/// Makes the move of that name in the case's two jugs, and returns false if there is none.
bool make_named_move(const Case& test, jugs::Amounts& held, const MoveNames& names,
                     std::string_view name) {
  const auto* const found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return false;
  jugs::make_move(test.numbers, held, two_jug_moves[found - names.begin()]);
  return true;
}

Output answer_exact_amounts(Context& context) {
  const auto [puzzle, goal] = input::read_two_jugs(context.source);
  return {length_line(fewest_moves(context, puzzle, goal))};
}

/// Mostly with one jug full or empty, since no other state can be reached.
Case random_exact_amounts(const CaseRequest& request) {
  Random& random = request.random;
  const auto [a, b, amount] = two_jugs(request);
  const bool full = random.one_in(2);
  // With no answer, a search goes through every state.
  const bool out_of_reach =
      request.stage == Stage::large ? request.number % 16 == 8 : random.one_in(8);
  if (out_of_reach) return {.numbers = {a, b, random.between(1, a), random.between(1, b)}};
  if (amount <= a && random.one_in(2)) return {.numbers = {a, b, amount, full ? b : 0}};
  return {.numbers = {a, b, full ? a : 0, amount}};
}

Output answer_pots(Context& context) {
  const auto [puzzle, wanted] = read_single_task(context.source);
  const jugs::Solution solution = context.solve(puzzle, {jugs::Goal::any(wanted)});
  if (solution.outcome != Outcome::solved) return {std::string("impossible")};
  return {length_line(solution.length), MoveLines{puzzle, solution.route, pot_moves}};
}

/// Any route of the right length will do.
Fault check_pots(const Input& input, std::string_view expected, std::string_view output) {
  const std::string_view count = take_word(expected);
  if (Fault fault = compare_words(count, take_word(output))) return fault;
  jugs::Amounts held(2);
  const Length length = number_in(count);
  for (std::uint64_t move = 1; move <= length.value_or(0); ++move) {
    const std::string_view word = take_word(output);
    if (!make_named_move(input.front(), held, pot_moves, word)) {
      return unexpected_word(word, msg::move_number(move));
    }
  }
  if (length && !jugs::Goal::any(input.front().numbers[2]).is_met(held)) {
    return msg::wrong_amounts(held[0], held[1]);
  }
  return compare_words("", output);
}

Output answer_any_routes(Context& context) {
  Output output;
  for (const auto& [puzzle, wanted] : read_cases_to_end(context.source, read_jug_task<2>)) {
    const auto solution = context.solve(puzzle, {jugs::Goal::exactly({std::nullopt, wanted})});
    output.emplace_back(MoveLines{puzzle, solution.route, lettered_moves});
    output.emplace_back(solution.outcome == Outcome::solved ? "success" : "impossible");
  }
  return output;
}

/// Any route will do, however long.
Fault check_any_routes(const Input& input, std::string_view /*expected*/, std::string_view output) {
  for (const Case& test : input) {
    jugs::Amounts held(2);
    for (std::string move; (move = take_word(output)) != "success";) {
      const int operands = move == "pour" ? 2 : (move == "fill" || move == "empty" ? 1 : 0);
      for (int operand = 0; operand < operands; ++operand) (move += ' ') += take_word(output);
      if (!make_named_move(test, held, lettered_moves, move))
        return unexpected_word(move, msg::move_or_success());
    }
    if (held[1] != test.numbers[2])
      return msg::wrong_amount_in_b(msg::wrong_amounts(held[0], held[1]));
  }
  return compare_words("", output);
}

Case random_coprime_jugs(const CaseRequest& request) {
  auto [a, b, amount] = two_jugs(request);
  while (std::gcd(a, b) != 1) --a;
  return {.numbers = {a, b, amount}};
}

Output answer_least_water(Context& context) {
  Output output;
  for (const auto& task : read_counted_cases(context.source, read_jug_task<3>)) {
    jugs::Amount nearest = 0;
    for_each_state(context, task.first, [&](std::span<const jugs::Amount> held) {
      for (const jugs::Amount amount : held) {
        if (amount <= task.second) nearest = std::max(nearest, amount);
      }
    });
    const auto least = context.solve(task.first, {jugs::Goal::any(nearest), jugs::Minimize::water});
    output.emplace_back(format("{} {}", jugs::to_decimal(least.water), nearest));
  }
  return output;
}

Case random_least_water(const CaseRequest& request) {
  Case test = three_jugs(request);
  const std::uint64_t bound =
      request.random.one_in(6) ? capacity_bound(request) : test.numbers.back();
  test.numbers.push_back(request.random.between(1, bound));
  return test;
}

Output answer_either_jug(Context& context) {
  Output output;
  for (const auto& [puzzle, wanted] : read_counted_cases(context.source, read_jug_task<2>)) {
    output.emplace_back(length_line(fewest_moves(context, puzzle, jugs::Goal::any(wanted))));
  }
  return output;
}

Case random_either_jug(const CaseRequest& request) {
  Case test = two_jugs_either_way(request);
  if (request.stage != Stage::large && request.random.one_in(8)) {
    test.numbers[2] += std::min(test.numbers[0], test.numbers[1]);
  }
  return test;
}

Output answer_third_jug(Context& context) {
  input::Scanner scanner(context.source);
  const jugs::Puzzle puzzle = read_jugs(scanner, 3);
  scanner.expect_end(msg::the_three_numbers());
  std::set<jugs::Amount> amounts;
  for_each_state(context, puzzle, [&](std::span<const jugs::Amount> held) {
    if (held[0] == 0) amounts.insert(held[2]);
  });
  std::string line;
  for (const jugs::Amount amount : amounts) line += ' ' + std::to_string(amount);
  return {line.substr(1)};
}

Output answer_total(Context& context) {
  const auto [puzzle, wanted] =
      read_single_task(without_labels(context.source, {"x =", "y =", "target ="}));
  return {std::string(fewest_moves(context, puzzle, jugs::Goal::total(wanted)) ? "true" : "false")};
}

/// An amount in one jug, or on top of a full one, or on top of both.
Case random_total(const CaseRequest& request) {
  Case test = two_jugs_either_way(request);
  auto& n = test.numbers;
  const std::array<std::uint64_t, 6> on_top_of{0, 0, 0, n[0], n[1], n[0] + n[1]};
  const std::uint64_t target = n[2] + request.random.pick(on_top_of);
  if (target <= request.problem.max_number) n[2] = target;
  return test;
}

}  // namespace

constinit const Problem boj_14867{
    .id = "boj-14867",
    .title = "Baekjoon 14867: two jugs to exact amounts",
    .reads = &msg::reads_boj_14867,
    .prints = &msg::prints_boj_14867,
    .limits = {2, 512 * megabyte},
    .number_names = "a b c d",
    .min_number = 0,
    .max_number = 100'000,
    .samples =
        "3 7 3 2, 2 5 0 1, 3 5 2 4, "
        // (1, 12) and (11, 2) are the same digits, and so are (11, 0) and (1, 10) the other
        // way round.
        "11 12 11 2, 11 12 1 12, 11 13 11 3, 11 13 1 13, 10 11 10 1, 1 11 0 11",
    .input_format = {"$1 $2 $3 $4\n"},
    .answer = answer_exact_amounts,
    .keeps_promise =
        [](const Case& test) {
          const auto& n = test.numbers;
          return n[0] >= 1 && n[0] < n[1] && n[2] <= n[0] && n[3] <= n[1];
        },
    .generate = random_exact_amounts,
};

constinit const Problem poj_3414{
    .id = "poj-3414",
    .title = "POJ 3414: Pots, with the moves",
    .reads = &msg::reads_poj_3414,
    .prints = &msg::prints_poj_3414,
    .limits = {1, 64 * megabyte},
    .number_names = "A B C",
    .max_number = 100,
    .samples = "3 5 4, 2 4 3, 11 12 2",
    .input_format = {"$1 $2 $3\n"},
    .answer = answer_pots,
    .keeps_promise =
        [](const Case& test) {
          return test.numbers[2] <= std::max(test.numbers[0], test.numbers[1]);
        },
    .generate = two_jugs_either_way,
    .check = check_pots,
};

constinit const Problem uva_571{
    .id = "uva-571",
    .slug = "problem=512",
    .title = "UVa 571: Jugs, by any route",
    .reads = &msg::reads_uva_571,
    .prints = &msg::prints_uva_571,
    .limits = {3, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .number_names = "Ca Cb N",
    .max_number = 1000,
    .samples = "3 5 4, 5 7 3",
    .input_format = {"$1 $2 $3\n"},
    .answer = answer_any_routes,
    .keeps_promise =
        [](const Case& test) {
          const auto& n = test.numbers;
          return n[0] <= n[1] && n[2] <= n[1] && std::gcd(n[0], n[1]) == 1;
        },
    .generate = random_coprime_jugs,
    .check = check_any_routes,
};

constinit const Problem uva_10603{
    .id = "uva-10603",
    .slug = "problem=1544",
    .title = "UVa 10603: Fill, with the least water poured",
    .reads = &msg::reads_uva_10603,
    .prints = &msg::prints_uva_10603,
    .limits = {3, 256 * megabyte},
    .max_cases = 100,
    .answer_kind = AnswerKind::other,
    .number_names = "a b c d",
    .max_number = 200,
    .samples = "2 3 4 2, 96 97 199 62",
    .input_format = {.each = "$1 $2 $3 $4\n", .is_counted = true},
    .answer = answer_least_water,
    .generate = random_least_water,
};

constinit const Problem spoj_pour1{
    .id = "spoj-pour1",
    .title = "SPOJ POUR1: an amount in either of two jugs",
    .reads = &msg::reads_spoj_pour1,
    .prints = &msg::prints_spoj_pour1,
    .limits = {1, 1536 * megabyte},
    .max_cases = 100,
    .number_names = "a b c",
    .max_number = 40'000,
    .samples = "5 2 3, 2 3 4, 11 12 2",
    .input_format = {.each = "$1\n$2\n$3\n", .is_counted = true},
    .answer = answer_either_jug,
    .generate = random_either_jug,
};

constinit const Problem boj_2251{
    .id = "boj-2251",
    .title = "Baekjoon 2251: what the third of three jugs can hold",
    .reads = &msg::reads_boj_2251,
    .prints = &msg::prints_boj_2251,
    .limits = {2, 128 * megabyte},
    .answer_kind = AnswerKind::other,
    .number_names = "A B C",
    .max_number = 200,
    .samples = "8 9 10, 2 5 10, 200 200 200",
    .input_format = {"$1 $2 $3\n"},
    .answer = answer_third_jug,
    .generate = three_jugs,
};

constinit const Problem leetcode_365{
    .id = "leetcode-365",
    .slug = "water-and-jug-problem",
    .title = "LeetCode 365: a total in two jugs",
    .reads = &msg::reads_leetcode_365,
    .prints = &msg::prints_leetcode_365,
    .limits = {2, 256 * megabyte},
    .answer_kind = AnswerKind::other,
    .number_names = "x y target",
    .max_number = 1000,
    .function = &can_measure_water,
    .samples = "3 5 4, 2 6 5, 1 2 3, 1 2 4, 3 6 4",
    .input_format = {"$1 $2 $3\n"},
    .answer = answer_total,
    .generate = random_total,
};

}  // namespace fewest::judge
