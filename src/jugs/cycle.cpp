#include "jugs/cycle.hpp"

#include <algorithm>
#include <utility>

namespace fewest::jugs {
namespace {

/// factor * value = divisor (mod modulus), where divisor is the gcd of value and modulus.
struct Bezout {
  Amount divisor;
  Amount factor;
};

Bezout extended_euclid(Amount value, Amount modulus) {
  auto remainder = static_cast<std::int64_t>(modulus);
  auto next_remainder = static_cast<std::int64_t>(value);
  std::int64_t factor = 0;
  std::int64_t next_factor = 1;
  while (next_remainder != 0) {
    const std::int64_t quotient = remainder / next_remainder;
    remainder = std::exchange(next_remainder, remainder - quotient * next_remainder);
    factor = std::exchange(next_factor, factor - quotient * next_factor);
  }
  if (factor < 0) factor += static_cast<std::int64_t>(modulus);
  return {static_cast<Amount>(remainder), static_cast<Amount>(factor)};
}

}  // namespace

bool Cycle::contains(std::span<const Amount> held) const {
  const Phase phase = phase_of(held);
  return phase.total > 0 && phase.total < source_ + target_ && in_source(phase) == held[pour_.from];
}

Move Cycle::next_move(std::span<const Amount> held) const {
  if (held[pour_.from] == 0) return Move::fill(pour_.from);
  return held[pour_.to] == target_ ? Move::empty(pour_.to) : pour_;
}

void Cycle::advance(std::span<Amount> held, std::uint64_t moves) const {
  const Phase end = after(phase_of(held), moves);
  held[pour_.from] = in_source(end);
  held[pour_.to] = end.total - held[pour_.from];
}

Water Cycle::poured(std::span<const Amount> held, std::uint64_t moves) const {
  const Phase begin = phase_of(held);
  const Phase end = after(begin, moves);
  // The total moved by fills * source - empties * target, which tells the two counts apart.
  const std::uint64_t fills_and_empties = (moves + (begin.poured ? 1 : 0)) / 2;
  const Water fills =
      (Water{fills_and_empties} * target_ + end.total - begin.total) / (source_ + target_);
  return fills * source_ + in_source(begin) - in_source(end);
}

std::optional<std::uint64_t> Cycle::distance(std::span<const Amount> from,
                                             std::span<const Amount> to) const {
  const Phase begin = phase_of(from);
  const Phase end = phase_of(to);
  const Amount modulus = source_ + target_;
  const auto [divisor, factor] = extended_euclid(source_, modulus);
  const Amount gap = (end.total + modulus - begin.total) % modulus;
  if (gap % divisor != 0) return std::nullopt;
  const std::uint64_t period = modulus / divisor;
  std::uint64_t rounds = Water{gap / divisor} * factor % period;
  if (rounds == 0 && (begin.poured || !end.poured)) rounds = period;
  return 2 * rounds + (end.poured ? 1 : 0) - (begin.poured ? 1 : 0);
}

Cycle::Phase Cycle::phase_of(std::span<const Amount> held) const {
  return {held[pour_.from] + held[pour_.to], next_move(held) != pour_};
}

Cycle::Phase Cycle::after(Phase phase, std::uint64_t moves) const {
  if (phase.poured) ++moves;
  const Water total = phase.total + Water{moves / 2} * source_;
  return {total % (source_ + target_), moves % 2 == 1};
}

Amount Cycle::in_source(Phase phase) const {
  return phase.poured ? phase.total - std::min(phase.total, target_)
                      : std::min(phase.total, source_);
}

}  // namespace fewest::jugs
