#include "judge/shrink.hpp"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <mutex>
#include <set>
#include <utility>

namespace fewest::judge {
namespace {

constexpr std::uint64_t max_shrinking_runs = 6000;

class Shrinker {
 public:
  Shrinker(Tester& tester, Trial failure)
      : tester_(tester),
        best_(std::move(failure)),
        last_run_(tester.totals().runs + max_shrinking_runs),
        last_second_(seconds_used() + seconds_allowed()) {}

  Shrunk run() && {
    edit_down();
    for (std::size_t next = 0; finished_;) {
      const auto taken = take_first_failing(tester_.suite().restarts_from(best_.test), next);
      if (!taken) break;
      next = *taken + 1;
      edit_down();
    }
    return {std::move(best_), finished_};
  }

 private:
  void edit_down() {
    for (std::size_t place = 0; finished_;) {
      const TestSeries edits = tester_.suite().edits_of(best_.test);
      if (place >= edits.count) place = 0;
      const TestSeries round{edits.count, [&](std::size_t index, Worker& worker) {
                               return edits.make((place + index) % edits.count, worker);
                             }};
      const auto taken = take_first_failing(round, 0);
      if (!taken) return;
      place = (place + *taken) % edits.count;
    }
  }

  std::optional<std::size_t> take_first_failing(const TestSeries& candidates, std::size_t begin) {
    const auto make = [&](std::size_t index, Worker& worker) -> std::optional<Test> {
      if (!has_time()) return std::nullopt;
      std::optional<Test> test = candidates.make(index, worker);
      if (!test || was_rejected(*test)) return std::nullopt;
      if (tester_.suite().complete(*test, worker)) return test;
      reject(*test);
      return std::nullopt;
    };
    const auto fails_alike = [&](std::size_t /*index*/, const Trial& trial) {
      if (trial.verdict != best_.verdict) reject(trial.test);
      return trial.verdict == best_.verdict;
    };
    // An input that is only just too slow would not be so the next time.
    const double time_factor = best_.verdict == Verdict::time_limit ? 1.5 : 1;
    auto found = tester_.first({candidates.count, make}, begin, fails_alike, time_factor);
    if (!found) return std::nullopt;
    best_ = std::move(found->trial);
    return found->index;
  }

  /// This is CPU time. It includes that of this process, which edits and solves the inputs.
  double seconds_used() const {
    return tester_.totals().seconds + static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  }

  /// A run that passes a limit is slow, and an input that is too much for the program gains little
  /// from being smaller.
  double seconds_allowed() const {
    return best_.is_over_limit() ? std::min(4 * tester_.setup().limits.seconds, 10.0) : 30;
  }

  bool has_time() {
    if (finished_ && (tester_.totals().runs >= last_run_ || seconds_used() >= last_second_)) {
      finished_ = false;
    }
    return finished_;
  }

  bool was_rejected(const Test& test) {
    const std::lock_guard lock(mutex_);
    return rejected_.contains(std::hash<std::string>{}(test.input));
  }

  void reject(const Test& test) {
    const std::lock_guard lock(mutex_);
    rejected_.insert(std::hash<std::string>{}(test.input));
  }

  Tester& tester_;
  Trial best_;
  std::uint64_t last_run_;
  double last_second_;
  std::atomic<bool> finished_ = true;
  std::mutex mutex_;
  /// The hashes of the inputs that were illegal or did not fail in the same way.
  std::set<std::size_t> rejected_;
};

}  // namespace

Shrunk shrink(Tester& tester, Trial failure) {
  if (!tester.suite().can_shrink()) return {std::move(failure), false};
  return Shrinker(tester, std::move(failure)).run();
}

}  // namespace fewest::judge
