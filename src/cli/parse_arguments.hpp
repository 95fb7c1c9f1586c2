#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace fewest::cli {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// `words` lacks the program's name. Nothing if they only asked for the help or the version,
/// which has then been printed. Throws InputError.
std::optional<Invocation> parse_arguments(std::vector<std::string> words,
                                          const std::vector<Command>& commands);

}  // namespace fewest::cli
