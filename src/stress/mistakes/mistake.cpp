#include "stress/mistakes/mistake.hpp"

#include "judges/words.hpp"

namespace fewest::stress {

Figures figures_in(std::string_view output) {
  Figures figures;
  judges::Words words(output);
  for (auto word = words.next(); !word.empty(); word = words.next()) {
    if (const auto number = judges::number_in(word == "true" ? "1" : word)) {
      figures.push_back(*number);
    }
  }
  return figures;
}

Figures right_figures(const judges::Problem& problem, const judges::Case& one) {
  return figures_in(judges::expected_output(problem, problem.write({one})));
}

std::vector<Mistake> known_mistakes(const judges::Problem& problem) {
  return problem.maze ? maze_mistakes(problem) : jug_mistakes(problem);
}

}  // namespace fewest::stress
