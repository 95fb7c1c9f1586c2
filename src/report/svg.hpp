// What every picture shares.
#pragma once

#include <string>
#include <string_view>

namespace fewest::report {

/// Users' text as the content of an element or an attribute.
std::string escape_markup(std::string_view text);

/// A whole file round `body`, on a white ground. `title` is plain text.
std::string svg_document(double width, double height, std::string_view title,
                         std::string_view body);

}  // namespace fewest::report
