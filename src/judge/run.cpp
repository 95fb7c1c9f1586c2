#include "judge/run.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <fstream>
#include <optional>
#include <system_error>

#include "input/input_error.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

constexpr std::chrono::milliseconds sampling_period{20};
constexpr std::uint64_t max_bytes_kept = 16 << 10;

bool is_over_memory(const platform::Usage& usage, std::uint64_t limit, bool counts_requests) {
  constexpr std::uint64_t gigabyte = std::uint64_t{1} << 30;
  // A sanitizer asks for terabytes. And a program is blamed only once it uses what it asked for,
  // so that the verdict does not depend on whether it was seen in time.
  const bool asks_too_much = usage.requested_bytes > limit + 4 * gigabyte &&
                             usage.requested_bytes < 1024 * gigabyte &&
                             usage.resident_bytes > limit / 8;
  return usage.resident_bytes > limit || (counts_requests && asks_too_much);
}

/// Says why the program has to be stopped, or nothing once it has ended by itself. Waiting for a
/// busy machine never counts against it; only time in which it was not ready to run does.
std::optional<Ending> supervise(platform::Process& process, const Worker& worker,
                                const platform::ResourceLimits& limits, bool counts_requests,
                                Run& run) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> stalled{0};
  for (auto sampled = Clock::now(); !process.exits_within(sampling_period);) {
    if (worker.is_cancelled()) throw Interrupted{};
    const platform::Usage usage = process.usage();
    const auto now = Clock::now();
    if (!usage.is_runnable && usage.seconds <= run.seconds) stalled += now - sampled;
    sampled = now;
    run.seconds = std::max(run.seconds, usage.seconds);
    run.bytes = std::max(run.bytes, usage.resident_bytes);
    if (is_over_memory(usage, limits.bytes, counts_requests)) return Ending::over_memory;
    if (process.output_bytes() >= limits.output_bytes) return Ending::over_output;
    if (run.seconds > limits.seconds) return Ending::over_time;
    if (stalled.count() > limits.seconds + 1) {
      run.seconds = stalled.count();
      return Ending::stalled;
    }
  }
  return std::nullopt;
}

}  // namespace

void write_scratch_file(const std::string& path, std::string_view contents) {
  if (std::ofstream(path, std::ios::binary) << contents << std::flush) return;
  throw input::InputError({path}, msg::scratch_file_unwritten(), msg::set_tmpdir());
}

void run_unless_cut_short(const std::function<void()>& work) {
  try {
    work();
  } catch (const Interrupted&) {
    return;
  } catch (const input::InputError&) {
    return;
  }
}

Run Worker::run(const CommandLine& command, std::string_view input,
                const platform::ResourceLimits& limits, bool counts_requests) try {
  assert(!command.empty());
  platform::Process process(command, folder, input, limits);
  Run run;
  const std::optional<Ending> stopped = supervise(process, *this, limits, counts_requests, run);
  const platform::ExitStatus status = process.finish();
  run.seconds = std::max(run.seconds, status.seconds);
  run.bytes = std::max(run.bytes, status.peak_bytes);
  run.code = status.code;
  if (stopped) {
    run.ending = *stopped;
  } else if (process.output_bytes() >= limits.output_bytes) {
    run.ending = Ending::over_output;
  } else if (status.peak_is_its_own && status.peak_bytes > limits.bytes) {
    run.ending = Ending::over_memory;
  } else if (run.seconds > limits.seconds) {
    run.ending = Ending::over_time;
  } else if (status.signalled) {
    run.ending = Ending::signalled;
  }
  run.read_input = process.has_read_input();
  run.output = process.output(run.ending == Ending::exited ? limits.output_bytes : max_bytes_kept);
  run.errors = process.errors(max_bytes_kept);
  seconds += run.seconds;
  return run;
} catch (const std::system_error& error) {
  throw input::InputError({command.front()}, msg::cannot_be_run(error.code().message()),
                          msg::give_source_or_command());
}

}  // namespace fewest::judge
