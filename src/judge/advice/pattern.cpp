#include "judge/advice/pattern.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "input/text/lines.hpp"
#include "judge/advice/diagnose.hpp"
#include "judge/builtin/words.hpp"
#include "judge/mistakes/mistake.hpp"
#include "messages/advice.hpp"

namespace fewest::judge {
namespace {

/// Fewer failures than this may be alike by chance.
constexpr std::size_t min_failures = 6;

struct Counts {
  std::size_t failed = 0;
  std::size_t passed = 0;

  std::size_t total() const { return failed + passed; }
};

/// The trials that tell something, by whether a condition holds of their inputs.
struct Split {
  Counts with;
  Counts without;
};

/// A condition, and how the evidence falls by it.
class Candidate {
 public:
  explicit Candidate(Condition tested) : condition(std::move(tested)) {}

  /// Takes in the trials that were added since the last call.
  const Split& split(const Evidence& evidence) {
    for (; counted_ < evidence.trials().size(); ++counted_) {
      const Trial& trial = evidence.trials()[counted_];
      if (trial.has_failed() && !evidence.fails_alike(trial)) continue;
      Counts& side = condition.holds(trial.test) ? split_.with : split_.without;
      ++(trial.has_failed() ? side.failed : side.passed);
    }
    return split_;
  }

  Condition condition;
  bool was_tested = false;

