// The help. The man page is made from this text.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace fewest::cli {

std::string overview(const std::vector<Command>& commands);
std::string help_for(const Command& command);

/// The mend for a slip in usage.
std::string see_help(const Command& command);

}  // namespace fewest::cli
