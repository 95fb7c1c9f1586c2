#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/format.hpp"

namespace fewest::text {

/// "a, b and 3 more": the words for no more than `most` of the items.
std::string some_of(const auto& items, std::size_t most, const auto& words_for,
                    std::string_view last_word = "and") {
  std::vector<std::string> words;
  for (auto item = items.begin(); item != items.end() && words.size() < most; ++item) {
    words.push_back(words_for(*item));
  }
  if (items.size() > most) words.push_back(std::to_string(items.size() - most) + " more");
  return listed(words, last_word);
}

}  // namespace fewest::text
