#include "judge/program/languages.hpp"

#include <cassert>
#include <cstdlib>

#include "judge/builtin/words.hpp"
#include "platform/programs.hpp"

namespace fewest::judge {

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

}  // namespace fewest::judge
