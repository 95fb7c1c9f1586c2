#include "judge/runtime.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "platform/machine.hpp"

namespace fewest::judge {
namespace {

std::uint64_t own_bytes(Runtime runtime) {
  switch (runtime) {
    case Runtime::java: return 96 * megabyte;
    case Runtime::pypy:
    case Runtime::node: return 64 * megabyte;
    case Runtime::script: return 16 * megabyte;
    case Runtime::native: break;
  }
  return 0;
}

}  // namespace

std::uint64_t stack_bytes(Limits limits) {
  const std::uint64_t wanted = std::clamp(limits.bytes / 4 * 3, 8 * megabyte, 256 * megabyte);
  return std::min(wanted, platform::max_stack_bytes());
}

Limits limits_for(Runtime runtime, Limits judge) {
  if (runtime == Runtime::native) return judge;
  // Some judges' limits date from before they took these languages at all.
  const std::uint64_t extra = (runtime == Runtime::pypy ? 128 : 32) * megabyte;
  const std::uint64_t bytes = std::max(2 * judge.bytes + extra, 256 * megabyte);
  return {runtime == Runtime::java ? 2 * judge.seconds + 1 : 3 * judge.seconds + 2, bytes};
}

platform::ResourceLimits resource_limits_for(Runtime runtime, Limits limits) {
  return {.seconds = limits.seconds,
          .bytes = limits.bytes + own_bytes(runtime),
          .stack_bytes = stack_bytes(limits),
          .output_bytes = max_output_bytes};
}

std::vector<std::string> command_within(std::vector<std::string> command, Runtime runtime,
                                        Limits limits) {
  const std::uint64_t heap = std::max<std::uint64_t>(limits.bytes / megabyte, 16);
  const std::uint64_t stack = std::min(stack_bytes(limits) / 2, 64 * megabyte) >> 10;
  if (runtime == Runtime::java) {
    command.insert(command.begin() + 1, {format("-Xmx{}m", heap), format("-Xss{}k", stack),
                                         "-XX:-UsePerfData", "-DONLINE_JUDGE=true"});
  }
  if (runtime == Runtime::node) {
    command.insert(command.begin() + 1,
                   {format("--max-old-space-size={}", heap), format("--stack-size={}", stack)});
  }
  return command;
}

}  // namespace fewest::judge
