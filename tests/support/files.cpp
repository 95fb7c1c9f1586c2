#include "support/files.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace fewest::testing {

std::string project_path(std::string_view relative) {
  return (std::filesystem::path(FEWEST_SOURCE_DIR) / relative).string();
}

std::string outside_data_path(std::string_view relative) {
  const char* const chosen = std::getenv("FEWEST_DATA");
  const auto path =
      std::filesystem::path(chosen ? chosen : project_path("../shared/data")) / relative;
  return std::filesystem::exists(path) ? path.string() : "";
}

std::string contents_of(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

}  // namespace fewest::testing
