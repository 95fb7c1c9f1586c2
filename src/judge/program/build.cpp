#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/files.hpp"
#include "judge/program/program.hpp"
#include "judge/words.hpp"
#include "messages/stress.hpp"
#include "platform/files.hpp"
#include "platform/programs.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr platform::ResourceLimits compiler_limits{.seconds = 120,
                                                   .bytes = 4096 * megabyte,
                                                   .stack_bytes = 64 * megabyte,
                                                   .output_bytes = 1024 * megabyte};

/// Our own <bits/stdc++.h>, for a standard library that has none. GCC's also has __gcd and __lg.
std::string all_standard_headers() {
  std::string text = "#pragma once\n";
  for (const std::string_view name : words_of(R"(
      algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
      cinttypes climits clocale cmath compare complex concepts csetjmp csignal cstdarg cstddef
      cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception format forward_list
      fstream functional initializer_list iomanip ios iostream iterator limits list locale map
      memory mutex new numbers numeric optional queue random ranges ratio regex set span sstream
      stack stdexcept string string_view thread tuple type_traits typeinfo unordered_map
      unordered_set utility valarray variant vector)")) {
    text += format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", name);
  }
  return text + R"(namespace std {
template <class T> constexpr T fewest_gcd(T a, T b) { return b == 0 ? a : fewest_gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return n > 1 ? 1 + __lg<T>(n >> 1) : 0; }
}
#define __gcd fewest_gcd
)";
}

/// What `dotnet new console` would give, for whichever version of .NET is installed.
constexpr std::string_view dotnet_project = R"(<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <OutputType>Exe</OutputType>
  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
  <ImplicitUsings>enable</ImplicitUsings>
  <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
  <DefineConstants>ONLINE_JUDGE</DefineConstants>
  <InvariantGlobalization>true</InvariantGlobalization>
  <UseAppHost>false</UseAppHost>
  <UseSharedCompilation>false</UseSharedCompilation>
  <NuGetAudit>false</NuGetAudit>
</PropertyGroup></Project>
)";

[[noreturn]] void refuse_without(const std::string& tool, const SourceFile& source) {
  throw input::InputError({source.path}, msg::tool_missing(tool), msg::install_the_tool());
}

/// The command line of a Toolchain, with its placeholders filled in.
CommandLine expanded(CommandLine words, const std::string& source, const std::string& folder) {
  const fs::path program =
      fs::path(folder) / format("solution{}", platform::program_conventions().ending);
  for (std::string& word : words) {
    if (word == "$SOURCE") {
      word = source;
    } else if (word == "$PROGRAM") {
      word = program.string();
    } else {
      replace_all(word, "$FOLDER", folder);
    }
  }
  return words;
}

/// Of the compiled classes that have a main method, `preferred`, or else the one that its source
/// file is named after, or else Main, or else the first by name.
std::string main_class_in(const fs::path& folder, const std::string& preferred) {
  std::pair<int, std::string> best{4, "Main"};
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    const fs::path& file = entry.path();
    if (file.extension() != ".class") continue;
    // A class file holds each name that it uses after a tag and a length.
    const std::string bytes = platform::read_file(file.string(), input::max_file_bytes);
    if (bytes.find("\x01\x00\x04main"sv) == std::string::npos ||
        bytes.find("([Ljava/lang/String;)V") == std::string::npos) {
      continue;
    }
    const std::string stem = file.stem().string();
    const bool names_source = fs::exists(folder / (stem + ".java"));
    const int rank = stem == preferred ? 0 : names_source ? 1 : stem == "Main" ? 2 : 3;
    best = std::min(best,
                    {rank, file.lexically_relative(folder).replace_extension().generic_string()});
  }
  std::replace(best.second.begin(), best.second.end(), '/', '.');
  return best.second;
}

/// The source with what the compilers of old judges had: gets(), and Microsoft's 64-bit integers.
std::string with_old_extensions(const SourceFile& source) {
  std::string prelude;
  if (source.mentions("__int64") && !source.mentions("long __int64") &&
      !source.mentions("define __int64")) {
    prelude += "#define __int64 long long\n";
  }
  if (source.mentions("gets(") || source.mentions("gets (")) {
    prelude += source.language == SourceLanguage::cpp ? "extern \"C\" " : "";
    prelude += "char* gets(char*);\n";
  }
  std::string text = source.text;
  replace_all(text, "%I64", "%ll");
  return prelude + line_directive(source) + text;
}

