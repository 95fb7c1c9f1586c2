#include "judge/builtin/case.hpp"

namespace fewest::judge {

std::string write_numbers(const Input& input) {
  std::string lines;
  for (const Case& test : input) {
    for (const std::uint64_t number : test.numbers) lines += std::to_string(number) + ' ';
    lines.back() = '\n';
  }
  return lines;
}

std::string write_count(const Input& input) { return std::to_string(input.size()) + '\n'; }

}  // namespace fewest::judge
