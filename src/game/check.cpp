#include "game/check.hpp"

#include <algorithm>
#include <stdexcept>

#include "fewest/state_numbers.hpp"
#include "game/prepare.hpp"
#include "game/space.hpp"
#include "search/informed.hpp"
#include "search/portfolio.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::game {
namespace {

/// For a question that cannot change the verdict: a few seconds' worth.
constexpr std::uint64_t default_steps = 20'000'000;
/// A heartbeat stands for about so many, so that slow moves use up their steps too.
constexpr std::uint64_t steps_per_heartbeat = 2'000;
constexpr std::uint64_t first_steps_per_rule = 4'096;

/// A level without the moves that fire one rule. With fewer moves, its bounds still hold.
class SpaceWithout final : public search::Space {
 public:
  SpaceWithout(const LevelSpace& whole, std::size_t rule) : whole_(whole), rule_(rule) {}

  Features features() const override { return whole_.features(); }
  search::State start() const override { return whole_.start(); }
  bool is_goal(const search::State& state) const override { return whole_.is_goal(state); }
  std::optional<search::Length> lower_bound(const search::State& state) const override {
    return whole_.lower_bound(state);
  }
  std::optional<search::Length> guess(const search::State& state) const override {
    return whole_.guess(state);
  }

  void successors(const search::State& state, const Emit& emit) const override {
    whole_.successors(state,
                      [&](search::Label move, const search::State& next, search::Length length) {
                        if (!whole_.has_fired(rule_)) emit(move, next, length);
                      });
  }

 private:
  const LevelSpace& whole_;
  std::size_t rule_;
};

/// The questions that follow once the shortest win is known. They keep every rule, since a
/// soft-lock or a rule may show in what a win cannot see.
class Questions {
 public:
  Questions(const Game& game, const Board& board, const Policy& policy, Check& check,
            Budget& budget)
      : game_(game), board_(board), policy_(policy), check_(check), budget_(budget) {}

  void find_soft_lock() {
    const LevelSpace space(program(), LevelSpace::Moves::all, heartbeat_);
    const auto path = search::shortest_loss(space, nullptr, budget_);
    if (!path) return;
    const Route route = space.route_of(*path);
    const Play play = replay(game_, board_, route);
    if (play.end != MoveEnd::settled) throw std::logic_error("a soft-lock failed its replay");
    add(FindingKind::soft_lock, route);
  }

  /// A rule that the shortest win fires needs a search for a win without it. Any other is bypassed
  /// by that win, if it can fire at all. The searches take turns, so that a hard one holds up none.
  void find_bypasses() {
    const std::vector<bool> fired_at_start = replay(game_, board_, {}).fired;
    const std::vector<bool> fired_in_win = replay(game_, board_, check_.win.route).fired;
    std::set<std::size_t> rules;
    for_each_rule(program()->task.rules, [&](const Rule& rule) { rules.insert(rule.source); });

    search::Portfolio searches(budget_);
    const auto take_turns = [&](const std::function<void()>& job) {
      searches.add([this, job] {
        return search::restarting(budget_, first_steps_per_rule, [job] {
          job();
          return search::Status::retired;
        });
      });
    };
    std::set<std::size_t> unfired;
    for (const std::size_t rule : rules) {
      if (!fired_in_win[rule]) {
        unfired.insert(rule);
      } else if (!fired_at_start[rule]) {
        take_turns([this, rule] { find_win_without(rule); });
      }
    }
    take_turns([&] { find_firings(unfired); });
    search::finish(searches);
  }

 private:
  /// Each search makes its own stepper from it, since a limit may end one in the middle of a move.
  const std::shared_ptr<const Program>& program() {
    if (!program_) program_ = prepare(game_, board_, Keep::rules, heartbeat_);
    return program_;
  }

  void add(FindingKind kind, const Route& route, std::optional<std::size_t> rule = std::nullopt) {
    const Line line = rule ? game_.rules[*rule].line : 0;
    check_.findings.push_back({kind, policy_.severity(kind, line), route, rule});
  }

