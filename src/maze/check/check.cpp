// Each question of a check is a job, and the jobs take turns in a portfolio, so that an endless one
// starves no other. A job puts its answer into the check only when it is whole, and can therefore
// be cut short and begun again.
#include "maze/check/check.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "maze/check/findings.hpp"
#include "maze/check/questions.hpp"
#include "maze/solve.hpp"
#include "search/portfolio.hpp"

namespace fewest::maze {
namespace {

using search::Status;

/// A job has so many steps before the next one begins, and a few more for each cell.
constexpr std::uint64_t first_turn_steps = std::uint64_t{1} << 22;
/// A job that cannot change the verdict is left out once it has taken so many first turns.
constexpr std::uint64_t optional_turns = 8;

/// The work on one question. That of soft-locks has two, one for each cause.
struct Job {
  enum class State : std::uint8_t { open, answered, left_out, stopped };

  Question question;
  /// Whether its answer can give the level a fault.
  bool can_find_fault;
  search::MakeSolver make_solver;
  std::unique_ptr<search::Solver> solver;
  State state = State::open;
  Stop stop = Stop::none;
  std::uint64_t steps = 0;

  void end_as(State end, Stop limit = Stop::none) {
    state = end;
    stop = limit;
  }
};

/// The soft-locks of one cause that are known so far.
struct SoftLocks {
  SoftLock::Cause cause;
  /// The shortest for each accepted place, and then the shortest of the others.
  std::vector<SoftLock> shortest;
  /// One at none of those places, which is not proved to be the shortest.
  SoftLock unproved;
  /// Whether its search has yet to give the first of them, or to show that there is none.
  bool is_pending = false;
};

class Checker {
 public:
  Checker(const Task& task, const Policy& policy, const CheckOptions& options, Budget& budget,
          Incumbent& incumbent)
      : task_(task), policy_(policy), options_(options), budget_(budget), incumbent_(incumbent) {}

  Check run() {
    search::Portfolio portfolio(budget_);
    add_jobs(portfolio);
    Stop stop = Stop::none;
    try {
      search::finish(portfolio);
    } catch (const LimitReached& limit) {
      stop = limit.stop;
    }
    conclude(stop);
    return std::move(check_);
  }

 private:
  /// A job as a solver of the portfolio.
  class Turns final : public search::Solver {
   public:
    Turns(Checker& checker, Job& job) : checker_(checker), job_(job) {}

    Status advance(std::uint64_t steps) override {
      checker_.take_turn(job_, steps);
      if (job_.state == Job::State::open) return Status::running;
      job_.solver.reset();
      return Status::retired;
    }

   private:
    Checker& checker_;
    Job& job_;
  };

  /// In the order of their importance. Those that need the shortest win follow it in its place.
  void add_jobs(search::Portfolio& portfolio) {
    using Kind = FindingKind;
    const search::Share share{.head_start = first_turn_};
    portfolio.add(
        turns_of({Question::win, true, [this] { return win_solver(task_, incumbent_, budget_); }}),
        share);
    if (!level_.labels.unmatched.empty()) {
      portfolio.add_fallback(job(Question::unmatched, true, [this] { return answer_unmatched(); }));
    }
    if (is_asked(Question::doors)) {
      portfolio.add_fallback(job(Question::doors, policy_.denies(Kind::bypassable_door),
                                 [this] { return answer_doors(); }));
    }
    for (SoftLocks& found : soft_locks_) {
      found.is_pending = may_have_soft_lock(task_, found.cause);
      if (!found.is_pending) continue;
      const bool is_fault = found.cause == SoftLock::Cause::walk
                                ? !policy_.allows_anywhere(Kind::soft_lock)
                                : policy_.denies(Kind::soft_lock);
      portfolio.add(
          job(Question::soft_lock, is_fault, [this, &found] { return answer_soft_locks(found); }),
          share);
    }
    // No key or door that is out of reach has a finding, so all those findings depend on the reach.
    const auto of_things = {Kind::door_without_key, Kind::key_without_door, Kind::unreachable,
                            Kind::bypassable_door,  Kind::removable_key,    Kind::needed_key};
    const bool denies_any = std::any_of(of_things.begin(), of_things.end(),
                                        [&](Kind kind) { return policy_.denies(kind); });
    portfolio.add(job(Question::reach, denies_any, [this] { return answer_reach(); }), share);
    if (is_asked(Question::keys)) {
      const bool denies = policy_.denies(Kind::removable_key) || policy_.denies(Kind::needed_key);
      portfolio.add(job(Question::keys, denies, [this] { return answer_keys(); }), share);
    }
  }

