// The whole of `stress`: build the program, find an input on which it fails, shrink that, and say
// what can be told of the mistake.
#pragma once

#include "judge/advice/advice.hpp"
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
  CommandLine command;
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

  ProblemSummary problem;
  std::uint64_t seed = 0;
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
  /// Where the failing input was saved.
  std::optional<std::string> saved;
};

/// The tests of the request's folder. The arguments must outlive the suite. Whatever is wrong with
/// the problem's own files, now or when a test is made, is thrown as InputError.
std::unique_ptr<TestSuite> folder_suite(const Request& request,
                                        const platform::ScratchFolder& scratch);

/// Throws InputError; and Interrupted, unless a failure has been found by then.
Findings hunt(const Request& request);

/// The verdict, the input and the outputs. It can be written before there is any advice.
void write_failure(std::ostream& out, const Findings& findings, const report::Screen& screen);
/// What follows the failure; or, where there is none, the whole report. `again` repeats the run.
void write_conclusion(std::ostream& out, const Findings& findings, const CommandLine& again,
                      const report::Screen& screen);
/// One object and a line end.
void write_json(std::ostream& out, const Findings& findings);

}  // namespace fewest::judge
