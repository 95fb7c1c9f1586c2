// Further runs of a failing program, on inputs that are chosen to test a guess about it.
//
// The inputs come from a pool. For a built-in problem, some are random ones of about the failure's
// size, and the others are failing inputs with a small change. For a folder they are its own.
#pragma once

#include <set>
#include <span>

#include "judge/tester.hpp"

namespace fewest::judge {

using TestPredicate = std::function<bool(const Test&)>;

class Evidence {
 public:
  /// Runs the program on a spread of inputs. `failure` was shrunk from `original`.
  Evidence(Tester& tester, const Trial& failure, const Trial& original);

  const TestSuite& suite() const { return tester_.suite(); }
  const Trial& failure() const { return trials_.front(); }
  const std::vector<Trial>& trials() const { return trials_; }

  /// Chooses up to `count` inputs for the next run, that are new and of which `holds` is true.
  void choose(std::size_t count, const TestPredicate& holds);
  /// Runs those that were chosen, as far as the time for advice allows, and gives their trials.
  std::span<const Trial> run_chosen(bool stops_at_failure = false);
  /// Draws new inputs from here on, which start from all the failures that are known by now.
  void renew_pool();

 private:
  std::size_t pool_size() const;
  std::optional<Test> draw(std::size_t index);
  bool has_time() const;

  Tester& tester_;
  RunTotals began_;
  std::vector<Trial> trials_;
  std::vector<Case> corner_cases_;
  std::vector<Case> failing_cases_;
  std::uint64_t round_ = 0;
  /// It is drawn only as far as it is searched.
  std::vector<std::optional<Test>> pool_;
  std::vector<Test> chosen_;
  std::set<std::string> inputs_used_;
};

/// A condition without which no input fails. Of those that hold of every failure so far, the one
/// that the fewest inputs meet is tested on new inputs, until one is borne out. Else it is empty.
Message necessary_condition(Evidence& evidence);

/// That all the answers are off by as much as the failure's, or that most are off by one. Else it
/// is empty.
Message constant_error(const Evidence& evidence);

/// Runs the program on inputs that tell the known mistakes apart. A mistake is named only if it
/// gives the program's answer on the failure, on several more trials, and on nine in ten of those
/// where either of the two is wrong. Otherwise the message is empty.
Message matching_mistake(const Problem& problem, Evidence& evidence);

}  // namespace fewest::judge
