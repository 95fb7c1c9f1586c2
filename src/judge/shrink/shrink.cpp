#include "judge/shrink/shrink.hpp"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <mutex>
#include <set>
#include <utility>

#include "judge/shrink/edits.hpp"

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_shrinking_runs = 6000;
/// After so many gains in a row an edit gives way, since a timid one would hold up the bold ones.
constexpr std::size_t max_repeats = 8;

class Shrinker {
 public:
  Shrinker(Tester& tester, Failure& best)
      : tester_(tester),
        suite_(tester.suite()),
        best_(best),
        last_run_(tester.totals().runs + max_shrinking_runs),
        last_second_(seconds_used() + seconds_allowed()) {}

  void run() {
    edit_down();
    const auto spare = [&](std::size_t index, Worker& worker) {
      return suite_.spare_draft(index, worker);
    };
    for (std::size_t next = 0; has_time();) {
      const auto taken = take_first_failing(next, suite_.spare_drafts(best_.trial.test), spare);
      if (!taken) break;
      next = *taken + 1;
      edit_down();
    }
    best_.is_fully_shrunk = !ran_out_;
  }

 private:
  void edit_down() {
    for (std::size_t place = 0, repeats = 0; has_time();) {
      const Lines lines = split_into_words(suite_.draft_of(best_.trial.test));
      const std::vector<Edit> edits = edits_for(lines);
      if (place >= edits.size()) place = 0;
      const auto edited = [&](std::size_t index, Worker& worker) {
        Lines changed = lines;
        edits[(place + index) % edits.size()](
            changed, [&](const std::string& draft) { return suite_.rejected_line(draft, worker); });
        return joined(changed);
      };
      const auto taken = take_first_failing(0, edits.size(), edited);
      if (!taken) return;
      repeats = *taken == 0 ? repeats + 1 : 1;
      place = (place + *taken + (repeats % max_repeats == 0 ? 1 : 0)) % edits.size();
    }
  }

  /// Of the drafts from `begin` up to `end`, the first that is smaller and fails alike.
  std::optional<std::size_t> take_first_failing(std::size_t begin, std::size_t end,
                                                const auto& draft_at) {
    const Trial& failure = best_.trial;
    const std::string to_beat = suite_.draft_of(failure.test);
    const auto make = [&](std::size_t index, Worker& worker) -> std::optional<Test> {
      if (!has_time()) return std::nullopt;
      const std::string draft = draft_at(index, worker);
      if (draft.empty() || !is_smaller(draft, to_beat) || was_rejected(draft)) return std::nullopt;
      std::optional<Test> test = suite_.test_from(draft, failure.test, worker);
      if (!test) reject(draft);
      // A built-in problem may have adjusted the draft.
      const std::string adjusted = test ? suite_.draft_of(*test) : to_beat;
      return is_smaller(adjusted, to_beat) && !was_rejected(adjusted) ? test : std::nullopt;
    };
    const auto fails_alike = [&](std::size_t /*index*/, const Trial& trial) {
      if (trial.verdict != failure.verdict) reject(suite_.draft_of(trial.test));
      return trial.verdict == failure.verdict;
    };
    const bool is_slow = failure.verdict == Verdict::time_limit;
    auto found = tester_.first(begin, end, make, fails_alike,
                               is_slow ? Patience::brief : Patience::in_company);
    if (!found) return std::nullopt;
    best_.trial = std::move(found->trial);
    return found->index;
  }

  /// This is CPU time. It includes that of this process, which edits and solves the inputs.
  double seconds_used() const {
    return tester_.totals().seconds + static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  }

  /// A run that passes a limit is slow, and an input that is too much for the program gains little
  /// from being smaller.
  double seconds_allowed() const {
    const Trial& failure = best_.trial;
    if (failure.verdict != Verdict::time_limit) return failure.is_over_limit() ? 5 : 30;
    const bool runs_are_short = failure.run.ending != Ending::stalled &&
                                tester_.seconds_for(failure.test, Patience::brief) <= 1;
    // The whole time limit is yet to be waited for, and the report should come within 15 seconds.
    const double spare = 10 - tester_.seconds_for(failure.test, Patience::full);
    return runs_are_short ? std::clamp(spare, 2.0, 5.0) : 0;
  }

  bool has_time() {
    if (tester_.totals().runs >= last_run_ || seconds_used() >= last_second_) ran_out_ = true;
    return !ran_out_;
  }

  bool was_rejected(const std::string& draft) {
    const std::lock_guard lock(mutex_);
    return rejected_.contains(std::hash<std::string>{}(draft));
  }

  void reject(const std::string& draft) {
    const std::lock_guard lock(mutex_);
    rejected_.insert(std::hash<std::string>{}(draft));
  }

  Tester& tester_;
  const TestSuite& suite_;
  Failure& best_;
  std::uint64_t last_run_;
  double last_second_;
  std::atomic<bool> ran_out_ = false;
  std::mutex mutex_;
  /// The hashes of the drafts that were illegal or did not fail in the same way.
  std::set<std::size_t> rejected_;
};

}  // namespace

Failure shrink(Tester& tester, Trial trial) {
  Failure best(std::move(trial));
  if (tester.suite().about.can_shrink) run_unless_cut_short([&] { Shrinker(tester, best).run(); });
  return best;
}

}  // namespace fewest::judge
