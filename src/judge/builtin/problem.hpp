// A judge's problem as constant data and a few functions. Each is one file in problems/.
//
// `judge` needs only answer(), which reads any well-formed text and asks a solver or the engine.
// `gen` and `stress` work on Cases, which is_legal() keeps within the judge's limits; write() turns
// them into text, and the expected output is answer() of that very text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "input/files.hpp"
#include "judge/builtin/case.hpp"
#include "judge/builtin/crossing.hpp"
#include "judge/builtin/maze_style.hpp"
#include "judge/builtin/output.hpp"
#include "judge/builtin/random.hpp"

namespace fewest::judge {

inline constexpr std::uint64_t megabyte = std::uint64_t{1} << 20;

/// What a compiled program may use on one input.
struct Limits {
  double seconds = 0;
  std::uint64_t bytes = 0;
  std::uint64_t output_bytes = 32 * megabyte;
};

/// A request for a random case. Consecutive numbers take the kinds of case in turn.
struct CaseRequest {
  Stage stage;
  std::uint64_t number;
  Random& random;
};

/// Why an output is wrong, or nothing if it is right.
using Fault = std::optional<Message>;

/// The function that LeetCode calls in place of running a program.
struct Signature {
  enum class Parameters : std::uint8_t { strings, three_integers, matrix_and_integer };

  std::string_view name;
  Parameters parameters;
  bool returns_boolean = false;
};

/// What a right output is.
enum class AnswerKind : std::uint8_t {
  /// The length of a shortest route, or words or -1 for no way.
  length,
  /// The same, but the judge takes only the number, so programs print it among anything else.
  labelled_length,
  other,
};

struct Problem {
  std::string_view id;
  /// What names the problem in its address, where its number does not.
  std::string_view slug;
  std::string_view title;
  /// What a program must read, and what it must print.
  const MessageId<0>* reads = nullptr;
  const MessageId<0>* prints = nullptr;
  Limits limits;
  /// The most cases in one generated input.
  std::size_t max_cases = 1;
  /// The large inputs of a usual run. There are few where a right program takes seconds over each.
  std::size_t large_inputs = 20;
  AnswerKind answer_kind = AnswerKind::length;
  /// What the statement calls a case's numbers, with spaces between.
  std::string_view number_names;
  /// At most one of these two is set. With neither, a case is numbers alone.
  const MazeStyle* maze = nullptr;
  const CrossingStyle* crossing = nullptr;
  const Signature* function = nullptr;
  /// Small cases that are always tried: numbers, or a CharGrid's rows and then any keys held or
  /// uses of a power.
  std::span<const std::string_view> samples;

  /// Throws InputError and AnswerUnknown.
  Output (*answer)(const input::Source&, JudgeContext&) = nullptr;
  bool (*is_legal)(const Case&) = nullptr;
  /// May give a case that is not legal; it is then asked again.
  Case (*generate)(const CaseRequest&) = nullptr;
  std::string (*write)(const Input&) = nullptr;
  /// It is set only where more than one output is right.
  Fault (*check)(const Input&, std::string_view expected, std::string_view output) = nullptr;
};

/// A line of numbers for each case.
std::string write_numbers(const Input& input);

/// A line with the number of cases.
std::string write_count(const Input& input);

/// The right output for a legal input.
std::string expected_output(const Problem& problem, const std::string& input);

/// The witnesses to that output, in the order of the cases. A case with no way may have none.
std::vector<Witness> witnesses_for(const Problem& problem, const std::string& input);

/// Compares word by word, so spacing and line ends do not matter.
Fault compare_words(std::string_view expected, std::string_view output);

/// Asks the problem's own check, where it has one, and else compares the words.
Fault find_fault(const Problem& problem, const Input& input, std::string_view expected,
                 std::string_view output);

}  // namespace fewest::judge
