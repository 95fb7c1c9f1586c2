#include "judge/runtime.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "platform/machine.hpp"

namespace fewest::judge {
namespace {

struct Allowance {
  double time_factor;
  double extra_seconds;
  std::uint64_t memory_factor;
  std::uint64_t extra_megabytes;
  /// What the runtime itself needs, which does not count against the program.
  std::uint64_t own_megabytes;
  /// A gigabyte stands for the runtimes that testcase.ac holds to no limit.
  std::uint64_t least_megabytes_in_a_folder;
};

Allowance allowance_for(Runtime runtime) {
  switch (runtime) {
    case Runtime::go: return {1, 2, 1, 512, 0, 1024};
    case Runtime::java: return {2, 1, 2, 16, 96, 0};
    case Runtime::kotlin: return {2, 1, 2, 16, 96, 1024};
    case Runtime::dotnet: return {2, 1, 2, 16, 64, 1024};
    case Runtime::node: return {3, 2, 2, 0, 64, 1024};
    case Runtime::pypy: return {3, 2, 2, 128, 64, 0};
    case Runtime::script: return {3, 2, 2, 32, 16, 0};
    case Runtime::native: break;
  }
  return {1, 0, 1, 0, 0, 64};
}

}  // namespace

std::uint64_t stack_bytes(Limits limits) {
  const std::uint64_t wanted = std::clamp(limits.bytes / 4 * 3, 8 * megabyte, 256 * megabyte);
  return std::min(wanted, platform::max_stack_bytes());
}

Limits with_allowance(Runtime runtime, Limits judge) {
  const Allowance allowance = allowance_for(runtime);
  judge.seconds = allowance.time_factor * judge.seconds + allowance.extra_seconds;
  judge.bytes = allowance.memory_factor * judge.bytes + allowance.extra_megabytes * megabyte;
  return judge;
}

std::uint64_t least_bytes_in_a_folder(Runtime runtime) {
  return allowance_for(runtime).least_megabytes_in_a_folder * megabyte;
}

platform::ResourceLimits resource_limits_for(Runtime runtime, Limits limits) {
  return {.seconds = limits.seconds,
          .bytes = limits.bytes + allowance_for(runtime).own_megabytes * megabyte,
          .stack_bytes = stack_bytes(limits),
          .output_bytes = limits.output_bytes};
}

std::vector<std::string> command_within(std::vector<std::string> command, Runtime runtime,
                                        Limits limits) {
  const std::uint64_t heap = std::max<std::uint64_t>(limits.bytes / megabyte, 16);
  const std::uint64_t stack = std::min(stack_bytes(limits) / 2, 64 * megabyte) >> 10;
  if (runtime == Runtime::java || runtime == Runtime::kotlin) {
    command.insert(command.begin() + 1,
                   {format("-Xmx{}m", heap), format("-Xss{}k", stack), "-XX:+UseSerialGC",
                    "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"});
  }
  if (runtime == Runtime::node) {
    command.insert(command.begin() + 1,
                   {format("--max-old-space-size={}", heap), format("--stack-size={}", stack)});
  }
  return command;
}

}  // namespace fewest::judge