 private:
  Split split_;
  std::size_t counted_ = 0;
};

Counts counts_in(std::span<const Trial> trials, const Evidence& evidence) {
  Counts counts;
  for (const Trial& trial : trials) {
    counts.failed += evidence.fails_alike(trial) ? 1 : 0;
    counts.passed += trial.has_failed() ? 0 : 1;
  }
  return counts;
}

/// Tests on new inputs that the program fails only where the condition holds.
bool is_necessary(const Condition& condition, Evidence& evidence) {
  constexpr std::size_t min_failures_expected = 4;
  evidence.renew_pool();
  evidence.choose(30, std::not_fn(condition.holds));
  const Counts without = counts_in(evidence.run_chosen(true), evidence);
  if (without.failed > 0) return false;
  evidence.choose(20, condition.holds);
  const Counts with = counts_in(evidence.run_chosen(), evidence);
  return with.failed >= 3 && with.failed * without.passed >= min_failures_expected * with.total();
}

/// Tests on new inputs that the program fails wherever the condition holds.
bool is_sufficient(const Condition& condition, Evidence& evidence) {
  evidence.renew_pool();
  evidence.choose(16, condition.holds);
  const Counts with = counts_in(evidence.run_chosen(), evidence);
  return with.passed == 0 && with.failed >= min_failures;
}

/// Tests the candidates, always the untested one with the lowest `rank(split)`, until one holds.
/// A split without a rank is ruled out.
Candidate* first_borne_out(std::vector<Candidate>& candidates, Evidence& evidence, const auto& rank,
                           bool (*test)(const Condition&, Evidence&)) {
  constexpr int max_attempts = 8;
  for (Candidate& candidate : candidates) candidate.was_tested = false;
  for (int attempt = 0; attempt < max_attempts; ++attempt) {
    Candidate* best = nullptr;
    for (Candidate& candidate : candidates) {
      const auto place = rank(candidate.split(evidence));
      if (candidate.was_tested || !place) continue;
      if (best == nullptr || place < rank(best->split(evidence))) best = &candidate;
    }
    if (best == nullptr) break;
    best->was_tested = true;
    if (test(best->condition, evidence)) return best;
  }
  return nullptr;
}

struct Error {
  ErrorKind kind = ErrorKind::mixed;
  Message finding;
  Message lesson;
};

/// The integer that is the whole answer or, for a length, its first number.
std::optional<std::int64_t> value_of(std::string_view answer, bool is_length) {
  const Numbers numbers = numbers_in(answer);
  const bool is_alone = words_of(answer).size() == 1 && number_in(input::trimmed(answer));
  if (numbers.empty() || !(is_length || is_alone) || numbers.front() >> 62 != 0)
    return std::nullopt;
  return static_cast<std::int64_t>(numbers.front());
}

Error offset_error(std::int64_t offset, bool is_always, bool is_length) {
  const Message size = std::abs(offset) == 1 ? msg::number_one() : Message(std::abs(offset));
  const Message by = offset > 0 ? msg::too_many(size) : msg::too_few(size);
  return {ErrorKind::offset, is_always ? msg::always_off(by) : msg::off_when_wrong(by),
          is_length && is_always ? msg::lesson_offset() : Message()};
}

Error common_error(const Evidence& evidence) {
  if (evidence.failure().verdict == Verdict::crash) return {ErrorKind::crash};
  const Problem* const problem = evidence.suite().built_in();
  const bool is_length = problem && problem->answer_kind != AnswerKind::other;
  std::size_t failures = 0;
  std::size_t right_values = 0;
  std::size_t too_long = 0;
  std::size_t too_short = 0;
  std::set<std::string_view> answers;
  std::set<std::optional<std::int64_t>> offsets;
  for (const Trial& trial : evidence.trials()) {
    const auto right = value_of(trial.test.expected, is_length);
    right_values += right && !trial.has_failed() ? 1 : 0;
    if (!evidence.fails_alike(trial)) continue;
    const auto given = value_of(trial.answer, is_length);
    ++failures;
    answers.insert(input::trimmed(trial.answer));
    offsets.insert(given && right ? std::optional(*given - *right) : std::nullopt);
    too_long += right && (!given || given > right) ? 1 : 0;
    too_short += given && (!right || given < right) ? 1 : 0;
  }
  if (failures < min_failures) return {};

  // On a grid, a longer route is usually two moves longer, so only other offsets tell anything.
  const std::int64_t offset = offsets.size() == 1 ? offsets.begin()->value_or(0) : 0;
  if (offset != 0 && answers.size() > 1 && (right_values == 0 || !is_length)) {
    return offset_error(offset, right_values == 0, is_length);
  }
  Error error;
  const std::string_view answer = *answers.begin();
  if (answers.size() == 1 && answer.size() <= 40) {
    error = {ErrorKind::constant, answer.empty() ? msg::wrong_with_nothing()
                                                 : msg::wrong_with_constant(excerpt(answer))};
    // Only its words for "no way" say anything about its routes.
    const auto says_no_way = [&](const Trial& trial) {
      return input::trimmed(trial.test.expected) == answer;
    };
    if (!numbers_in(answer).empty() ||
        std::none_of(evidence.trials().begin(), evidence.trials().end(), says_no_way)) {
      return error;
    }
  }
  if (is_length && too_long == failures) {
    return {ErrorKind::misses_routes,
            error.finding.empty() ? msg::never_too_short() : error.finding, msg::lesson_misses()};
  }
  if (is_length && too_short == failures) {
    return {ErrorKind::invents_routes, msg::never_too_long(), msg::lesson_invents()};
  }
  return error;
}

Message finding_for(const Condition& condition, const Split& split, Verdict verdict) {
  const Message fails = verdict == Verdict::crash ? msg::it_crashes() : msg::it_is_wrong();
  if (split.without.failed > 0) {
    return msg::fails_whenever(fails, condition.when, split.with.failed);
  }
  if (split.with.passed == 0) {
    return msg::fails_exactly_when(fails, condition.when, split.with.failed, split.without.passed);
  }
  return msg::fails_only_when(fails, condition.when, split.with.failed, split.with.total(),
                              split.without.passed);
}

}  // namespace

Pattern find_pattern(Evidence& evidence) {
  std::vector<Candidate> candidates;
  for (Condition& condition : conditions_for(evidence.suite(), evidence.failure().test)) {
    if (condition.holds(evidence.failure().test)) candidates.emplace_back(std::move(condition));
  }
  // A program that is always off by one is right only where there is no way, which says nothing.
  if (common_error(evidence).kind == ErrorKind::offset) candidates.clear();

  using Rank = std::optional<std::ptrdiff_t>;
  const auto narrowest = [](const Split& split) {
    return split.without.failed == 0 ? Rank(split.with.passed) : std::nullopt;
  };
  const auto widest = [](const Split& split) {
    const bool stands_out = split.with.passed == 0 && split.without.passed > split.without.failed;
    return stands_out ? Rank(-static_cast<std::ptrdiff_t>(split.with.failed)) : std::nullopt;
  };
  Candidate* found = first_borne_out(candidates, evidence, narrowest, is_necessary);
  if (found == nullptr) found = first_borne_out(candidates, evidence, widest, is_sufficient);
  if (found == nullptr) {
    // What is said of its answers is tested on new inputs too.
    evidence.renew_pool();
    evidence.choose(30, [](const Test&) { return true; });
    evidence.run_chosen();
  }

  const Error error = common_error(evidence);
  const Counts all = counts_in(evidence.trials(), evidence);
  if (all.failed == evidence.trials().size() && all.failed >= min_failures &&
      error.kind == ErrorKind::crash) {
    return {msg::always_crashes(all.failed), msg::lesson_always_crashes()};
  }
  if (found == nullptr) return {error.finding, error.lesson};
  const Condition& condition = found->condition;
  const std::vector<ErrorKind>& kinds = condition.explains;
  const Counts with = found->split(evidence).with;
  const bool explains =
      !condition.lesson.empty() && (!condition.explains_only_most || with.failed > with.passed) &&
      (kinds.empty() || std::find(kinds.begin(), kinds.end(), error.kind) != kinds.end());
  return {sentences({finding_for(condition, found->split(evidence), evidence.failure().verdict),
                     error.finding}),
          explains ? condition.lesson : error.lesson};
}

}  // namespace fewest::judge
