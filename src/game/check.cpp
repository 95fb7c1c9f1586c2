#include "game/check.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "fewest/state_numbers.hpp"
#include "game/prepare.hpp"
#include "game/space.hpp"
#include "search/informed.hpp"
#include "search/portfolio.hpp"
#include "search/shortest_loss.hpp"

namespace fewest::game {
namespace {

using search::FindingKind;
using search::Question;

/// For a question that cannot change the verdict: a few seconds' worth.
constexpr std::uint64_t default_steps = 20'000'000;
/// A check that ends within so many steps has no need to announce its verdict.
constexpr std::uint64_t steps_before_announcing = 500'000;
/// A heartbeat stands for about so many, so that slow moves use up their steps too.
constexpr std::uint64_t steps_per_heartbeat = 2'000;
constexpr std::uint64_t first_steps_per_rule = 4'096;

/// A level from one of its states on, and perhaps without the moves that fire one rule. With fewer
/// moves, its bounds still hold.
class Subspace final : public search::Space {
 public:
  Subspace(const LevelSpace& whole, search::State start, std::optional<std::size_t> avoided_rule)
      : whole_(whole), start_(std::move(start)), avoided_rule_(avoided_rule) {}

  Features features() const override { return whole_.features(); }
  search::State start() const override { return start_; }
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
                        if (!avoided_rule_ || !whole_.has_fired(*avoided_rule_))
                          emit(move, next, length);
                      });
  }

  /// Leaves the shortest win in `best`, if there is one.
  void solve(search::Incumbent<Input>& best, Budget& budget) const {
    const auto route_of = [this](const search::Path& path) { return whole_.route_of(path); };
    search::finish(*search::informed_solver(*this, route_of, best, budget));
  }

 private:
  const LevelSpace& whole_;
  search::State start_;
  std::optional<std::size_t> avoided_rule_;
};

/// The questions that follow once the shortest win is known. They keep every rule, since a
/// soft-lock or a rule may show in what a win cannot see.
class Questions {
 public:
  Questions(const Game& game, const Board& board, const search::Policy& policy,
            const search::CheckOptions& options, Check& check, Options limits)
      : game_(game),
        board_(board),
        policy_(policy),
        options_(options),
        check_(check),
        budget_(watched(std::move(limits))) {}

  /// Those that can change the verdict come first.
  void ask_all() {
    const bool are_rules_first = can_change_verdict(FindingKind::bypassable_rule) &&
                                 !can_change_verdict(FindingKind::soft_lock);
    if (are_rules_first) ask(Question::rules, &Questions::find_bypasses);
    ask(Question::soft_lock, &Questions::find_soft_lock);
    if (!are_rules_first) ask(Question::rules, &Questions::find_bypasses);
  }

 private:
  Options watched(Options limits) {
    // On one thread the steps, and so what is left out, are the same on every machine.
    limits.threads = 1;
    limits.keep_path = true;
    limits.on_progress = [this, report = std::move(limits.on_progress)](Progress progress) {
      if (budget_.steps() >= steps_before_announcing) announce_verdict();
      progress.lower_bound = progress.upper_bound = check_.win.length;
      return !report || report(progress);
    };
    return limits;
  }

  bool can_change_verdict(FindingKind kind) const { return policy_.denies(kind) && !has_fault_; }
  bool is_needed(FindingKind kind) const {
    return options_.is_exhaustive || can_change_verdict(kind);
  }

  void announce_verdict() {
    const auto may_yet_fail = [&](Question question, FindingKind kind) {
      return can_change_verdict(kind) && !answered_.contains(question);
    };
    if (may_yet_fail(Question::soft_lock, FindingKind::soft_lock) ||
        may_yet_fail(Question::rules, FindingKind::bypassable_rule) ||
        check_.verdict() == Verdict::unknown)
      return;
    if (options_.on_verdict && !std::exchange(has_announced_, true))
      options_.on_verdict(check_.verdict());
  }

  void ask(Question question, void (Questions::*find)()) {
    Stop stop = Stop::none;
    try {
      stop = run_capped(budget_, unlimited, [&] { (this->*find)(); });
    } catch (const LimitReached& limit) {
      stop = limit.stop;
    }
    if (stop == Stop::none) {
      answered_.insert(question);
    } else if (stop == Stop::steps) {
      check_.left_out[question] = search::Omission::effort;
    } else {
      check_.unknown[question] = stop;
    }
  }

  void find_soft_lock() {
    const StepCap cap(budget_, is_needed(FindingKind::soft_lock) ? unlimited : default_steps);
    const LevelSpace space(program(), LevelSpace::Moves::all, heartbeat_);
    const auto path = search::shortest_loss(space, nullptr, budget_);
    if (!path) return;
    const Route route = space.route_of(*path);
    check_.trap = confirm(game_, board_, route, MoveEnd::settled);
    add(FindingKind::soft_lock, route);
  }

