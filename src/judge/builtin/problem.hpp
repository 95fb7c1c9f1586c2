// A judge's problem as constant data and a few functions, and the list of them. They are defined
// in problems/.
//
// `judge` needs only answer(), which reads any well-formed text and asks a solver or the engine.
// `gen` and `stress` work on Cases, which is_legal() keeps within the judge's limits; write() turns
// them into text, and the expected output is answer() of that very text.
#pragma once

#include <span>

#include "judge/builtin/answer.hpp"
#include "judge/builtin/random.hpp"
#include "judge/run.hpp"
#include "judge/words.hpp"

namespace fewest::judge {

/// The stages of a run go from the smallest inputs to the largest.
enum class Stage : std::uint8_t { sample, corner, tiny, small, medium, large };

/// A request for a random case. Consecutive numbers take the kinds of case in turn.
struct CaseRequest {
  const Problem& problem;
  Stage stage;
  std::uint64_t number;
  Random& random;
};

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

/// How a judge writes an input. In `each`, which is one case, $1 to $4 stand for its numbers, $ROWS
/// and $COLUMNS for the size of its $GRID, and $HELD for the keys held or 0.
struct InputFormat {
  std::string_view each;
  /// Whether the first line has the number of cases.
  bool is_counted = false;
  std::string_view between;
  std::string_view end;
};

struct Problem {
  bool is_legal(const Case& test) const;
  std::string write(const Input& input) const;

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
  /// At most one of these two is set. With neither, a case is numbers alone, in this range.
  const MazeStyle* maze = nullptr;
  const CrossingStyle* crossing = nullptr;
  std::uint64_t min_number = 1;
  std::uint64_t max_number = 0;
  const Signature* function = nullptr;
  /// Small cases that are always tried, with commas between: numbers, or a CharGrid's rows and then
  /// any keys held or uses of a power.
  std::string_view samples;
  InputFormat input_format;

  /// Throws InputError and AnswerUnknown.
  Output (*answer)(Context&) = nullptr;
  /// What else the statement promises of a case, if anything.
  bool (*keeps_promise)(const Case&) = nullptr;
  /// May give a case that is not legal; it is then asked again.
  Case (*generate)(const CaseRequest&) = nullptr;
  /// It is set only where more than one output is right.
  Fault (*check)(const Input&, std::string_view expected, std::string_view output) = nullptr;
};

/// The right output for a legal input.
std::string expected_output(const Problem& problem, const std::string& input);

/// Asks the problem's own check, where it has one, and else compares the words.
Fault find_fault(const Problem& problem, const Input& input, std::string_view expected,
                 std::string_view output);

extern const Problem boj_1194, leetcode_864, aoc_2019_18a, aoc_2019_18b, hdu_1429, hdu_1885,
    boj_9328;
extern const Problem boj_14867, poj_3414, uva_571, uva_10603, spoj_pour1, boj_2251, leetcode_365;
extern const Problem boj_2178, boj_1697, boj_2206, boj_1600, leetcode_1293;

std::span<const Problem* const> all_problems();

/// The problem with this id, number or address, in any capitals and punctuation; or null.
const Problem* find_problem(std::string_view name);

/// The number in "7576", "boj-7576" or the address of that problem.
std::optional<std::string> baekjoon_number(std::string_view name);

/// Like find_problem(), but throws InputError, which names the problems that there are.
const Problem& problem_named(std::string_view name);

}  // namespace fewest::judge
