// Which known mistake a program's wrong answers fit.
#include <algorithm>
#include <utility>

#include "judge/advice/evidence.hpp"
#include "judge/mistakes/mistake.hpp"
#include "judge/words.hpp"

namespace fewest::judge {
namespace {

constexpr std::size_t min_agreements = 5;
constexpr int max_rounds = 3;

Numbers answer_in(const Trial& trial) {
  return trial.is_over_limit() ? no_end : numbers_in(trial.answer);
}

/// A mistake, with those of its variants that may yet be the program's.
struct Candidate {
  Mistake mistake;
  std::vector<unsigned> variants;
};

std::vector<Candidate> candidates_for(const Problem& problem, const Trial& failure) {
  std::vector<Candidate> candidates;
  for (Mistake& known : known_mistakes(problem)) {
    auto& [mistake, variants] = candidates.emplace_back(Candidate{std::move(known)});
    for (unsigned variant = 0; variant < mistake.variants; ++variant) {
      if (mistake.answer(failure.test.cases.front(), variant) == answer_in(failure))
        variants.push_back(variant);
    }
  }
  return candidates;
}

struct Score {
  std::size_t agreements = 0;
  std::size_t disagreements = 0;
};

/// Only the trials on which the program or the mistake is wrong count.
Score score_of(const Mistake& mistake, unsigned variant, const std::vector<Trial>& trials) {
  Score score;
  for (const Trial& trial : trials) {
    const Numbers given = answer_in(trial);
    const Numbers predicted = mistake.answer(trial.test.cases.front(), variant);
    // Some models give up on states that have no end, and then predict nothing.
    if (given == no_end && predicted != no_end && !trials.front().is_over_limit()) continue;
    if (trial.verdict == Verdict::crash || predicted != given) {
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
  for (const std::string_view word : words_of(output)) {
    if (const auto number = number_in(word == "true" ? "1" : word)) numbers.push_back(*number);
  }
  return numbers;
}

Numbers right_numbers(const Problem& problem, const Case& test) {
  return numbers_in(test_of(problem, {test}).expected);
}

std::vector<Mistake> known_mistakes(const Problem& problem) {
  if (problem.crossing || &problem == &boj_1697) return walk_mistakes(problem);
  return problem.maze ? maze_mistakes(problem) : jug_mistakes(problem);
}

Message matching_mistake(const Problem& problem, Evidence& evidence) {
  const Trial failure = evidence.failure();
  if (!failure.test.is_small() || answer_in(failure) == numbers_in(failure.test.expected))
    return {};
  std::vector<Candidate> candidates = candidates_for(problem, failure);
  const auto is_likely = [](const Candidate& candidate) { return !candidate.variants.empty(); };
  Message named;
  for (int round = 0; round < max_rounds && named.empty() &&
                      std::any_of(candidates.begin(), candidates.end(), is_likely);
       ++round) {
    // Inputs that expose the likely mistakes, and one for each of the others, tell them apart.
    for (const Candidate& candidate : candidates) {
      const std::vector<unsigned> variants =
          is_likely(candidate) ? candidate.variants : std::vector{0U};
      std::size_t turn = 0;
      evidence.choose(is_likely(candidate) ? 10 : round == 0, [&](const Test& test) {
        return candidate.mistake.answer(test.cases.front(), variants[turn++ % variants.size()]) !=
               numbers_in(test.expected);
      });
    }
    evidence.run_chosen();
    evidence.renew_pool();

    std::size_t fewest_disagreements = evidence.trials().size();
    for (Candidate& candidate : candidates) {
      std::erase_if(candidate.variants, [&](unsigned variant) {
        if (fewest_disagreements == 0) return true;
        const auto [agreements, disagreements] =
            score_of(candidate.mistake, variant, evidence.trials());
        if (agreements >= min_agreements && agreements >= 9 * disagreements &&
            disagreements < fewest_disagreements) {
          fewest_disagreements = disagreements;
          named = candidate.mistake.advice;
        }
        return 9 * disagreements > std::max<std::size_t>(agreements, 9);
      });
    }
  }
  return named;
}

}  // namespace fewest::judge
