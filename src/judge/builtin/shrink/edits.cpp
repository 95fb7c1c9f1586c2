#include "judge/builtin/shrink/edits.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace fewest::judge {
namespace {

using CaseEdit = std::function<void(Case&)>;

void add_case_removals(std::vector<Edit>& edits, std::size_t cases) {
  for (std::size_t kept = 0; kept < cases && cases > 2; ++kept) {
    edits.emplace_back([=](Input& input) { input = Input{input[kept]}; });
  }
  for (std::size_t count = cases / 2; count > 0; count /= 2) {
    for (std::size_t first = 0; first + count <= cases; first += count) {
      edits.emplace_back(
          [=](Input& input) { input.erase(input.begin() + first, input.begin() + first + count); });
    }
  }
}

/// A fault often needs two numbers to stay equal or one apart, so every subset changes together.
std::vector<CaseEdit> number_edits(const std::vector<std::uint64_t>& numbers) {
  std::vector<CaseEdit> edits;
  const auto add_for_subsets = [&](const auto& change) {
    for (unsigned subset = (1U << numbers.size()) - 1; subset > 0; --subset) {
      edits.emplace_back([=](Case& test) {
        for (std::size_t index = 0; index < test.numbers.size(); ++index) {
          if (subset >> index & 1U) test.numbers[index] = change(test.numbers[index]);
        }
      });
    }
  };
  const auto common = std::accumulate(numbers.begin(), numbers.end(), std::uint64_t{0},
                                      std::gcd<std::uint64_t, std::uint64_t>);
  if (common > 1) add_for_subsets([=](std::uint64_t number) { return number / common; });
  add_for_subsets([](std::uint64_t number) { return (number + 1) / 2; });
  std::vector<std::uint64_t> steps = numbers;
  for (auto step = *std::max_element(numbers.begin(), numbers.end()) / 2; step > 3; step /= 2) {
    steps.push_back(step);
  }
  steps.insert(steps.end(), {3, 2, 1});
  for (const std::uint64_t step : steps) {
    add_for_subsets([=](std::uint64_t number) { return number > step ? number - step : 1; });
  }
  add_for_subsets([](std::uint64_t) { return std::uint64_t{0}; });
  return edits;
}

std::vector<CaseEdit> maze_edits(const Case& test) {
  std::vector<CaseEdit> edits;
  for (GridEdit& edit : grid_edits(test.maze)) {
    edits.emplace_back([edit = std::move(edit)](Case& changed) { edit(changed.maze); });
  }
  for (std::size_t key = 0; key < test.held.size(); ++key) {
    edits.emplace_back([=](Case& changed) { changed.held.erase(key, 1); });
  }
  return edits;
}

/// Keeps what held of the case before its maze changed: letters without gaps where the judge wants
/// that, and a deadline as far from the answer as it was.
void adjust(Case& test, const Case& before, const MazeStyle& style) {
  if (style.objective == MazeStyle::Objective::all_keys) test.maze.close_letter_gaps();
  if (!style.has_deadline || !style.allows(test.maze)) return;
  const auto was = length_of(before.maze, style.goal());
  const auto is = length_of(test.maze, style.goal());
  std::uint64_t& deadline = test.numbers.front();
  if (was && is) deadline = std::max(deadline + *is, *was + 1) - *was;
}

}  // namespace

Weight weight_of(const Input& input) {
  Weight weight{input.size()};
  auto& [cases, cells, items, walls, letters, spread, numbers] = weight;
  for (const Case& test : input) {
    cells += test.maze.size();
    items += test.held.size();
    for (int cell = 0; cell < test.maze.size(); ++cell) {
      const char there = test.maze.cells[cell];
      if (there == '#') ++walls;
      if (!is_item(there)) continue;
      ++items;
      spread += cell;
      if (is_key(there) || is_door(there)) letters += letter_of(there);
    }
    numbers = std::accumulate(test.numbers.begin(), test.numbers.end(), numbers);
  }
  return weight;
}

std::vector<Edit> edits_for(const Input& input) {
  std::vector<Edit> edits;
  add_case_removals(edits, input.size());
  for (std::size_t index = 0; index < input.size(); ++index) {
    const Case& test = input[index];
    const auto add = [&](std::vector<CaseEdit> case_edits) {
      for (CaseEdit& edit : case_edits) {
        edits.emplace_back([index, edit = std::move(edit)](Input& whole) { edit(whole[index]); });
      }
    };
    if (test.maze.size() > 0) add(maze_edits(test));
    if (!test.numbers.empty()) add(number_edits(test.numbers));
  }
  return edits;
}

std::optional<Input> edited(const Problem& problem, const Input& input, const Edit& edit) {
  Input changed = input;
  edit(changed);
  for (std::size_t index = 0; index < changed.size() && changed.size() == input.size(); ++index) {
    if (problem.maze) adjust(changed[index], input[index], *problem.maze);
    if (!problem.is_legal(changed[index])) return std::nullopt;
  }
  if (weight_of(changed) >= weight_of(input)) return std::nullopt;
  return changed;
}

}  // namespace fewest::judge
