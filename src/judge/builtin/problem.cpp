#include "judge/builtin/problem.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "input/input_error.hpp"
#include "judge/words.hpp"
#include "messages/common.hpp"
#include "messages/judges.hpp"

namespace fewest::judge {
namespace {

/// The start of an id, and another word by which people and addresses name that judge.
constexpr auto judge_names = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"boj", "acmicpc"}, {"boj", "baekjoon"}, {"aoc", "adventofcode"}, {"uva", "onlinejudge"}});

/// The runs of letters and the runs of digits, in small letters and each between spaces. "BOJ1194"
/// gives " boj 1194 ".
std::string spaced_words(std::string_view name) {
  std::string words = " ";
  for (const char byte : name) {
    const bool is_digit = std::isdigit(byte & 0xFF) != 0;
    const bool is_kept = is_digit || is_letter(byte);
    if (words.back() != ' ' && (!is_kept || is_digit == is_letter(words.back()))) words += ' ';
    if (is_kept) words += lower_case(byte);
  }
  return words.back() == ' ' ? words : words + ' ';
}

std::string without_spaces(std::string words) {
  std::erase(words, ' ');
  return words;
}

bool has_words(const std::string& words, std::string_view part) {
  return !part.empty() && words.find(spaced_words(part)) != std::string::npos;
}

std::string_view number_of(const Problem& problem) {
  return problem.id.substr(problem.id.find('-') + 1);
}

bool names_judge(const std::string& words, std::string_view judge) {
  return has_words(words, judge) ||
         std::any_of(judge_names.begin(), judge_names.end(), [&](const auto& name) {
           return name.first == judge && has_words(words, name.second);
         });
}

/// Whether the words are the problem's number alone, or name its judge and its number or slug.
bool refers_to(const std::string& words, const Problem& problem) {
  if (without_spaces(words) == without_spaces(spaced_words(problem.id))) return true;
  if (words == spaced_words(number_of(problem))) return true;
  const std::string_view judge = problem.id.substr(0, problem.id.find('-'));
  // UVa's addresses have numbers of their own, so "problem=571" is not problem 571.
  const bool names_number =
      has_words(words, number_of(problem)) && !(judge == "uva" && has_words(words, "itemid"));
  return names_judge(words, judge) && (names_number || has_words(words, problem.slug));
}

}  // namespace

std::string Problem::write(const Input& input) const {
  assert(!input.empty());
  std::string text = input_format.is_counted ? format("{}\n", input.size()) : "";
  for (const Case& test : input) {
    std::string each(input_format.each);
    for (std::size_t index = 0; index < test.numbers.size(); ++index) {
      replace_all(each, format("${}", index + 1), std::to_string(test.numbers[index]));
    }
    replace_all(each, "$ROWS", std::to_string(test.maze.rows));
    replace_all(each, "$COLUMNS", std::to_string(test.maze.columns));
    replace_all(each, "$HELD", test.held.empty() ? "0" : test.held);
    // The grid comes last, since it may hold a $.
    if (maze) replace_all(each, "$GRID", maze->text_of(test.maze));
    if (crossing) replace_all(each, "$GRID", crossing->text_of(test.maze));
    text.append(each).append(&test == &input.back() ? input_format.end : input_format.between);
  }
  return text;
}

bool Problem::is_legal(const Case& test) const {
  if (keeps_promise && !keeps_promise(test)) return false;
  if (maze) return maze->allows(test);
  if (crossing) return crossing->allows(test);
  const auto [least, most] = std::minmax_element(test.numbers.begin(), test.numbers.end());
  return *least >= min_number && *most <= max_number;
}

std::string expected_output(const Problem& problem, const std::string& input) {
  Context context{problem, {"input", input}, Budget(Options{})};
  std::string lines;
  context.for_each_line(problem.answer(context), [&](std::string_view line) {
    lines.append(line) += '\n';
    return true;
  });
  return lines;
}

Fault find_fault(const Problem& problem, const Input& input, std::string_view expected,
                 std::string_view output) {
  return problem.check ? problem.check(input, expected, output) : compare_words(expected, output);
}

std::span<const Problem* const> all_problems() {
  static constexpr std::array problems{&boj_1194, &leetcode_864, &aoc_2019_18a, &aoc_2019_18b,
                                       &hdu_1429, &hdu_1885,     &boj_9328,     &boj_14867,
                                       &poj_3414, &uva_571,      &uva_10603,    &spoj_pour1,
                                       &boj_2251, &leetcode_365, &boj_2178,     &boj_1697,
                                       &boj_2206, &boj_1600,     &leetcode_1293};
  return problems;
}

const Problem* find_problem(std::string_view name) {
  const std::string words = spaced_words(name);
  // A slug outranks a number, which an address may hold by chance. And the address of a puzzle's
  // second part is that of its first and more, so a longer slug outranks a shorter.
  const auto rank = [&](const Problem* problem) {
    return has_words(words, problem->slug) ? problem->slug.size() : 0;
  };
  const Problem* found = nullptr;
  for (const Problem* problem : all_problems()) {
    if (refers_to(words, *problem) && (found == nullptr || rank(problem) > rank(found)))
      found = problem;
  }
  return found;
}

std::optional<std::string> baekjoon_number(std::string_view name) {
  const std::string spaced = spaced_words(name);
  const std::vector<std::string_view> words = words_of(spaced);
  const auto number = words.empty() ? std::nullopt : number_in(words.back());
  if (!number || !(number_in(name) || names_judge(spaced, "boj"))) return std::nullopt;
  return std::to_string(*number);
}

const Problem& problem_named(std::string_view name) {
  if (const Problem* const problem = find_problem(name)) return *problem;
  const std::string words = spaced_words(name);
  std::vector<Message> all;
  std::vector<Message> similar;
  for (const Problem* problem : all_problems()) {
    all.emplace_back(problem->id);
    const bool is_part =
        without_spaces(spaced_words(problem->id)).find(without_spaces(words)) != std::string::npos;
    if (is_part || has_words(words, number_of(*problem))) similar.emplace_back(problem->id);
  }
  throw input::InputError(
      {}, name.empty() ? msg::no_problem_named() : msg::unknown_problem(excerpt(name)),
      msg::choose(one_of(similar.empty() ? all : similar)));
}

}  // namespace fewest::judge
