// The limits and threads that every searching command takes.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "fewest/options.hpp"

namespace fewest::cli {

/// --max-seconds, --max-memory and --threads.
std::vector<Parameter> search_parameters();

/// Its callback cancels on Ctrl-C and, on a terminal, keeps a progress line after one second;
/// several searches may call it at once. Call clear_progress() before printing a result.
/// `unit` is what the line counts the lower bound in, and must outlive the options.
Options search_options(const Arguments& arguments, std::string_view unit = "move");

/// "512M", "2G" or plain bytes. Throws InputError, which names `option`.
std::uint64_t parse_bytes(std::string_view word, std::string_view option);
/// "2" or "0.5". Throws InputError, which names `option`.
double parse_seconds(std::string_view word, std::string_view option);

}  // namespace fewest::cli
