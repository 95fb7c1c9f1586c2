// From a source file or a command line to something that can be run from a scratch folder.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "stress/runtime.hpp"

namespace fewest::stress {

struct Program {
  /// With absolute paths.
  std::vector<std::string> command;
  Runtime runtime = Runtime::native;
  /// What its author would type to run it.
  std::vector<std::string> by_hand;
  /// If set, what the compiler said; there is then nothing to run.
  std::optional<std::string> compile_error;
};

/// Thrown when the user has asked to stop.
struct Interrupted {};

/// Builds in `folder`, with the compilers on the PATH. Throws InputError and Interrupted.
Program program_from_source(const std::string& path, const std::string& folder,
                            const std::function<bool()>& is_interrupted);

/// Words that name existing files are made absolute. Throws InputError.
Program program_from_command(const std::vector<std::string>& words);

}  // namespace fewest::stress
