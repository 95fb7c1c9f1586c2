// What runs a program, and what judges allow it on that account.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "judge/builtin/problem.hpp"
#include "platform/process.hpp"

namespace fewest::judge {

/// `script` is CPython, and any other interpreter.
enum class Runtime : std::uint8_t { native, go, java, kotlin, dotnet, node, pypy, script };

/// It is less than the memory limit, so that endless recursion is always a crash.
std::uint64_t stack_bytes(Limits limits);

/// A judge's limits with the allowance that Baekjoon gives to slower languages.
Limits with_allowance(Runtime runtime, Limits judge);

/// The least memory that testcase.ac gives a program, whatever the problem's limit is.
std::uint64_t least_bytes_in_a_folder(Runtime runtime);

/// The limits are on the program's own memory; these add what its runtime needs.
platform::ResourceLimits resource_limits_for(Runtime runtime, Limits limits);

/// The command with options that keep the runtime's heap within the limit, and give it a judge's
/// large stack.
std::vector<std::string> command_within(std::vector<std::string> command, Runtime runtime,
                                        Limits limits);

}  // namespace fewest::judge
