#include "api/levels.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/read_moves.hpp"
#include "messages/common.hpp"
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
  const bool has_count = given.count && given.count->stop == Stop::none;
  return confirms(other.solution, given.solution) &&
         (!has_count || (other.count && other.count->count == given.count->count));
}

bool confirms(const Checked& other, const Checked& given) {
  return confirms(other.check.win, given.check.win) &&
         (given.verdict == Verdict::unknown || other.verdict == given.verdict);
}

/// Moves that are barred elsewhere, or that win sooner, have played another level.
bool confirms(const report::MazeReplay& other, const report::MazeReplay& given) {
  return other.wins == given.wins && other.play.length == given.play.length;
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

search::FindingKind finding_named(std::string_view name, std::string_view origin,
                                  const input::Place& source) {
  const auto& names = search::finding_names;
  const auto found = std::ranges::find(names, name) - names.begin();
  if (found != std::ssize(names)) return static_cast<search::FindingKind>(found);
  throw input::InputError(source, msg::no_such_finding(origin, excerpt(name)),
                          msg::choose(one_of({names.begin(), names.end()})));
}

/// `rule` is "NAME" or "NAME:PLACE".
void allow(search::Policy& policy, const std::string& rule, std::string_view origin,
           const input::Place& source = {}) {
  const std::string name = rule.substr(0, rule.find(':'));
  const search::FindingKind kind = finding_named(name, origin, source);
  const std::string place = name == rule ? "" : rule.substr(name.size() + 1);
  if (name != rule && search::squeezed(place).empty()) {
    throw input::InputError(source, msg::allowance_lacks_place(origin, excerpt(rule)),
                            msg::write_allowance(name));
  }
  policy.allowed.emplace(kind, place);
}

/// `names_of(finding)` gives its search::NamesPlace.
Judgement judgement_of(const search::OpenQuestions& check, const auto& findings,
                       const auto& names_of, const FindingOptions& options,
                       const std::vector<input::Allowance>& allowed) {
  Judgement judgement{search::verdict_of(check, findings)};
  for (const auto& finding : findings) {
    const std::string_view name = name_of(finding.kind);
    if (finding.severity == Severity::fault && std::ranges::count(judgement.faults, name) == 0)
      judgement.faults.emplace_back(name);
  }
  const auto took_long = [](const auto& omitted) {
    return omitted.second == search::Omission::effort;
  };
  // A question that is open may hide the finding that an allowance is for.
  const bool is_open = !check.unknown.empty() || std::ranges::any_of(check.left_out, took_long);
  const auto add = [&](const std::string& rule, const std::string& origin) {
    const search::Policy alone = policy_of({{rule}});
    const auto needs_it = [&](const auto& found) {
      return alone.allows(found.kind, names_of(found));
    };
    judgement.allowances.push_back({msg::allowance_matched_nothing(excerpt(rule), origin),
                                    is_open || std::ranges::any_of(findings, needs_it)});
  };
  for (const std::string& rule : options.allow) add(rule, "--allow");
  for (const auto& [rule, place] : allowed) add(rule, format("{}:{}", place.file, place.line));
  return judgement;
}

/// It is found before the search, so that a search that uses up the time can still be drawn.
report::Scenery scenery_of(const input::GameLevel& level, Budget& budget) {
  const game::Heartbeat heartbeat = [&] {
    if (!budget.poll()) throw_limit(budget);
  };
  try {
    return {game::relevance_of(*level.game, level.board, heartbeat),
            game::replay(*level.game, level.board, {}, heartbeat).board};
  } catch (const LimitReached&) {
    return {.start = level.board};
  }
}

game::Route read_inputs(const input::GameLevel& level, const input::Source& moves) {
  const std::string_view letters = level.game->prelude.has_action ? "UDLRX" : "UDLR";
  game::Route route;
  for (const auto move : input::read_moves(moves, letters))
    route.push_back(static_cast<game::Input>(letters.find(move.letter)));
  return route;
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
                            : maze::Answer{{maze::solve(level, limits)}};
  };
  maze::Answer answer = in_every_reading(loaded, options, answer_of);
  if (!loaded.is_strict) return answer;
  const auto unmatched = unmatched_on_route(loaded.level, answer.solution);
  if (unmatched.empty()) return answer;
  throw input::InputError({loaded.file}, report::describe_unmatched(loaded.level, unmatched), {});
}

