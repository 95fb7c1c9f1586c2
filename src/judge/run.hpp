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

inline constexpr std::uint64_t megabyte = std::uint64_t{1} << 20;

/// What a program may use on one input.
struct Limits {
  double seconds = 0;
  std::uint64_t bytes = 0;
  std::uint64_t output_bytes = 32 * megabyte;
};

/// The first word is the path of the program.
using CommandLine = std::vector<std::string>;

enum class Ending : std::uint8_t {
  exited,
  signalled,
  over_time,
  /// It waited for longer than its time allows, and used none.
  stalled,
  over_memory,
  over_output,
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

/// One thread's means to run programs.
struct Worker {
  /// With `counts_requests`, asking for gigabytes more than the limit counts against the program.
  /// Virtual machines reserve far more than they use, but in compiled code that is an array that no
  /// judge would allow. Throws Interrupted, and InputError if the program cannot be started.
  Run run(const CommandLine& command, std::string_view input,
          const platform::ResourceLimits& limits, bool counts_requests = false);

  /// No other thread uses it.
  std::string folder;
  /// It is asked every few milliseconds.
  std::function<bool()> is_cancelled;
  /// The CPU time of its runs.
  double seconds = 0;
};

}  // namespace fewest::judge
