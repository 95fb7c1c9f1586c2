// What runs a program, and what judges allow it on that account.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/builtin/problem.hpp"
#include "platform/process.hpp"

namespace fewest::judge {

/// `script` is CPython, and any other interpreter.
enum class Runtime : std::uint8_t { native, java, node, pypy, script };

inline constexpr std::uint64_t max_output_bytes = 32 * megabyte;

/// It is less than the memory limit, so that endless recursion is always a crash.
std::uint64_t stack_bytes(Limits limits);

/// A judge's limits with the allowance that Baekjoon gives to slower languages.
Limits limits_for(Runtime runtime, Limits judge);

/// The limits are on the program's own memory; these add what its runtime needs.
platform::ResourceLimits resource_limits_for(Runtime runtime, Limits limits);

/// The command with options that keep the runtime's heap within the limit, and give it a judge's
/// large stack.
std::vector<std::string> command_within(std::vector<std::string> command, Runtime runtime,
                                        Limits limits);

}  // namespace fewest::judge
