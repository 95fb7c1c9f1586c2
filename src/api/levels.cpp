#include "api/levels.hpp"

#include <algorithm>

#include "fewest/budget.hpp"
#include "messages/levels.hpp"
#include "messages/usage.hpp"
#include "report/check_findings.hpp"

namespace fewest::api {
namespace {

/// A search that was stopped has given no answer that another reading could contradict.
bool confirms(const maze::Solution& other, const maze::Solution& given) {
  if (given.outcome == Outcome::stopped) return true;
  return other.outcome == given.outcome &&
         (given.outcome != Outcome::solved || other.length == given.length);
}

bool confirms(const maze::Answer& other, const maze::Answer& given) {
  const bool has_count = given.count && given.count->outcome != Outcome::stopped;
  return confirms(other.solution, given.solution) &&
         (!has_count || (other.count && other.count->count == given.count->count));
}

bool confirms(const Checked& other, const Checked& given) {
  return confirms(other.check.win, given.check.win) &&
         (given.verdict == Verdict::unknown || other.verdict == given.verdict);
}

/// What `ask(level, options)` gives, if every reading confirms it. They share the limit on time.
auto in_every_reading(const input::LoadedLevel& loaded, const Options& options, const auto& ask) {
  const Budget budget(options);
  auto answer = ask(loaded.level, options);
  for (const input::OtherReading& other : loaded.other_readings) {
    if (!confirms(ask(other.level, budget.remaining()), answer))
      throw input::InputError(other.refusal);
  }
  return answer;
}

}  // namespace

maze::Answer solve(const input::LoadedLevel& loaded, const Options& options, Detail detail) {
  const bool counts = detail == Detail::route_and_count;
  const auto answer_of = [&](const maze::Level& level, Options limits) {
    if (counts && level.starts.size() > 1) {
      throw input::InputError({loaded.file}, msg::count_is_for_one_walker(level.starts.size()),
                              msg::leave_it_out());
    }
    // Only the route shows whether it crosses something that no rule matched.
    limits.keep_path = detail != Detail::length || !level.labels.unmatched.empty();
    return limits.keep_path ? maze::answer_for(level, limits, counts)
                            : maze::Answer{maze::solve(level, limits)};
  };
  maze::Answer answer = in_every_reading(loaded, options, answer_of);
  if (!loaded.is_strict) return answer;
  const auto unmatched = unmatched_on_route(loaded.level, answer.solution);
  if (unmatched.empty()) return answer;
  throw input::InputError({loaded.file}, report::describe_unmatched(loaded.level, unmatched), {});
}

Checked check(const input::LoadedLevel& loaded, const FindingOptions& findings,
              const Options& options, maze::CheckOptions effort) {
  // The verdict on one reading is not yet that on the file.
  if (!loaded.other_readings.empty()) effort.on_verdict = nullptr;
  maze::Policy policy = policy_of<maze::Policy>(findings, loaded.allowed);
  if (loaded.is_strict) policy.deny(maze::FindingKind::unmatched_on_route);

  return in_every_reading(loaded, options, [&](const maze::Level& level, const Options& limits) {
    Checked checked{{}, policy, maze::check_level(level, limits, policy, effort)};
    const std::vector<maze::Finding> found = maze::findings_of(level, checked.check, policy);
    checked.verdict = maze::verdict_of(checked.check, found);
    checked.list_faults(found);
    const auto took_long = [](const auto& omitted) {
      return omitted.second == maze::Omission::effort;
    };
    // A question that is open may hide the finding that an allowance is for.
    const bool is_open =
        !checked.check.unknown.empty() || std::ranges::any_of(checked.check.left_out, took_long);
    checked.list_allowances<maze::Policy>(findings, loaded.allowed, [&](const maze::Policy& alone) {
      return is_open || std::ranges::any_of(found, [&](const maze::Finding& finding) {
               return alone.allows(finding.kind, level, finding.place);
             });
    });
    return checked;
  });
}

}  // namespace fewest::api