  search::MakeSolver turns_of(Job job) {
    return [this, &added = jobs_.emplace_back(std::move(job))] {
      return std::make_unique<Turns>(*this, added);
    };
  }

  /// The turns of a job that cannot pause.
  search::MakeSolver job(Question question, bool can_find_fault,
                         const std::function<Status()>& answer) {
    return turns_of({question, can_find_fault,
                     [this, answer] { return search::restarting(budget_, first_turn_, answer); }});
  }

  /// Whether to ask about the keys or the doors. One that the rules put out of reach is left out.
  bool is_asked(Question question) {
    const Level& level = task_.level();
    const bool has_doors = !task_.index().door_cells.empty() || !level.conditions.empty();
    if (!graph::fits_graph(task_.rules())) {
      const bool has_any = has_doors || (question == Question::keys && task_.index().keys != 0);
      if (has_any) check_.left_out[question] = Omission::rules;
      return false;
    }
    if (question == Question::doors) return has_doors;
    // Taking a key cell away would change what "all" asks for.
    const bool asks_for_all = level.has_condition(Condition::Kind::all);
    if (level.goal == Goal::exit && asks_for_all) check_.left_out[question] = Omission::rules;
    return level.goal == Goal::exit && !asks_for_all;
  }

  void take_turn(Job& job, std::uint64_t steps) {
    const Job& win = job_of(Question::win);
    const bool needs_win = job.question == Question::doors || job.question == Question::unmatched;
    if (is_unsolvable() && job.question != Question::reach) {
      job.state = Job::State::answered;
    } else if (needs_win && win.state != Job::State::answered) {
      job.end_as(win.state, win.stop);
    } else if (!is_optional(job)) {
      advance(job, steps);
    } else if (job.steps < optional_turns * first_turn_) {
      advance(job, std::min(steps, optional_turns * first_turn_));
    } else {
      job.state = Job::State::left_out;
    }
  }

  bool is_optional(const Job& job) const {
    return !options_.is_exhaustive && (has_fault_ || !job.can_find_fault);
  }

  void advance(Job& job, std::uint64_t steps) {
    const std::uint64_t before = budget_.steps();
    Status status = Status::running;
    const Stop stop = run_capped(budget_, unlimited, [&] {
      if (!job.solver) job.solver = job.make_solver();
      status = job.solver->advance(steps);
    });
    // Only the solver of the win ends by settling.
    if (status == Status::settled) check_.win = incumbent_.settled(true);
    job.steps += budget_.steps() - before;
    if (status != Status::running) job.state = Job::State::answered;
    if (stop != Stop::none) job.end_as(Job::State::stopped, stop);
    if (is_unsolvable() && !std::exchange(has_blockage_, true)) {
      check_.blockage = find_blockage(task_, budget_);
    }
    if (std::exchange(has_news_, false) || job.state != Job::State::open) take_stock();
    if (job.state == Job::State::open && budget_.steps() >= first_turn_) announce_verdict();
  }

  bool is_unsolvable() const { return check_.win.outcome == Outcome::unsolvable; }

  const Job& job_of(Question question) const {
    return *std::find_if(jobs_.begin(), jobs_.end(),
                         [&](const Job& job) { return job.question == question; });
  }

