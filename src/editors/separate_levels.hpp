#pragma once

#include <string>
#include <utility>
#include <vector>

#include "text/input_error.hpp"

namespace fewest::editors {

/// The refusal of a project that is not one level, but whose parts can be read one by one.
class SeparateLevels : public text::InputError {
 public:
  SeparateLevels(const text::InputError& refusal, std::vector<std::string> choices)
      : text::InputError(refusal), choices_(std::move(choices)) {}

  /// Each as --level takes it.
  const std::vector<std::string>& choices() const { return choices_; }

 private:
  std::vector<std::string> choices_;
};

}  // namespace fewest::editors
