#include "text/input_error.hpp"

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace fewest::text {
namespace {

std::string compose(const Place& place, const std::string& cause, const std::string& mend) {
  std::string message = place.file;
  for (const std::size_t number : {place.line, place.column}) {
    if (number == 0) break;
    message += (message.empty() ? "" : ":") + std::to_string(number);
  }
  if (!message.empty()) message += ": ";
  return message + cause + (mend.empty() ? "" : "; " + mend);
}

}  // namespace

Place place_at(std::string_view file, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  Place place{std::string(file), 1, 1};
  place.line += std::count(before.begin(), before.end(), '\n');
  for (std::size_t at = before.rfind('\n') + 1; at < before.size(); ++place.column) {
    next_character(before, at);
  }
  return place;
}

InputError::InputError(Place place, std::string cause, std::string mend)
    : std::runtime_error(compose(place, cause, mend)),
      place_(std::move(place)),
      cause_(std::move(cause)),
      mend_(std::move(mend)) {}

}  // namespace fewest::text
