#include "cli/case_files.hpp"

#include <filesystem>

#include "base/strings.hpp"
#include "cli/output_file.hpp"
#include "input/files.hpp"
#include "input/input_error.hpp"
#include "messages/judges.hpp"

namespace fewest::cli {
namespace {

std::string path_in(const std::string& folder, const std::string& name) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw input::InputError({folder}, msg::cannot_be_made_a_folder(error.message()),
                            msg::choose_another_out());
  }
  return (std::filesystem::path(folder) / name).generic_string();
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

void refuse_other_contents(const std::string& path, const std::string& contents) {
  if (!exists(path) || input::read_source(path).text == contents) return;
  throw input::InputError({path}, msg::case_file_differs(), msg::remove_or_choose_out());
}

}  // namespace

void save_case(const std::string& folder, const std::string& name, const std::string& input,
               const std::string& output) {
  const std::string stem = path_in(folder, name);
  refuse_other_contents(stem + ".in", input);
  refuse_other_contents(stem + ".out", output);
  save_new_file(stem + ".in", input);
  save_new_file(stem + ".out", output);
}

std::string save_hack(const std::string& folder, const std::string& input,
                      const std::string& output) {
  for (unsigned number = 1;; ++number) {
    const std::string stem = path_in(folder, format("hack-{:03}", number));
    if (exists(stem + ".out") || !save_new_file(stem + ".in", input)) continue;
    save_new_file(stem + ".out", output);
    return stem + ".in";
  }
}

}  // namespace fewest::cli
