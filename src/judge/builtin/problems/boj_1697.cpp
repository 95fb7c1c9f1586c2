#include <algorithm>
#include <array>

#include "fewest/dijkstra.hpp"
#include "judge/builtin/catalog.hpp"
#include "judge/builtin/generate/amounts.hpp"
#include "judge/builtin/reading.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_position = 100'000;

constexpr auto chase_samples =
    std::to_array<std::string_view>({"5 17", "0 0", "4 7", "17 5", "0 9", "3 23", "10 19"});

/// The route, searched from its end. Two steps after a doubling are better made as one step before
/// it, so a route is a walk and then doublings with at most one step after each. Backwards that
/// leaves two states for each bit of the target.
struct ChaseBackwards {
  using State = std::uint64_t;
  using Move = bool;

  State start() const { return target; }
  bool is_goal(State position) const { return position == origin; }

  /// Emits whether the move halves the position, the position after it, and its cost.
  void successors(State position, auto&& emit) const {
    emit(false, origin, std::max(position, origin) - std::min(position, origin));
    if (position <= origin) return;
    if (position % 2 == 0) {
      emit(true, position / 2, 1U);
    } else {
      emit(false, position - 1, 1U);
      emit(false, position + 1, 1U);
    }
  }

  State origin;
  State target;
};

Output answer_chase(const input::Source& source, JudgeContext& context) {
  constexpr std::uint64_t max_read = 1'000'000'000'000'000'000;
  input::Scanner scanner(source);
  const std::uint64_t origin = scanner.number("N", 0, max_read);
  const std::uint64_t target = scanner.number("K", 0, max_read);
  scanner.expect_end("K");
  const auto result = dijkstra(ChaseBackwards{origin, target}, context.budget.remaining());
  if (!result.solved()) throw AnswerUnknown{result.stop, result.lower_bound};
  if (context.keeps_witnesses) {
    LineWalk walk{{target}};
    for (const auto& step : result.path) walk.positions.insert(walk.positions.begin(), step.state);
    context.witnesses.emplace_back(std::move(walk));
  }
  return {length_line(result.cost)};
}

/// The large cases put either end at the edges of the range, where arrays are too short.
Case generate_chase(const CaseRequest& request) {
  Random& random = request.random;
  constexpr auto extremes =
      std::to_array<std::array<std::uint64_t, 2>>({{0, max_position},
                                                   {max_position, 0},
                                                   {max_position, max_position},
                                                   {max_position / 2, max_position - 1},
                                                   {max_position / 2 + 1, max_position},
                                                   {max_position - 1, max_position},
                                                   {max_position, max_position - 1},
                                                   {1, max_position - 1}});
  if (request.stage == Stage::large && request.number < extremes.size()) {
    return {.numbers = {extremes[request.number][0], extremes[request.number][1]}};
  }
  const std::uint64_t bound = capacity_bound(request.stage, max_position);
  const std::uint64_t target = random.between(0, bound);
  const std::array bounds{bound, target, target, target / 8};
  return {.numbers = {random.between(0, bounds[request.number % bounds.size()]), target}};
}

}  // namespace

constinit const Problem boj_1697{
    .id = "boj-1697",
    .title = "Baekjoon 1697: from N to K, by steps and doublings",
    .reads = &msg::reads_boj_1697,
    .prints = &msg::prints_boj_1697,
    .limits = {2, 128 * megabyte},
    .number_names = "N K",
    .samples = chase_samples,
    .answer = answer_chase,
    .is_legal =
        [](const Case& test) {
          return std::max(test.numbers.at(0), test.numbers.at(1)) <= max_position;
        },
    .generate = generate_chase,
    .write = write_numbers,
};

}  // namespace fewest::judge