class Builder {
 public:
  Builder(const SourceFile& source, const BuildOptions& options)
      : source_(source), options_(options), toolchain_(toolchain_for(source.language)) {
    const auto tool = toolchain_.find_tool();
    if (!tool) refuse_without(toolchain_.tool_name(), source);
    tool_ = *tool;
  }

  Program build() {
    // Each standard of C++ takes names, such as `size`, that older programs use for their own.
    switch (source_.language) {
      case SourceLanguage::python: return python();
      case SourceLanguage::javascript: return javascript();
      case SourceLanguage::cpp:
        compile_c_family({"gnu++20", "gnu++17", "gnu++11", "gnu++2b"});
        break;
      case SourceLanguage::c: compile_c_family({"gnu11"}); break;
      case SourceLanguage::java: compile_java(); break;
      case SourceLanguage::rust: compile(original_or_copy()); break;
      case SourceLanguage::csharp: save("solution.csproj", dotnet_project); [[fallthrough]];
      case SourceLanguage::kotlin:
      case SourceLanguage::go: compile_copy();
    }
    Program program = compiled_program(source_, options_.folder, options_.main_class);
    program.compile_error = error_;
    if (!error_ && program.runtime == Runtime::native)
      platform::reserve_stack(program.command.front(), options_.stack_bytes);
    return program;
  }

 private:
  std::string copy_name() const { return format("Main{}", toolchain_.extensions.front()); }

  /// These compilers draw conclusions from a file's name, so they get a copy with a plain one.
  void compile_copy() {
    const std::string copy = save(copy_name(), source_.text);
    if (compile(copy_name())) return;
    for (const std::string& spelling : {copy, "./" + copy_name()}) {
      replace_all(*error_, spelling, copy_name());
    }
    replace_all(*error_, copy_name(), source_.path);
  }

  /// FOR_LINUX keeps testlib from asking for CR LF on Windows.
  void compile_c_family(std::vector<std::string> standards) {
    fs::create_directories(fs::path(options_.folder) / "include" / "bits");
    if (source_.language == SourceLanguage::cpp)
      save("include/bits/stdc++.h", all_standard_headers());
    CommandLine flags{options_.optimizes ? "-O2" : "-O0", "-w", "-DONLINE_JUDGE", "-DBOJ",
                      "-DFOR_LINUX"};
    flags.insert(flags.end(), {"-iquote", fs::absolute(source_.path).parent_path().string(),
                               "-idirafter", "include"});
    for (const std::string& folder : options_.include_folders) flags.push_back("-I" + folder);
    const std::string copy = save(copy_name(), with_old_extensions(source_));
    if (!options_.dialect.empty()) standards.insert(standards.begin(), options_.dialect);
    for (const std::string& standard : standards) {
      flags.push_back("-std=" + standard);
      if (compile(copy, flags)) return;
      flags.pop_back();
    }
  }

  /// javac wants the file named after its public class, and says which that is if the guess is
  /// wrong.
  void compile_java() {
    const auto compile_as = [&](const std::string& name) {
      save(name, source_.text);
      return compile(name);
    };
    const std::string stem = fs::path(source_.path).stem().string();
    const std::string guess = source_.mentions("class " + stem) ? stem + ".java" : copy_name();
    if (compile_as(guess)) return;
    constexpr std::string_view complaint = "should be declared in a file named ";
    const std::size_t found = error_->find(complaint);
    if (found == std::string::npos) return;
    const std::size_t start = found + complaint.size();
    const std::string name = error_->substr(start, error_->find(".java", start) - start) + ".java";
    error_.reset();
    fs::remove(fs::path(options_.folder) / guess);
    compile_as(fs::path(name).filename().string());
  }

  Program python() {
    const auto pypy = options_.dialect == "pypy3" ? platform::find_program("pypy3") : std::nullopt;
    const fs::path tool = pypy.value_or(tool_.front());
    const std::string script = original_or_copy();
    // A version manager's `python3` is a script that takes longer to start than Python itself.
    const auto interpreter = run_tool({tool.string(), "-c",
                                       "import os, sys; sys.tracebacklimit = 0; name = sys.argv[1];"
                                       "compile(open(name, 'rb').read(), name, 'exec');"
                                       "sys.stdout.buffer.write(os.fsencode(sys.executable))",
                                       script});
    // Its streams are in UTF-8 on a judge, whatever this system's code page is.
    return {{interpreter.value_or(""), "-B", "-Xutf8", script},
            pypy ? Runtime::pypy : toolchain_.runtime,
            {tool.stem().string(), source_.path},
            error_};
  }

