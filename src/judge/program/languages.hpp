// The languages that a source file may be in, the tools that build and run each, and what judges
// allow a program on account of its runtime.
#pragma once

#include <optional>

#include "judge/run.hpp"

namespace fewest::judge {

enum class SourceLanguage : std::uint8_t {
  cpp,
  c,
  python,
  java,
  javascript,
  rust,
  kotlin,
  go,
  csharp,
};

/// `script` is CPython, and any other interpreter.
enum class Runtime : std::uint8_t { native, go, java, kotlin, dotnet, node, pypy, script };

/// In a command line, $SOURCE is the source file, $PROGRAM is a native program, and $FOLDER is the
/// folder in which the compiler runs.
struct Toolchain {
  SourceLanguage language;
  std::vector<std::string_view> extensions;
  /// The names that the compiler or the interpreter may have, the usual one first.
  std::vector<std::string> tools;
  /// An environment variable that takes the place of those names.
  const char* variable = nullptr;
  /// The compiler's arguments. An interpreted language has none.
  CommandLine compile;
  Runtime runtime = Runtime::native;
  CommandLine run{"$PROGRAM"};
  /// What the program's author would type to run it.
  CommandLine by_hand{"./your-program"};

  bool is_compiled() const { return !compile.empty(); }
  /// The path of the compiler or the interpreter, and any arguments that the variable gives it.
  std::optional<CommandLine> find_tool() const;
  /// What the variable holds, or else the usual name.
  std::string tool_name() const;
};

const std::vector<Toolchain>& toolchains();

/// Goes by the extension.
std::optional<SourceLanguage> language_of(std::string_view path);

/// The first for the language that is installed, or else the first.
const Toolchain& toolchain_for(SourceLanguage language);

/// Sets the variables that keep these tools off the network and within a judge's limits. No other
/// thread may be running.
void prepare_toolchains();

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
CommandLine command_within(CommandLine command, Runtime runtime, Limits limits);

}  // namespace fewest::judge
