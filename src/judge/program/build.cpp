#include "judge/program/build.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/files.hpp"
#include "judge/run.hpp"
#include "messages/stress.hpp"
#include "platform/files.hpp"
#include "platform/programs.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using Command = std::vector<std::string>;

constexpr platform::ResourceLimits compiler_limits{.seconds = 120,
                                                   .bytes = 4096 * megabyte,
                                                   .stack_bytes = 64 * megabyte,
                                                   .output_bytes = 1024 * megabyte};

std::string executable_name() {
  return format("solution{}", platform::program_conventions().ending);
}

/// The first of the names that is on the PATH.
std::string find_tool(const SourceFile& source, const Command& names) {
  for (const std::string& name : names) {
    if (const auto found = platform::find_program(name)) return *found;
  }
  throw input::InputError({source.path}, msg::tool_missing(names.front()), msg::install_the_tool());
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
      : source_(source), options_(options) {}

  Program build() {
    switch (source_.language) {
      case SourceLanguage::python: return python();
      case SourceLanguage::javascript: return javascript();
      case SourceLanguage::cpp: compile_cpp(); break;
      case SourceLanguage::c: compile_c(); break;
      case SourceLanguage::java: compile_java(); break;
      case SourceLanguage::rust:
        compile({find_tool(source_, {"rustc"}), "-O", "--edition=2021", "--crate-name=solution",
                 "-Awarnings", original_or_copy(), "-o", executable_name()});
    }
    Program program = compiled_program(source_, options_.folder, options_.main_class);
    program.compile_error = error_;
    if (!error_ && program.runtime == Runtime::native)
      platform::reserve_stack(program.command.front(), options_.stack_bytes);
    return program;
  }

 private:
  /// Each standard takes names, such as `size` and `numbers`, that older programs use for their
  /// own.
  void compile_cpp() {
    compile_c_family({find_tool(source_, {"g++", "clang++", "c++"}), "-pthread"}, "source.cpp",
                     {"gnu++20", "gnu++17", "gnu++11", "gnu++2b"});
  }

  /// From gcc 14 on, these four are errors unless they are switched off.
  void compile_c() {
    compile_c_family(
        {find_tool(source_, {"gcc", "clang", "cc"}), "-Wno-implicit-function-declaration",
         "-Wno-implicit-int", "-Wno-int-conversion", "-Wno-incompatible-pointer-types"},
        "source.c", {"gnu11"});
  }

  /// FOR_LINUX keeps testlib from asking for CR LF on Windows.
  void compile_c_family(Command command, const std::string& name, Command standards) {
    command.insert(command.end(),
                   {options_.optimizes ? "-O2" : "-O0", "-w", "-DONLINE_JUDGE", "-DFOR_LINUX",
                    "-iquote", fs::absolute(source_.path).parent_path().string()});
    for (const std::string& folder : options_.include_folders) command.push_back("-I" + folder);
    command.insert(command.end(),
                   {save(name, with_old_extensions(source_)), "-o", executable_name(), "-lm", ""});
    if (!options_.standard.empty()) standards.insert(standards.begin(), options_.standard);
    for (const std::string& standard : standards) {
      command.back() = "-std=" + standard;
      if (compile(command)) return;
    }
  }

  /// javac wants the file named after its public class, and says which that is if the guess is
  /// wrong.
  void compile_java() {
    const auto compile_as = [&](const std::string& name) {
      return compile({find_tool(source_, {"javac"}), "-J-Duser.language=en", "-encoding", "UTF-8",
                      "-nowarn", "-d", ".",
                      fs::path(save(name, source_.text)).filename().string()});
    };
    const std::string stem = fs::path(source_.path).stem().string();
    const std::string guess = (source_.mentions("class " + stem) ? stem : "Main") + ".java";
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
    const std::string script = original_or_copy();
    const fs::path tool = find_tool(source_, platform::program_conventions().python);
    // A version manager's `python3` is a script that takes longer to start than Python itself.
    const auto interpreter = compile({tool.string(), "-c",
                                      "import os, sys; sys.tracebacklimit = 0; name = sys.argv[1];"
                                      "compile(open(name, 'rb').read(), name, 'exec');"
                                      "sys.stdout.buffer.write(os.fsencode(sys.executable))",
                                      script});
    // Its streams are in UTF-8 on a judge, whatever this system's code page is.
    return {{interpreter.value_or(""), "-B", "-Xutf8", script},
            Runtime::script,
            {tool.stem().string(), source_.path},
            error_};
  }

  Program javascript() {
    const std::string node = find_tool(source_, {"node", "nodejs"});
    const std::string script = original_or_copy();
    compile({node, "--check", script});
    return {{node, script}, Runtime::node, {"node", source_.path}, error_};
  }

  /// The original finds the modules that lie beside it.
  std::string original_or_copy() const {
    if (!source_.is_changed) return fs::absolute(source_.path).string();
    return save(fs::path(source_.path).filename().string(), source_.text);
  }

  std::string save(const std::string& name, const std::string& text) const {
    std::string path = (fs::path(options_.folder) / name).string();
    write_scratch_file(path, text);
    return path;
  }

  /// What the tool printed, or nothing if it failed. Of several failures the first is kept.
  std::optional<std::string> compile(const Command& command) {
    const Run run =
        run_job({command, options_.folder, "", compiler_limits, options_.is_interrupted});
    if (options_.is_interrupted()) throw Interrupted{};
    if (run.succeeded()) {
      error_.reset();
      return run.output;
    }
    if (!error_) error_ = run.errors.empty() ? "The compiler did not finish." : run.errors;
    return std::nullopt;
  }

  const SourceFile& source_;
  const BuildOptions& options_;
  std::optional<std::string> error_;
};

/// Anything that may be an interpreter or a wrapper gets the larger allowance.
Runtime runtime_of(const std::string& word, const std::string& path) {
  const std::string name = fs::path(word).stem().string();
  if (name == "java") return Runtime::java;
  if (name == "node" || name == "nodejs") return Runtime::node;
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
  if (source.language != SourceLanguage::java) {
    return {{(fs::path(folder) / executable_name()).string()}, Runtime::native, {"./your-program"}};
  }
  return {{find_tool(source, {"java"}), "-XX:+UseSerialGC", "-cp", folder,
           main_class_in(folder, main_class)},
          Runtime::java,
          {"java", source.path}};
}

Program program_from_command(const Command& words) {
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
