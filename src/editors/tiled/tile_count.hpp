#pragma once

#include <cstddef>
#include <string_view>

#include "editors/documents/document.hpp"
#include "text/format.hpp"

namespace fewest::editors {

[[noreturn]] inline void refuse_length(Node data, std::string_view found, std::size_t count) {
  data.fail(text::format("the tile data holds {}, but its width and height call for {}", found,
                         text::counted(count, "tile")),
            save_again);
}

}  // namespace fewest::editors
