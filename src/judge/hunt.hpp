// The whole of `stress`: build the program, find an input on which it fails, shrink that, and say
// what can be told of the mistake.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/advice/diagnose.hpp"
#include "judge/folder/layout.hpp"
#include "judge/shrink/shrink.hpp"

namespace fewest::judge {

struct Findings;

struct Request {
  /// The problem is a built-in one or else a folder.
  const Problem* problem = nullptr;
  ProblemFolder folder;
  /// The program is a source file or else a command.
  std::optional<std::string> source;
  std::vector<std::string> command;
  std::uint64_t seed = 1;
  /// These replace the usual number, and the judge's limits with the language's allowance.
  std::optional<std::size_t> runs;
  std::optional<double> seconds;
  std::optional<std::uint64_t> bytes;
  unsigned threads = 1;
  /// Both are called from any thread.
  std::function<bool()> is_interrupted = [] { return false; };
  std::function<void(const Message&)> on_progress = [](const Message&) {};
  /// It is called as soon as an input fails, before that is shrunk.
  std::function<void(const Message&)> on_found = [](const Message&) {};
  /// It is called whenever Findings::failure is ready to be shown, before advice on it is sought.
  std::function<void(const Findings&)> on_shrunk = [](const Findings&) {};
};

struct Findings {
  Verdict verdict() const {
    if (program.compile_error) return Verdict::compile_error;
    return failure ? failure->trial.verdict : Verdict::passed;
  }

  std::string problem_name;
  bool has_one_right_output = true;
  bool can_shrink = true;
  Program program;
  Limits limits;
  /// How many inputs were passed before any failure, and a phrase for those of each kind.
  std::size_t passed = 0;
  std::vector<Message> passed_kinds;
  RunTotals totals;
  /// What was done to run the program that a judge would not do, and what could not be done.
  std::vector<Message> notes;
  /// The shrunk failure. It is set unless the program passed or did not compile.
  std::optional<Failure> failure;
  Advice advice;
};

/// Throws InputError; and Interrupted, unless a failure has been found by then.
Findings hunt(const Request& request);

}  // namespace fewest::judge
