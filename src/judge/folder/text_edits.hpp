// Ways to make an input of an unknown format smaller, for a validator to choose from.
//
// The input is taken as lines of words. Lines, words and the characters of words are dropped in
// runs, each time together with a number that may be their count: one that stands before them, and
// equals or nearly equals how many there are. Then numbers are lowered and characters simplified.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace fewest::judge {

/// The line, counted from 1, at which the validator rejects an input, if it says so.
using RejectedLine = std::function<std::optional<std::size_t>(const std::string& input)>;

class TextEdits {
 public:
  using Lines = std::vector<std::vector<std::string>>;
  using Edit = std::function<void(Lines&, const RejectedLine&)>;

  explicit TextEdits(std::string input);

  /// The boldest edits have the lowest numbers.
  std::size_t size() const { return edits_.size(); }

  /// The edited input, if it is shorter, or as long and earlier in the order of bytes. So shrinking
  /// ends.
  std::optional<std::string> apply(std::size_t index, const RejectedLine& rejected_line) const;

 private:
  std::string input_;
  Lines lines_;
  std::vector<Edit> edits_;
};

}  // namespace fewest::judge