  const graph::Regions& regions() {
    if (!regions_) regions_.emplace(task_.rules(), budget_);
    return *regions_;
  }

  /// Where only the length of the win is unknown, the other questions can still be answered.
  bool may_win() {
    if (check_.win.outcome != Outcome::stopped || !graph::fits_graph(task_.rules())) return true;
    if (!graph::Winnability(regions(), budget_).can_win()) check_.win = {Outcome::unsolvable};
    return !is_unsolvable();
  }

  Status answer_unmatched() {
    check_.needs_unmatched = needs_unmatched(level_, check_.win, policy_, budget_);
    return Status::retired;
  }

  /// It goes on past an accepted soft-lock, unless all are accepted and none can hide a fault.
  Status answer_soft_locks(SoftLocks& found) {
    const AcceptsPlace is_known = [&](Cell place) {
      return std::any_of(found.shortest.begin(), found.shortest.end(),
                         [&](const SoftLock& known) { return known.place == place; });
    };
    has_news_ = true;
    if (!may_win()) return Status::retired;
    for (;;) {
      SoftLock next =
          find_soft_lock(task_, found.cause, found.shortest.empty() ? nullptr : is_known, {},
                         budget_, found.unproved);
      if (next.found() && !next.is_shortest) return Status::running;
      found.is_pending = false;
      found.unproved = {};
      if (!next.found()) return Status::retired;
      const Cell place = found.shortest.emplace_back(std::move(next)).place;
      if (!policy_.allows(FindingKind::soft_lock, names_of(level_, place)) ||
          policy_.allows_anywhere(FindingKind::soft_lock)) {
        return Status::retired;
      }
    }
  }

  Status answer_reach() {
    Check found;
    std::set<Cell> pressed;
    if (graph::fits_graph(task_.rules())) {
      find_stages(regions(), budget_, found);
    } else {
      // This lists every state, which is seldom worth more than one turn.
      const std::uint64_t cap = options_.is_exhaustive ? unlimited : first_turn_steps / 2;
      auto reached = attempt(budget_, cap, [&] { return plain_reach(task_, budget_); });
      if (!reached) {
        check_.left_out[Question::reach] = Omission::effort;
        return Status::retired;
      }
      found.reached = std::move(reached->cells);
      pressed = std::move(reached->pressed);
    }
    check_.pockets = find_pockets(level_, found.reached, pressed, budget_);
    check_.stages = std::move(found.stages);
    check_.reached = std::move(found.reached);
    return Status::retired;
  }

  Status answer_keys() {
    if (may_win()) find_keys_that_matter(regions(), budget_, check_);
    return Status::retired;
  }

  Status answer_doors() {
    check_.bypasses = find_bypasses(regions(), check_.win.route, budget_);
    return Status::retired;
  }

  /// Brings the check up to date with the answers so far, and sees if they hold a fault.
  void take_stock() {
    merge_soft_locks();
    const bool awaits_reach = job_of(Question::reach).state == Job::State::open;
    if (!awaits_reach) keep_to_what_is_reached(task_, unpaired_, check_);
    for (const Finding& finding : findings_of(level_, check_, policy_)) {
      const bool is_final = !awaits_reach || finding.kind < FindingKind::door_without_key;
      has_fault_ |= is_final && finding.severity == Severity::fault;
    }
  }

  void merge_soft_locks() {
    std::vector<SoftLock>& all = check_.soft_locks;
    all.clear();
    if (is_unsolvable()) return;
    for (const SoftLocks& found : soft_locks_) {
      all.insert(all.end(), found.shortest.begin(), found.shortest.end());
      if (found.unproved.found()) all.push_back(found.unproved);
    }
    std::sort(all.begin(), all.end(), [](const SoftLock& one, const SoftLock& other) {
      return std::tuple(one.route.size(), one.cause, one.place) <
             std::tuple(other.route.size(), other.cause, other.place);
    });
    const auto fault = std::find_if(all.begin(), all.end(), [&](const SoftLock& soft_lock) {
      return severity_of(soft_lock, level_, policy_) == Severity::fault;
    });
    if (fault != all.end()) all.erase(fault + 1, all.end());
    for (const SoftLocks& found : soft_locks_) {
      if (found.is_pending && !all.empty()) all.front().is_shortest = false;
    }
  }

