#include "judge/folder/layout.hpp"

#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <set>

#include "input/files.hpp"
#include "judge/program/program.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;

/// Throws YAML::Exception if the limit is there but is no number from 0 up.
std::optional<double> limit_in(const YAML::Node& node) {
  constexpr double too_large = 1e9;
  if (!node || node.IsNull()) return std::nullopt;
  const auto limit = node.as<double>();
  if (limit >= 0 && limit < too_large) return limit;
  throw YAML::Exception(node.Mark(), "a limit must be a number from 0 up");
}

bool is_set(const YAML::Node& node) { return node && !node.IsNull() && node.as<bool>(); }

void read_metadata(const fs::path& folder, ProblemFolder& problem) {
  const input::Source source = input::read_source((folder / "metadata.yaml").generic_string());
  try {
    const YAML::Node metadata = YAML::Load(source.text);
    if (metadata.IsNull()) return;
    if (const auto limit = limit_in(metadata["timeLimitMs"])) {
      problem.limits.seconds = *limit / 1000;
    }
    if (const auto limit = limit_in(metadata["memoryLimitMb"])) {
      problem.limits.bytes = static_cast<std::uint64_t>(*limit * megabyte);
    }
    problem.is_output_only = is_set(metadata["outputOnly"]);
    problem.needs_checker = is_set(metadata["isSpecialJudge"]);
    for (const auto& code : metadata["codes"]) {
      const std::string path = (folder / code.first.as<std::string>()).generic_string();
      const auto tag = code.second.as<std::string>();
      if (tag.starts_with("cpp")) problem.dialects[path] = "gnu++" + tag.substr(3);
      if (tag == "c99") problem.dialects[path] = "gnu99";
      if (tag == "pypy3") problem.dialects[path] = tag;
    }
  } catch (const YAML::Exception& error) {
    // The library counts from 0, and has -1 for no place.
    throw input::InputError({source.name, static_cast<std::size_t>(error.mark.line + 1),
                             static_cast<std::size_t>(error.mark.column + 1)},
                            error.msg, msg::metadata_form());
  }
}

/// The answer to "a.in.txt" is "a.out.txt".
std::string answer_name(std::string name) {
  const std::size_t in = name.find(".in");
  return in == std::string::npos ? "" : name.replace(in, 3, ".out");
}

/// The folders from this path up to the root.
std::vector<fs::path> folders_up_from(const std::string& path) {
  std::error_code ignored;
  std::vector<fs::path> folders{fs::weakly_canonical(fs::absolute(path), ignored)};
  while (folders.back().has_relative_path()) folders.push_back(folders.back().parent_path());
  return folders;
}

/// In a clone, the folder of each judge has a type_metadata.yaml.
bool is_of_another_judge_than_baekjoon(const std::string& path) {
  for (const fs::path& above : folders_up_from(path)) {
    std::error_code ignored;
    if (fs::exists(above / "type_metadata.yaml", ignored)) return above.filename() != "boj";
  }
  return false;
}

bool can_be_built(const std::string& source) {
  return toolchain_for(language_of(source).value()).find_tool().has_value();
}

}  // namespace

std::string ProblemFolder::dialect_of(const std::string& source) const {
  for (const auto& [path, dialect] : dialects) {
    std::error_code ignored;
    if (fs::equivalent(path, source, ignored)) return dialect;
  }
  return "";
}

ProblemFolder read_problem_folder(const std::string& path) {
  const fs::path folder = path;
  std::set<std::string> names;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    if (entry.is_regular_file()) names.insert(entry.path().filename().generic_string());
  }
  if (error) {
    throw input::InputError({path}, msg::folder_unlisted(error.message()), {});
  }
  const auto if_there = [&](const std::string& name) {
    return names.contains(name) ? std::optional((folder / name).generic_string()) : std::nullopt;
  };
  std::set<std::string> answers;
  for (const std::string& name : names) answers.insert({answer_name(name), name + ".out"});

  ProblemFolder problem{.name = path,
                        .has_allowance = !is_of_another_judge_than_baekjoon(path),
                        .validator = if_there("validator.cpp"),
                        .checker = if_there("checker.cpp"),
                        .testlib = find_testlib(path)};
  for (const std::string& name : names) {
    const std::string file = (folder / name).generic_string();
    if (answers.contains(name) || name.starts_with('.')) continue;
    if (!language_of(name)) {
      if (name.starts_with("testcase") || !answer_name(name).empty()) {
        problem.fixed_inputs.push_back({file, if_there(answer_name(name))});
      }
    } else if (name.starts_with("correct")) {
      if (problem.reference.empty() || (!can_be_built(problem.reference) && can_be_built(file))) {
        problem.reference = file;
      }
    } else if (name.starts_with("generator")) {
      problem.generators.push_back(file);
    } else if (name.starts_with("singlegen")) {
      problem.single_generators.push_back({file, if_there(name + ".out")});
    }
  }
  problem.has_metadata = names.contains("metadata.yaml");
  if (problem.has_metadata) read_metadata(folder, problem);
  if (problem.is_output_only) {
    problem.generators.clear();
    problem.single_generators.clear();
    problem.validator.reset();
  }
  return problem;
}

std::optional<std::string> find_in_clone(const std::string& clone, const std::string& number) {
  for (const char* const between : {"testcase/boj", "boj", ""}) {
    const fs::path folder = fs::path(clone) / between / number;
    std::error_code ignored;
    if (fs::is_directory(folder, ignored)) return folder.generic_string();
  }
  return std::nullopt;
}

std::optional<std::string> find_testlib(const std::string& path) {
  for (const fs::path& above : folders_up_from(path)) {
    for (const fs::path& folder : {above / "third_party" / "testlib", above / "third_party"}) {
      std::error_code ignored;
      if (fs::exists(folder / "testlib.h", ignored)) return folder.generic_string();
    }
  }
  return std::nullopt;
}

}  // namespace fewest::judge
