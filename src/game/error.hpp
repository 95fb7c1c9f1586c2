// Why a game or one of its levels is refused, and the limits past which it is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "messages/message.hpp"

namespace fewest::game {

/// A line of the game's file, from 1. It is 0 where a fault is the whole file's.
using Line = std::uint32_t;

class GameError : public std::runtime_error {
 public:
  GameError(Line line, Message message)
      : std::runtime_error(message.english()), line_(line), message_(std::move(message)) {}

  Line line() const { return line_; }
  /// The cause, and what to do.
  const Message& message() const { return message_; }

 private:
  Line line_;
  Message message_;
};

// Beside each limit is the most that one of 906 public games uses.

inline constexpr std::size_t max_objects = 4096;  // 430
inline constexpr std::size_t max_layers = 1024;   // 100
/// The cells of one level.
inline constexpr std::size_t max_cells = 250'000;  // 51,150
/// The cells of one level, times the objects or the layers of the game.
inline constexpr std::size_t max_object_cells = 64'000'000;  // 19,814,400
/// The rules, once directions and properties are expanded, and the names in them all.
inline constexpr std::size_t max_expanded_rules = 200'000;  // 38,301
inline constexpr std::size_t max_expanded_names = 8'000'000;
/// The words and marks of one rule.
inline constexpr std::size_t max_rule_words = 4096;
/// The pairs of brackets on one side of a rule.
inline constexpr std::size_t max_rows = 256;
/// The rules that can fire in a level, times its cells.
inline constexpr std::uint64_t max_rule_cells = 2'000'000'000;

}  // namespace fewest::game
