#include "input/legend/glob.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/legend.hpp"

namespace fewest::input {

Glob::Glob(std::string_view written, const Place& place) : written_(written), pieces_(1) {
  bool paired = true;
  for (std::size_t at = 0; at < written.size(); ++at) {
    const char character = written[at];
    if (character == '*') {
      pieces_.emplace_back();
    } else if (character == '{' || character == '}') {
      paired &= character == '{' ? !open_ : open_ && !close_;
      (character == '{' ? open_ : close_) = Cut{pieces_.size() - 1, pieces_.back().size()};
    } else {
      if (character == '\\' && at + 1 < written.size()) ++at;
      pieces_.back() += written[at];
    }
  }
  if (!paired || (open_ && !close_)) {
    throw InputError(place, msg::unpaired_braces(excerpt(written)), msg::put_one_pair());
  }
}

std::optional<std::string_view> Glob::match(std::string_view word) const {
  std::size_t next = 0;
  std::size_t from = 0;
  std::size_t to = 0;
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const std::string& piece = pieces_[index];
    if (word.size() - next < piece.size()) return std::nullopt;
    const std::size_t latest = word.size() - piece.size();
    std::size_t start = index + 1 == pieces_.size() ? latest : next;
    const std::size_t last_start = index == 0 ? 0 : latest;
    while (start <= last_start && !same_word(word.substr(start, piece.size()), piece)) ++start;
    if (start > last_start) return std::nullopt;
    if (open_ && open_->piece == index) from = start + open_->offset;
    if (close_ && close_->piece == index) to = start + close_->offset;
    next = start + piece.size();
  }
  if (has_braces() && from == to) return std::nullopt;
  return word.substr(from, to - from);
}

std::size_t Glob::cost(std::string_view word) const {
  return (written_.size() + 1) * (pieces_.size() > 2 ? word.size() + 1 : 1);
}

}  // namespace fewest::input
