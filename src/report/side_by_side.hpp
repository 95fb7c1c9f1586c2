// Pictures of text in rows, as many abreast as fit.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include "report/screen.hpp"

namespace fewest::report {

struct Picture {
  std::string caption;
  std::vector<std::string> rows;
};

/// How many pictures of so many columns fit in a row.
std::size_t pictures_abreast(std::size_t columns, const Screen& screen);

/// All have the same rows and `columns`, which the colours in a row do not count towards.
void write_side_by_side(std::ostream& out, const std::vector<Picture>& pictures,
                        std::size_t columns, const Screen& screen);

}  // namespace fewest::report
