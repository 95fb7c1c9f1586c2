#include "judge/program/languages.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "base/strings.hpp"
#include "judge/words.hpp"
#include "platform/machine.hpp"
#include "platform/programs.hpp"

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

const std::vector<Toolchain>& toolchains() {
  using enum SourceLanguage;
  static const std::vector<Toolchain> table{
      {.language = cpp,
       .extensions = {".cpp", ".cc", ".cxx"},
       .tools = {"g++", "clang++", "c++"},
       .variable = "CXX",
       // Only clang takes a narrowing in braces for an error.
       .compile = {"-pthread", "-Wno-narrowing", "$SOURCE", "-o", "$PROGRAM", "-lm"}},
      {.language = c,
       .extensions = {".c"},
       .tools = {"gcc", "clang", "cc"},
       .variable = "CC",
       // From gcc 14 on, these four are errors unless they are switched off.
       .compile = {"-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
                   "-Wno-incompatible-pointer-types", "$SOURCE", "-o", "$PROGRAM", "-lm"}},
      {.language = python,
       .extensions = {".py"},
       .tools = platform::program_conventions().python,
       .runtime = Runtime::script},
      {.language = java,
       .extensions = {".java"},
       .tools = {"javac"},
       .compile = {"-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d", ".", "$SOURCE"},
       .runtime = Runtime::java,
       .run = {"java", "-cp", "$FOLDER"},
       .by_hand = {"java", "$SOURCE"}},
      {.language = javascript,
       .extensions = {".js"},
       .tools = {"node", "nodejs"},
       .runtime = Runtime::node},
      {.language = rust,
       .extensions = {".rs"},
       .tools = {"rustc"},
       .compile = {"-O", "--edition=2021", "--crate-name=solution", "-Awarnings", "$SOURCE", "-o",
                   "$PROGRAM"}},
      {.language = kotlin,
       .extensions = {".kt"},
       .tools = {"kotlinc"},
       .compile = {"-nowarn", "-include-runtime", "-d", "solution.jar", "$SOURCE"},
       .runtime = Runtime::kotlin,
       .run = {"java", "-jar", "$FOLDER/solution.jar"},
       .by_hand = {"java", "-jar", "your-program.jar"}},
      {.language = go,
       .extensions = {".go"},
       .tools = {"go"},
       .compile = {"build", "-o", "$PROGRAM", "$SOURCE"},
       .runtime = Runtime::go},
      {.language = csharp,
       .extensions = {".cs"},
       .tools = {"dotnet"},
       .compile = {"build", "--configuration", "Release", "--source", "$FOLDER", "--output", "out",
                   "-nodeReuse:false", "-consoleLoggerParameters:ErrorsOnly"},
       .runtime = Runtime::dotnet,
       .run = {"dotnet", "$FOLDER/out/solution.dll"},
       .by_hand = {"dotnet", "run"}},
      {.language = csharp,
       .extensions = {".cs"},
       .tools = {"mcs"},
       .compile = {"-optimize", "-unsafe", "-warn:0", "-define:ONLINE_JUDGE", "-r:System.Numerics",
                   "-out:solution.exe", "$SOURCE"},
       .runtime = Runtime::dotnet,
       .run = {"mono", "$FOLDER/solution.exe"},
       .by_hand = {"mono", "your-program.exe"}},
  };
  return table;
}

std::string Toolchain::tool_name() const {
  const char* const chosen = variable ? std::getenv(variable) : nullptr;
  return chosen && !words_of(chosen).empty() ? chosen : tools.front();
}

std::optional<CommandLine> Toolchain::find_tool() const {
  const std::string name = tool_name();
  for (const std::string& tool : name == tools.front() ? tools : std::vector{name}) {
    if (const auto path = platform::find_program(tool)) return CommandLine{*path};
  }
  // As for make, the variable may hold a whole command, such as "ccache g++".
  const std::vector<std::string_view> words = words_of(name);
  CommandLine command(words.begin(), words.end());
  const auto path = platform::find_program(command.front());
  if (!path) return std::nullopt;
  command.front() = *path;
  return command;
}

std::optional<SourceLanguage> language_of(std::string_view path) {
  for (const Toolchain& toolchain : toolchains()) {
    for (const std::string_view extension : toolchain.extensions) {
      if (path.ends_with(extension)) return toolchain.language;
    }
  }
  return std::nullopt;
}

const Toolchain& toolchain_for(SourceLanguage language) {
  const Toolchain* first = nullptr;
  for (const Toolchain& toolchain : toolchains()) {
    if (toolchain.language != language) continue;
    if (toolchain.find_tool()) return toolchain;
    if (first == nullptr) first = &toolchain;
  }
  assert(first != nullptr);
  return *first;
}

void prepare_toolchains() {
  platform::set_variable("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
  platform::set_variable("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "true");
  platform::set_variable("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
  platform::set_variable("DOTNET_NOLOGO", "1");
  // Otherwise .NET maps a file that is larger than a program may write.
  platform::set_variable("DOTNET_EnableWriteXorExecute", "0");
  platform::set_variable("GOTOOLCHAIN", "local");
}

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

CommandLine command_within(CommandLine command, Runtime runtime, Limits limits) {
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
