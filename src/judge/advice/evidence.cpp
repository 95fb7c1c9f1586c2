#include "judge/advice/evidence.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "judge/builtin/inputs.hpp"

namespace fewest::judge {
namespace {

void mutate_numbers(std::vector<std::uint64_t>& numbers, Random& random) {
  std::uint64_t& number = numbers[random.below(numbers.size())];
  std::uint64_t& other = numbers[random.below(numbers.size())];
  const std::uint64_t largest = *std::max_element(numbers.begin(), numbers.end());
  switch (random.below(7)) {
    case 0: ++number; break;
    case 1: number -= number > 0 ? 1 : 0; break;
    case 2: std::swap(number, other); break;
    case 3: number = other; break;
    case 4: number = random.between(0, largest + 8); break;
    case 5:
      for (std::uint64_t& each : numbers) each *= 2;
      break;
    default:
      // Equal numbers stay equal, as an amount that fills its jug does.
      const std::uint64_t old = number;
      std::replace(numbers.begin(), numbers.end(), old, random.between(old / 2, old + 2));
  }
}

/// Most changes keep the route as it is, so that the failure outlives what it does not depend on.
void mutate_grid(CharGrid& grid, const Problem& problem, Random& random) {
  const auto row = static_cast<std::size_t>(random.below(grid.rows)) * grid.columns;
  switch (random.below(6)) {
    case 0: grid = grid.oriented(problem.crossing ? 4 : random.below(8U)); break;
    case 1: {
      // A copy of one row's walls, without its items.
      std::string copy = grid.cells.substr(row, grid.columns);
      std::replace_if(copy.begin(), copy.end(), is_item, '.');
      grid.cells.insert(row, copy);
      ++grid.rows;
      break;
    }
    case 2:
      // Rows of wall change the shape alone. A crossing needs a corridor through them.
      for (int rows = random.between(1, 1 + grid.columns); rows > 0; --rows, ++grid.rows) {
        grid.cells.append(grid.columns - 1, '#') += problem.crossing ? '.' : '#';
      }
      break;
    case 3:
      if (problem.maze) {
        std::string keys = problem.maze->key_letters();
        random.shuffle(keys);
        grid.rename(keys);
        if (problem.maze->objective == MazeStyle::Objective::all_keys) grid.close_letter_gaps();
      } else if (grid.rows > 1) {
        grid.cells.erase(row, grid.columns);
        --grid.rows;
      }
      break;
    case 4: {
      char& cell = grid.cells[random.below(grid.size())];
      std::swap(cell, grid.cells[random.below(grid.size())]);
      break;
    }
    default:
      const char replacement =
          random.one_in(3) ? random.pick(grid.cells) : random.pick(std::string_view(".#"));
      grid.cells[random.below(grid.size())] = replacement;
  }
}

Case mutated(Case test, const Problem& problem, Random& random) {
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    if (test.maze.size() == 0 || (!test.numbers.empty() && random.one_in(5))) {
      mutate_numbers(test.numbers, random);
      continue;
    }
    const bool on_columns = random.one_in(2);
    if (on_columns) test.maze = test.maze.transposed();
    mutate_grid(test.maze, problem, random);
    if (on_columns) test.maze = test.maze.transposed();
  }
  return test;
}

}  // namespace

Evidence::Evidence(Tester& tester, const Trial& failure, const Trial& original)
    : tester_(tester), began_(tester.totals()), trials_{failure}, inputs_used_{failure.test.input} {
  if (original.test.cases.size() <= 1 && original.test.is_small() == failure.test.is_small() &&
      inputs_used_.insert(original.test.input).second) {
    trials_.push_back(original);
  }
  if (const Problem* const problem = suite().about.built_in) {
    corner_cases_ = InputSeries(*problem, 0).fixed_cases();
  }
  renew_pool();
  // Runs that pass a limit are too dear for a spread.
  if (failure.is_over_limit()) return;
  choose(failure.test.is_small() ? 48 : 24, [](const Test&) { return true; });
  run_chosen();
}

void Evidence::choose(std::size_t count, const TestPredicate& holds) {
  for (std::size_t index = 0; index < pool_size() && count > 0 && has_time(); ++index) {
    if (index == pool_.size()) pool_.push_back(draw(index));
    const std::optional<Test>& test = pool_[index];
    if (!test || inputs_used_.contains(test->input) || !holds(*test)) continue;
    inputs_used_.insert(test->input);
    chosen_.push_back(*test);
    --count;
  }
}

std::span<const Trial> Evidence::run_chosen(bool stops_at_failure) {
  const std::size_t before = trials_.size();
  const auto is_last = [&](const Trial& trial) {
    return !has_time() || (stops_at_failure && trial.has_failed());
  };
  const Patience patience = failure().is_over_limit() ? Patience::brief : Patience::in_company;
  if (has_time()) {
    std::vector<Trial> added = tester_.try_each(chosen_, is_last, patience);
    std::move(added.begin(), added.end(), std::back_inserter(trials_));
  }
  chosen_.clear();
  return std::span(trials_).subspan(before);
}

void Evidence::renew_pool() {
  if (suite().about.built_in == nullptr) return;
  ++round_;
  pool_.clear();
  failing_cases_.clear();
  for (const Trial& trial : trials_) {
    if (trial.verdict == failure().verdict) failing_cases_.push_back(trial.test.cases.front());
  }
}

std::size_t Evidence::pool_size() const {
  if (suite().about.built_in == nullptr) return suite().size();
  return failure().test.is_small() ? 1200 : 150;
}

std::optional<Test> Evidence::draw(std::size_t index) {
  const Problem* const problem = suite().about.built_in;
  if (problem == nullptr) return suite().test(index, tester_.worker());
  Random random(round_, index);
  const bool wants_small = failure().test.is_small();
  const std::size_t turn = index % 6;
  Case drawn;
  if (turn % 2 == 1) {
    drawn = mutated(random.pick(failing_cases_), *problem, random);
    if (!problem->is_legal(drawn)) return std::nullopt;
  } else if (wants_small && turn == 0) {
    drawn = random.pick(corner_cases_);
  } else {
    const Stage small = turn == 2 ? Stage::tiny : Stage::small;
    const Stage any = turn == 0 ? Stage::large : turn == 2 ? Stage::medium : Stage::small;
    drawn = random_case(*problem, ~round_, wants_small ? small : any, index / 6);
  }
  if (wants_small && !Test{{drawn}}.is_small()) return std::nullopt;
  return test_of(*problem, {std::move(drawn)});
}

bool Evidence::has_time() const {
  const double max_seconds = failure().is_over_limit() ? 4 : 20;
  constexpr std::uint64_t max_runs = 400;
  const RunTotals now = tester_.totals();
  return now.seconds - began_.seconds < max_seconds && trials_.size() < max_runs;
}

}  // namespace fewest::judge