report::GameAnswer solve(const input::GameLevel& level, const Options& options, Detail detail) {
  return input::in_rules_file(level.rules_file, [&] {
    Budget budget(options);
    report::GameAnswer answer;
    if (detail != Detail::length) answer.scenery = scenery_of(level, budget);
    answer.solution = game::solve(*level.game, level.board, budget.remaining());
    if (detail != Detail::route_and_count) return answer;
    if (answer.solution.outcome == Outcome::unsolvable) answer.count.emplace();
    if (answer.solution.outcome == Outcome::solved)
      answer.count = game::count_routes(*level.game, level.board, budget.remaining());
    return answer;
  });
}

search::Policy policy_of(const FindingOptions& options,
                         const std::vector<input::Allowance>& allowed) {
  search::Policy policy;
  for (const std::string& rule : options.allow) allow(policy, rule, "--allow");
  for (const std::string& name : options.deny)
    policy.denied.insert(finding_named(name, "--deny", {}));
  for (const auto& [rule, place] : allowed) allow(policy, rule, "allow", place);
  return policy;
}

Checked check(const input::LoadedLevel& loaded, const FindingOptions& findings,
              const Options& options, search::CheckOptions effort) {
  // The verdict on one reading is not yet that on the file.
  if (!loaded.other_readings.empty()) effort.on_verdict = nullptr;
  search::Policy policy = policy_of(findings, loaded.allowed);
  if (loaded.is_strict) policy.denied.insert(search::FindingKind::unmatched_on_route);

  return in_every_reading(loaded, options, [&](const maze::Level& level, const Options& limits) {
    maze::Check check = maze::check_level(level, limits, policy, effort);
    const auto names_of = [&](const maze::Finding& found) {
      return maze::names_of(level, found.place);
    };
    Judgement judgement =
        judgement_of(check, findings_of(level, check, policy), names_of, findings, loaded.allowed);
    return Checked{{std::move(check), policy}, std::move(judgement)};
  });
}

CheckedGame check(const input::GameLevel& level, const FindingOptions& findings,
                  const Options& options, const search::CheckOptions& effort) {
  const search::Policy policy = policy_of(findings, level.allowed);
  return input::in_rules_file(level.rules_file, [&] {
    Budget budget(options);
    report::Scenery scenery = scenery_of(level, budget);
    game::Check check =
        game::check_level(*level.game, level.board, budget.remaining(), policy, effort);
    const auto names_of = [&](const game::Finding& found) {
      return game::names_of(*level.game, found.rule);
    };
    Judgement judgement = judgement_of(check, check.findings, names_of, findings, level.allowed);
    return CheckedGame{{std::move(check), std::move(scenery)}, std::move(judgement)};
  });
}

report::MazeReplay replay(const input::LoadedLevel& loaded, const input::Source& moves) {
  maze::Route route;
  for (const auto move : input::read_moves(moves, "UDLR", loaded.level.starts.size()))
    route.push_back({move.walker, maze::direction_of(move.letter)});
  return in_every_reading(loaded, {}, [&](const maze::Level& level, const Options& /*limits*/) {
    const maze::Rules rules(level);
    maze::Replay play = maze::replay(rules, route);
    const bool wins = rules.is_goal(play.end);
    return report::MazeReplay{route, std::move(play), wins};
  });
}

report::GameReplay replay(const input::GameLevel& level, const input::Source& moves) {
  const game::Route route = read_inputs(level, moves);
  return input::in_rules_file(level.rules_file, [&] {
    game::Play play = game::replay(*level.game, level.board, route);
    game::refuse_chance(*level.game, level.board, route, play);
    const bool wins = play.end == game::MoveEnd::won;
    return report::GameReplay{route, std::move(play), wins};
  });
}

search::Solution<game::Input> solve_after(const input::GameLevel& level, const input::Source& moves,
                                          const Options& options) {
  return input::in_rules_file(level.rules_file, [&] {
    return game::solve_after(*level.game, level.board, read_inputs(level, moves), options);
  });
}

game::Relevance inspect(const input::GameLevel& level) {
  return input::in_rules_file(level.rules_file,
                              [&] { return game::relevance_of(*level.game, level.board); });
}

}  // namespace fewest::api
