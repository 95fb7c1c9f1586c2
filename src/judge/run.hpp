// Runs a program once within limits, and says how that ended. Time is CPU time and memory is
// resident memory, both summed over the program and its descendants.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/process.hpp"

namespace fewest::judge {

struct Job {
  /// The first word is the path of the program.
  const std::vector<std::string>& command;
  const std::string& folder;
  std::string_view input;
  platform::ResourceLimits limits;
  /// It is asked every few milliseconds.
  std::function<bool()> is_cancelled;
  /// Whether asking for gigabytes more than the limit counts against the program. Virtual machines
  /// reserve far more than they use, but in compiled code that is an array no judge would allow.
  bool counts_requests = false;
};

enum class Ending : std::uint8_t {
  exited,
  signalled,
  over_time,
  /// It waited for longer than its time allows, and used none.
  stalled,
  over_memory,
  over_output,
  cancelled,
};

struct Run {
  bool succeeded() const { return ending == Ending::exited && code == 0; }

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

/// Thrown when the user has asked to stop, or a run is no longer needed.
struct Interrupted {};

/// For work that only adds to a failure which is in hand. Neither Ctrl-C nor a fault of the
/// problem's own programs may lose that failure, so they only end the work.
void run_unless_cut_short(const std::function<void()>& work);

/// Writes a file for a program to read. May be called from several threads. Throws InputError.
void write_scratch_file(const std::string& path, std::string_view contents);

/// May be called from several threads. Throws InputError if the program cannot be started.
Run run_job(const Job& job);

}  // namespace fewest::judge
