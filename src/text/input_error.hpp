#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace fewest::text {

/// Lines and columns count from 1, in characters; 0 is "not known".
struct Place {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The place of a byte of UTF-8 text.
Place place_at(std::string_view file, std::string_view text, std::size_t offset);

/// Bad input or usage. what() is "FILE:LINE:COLUMN: cause; mend", less the parts that are empty.
class InputError : public std::runtime_error {
 public:
  InputError(Place place, std::string cause, std::string mend);

  const Place& place() const { return place_; }
  const std::string& cause() const { return cause_; }
  const std::string& mend() const { return mend_; }

 private:
  Place place_;
  std::string cause_;
  std::string mend_;
};

}  // namespace fewest::text
