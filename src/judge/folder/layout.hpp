// A problem that is given as programs and files, in the layout of testcase.ac or one by one.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// A file that holds an input, or a program that always prints the same one.
struct FixedInput {
  std::string path;
  /// The file of its right output, if there is one.
  std::optional<std::string> answer;
};

/// The members are paths of source files, but for `fixed_inputs`.
struct ProblemFolder {
  /// What the report calls the problem.
  std::string name;
  Limits limits{2, 256 * megabyte};
  std::string reference;
  /// Each takes a seed as its argument.
  std::vector<std::string> generators;
  std::vector<FixedInput> fixed_inputs;
  std::vector<FixedInput> single_generators;
  std::optional<std::string> validator;
  std::optional<std::string> checker;
  /// The folder of testlib.h.
  std::optional<std::string> testlib;
  /// The standard of C or C++ that a source asks for, such as "gnu++14", by its path.
  std::map<std::string, std::string> standards;
  /// Whether the problem has no input at all.
  bool is_output_only = false;
};

/// Lists the folder and reads its metadata.yaml. What it lacks is left empty. Throws InputError.
ProblemFolder read_problem_folder(const std::string& path);

/// The folder of the testlib.h that is in a third_party folder above this path, if there is one.
std::optional<std::string> find_testlib(const std::string& path);

}  // namespace fewest::judge