  /// A rule that the shortest win fires needs a search for a win without it. Any other is bypassed
  /// by that win, if it can fire at all. The searches take turns, so that a hard one holds up none.
  void find_bypasses() {
    const Play& win = check_.win.play;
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
      if (!win.fired[rule]) {
        unfired.insert(rule);
      } else if (!std::ranges::binary_search(win.moments.front().fired, rule)) {
        take_turns([this, rule] { find_win_without(rule); });
      }
    }
    take_turns([&] { find_firings(unfired); });
    while (is_needed(FindingKind::bypassable_rule)) {
      if (searches.advance(first_steps_per_rule) != search::Status::running) return;
    }
    const StepCap cap(budget_, default_steps);
    search::finish(searches);
  }

  /// Each search makes its own stepper from it, since a limit may end one in the middle of a move.
  const std::shared_ptr<const Program>& program() {
    if (!program_) program_ = prepare(game_, board_, Keep::rules, heartbeat_);
    return program_;
  }

  void add(FindingKind kind, const Route& route, std::optional<std::size_t> rule = std::nullopt) {
    const Severity severity = policy_.severity(kind, names_of(game_, rule));
    has_fault_ |= severity == Severity::fault;
    check_.findings.push_back({kind, severity, route, rule});
  }

  void find_win_without(std::size_t rule) {
    const LevelSpace whole(program(), LevelSpace::Moves::all, heartbeat_);
    search::Incumbent<Input> best;
    Subspace(whole, whole.start(), rule).solve(best, budget_);
    if (!best.has_win()) return;
    // With chance or real time, the search does not see a rule fire that changes only decoration.
    if (confirm(game_, board_, best.route(), MoveEnd::won).fired[rule]) {
      check_.left_out.emplace(Question::rules, search::Omission::rules);
    } else {
      add(FindingKind::bypassable_rule, best.route(), rule);
    }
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
  const search::Policy& policy_;
  const search::CheckOptions& options_;
  Check& check_;
  Budget budget_;
  Heartbeat heartbeat_ = [this] { charge_steps(budget_, steps_per_heartbeat); };
  std::shared_ptr<const Program> program_;
  std::set<Question> answered_;
  bool has_fault_ = false;
  bool has_announced_ = false;
};

}  // namespace

search::NamesPlace names_of(const Game& game, std::optional<std::size_t> rule) {
  return [&game, rule](std::string_view words) {
    return rule && search::squeezed(words) == std::to_string(game.rules[*rule].line);
  };
}

const Finding* Check::soft_lock() const {
  const bool has_one = !findings.empty() && findings.front().kind == FindingKind::soft_lock;
  return has_one ? &findings.front() : nullptr;
}

Check check_level(const Game& game, const Board& board, const Options& limits,
                  const search::Policy& policy, const search::CheckOptions& options) {
  const Budget whole(limits);
  Check check{.win = solve(game, board, limits)};
  if (check.win.outcome == Outcome::unsolvable) {
    constexpr FindingKind kind = FindingKind::unsolvable;
    check.findings.push_back({kind, policy.severity(kind, names_of(game, std::nullopt), true)});
  } else if (check.win.outcome == Outcome::stopped) {
    for (const Question question : {Question::win, Question::soft_lock, Question::rules})
      check.unknown[question] = check.win.stop;
  } else {
    Questions(game, board, policy, options, check, whole.remaining()).ask_all();
    std::sort(check.findings.begin(), check.findings.end(),
              [](const Finding& one, const Finding& other) { return one.rule < other.rule; });
  }
  return check;
}

search::Solution<Input> solve_after(const Game& game, const Board& board, const Route& played,
                                    Options options) {
  options.keep_path = true;
  options.threads = 1;
  auto rest =
      search::solve_within<Input>(options, [&](search::Incumbent<Input>& best, Budget& budget) {
        const Heartbeat heartbeat = [&] { charge_steps(budget, steps_per_heartbeat); };
        const auto program = prepare(game, board, Keep::rules, heartbeat);
        Stepper stepper(program, heartbeat);
        MoveEnd end = stepper.start();
        for (std::size_t move = 0; move < played.size() && end == MoveEnd::settled; ++move)
          end = stepper.play(played[move]);
        if (end == MoveEnd::endless) return;
        const LevelSpace whole(program, LevelSpace::Moves::all, heartbeat);
        Subspace(whole, {stepper.state().begin(), stepper.state().end()}, std::nullopt)
            .solve(best, budget);
      });
  Route whole = played;
  whole.insert(whole.end(), search::best_win(rest).begin(), search::best_win(rest).end());
  if (whole.size() > played.size()) confirm(game, board, whole, MoveEnd::won);
  return rest;
}

}  // namespace fewest::game
