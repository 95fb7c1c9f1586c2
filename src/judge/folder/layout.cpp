#include "judge/folder/layout.hpp"

#include <yaml-cpp/yaml.h>

#include <filesystem>
#include <set>

#include "input/files.hpp"
#include "judge/program/source.hpp"
#include "messages/stress.hpp"

namespace fewest::judge {
namespace {

namespace fs = std::filesystem;

/// Throws YAML::Exception if the limit is there but is no positive number.
std::optional<double> positive_limit(const YAML::Node& node) {
  constexpr double too_large = 1e9;
  if (!node || node.IsNull()) return std::nullopt;
  const auto limit = node.as<double>();
  if (limit > 0 && limit < too_large) return limit;
  throw YAML::Exception(node.Mark(), "a limit must be a positive number");
}

void read_metadata(const fs::path& folder, ProblemFolder& problem) {
  const input::Source source = input::read_source((folder / "metadata.yaml").generic_string());
  try {
    const YAML::Node metadata = YAML::Load(source.text);
    if (metadata.IsNull()) return;
    if (const auto limit = positive_limit(metadata["timeLimitMs"])) {
      problem.limits.seconds = *limit / 1000;
    }
    if (const auto limit = positive_limit(metadata["memoryLimitMb"])) {
      problem.limits.bytes = static_cast<std::uint64_t>(*limit * megabyte);
    }
    problem.is_output_only = metadata["outputOnly"] && metadata["outputOnly"].as<bool>();
    for (const auto& code : metadata["codes"]) {
      const std::string path = (folder / code.first.as<std::string>()).generic_string();
      const auto tag = code.second.as<std::string>();
      if (tag.starts_with("cpp")) problem.standards[path] = "gnu++" + tag.substr(3);
      if (tag == "c99") problem.standards[path] = "gnu99";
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

}  // namespace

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
    } else if (name.starts_with("correct") && problem.reference.empty()) {
      problem.reference = file;
    } else if (name.starts_with("generator")) {
      problem.generators.push_back(file);
    } else if (name.starts_with("singlegen")) {
      problem.single_generators.push_back({file, if_there(name + ".out")});
    }
  }
  if (names.contains("metadata.yaml")) read_metadata(folder, problem);
  return problem;
}

std::optional<std::string> find_testlib(const std::string& path) {
  std::error_code ignored;
  for (fs::path above = fs::weakly_canonical(fs::absolute(path), ignored);;
       above = above.parent_path()) {
    for (const fs::path& folder : {above / "third_party" / "testlib", above / "third_party"}) {
      if (fs::exists(folder / "testlib.h", ignored)) return folder.generic_string();
    }
    if (!above.has_relative_path()) return std::nullopt;
  }
}

}  // namespace fewest::judge