  void find_win_without(std::size_t rule) {
    const LevelSpace whole(program(), LevelSpace::Moves::all, heartbeat_);
    const SpaceWithout space(whole, rule);
    const auto route_of = [&](const search::Path& path) { return whole.route_of(path); };
    search::Incumbent<Input> best;
    search::finish(*search::informed_solver(space, route_of, best, budget_));
    if (!best.has_win()) return;
    const Play play = replay(game_, board_, best.route());
    if (play.end != MoveEnd::won) throw std::logic_error("a bypass failed its replay");
    add(FindingKind::bypassable_rule, best.route(), rule);
  }

  /// Goes through the states until each of the rules has been seen to fire, and takes those out. A
  /// rule may fire in a move that changes nothing, which is no successor.
  void find_firings(std::set<std::size_t>& rules) {
    const Problem level(program(), heartbeat_);
    Stepper& stepper = level.stepper();
    StateNumbers<search::State> states(budget_);
    number_state(states, level.start());
    for (std::uint32_t next = 0; next < states.size() && !rules.empty(); ++next) {
      for (const Input input : level.program().inputs) {
        if (Stepper::is_won(states[next])) break;
        charge_steps(budget_, 1);
        stepper.load(states[next]);
        if (stepper.play(input) == MoveEnd::endless) continue;
        charge_states(budget_, number_state(states, stepper.state()).second ? 1 : 0);
        std::erase_if(rules, [&](std::size_t rule) {
          if (stepper.has_fired(rule)) add(FindingKind::bypassable_rule, check_.win.route, rule);
          return stepper.has_fired(rule);
        });
      }
    }
  }

  const Game& game_;
  const Board& board_;
  const Policy& policy_;
  Check& check_;
  Budget& budget_;
  Heartbeat heartbeat_ = [this] { charge_steps(budget_, steps_per_heartbeat); };
  std::shared_ptr<const Program> program_;
};

}  // namespace

Severity Policy::severity(FindingKind kind, Line line) const {
  if (allowed.contains({kind, 0}) || allowed.contains({kind, line})) return Severity::allowed;
  return kind == FindingKind::unsolvable || denied.contains(kind) ? Severity::fault
                                                                  : Severity::note;
}

const Finding* Check::soft_lock() const {
  const bool has_one = !findings.empty() && findings.front().kind == FindingKind::soft_lock;
  return has_one ? &findings.front() : nullptr;
}

Verdict Check::verdict() const {
  const auto is_fault = [](const Finding& finding) { return finding.severity == Severity::fault; };
  if (std::ranges::any_of(findings, is_fault)) return Verdict::fault;
  return unknown.empty() ? Verdict::fine : Verdict::unknown;
}

Check check_level(const Game& game, const Board& board, const Options& limits, const Policy& policy,
                  bool is_exhaustive) {
  const Budget whole(limits);
  Check check{solve(game, board, limits)};
  if (check.win.outcome == Outcome::unsolvable) {
    check.findings.push_back({FindingKind::unsolvable, policy.severity(FindingKind::unsolvable)});
    return check;
  }
  if (check.win.outcome == Outcome::stopped) {
    for (const Question question : {Question::win, Question::soft_lock, Question::rules})
      check.unknown[question] = check.win.stop;
    return check;
  }

  // On one thread the steps, and so what is left out, are the same on every machine.
  Options rest = whole.remaining();
  rest.threads = 1;
  rest.keep_path = true;
  Budget budget(rest);
  Questions questions(game, board, policy, check, budget);
  const auto ask = [&](Question question, FindingKind kind, void (Questions::*find)()) {
    const bool is_needed = is_exhaustive || policy.severity(kind) == Severity::fault;
    Stop stop = Stop::none;
    try {
      stop =
          run_capped(budget, is_needed ? unlimited : default_steps, [&] { (questions.*find)(); });
    } catch (const LimitReached& limit) {
      stop = limit.stop;
    }
    if (stop == Stop::steps) check.left_out.insert(question);
    if (stop != Stop::steps && stop != Stop::none) check.unknown[question] = stop;
  };
  ask(Question::soft_lock, FindingKind::soft_lock, &Questions::find_soft_lock);
  ask(Question::rules, FindingKind::bypassable_rule, &Questions::find_bypasses);
  std::sort(check.findings.begin(), check.findings.end(),
            [](const Finding& one, const Finding& other) { return one.rule < other.rule; });
  return check;
}

}  // namespace fewest::game