  Program javascript() {
    const std::string script = original_or_copy();
    run_tool({tool_.front(), "--check", script});
    return {{tool_.front(), script}, toolchain_.runtime, {"node", source_.path}, error_};
  }

  /// The original finds the modules that lie beside it.
  std::string original_or_copy() const {
    if (!source_.is_changed) return fs::absolute(source_.path).string();
    return save(fs::path(source_.path).filename().string(), source_.text);
  }

  std::string save(const std::string& name, std::string_view text) const {
    std::string path = (fs::path(options_.folder) / name).string();
    write_scratch_file(path, text);
    return path;
  }

  bool compile(const std::string& file, const CommandLine& flags = {}) {
    CommandLine command = tool_;
    for (const CommandLine& part : {flags, expanded(toolchain_.compile, file, options_.folder)}) {
      command.insert(command.end(), part.begin(), part.end());
    }
    return run_tool(command).has_value();
  }

  /// What the tool printed, or nothing if it failed. Of several failures the first is kept.
  std::optional<std::string> run_tool(const CommandLine& command) {
    const Run run =
        Worker{options_.folder, options_.is_interrupted}.run(command, "", compiler_limits);
    if (options_.is_interrupted()) throw Interrupted{};
    if (run.succeeded()) {
      error_.reset();
      return run.output;
    }
    const std::string said = run.errors + run.output;
    if (!error_) error_ = said.empty() ? "The compiler did not finish." : said;
    return std::nullopt;
  }

  const SourceFile& source_;
  const BuildOptions& options_;
  const Toolchain& toolchain_;
  CommandLine tool_;
  std::optional<std::string> error_;
};

/// Anything that may be an interpreter or a wrapper gets the larger allowance.
Runtime runtime_of(const std::string& word, const std::string& path) {
  const std::string name = fs::path(word).stem().string();
  if (name == "java") return Runtime::java;
  if (name == "node" || name == "nodejs") return Runtime::node;
  if (name == "dotnet" || name == "mono") return Runtime::dotnet;
  if (name.starts_with("pypy")) return Runtime::pypy;
  const bool is_installed =
      !fs::path(word).has_parent_path() || fs::path(path).parent_path().filename() == "bin";
  const bool is_script = std::ifstream(path).get() == '#';
  return is_installed || is_script ? Runtime::script : Runtime::native;
}

}  // namespace

Program build_program(const SourceFile& source, const BuildOptions& options) {
  return Builder(source, options).build();
}

Program compiled_program(const SourceFile& source, const std::string& folder,
                         const std::string& main_class) {
  const Toolchain& toolchain = toolchain_for(source.language);
  assert(toolchain.is_compiled());
  Program program{expanded(toolchain.run, source.path, folder), toolchain.runtime,
                  expanded(toolchain.by_hand, source.path, folder)};
  if (const std::string& machine = toolchain.run.front(); machine != "$PROGRAM") {
    const auto path = platform::find_program(machine);
    if (!path) refuse_without(machine, source);
    program.command.front() = *path;
  }
  if (source.language == SourceLanguage::java) {
    program.command.push_back(main_class_in(folder, main_class));
  }
  return program;
}

Program program_from_command(const CommandLine& words) {
  std::error_code ignored;
  const auto path = platform::find_program(words.front());
  if (!path) {
    const bool is_text = fs::is_regular_file(words.front(), ignored) &&
                         !platform::find_program(fs::absolute(words.front()).string());
    throw input::InputError({}, msg::not_a_program(excerpt(words.front())),
                            is_text ? msg::source_goes_before_dashes() : msg::check_program_name());
  }
  Program program{words, runtime_of(words.front(), *path), words};
  program.command.front() = *path;
  const std::string here = fs::current_path().string();
  bool runs_python = false;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::string& word = words[index];
    runs_python = runs_python || fs::path(words[index - 1]).stem().string().starts_with("py");
    // The name of a module or a class is no path, even if a file has that name too.
    const bool is_module = runs_python && words[index - 1] == "-m";
    const bool is_class = program.runtime == Runtime::java && fs::exists(word + ".class", ignored);
    if (is_module) {
      platform::add_to_search_path("PYTHONPATH", here);
    } else if (!is_class && !word.starts_with('-') && fs::exists(word, ignored)) {
      program.command[index] = fs::absolute(word).string();
    }
  }
  if (program.runtime == Runtime::java && std::getenv("CLASSPATH") == nullptr) {
    program.command.insert(program.command.begin() + 1, {"-cp", here});
  }
  return program;
}

}  // namespace fewest::judge
