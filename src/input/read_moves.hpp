// A recorded solution, as people and Sokoban programs write it: "rrU 3D 2(LU)".
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "input/files.hpp"

namespace fewest::input {

inline constexpr std::size_t max_written_moves = 10'000'000;

struct WrittenMove {
  /// A capital.
  char letter = 0;
  std::uint8_t walker = 0;
};

/// Each move is one of the capital `letters`, in either case. A count repeats the move or the
/// bracket after it. "@1" gives the moves that follow to that one of the `walkers`, which count
/// from 0. Blanks and commas are passed over. Throws InputError.
std::vector<WrittenMove> read_moves(const Source& source, std::string_view letters,
                                    std::size_t walkers = 1);

}  // namespace fewest::input
