// The languages that a source file may be in, and the tools that build and run each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runtime.hpp"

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

using CommandLine = std::vector<std::string>;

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

}  // namespace fewest::judge
