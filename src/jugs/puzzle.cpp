#include "jugs/puzzle.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::jugs {

bool Goal::is_met(std::span<const Amount> held) const {
  switch (kind) {
    case Kind::any: return std::find(held.begin(), held.end(), amount) != held.end();
    case Kind::total: return sum_of(held) == amount;
    case Kind::exactly: break;
  }
  return std::equal(amounts.begin(), amounts.end(), held.begin(),
                    [](const auto& wanted, Amount there) { return !wanted || *wanted == there; });
}

Amount Goal::wanted_in(std::size_t jug, Amount rest) const {
  if (kind == Kind::exactly) return amounts[jug].value_or(0);
  return kind == Kind::total ? amount - std::min(amount, rest) : amount;
}

Amount sum_of(std::span<const Amount> amounts) {
  return std::accumulate(amounts.begin(), amounts.end(), Amount{0});
}

std::string to_decimal(Water water) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + static_cast<int>(water % 10));
    water = water / 10;
  } while (water != 0);
  return {digits.rbegin(), digits.rend()};
}

}  // namespace fewest::jugs
