// How this system names, finds and sizes programs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest::platform {

struct ProgramConventions {
  /// What the name of a compiled program ends in.
  std::string_view ending;
  /// What stands between the folders of a variable such as PATH.
  char list_separator;
  /// The names that Python may have, the usual one first.
  std::vector<std::string> python;
};

const ProgramConventions& program_conventions();

/// Whether the system would start this file, without a shell.
bool is_program(const std::string& path);

/// The absolute path of the program that a shell would run for this word.
std::optional<std::string> find_program(const std::string& word);

/// Sets an environment variable, for the programs that are started from here on. No other thread
/// may be running.
void set_variable(const char* variable, const std::string& value);

/// Puts a folder first in a variable that lists them, in the same way.
void add_to_search_path(const char* variable, const std::string& folder);

/// Windows takes the size of a stack from the program's file, so this writes it there. Elsewhere
/// ResourceLimits sets it, and this does nothing.
void reserve_stack(const std::string& program, std::uint64_t bytes);

}  // namespace fewest::platform
