// From a source file or a command line to something that can be run from a scratch folder.
#pragma once

#include <map>

#include "judge/program/languages.hpp"

namespace fewest::judge {

struct Signature;

/// A program's source, made fit to compile however it was saved.
struct SourceFile {
  bool mentions(std::string_view words) const { return text.find(words) != std::string::npos; }

  /// The path as the user wrote it.
  std::string path;
  SourceLanguage language;
  /// Valid UTF-8, in which every blank outside ASCII has become a space.
  std::string text;
  /// Whether the text differs from the file, so that a copy has to be run.
  bool is_changed = false;
};

/// Throws InputError.
SourceFile read_source_file(const std::string& path);

/// The text as a string literal of C++ or Python.
std::string string_literal(std::string_view text);

/// A directive after which a C or C++ compiler's messages name the lines of the user's own file.
std::string line_directive(const SourceFile& source);

struct Program {
  /// Its paths are absolute, or else name `own_files`.
  CommandLine command;
  Runtime runtime = Runtime::native;
  /// What its author would type to run it on standard input. It is empty if nothing would.
  CommandLine by_hand;
  /// If set, this is what the compiler said, and there is nothing to run.
  std::optional<std::string> compile_error;
  /// The names and contents of files that are put in its working folder.
  std::map<std::string, std::string> own_files;
  /// Paths from its working folder at which it finds the input too.
  std::vector<std::string> input_files;
};

struct BuildOptions {
  /// An empty folder, which must last as long as the program is used.
  std::string folder;
  std::function<bool()> is_interrupted;
  /// For the systems on which a program's own file says how large its stack is.
  std::uint64_t stack_bytes = 0;
  std::vector<std::string> include_folders;
  /// A standard of C or C++ to try before the others, such as "gnu++14"; or "pypy3", which then
  /// runs a Python file if it is installed.
  std::string dialect;
  bool optimizes = true;
  /// The Java class to run, if it has a main method.
  std::string main_class;
};

/// Uses the compilers on the PATH. Throws InputError and Interrupted.
Program build_program(const SourceFile& source, const BuildOptions& options);

/// The program that build_program() has left in `folder`, for a source that is compiled.
Program compiled_program(const SourceFile& source, const std::string& folder,
                         const std::string& main_class = "");

/// Like build_program(), but a compiled program is kept in the user's cache, since testlib takes
/// seconds to compile. `on_compile` is called unless the cache has it.
Program build_or_load(const SourceFile& source, const BuildOptions& options,
                      const std::function<void()>& on_compile);

/// Words that name existing files are made absolute. Throws InputError.
Program program_from_command(const CommandLine& words);

/// Whether the source names the function, in a language that has a harness.
bool can_be_harnessed(const SourceFile& source, const Signature& function);

/// Builds a solution in LeetCode's form. Throws InputError and Interrupted.
Program build_with_harness(SourceFile source, const Signature& function, BuildOptions options);

}  // namespace fewest::judge
