// From a source file or a command line to something that can be run from a scratch folder.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/program/source.hpp"
#include "judge/runtime.hpp"

namespace fewest::judge {

struct Program {
  /// Its paths are absolute, or else name `own_files`.
  std::vector<std::string> command;
  Runtime runtime = Runtime::native;
  /// What its author would type to run it on standard input. It is empty if nothing would.
  std::vector<std::string> by_hand;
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

/// Words that name existing files are made absolute. Throws InputError.
Program program_from_command(const std::vector<std::string>& words);

}  // namespace fewest::judge
