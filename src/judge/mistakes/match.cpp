// Which known mistake a program's wrong answers fit.
#include "judge/builtin/words.hpp"
#include "judge/mistakes/mistake.hpp"

namespace fewest::judge {
namespace {

constexpr std::size_t min_agreements = 4;

std::vector<unsigned> variants_that_explain(const Mistake& mistake, const Trial& failure) {
  std::vector<unsigned> variants;
  const Numbers given = numbers_in(failure.answer);
  for (unsigned variant = 0; variant < mistake.variants; ++variant) {
    if (mistake.answer(failure.test.cases.front(), variant) == given) variants.push_back(variant);
  }
  return variants;
}

struct Score {
  std::size_t agreements = 0;
  std::size_t disagreements = 0;
};

/// Only the trials on which the program or the mistake is wrong count.
Score score_of(const Mistake& mistake, unsigned variant, const std::vector<Trial>& trials) {
  Score score;
  for (const Trial& trial : trials) {
    // Some mistakes make the states endless, and their models then give up.
    if (trial.is_over_limit()) continue;
    const Numbers given = numbers_in(trial.answer);
    if (trial.verdict == Verdict::crash ||
        mistake.answer(trial.test.cases.front(), variant) != given) {
      ++score.disagreements;
    } else if (given != numbers_in(trial.test.expected)) {
      ++score.agreements;
    }
  }
  return score;
}

}  // namespace

Numbers numbers_in(std::string_view output) {
  Numbers numbers;
  Words words(output);
  for (auto word = words.next(); !word.empty(); word = words.next()) {
    if (const auto number = number_in(word == "true" ? "1" : word)) numbers.push_back(*number);
  }
  return numbers;
}

Numbers right_numbers(const Problem& problem, const Case& test) {
  return numbers_in(test_of(problem, {test}).expected);
}

std::vector<Mistake> known_mistakes(const Problem& problem) {
  if (problem.crossing) return crossing_mistakes(*problem.crossing);
  return problem.maze ? maze_mistakes(problem) : number_mistakes(problem);
}

Message matching_mistake(const Problem& problem, Evidence& evidence) {
  const Trial failure = evidence.failure();
  if (!is_small(failure.test) || numbers_in(failure.answer) == numbers_in(failure.test.expected))
    return {};
  const std::vector<Mistake> mistakes = known_mistakes(problem);
  std::vector<std::vector<unsigned>> variants;
  // Inputs that expose the likely mistakes, and one for each of the others, tell them apart.
  for (const Mistake& mistake : mistakes) {
    const std::vector<unsigned>& likely =
        variants.emplace_back(variants_that_explain(mistake, failure));
    std::size_t turn = 0;
    evidence.choose(likely.empty() ? 1 : 10, [&](const Test& test) {
      const unsigned variant = likely.empty() ? 0 : likely[turn++ % likely.size()];
      return mistake.answer(test.cases.front(), variant) != numbers_in(test.expected);
    });
  }
  evidence.run_chosen();

  Message named;
  std::size_t fewest_disagreements = evidence.trials().size();
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    for (const unsigned variant : variants[index]) {
      if (fewest_disagreements == 0) return named;
      const auto [agreements, disagreements] =
          score_of(mistakes[index], variant, evidence.trials());
      const bool fits = agreements > min_agreements && agreements >= 9 * disagreements;
      if (!fits || disagreements >= fewest_disagreements) continue;
      fewest_disagreements = disagreements;
      named = mistakes[index].advice;
    }
  }
  return named;
}

}  // namespace fewest::judge
