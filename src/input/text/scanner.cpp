#include "input/text/scanner.hpp"

#include <algorithm>
#include <cassert>

#include "input/text/lines.hpp"
#include "messages/text_input.hpp"

namespace fewest::input {
namespace {

constexpr std::string_view number_separators = ",;";

bool is_gap(char32_t character, std::string_view separators) {
  return is_blank(character) ||
         (character < 0x80 && separators.find(static_cast<char>(character)) != separators.npos);
}

std::string_view past_blanks(std::string_view text, std::string_view separators) {
  for (;;) {
    take_while(text, [&](char32_t character) { return is_gap(character, separators); });
    std::string_view below = text;
    const bool may_be_fence = text.starts_with('`') || text.starts_with('~');
    if (!may_be_fence || !is_code_fence(take_line(below))) return text;
    text = below;
  }
}

/// "Sample Input 1". A line with more numbers than that could be data with a slip in it.
bool is_heading(std::string_view line) {
  const std::size_t number = line.find_first_of(decimal_digits);
  const std::size_t second =
      line.find_first_of(decimal_digits, line.find_first_not_of(decimal_digits, number));
  return has_word(line.substr(0, number)) && second == std::string_view::npos;
}

std::string_view past_title(std::string_view text) {
  for (;;) {
    text = past_blanks(text, number_separators);
    std::string_view below = text;
    if (!is_heading(take_line(below)) || trimmed(below).empty()) return text;
    text = below;
  }
}

/// Whether the comma at `comma` may group the digits of one number, as in 1,000. It cannot in a
/// line of three or more numbers that only commas part, unless a zero follows it.
bool may_group_digits(std::string_view text, std::size_t comma) {
  const std::string_view after = text.substr(comma);
  if (!after.starts_with(',') ||
      std::min(after.find_first_not_of(decimal_digits, 1), after.size()) != 4) {
    return false;
  }
  std::string_view rest = text.substr(text.rfind('\n', comma) + 1);
  const std::string_view line = trimmed(take_line(rest));
  return after[1] == '0' || line.find_first_not_of("0123456789,") != std::string_view::npos ||
         line.find(',') == line.rfind(',');
}

}  // namespace

std::uint64_t parse_number(std::string_view word, const Message& what, std::uint64_t least,
                           std::uint64_t most, const Place& place) {
  assert(least <= most);
  const std::string_view magnitude = word.substr(word.starts_with('+') || word.starts_with('-'));
  const auto number = whole_number<std::uint64_t>(magnitude);
  const auto refusal = [&](const MessageId<2>& fault) {
    return InputError(place, fault(what, excerpt(word)), msg::write_number_between(least, most));
  };
  if (magnitude.empty() || !holds_only(magnitude, decimal_digits))
    throw refusal(msg::not_whole_number);
  if (word.starts_with('-')) throw refusal(msg::is_negative);
  if (!number || *number > most) throw refusal(msg::too_large);
  if (*number < least) throw refusal(msg::too_small);
  return *number;
}

bool Scanner::at_end() const { return past_blanks(rest(), number_separators).empty(); }

std::string_view Scanner::word(const Message& what) { return take_word(what, ""); }

std::uint64_t Scanner::number(const Message& what, std::uint64_t least, std::uint64_t most) {
  if (offset_ == 0) move_to(past_title(rest()));
  const std::string_view from = rest();
  const std::string_view word = take_word(what, number_separators);
  const std::string_view gap = from.substr(0, word.data() - from.data());
  const std::size_t second =
      gap.find_first_of(number_separators, gap.find_first_of(number_separators) + 1);
  if (second != gap.npos && gap.find('\n') == gap.npos) {
    throw InputError(place_of(gap.substr(second)), msg::number_missing(what),
                     msg::write_or_remove_separator());
  }
  if (word.size() <= 3 && may_group_digits(source_.text, offset_)) {
    const std::string_view grouped(word.data(), word.size() + 4);
    throw InputError(place_of(word), msg::one_number_or_two(excerpt(grouped)),
                     msg::write_without_commas());
  }
  try {
    return parse_number(word, what, least, most);
  } catch (const InputError& error) {
    // Finding a place takes a pass over the file, so it is left until there is an error.
    throw InputError(place_of(word), error.cause(), error.hint());
  }
}

std::string_view Scanner::line(const Message& what) {
  std::string_view text = next(what, number_separators);
  const std::string_view line = take_line(text);
  move_to(line.substr(line.size()));
  return trimmed(line);
}

void Scanner::expect_end(const Message& after) {
  if (at_end()) return;
  const std::string_view extra = line("more");
  throw InputError(place_of(extra), msg::input_goes_on(excerpt(extra), after),
                   msg::input_should_end());
}

std::string_view Scanner::next(const Message& what, std::string_view separators) const {
  const std::string_view text = past_blanks(rest(), separators);
  if (!text.empty()) return text;
  const std::string_view content = trimmed(source_.text);
  throw InputError(place_of(content.substr(content.size())), msg::input_ends_before(what),
                   msg::add_it());
}

std::string_view Scanner::take_word(const Message& what, std::string_view separators) {
  std::string_view text = next(what, separators);
  const std::string_view word =
      take_while(text, [&](char32_t one) { return !is_gap(one, separators); });
  move_to(text);
  return word;
}

}  // namespace fewest::input
