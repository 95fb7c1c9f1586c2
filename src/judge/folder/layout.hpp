// A problem that is given as programs and files, in the layout of testcase.ac or one by one.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/run.hpp"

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
  /// A limit of 0 is one that the problem does not state.
  Limits limits{2, 256 * megabyte, 80 * megabyte};
  /// Of the judges that testcase.ac holds, only Baekjoon gives slower languages more.
  bool has_allowance = true;
  std::string reference;
  /// Each takes a seed as its argument.
  std::vector<std::string> generators;
  std::vector<FixedInput> fixed_inputs;
  std::vector<FixedInput> single_generators;
  std::optional<std::string> validator;
  std::optional<std::string> checker;
  /// The folder of testlib.h.
  std::optional<std::string> testlib;
  /// BuildOptions::dialect for the sources that ask for one, by their paths.
  std::map<std::string, std::string> dialects;
  bool has_metadata = false;
  /// Whether the problem has no input at all.
  bool is_output_only = false;
  /// Whether several outputs are right, so that nothing can be judged without a checker.
  bool needs_checker = false;

  /// It goes by the file, however the path is spelled.
  std::string dialect_of(const std::string& source) const;
};

/// Lists the folder and reads its metadata.yaml. What it lacks is left empty. Throws InputError.
ProblemFolder read_problem_folder(const std::string& path);

/// The folder of a Baekjoon problem in a clone of testcase.ac, which may be named by its top, its
/// `testcase` or its `testcase/boj`.
std::optional<std::string> find_in_clone(const std::string& clone, const std::string& number);

/// The folder of the testlib.h that is in a third_party folder above this path, if there is one.
std::optional<std::string> find_testlib(const std::string& path);

}  // namespace fewest::judge
