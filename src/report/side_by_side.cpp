#include "report/side_by_side.hpp"

#include <algorithm>
#include <ostream>

namespace fewest::report {
namespace {

constexpr std::size_t gap = 3;

}  // namespace

std::size_t pictures_abreast(std::size_t columns, const Screen& screen) {
  return std::max<std::size_t>(1, (std::min(screen.columns, 100U) + gap - 2) / (columns + gap));
}

void write_side_by_side(std::ostream& out, const std::vector<Picture>& pictures,
                        std::size_t columns, const Screen& screen) {
  std::size_t width = columns;
  for (const Picture& picture : pictures) width = std::max(width, columns_of(picture.caption));
  const std::size_t abreast = pictures_abreast(width, screen);
  for (std::size_t first = 0; first < pictures.size(); first += abreast) {
    const std::size_t last = std::min(first + abreast, pictures.size()) - 1;
    const auto write = [&](std::size_t index, const std::string& text, std::size_t used) {
      out << (index == first ? "\n  " : "") << text
          << std::string(index == last ? 0 : width + gap - used, ' ');
    };
    for (std::size_t index = first; index <= last && !pictures[first].caption.empty(); ++index)
      write(index, pictures[index].caption, columns_of(pictures[index].caption));
    for (std::size_t row = 0; row < pictures[first].rows.size(); ++row) {
      for (std::size_t index = first; index <= last; ++index)
        write(index, pictures[index].rows[row], columns);
    }
    out << '\n';
  }
}

}  // namespace fewest::report