  void announce_verdict() {
    const auto is_settled = [](const Job& job) {
      return job.can_find_fault ? job.state == Job::State::answered
                                : job.state != Job::State::stopped;
    };
    if (!options_.on_verdict || has_announced_) return;
    has_announced_ = has_fault_ || std::all_of(jobs_.begin(), jobs_.end(), is_settled);
    if (has_announced_) options_.on_verdict(has_fault_ ? Verdict::fault : Verdict::fine);
  }

  /// Without the reach it is not known which of them a play comes to.
  void withdraw_keys_and_doors() {
    const Job& reach = job_of(Question::reach);
    for (Job& job : jobs_) {
      const bool is_withdrawn = job.question == Question::keys || job.question == Question::doors;
      if (is_withdrawn && job.state == Job::State::answered) job.end_as(reach.state, reach.stop);
    }
    check_.needed_keys = 0;
    check_.removable_keys.clear();
    check_.removable_together.clear();
    check_.bypasses.clear();
  }

  /// `stop` is the limit that ended the jobs that are still open.
  void conclude(Stop stop) {
    for (Job& job : jobs_) {
      if (job.state == Job::State::open) job.end_as(Job::State::stopped, stop);
    }
    if (job_of(Question::reach).state != Job::State::answered) withdraw_keys_and_doors();
    for (const Job& job : jobs_) {
      if (is_unsolvable() && job.question != Question::reach) continue;
      if (job.state == Job::State::stopped) check_.unknown[job.question] = job.stop;
      if (job.state == Job::State::left_out) check_.left_out[job.question] = Omission::effort;
    }
    for (const auto& open : check_.unknown) check_.left_out.erase(open.first);
    if (check_.win.outcome == Outcome::stopped) {
      const Job& win = job_of(Question::win);
      check_.win = incumbent_.stopped(win.state == Job::State::left_out ? Stop::steps : win.stop);
    }
    take_stock();
  }

  const Task& task_;
  const Level& level_ = task_.original();
  const Policy& policy_;
  const CheckOptions& options_;
  Budget& budget_;
  Incumbent& incumbent_;
  const std::uint64_t first_turn_ = first_turn_steps + 4 * std::uint64_t{level_.grid.size()};
  const std::vector<Cell> unpaired_ = find_unpaired(level_, budget_);
  Check check_{.win = {Outcome::stopped}};
  std::deque<Job> jobs_;
  std::array<SoftLocks, 2> soft_locks_{
      {{SoftLock::Cause::walk}, {SoftLock::Cause::push_or_crumble}}};
  std::optional<graph::Regions> regions_;
  /// Whether a job that is still open may have found something.
  bool has_news_ = false;
  bool has_fault_ = false;
  bool has_blockage_ = false;
  bool has_announced_ = false;
};

}  // namespace

Check check_level(const Level& level, const Options& limits, const Policy& policy,
                  const CheckOptions& options) {
  Incumbent incumbent;
  Options reporting = incumbent.reporting(limits);
  reporting.keep_path = true;
  Budget budget(reporting);
  try {
    const Task task(level, budget);
    // The findings need the reach after any limit, so it is found before the first.
    task.reach();
    return Checker(task, policy, options, budget, incumbent).run();
  } catch (const LimitReached& limit) {
    Check check{.win = incumbent.stopped(limit.stop)};
    for (const Question question :
         {Question::win, Question::soft_lock, Question::reach, Question::keys, Question::doors}) {
      check.unknown[question] = limit.stop;
    }
    return check;
  }
}

}  // namespace fewest::maze
