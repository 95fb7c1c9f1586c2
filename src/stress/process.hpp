// Runs a program that may hang, flood, fork or never read. This is no sandbox.
//
// The program leads a session of its own. Its three streams are files, as on a judge, so neither
// side can block the other. Time is CPU time and memory is resident memory, summed over the
// session.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest::stress {

struct Caps {
  double seconds = 0;
  std::uint64_t bytes = 0;
  std::uint64_t stack_bytes = 0;
  /// For each stream, and each file that it writes.
  std::uint64_t output_bytes = 0;
  /// Whether asking for gigabytes more than `bytes` counts against it. Virtual machines reserve far
  /// more than they use; in compiled code that is an array no judge would allow.
  bool counts_requests = false;
};

struct Job {
  /// The first word is the path of the program. No shell is involved.
  const std::vector<std::string>& command;
  const std::string& folder;
  std::string_view input;
  Caps caps;
  /// Asked every few milliseconds.
  std::function<bool()> is_abandoned;
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  over_time,
  /// It waited for longer than its time allows, using none.
  stalled,
  over_memory,
  flooded,
  abandoned,
};

struct Run {
  Ending ending = Ending::exited;
  /// The exit code, or the signal.
  int code = 0;
  double seconds = 0;
  /// An upper bound on its peak of resident memory.
  std::uint64_t bytes = 0;
  bool read_input = false;
  std::string output;
  /// The two ends of its standard error.
  std::string errors;
};

/// May be called from several threads. Throws InputError if the program cannot be started.
Run run_process(const Job& job);

}  // namespace fewest::stress
