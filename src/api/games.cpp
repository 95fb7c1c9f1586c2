#include "api/games.hpp"

#include <algorithm>

namespace fewest::api {

report::GameAnswer solve(const input::GameLevel& level, const Options& options, Detail detail) {
  return input::in_rules_file(level.rules_file, [&] {
    const Budget budget(options);
    report::GameAnswer answer{game::solve(*level.game, level.board, options)};
    if (detail != Detail::route_and_count) return answer;
    if (answer.solution.outcome == Outcome::unsolvable) answer.count.emplace();
    if (answer.solution.outcome == Outcome::solved)
      answer.count = game::count_routes(*level.game, level.board, budget.remaining());
    return answer;
  });
}

CheckedGame check(const input::GameLevel& level, const FindingOptions& findings,
                  const Options& options, bool is_exhaustive) {
  const auto policy = policy_of<game::Policy>(findings, level.allowed);
  CheckedGame checked;
  checked.check = input::in_rules_file(level.rules_file, [&] {
    return game::check_level(*level.game, level.board, options, policy, is_exhaustive);
  });
  const game::Check& check = checked.check;
  checked.verdict = check.verdict();
  checked.list_faults(check.findings);
  const bool is_open = !check.unknown.empty() || !check.left_out.empty();
  checked.list_allowances<game::Policy>(findings, level.allowed, [&](const game::Policy& alone) {
    return is_open || std::ranges::any_of(check.findings, [&](const game::Finding& finding) {
             const game::Line line = finding.rule ? level.game->rules[*finding.rule].line : 0;
             return alone.severity(finding.kind, line) == Severity::allowed;
           });
  });
  return checked;
}

}  // namespace fewest::api
