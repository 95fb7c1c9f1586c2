#include "input/input_error.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "messages/common.hpp"
#include "messages/levels.hpp"

namespace fewest::input {

Place place_at(std::string_view file, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  Place place{std::string(file), 1, 1};
  place.line += std::count(before.begin(), before.end(), '\n');
  for (std::size_t at = before.rfind('\n') + 1; at < before.size(); ++place.column) {
    next_character(before, at);
  }
  return place;
}

Message located(const Place& place, Message cause, Message hint) {
  std::string where = place.file;
  for (const std::size_t number : {place.line, place.column}) {
    if (number == 0) break;
    where += (where.empty() ? "" : ":") + std::to_string(number);
  }
  if (!hint.empty()) cause = msg::with_hint(std::move(cause), std::move(hint));
  return where.empty() ? cause : msg::at_place(where, std::move(cause));
}

InputError::InputError(Place place, Message cause, Hint hint)
    : std::runtime_error(located(place, cause, hint).english()),
      place_(std::move(place)),
      cause_(std::move(cause)),
      hint_(std::move(hint)) {}

Message Warning::message() const {
  return located(place, msg::warning(more == 0 ? cause : msg::and_more_alike(cause, more)), hint);
}

InputError Warning::as_error() const { return {place, msg::strict_error(cause), hint}; }

InputError Warning::as_refusal() const { return {place, msg::answer_rests_on_guess(cause), hint}; }

bool Warning::is_told_by(const InputError& error) const {
  return error.message() == as_refusal().message();
}

}  // namespace fewest::input
