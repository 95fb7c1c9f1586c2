#include "platform/programs.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace fewest::platform {

const ProgramConventions& program_conventions() {
  static const ProgramConventions conventions{"", ':', {"python3", "python"}};
  return conventions;
}

bool is_program(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

void set_variable(const char* variable, const std::string& value) {
  setenv(variable, value.c_str(), 1);
}

void reserve_stack(const std::string& /*program*/, std::uint64_t /*bytes*/) {}

}  // namespace fewest::platform
