#include "judge/folder/compare.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "judge/builtin/words.hpp"
#include "messages/stress.hpp"
#include "platform/programs.hpp"

namespace fewest::judge {
namespace {

/// Unlike input::take_line(), this keeps a CR.
std::string_view take_raw_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// The output as it would be on the site, where a line ends in LF alone.
std::string with_replaced(std::string_view output, std::string_view from, std::string_view to) {
  std::string text(without_end_blanks(output));
  replace_all(text, platform::program_conventions().line_end, "\n");
  replace_all(text, from, to);
  return text;
}

}  // namespace

Fault compare_outputs(std::string_view expected, std::string_view output) {
  if (without_end_blanks(expected) == without_end_blanks(output)) return std::nullopt;
  if (Fault fault = compare_words(expected, output)) return fault;
  if (with_replaced(expected, "\n", " ") == with_replaced(output, "\n", " ")) return std::nullopt;
  const std::string right = with_replaced(expected, " \n", "\n");
  const std::string given = with_replaced(output, " \n", "\n");
  std::string_view right_left = right;
  std::string_view given_left = given;
  for (std::size_t line = 1; !right_left.empty() || !given_left.empty(); ++line) {
    const std::string_view wanted = take_raw_line(right_left);
    const std::string_view printed = take_raw_line(given_left);
    if (printed != wanted) return msg::spacing_differs(line, excerpt(printed), excerpt(wanted));
  }
  return std::nullopt;
}

std::string text_for_checker(std::string_view output) {
  std::string text;
  for (output = without_end_blanks(output); !output.empty();) {
    text += without_end_blanks(take_raw_line(output));
    if (!output.empty()) text += '\n';
  }
  return text;
}

}  // namespace fewest::judge
