// Places and things in a level, as its author calls them. Names are made printable.
#pragma once

#include <span>
#include <vector>

#include "maze/model/level.hpp"
#include "messages/message.hpp"

namespace fewest::report {

/// The parts, each put after those before it by `link`.
Message linked(std::vector<Message> parts, const MessageId<2>& link);

/// "up", "down", "left" or "right".
Message direction_name(maze::Direction direction);

/// "key f", "key red".
Message key_name(const maze::Level& level, maze::KeyId key);

/// "key a and key b".
Message key_names(const maze::Level& level, maze::KeySet keys);

/// "door F", "door red".
Message door_name(const maze::Level& level, maze::KeyId key);

/// The tile on a cell, without a name of its own: "key f", "plate target", "the exit".
Message tile_name(const maze::Level& level, maze::Cell cell);

/// What stands on a cell: "key f", "door red 'Gate'", "button lift", "the exit".
Message thing_name(const maze::Level& level, maze::Cell cell);
/// The same, but where a key or a door lies on a ground, of that ground.
Message ground_name(const maze::Level& level, maze::Cell cell);

/// "key f at row 3, column 4".
Message thing_at(const maze::Level& level, maze::Cell cell);

/// The things on the cells, with like ones named once: "door A (2 of them) and key b".
Message things_named(const maze::Level& level, std::span<const maze::Cell> cells);

/// The same with places: "door A (2 of them, from row 1, column 2); key b at row 3, column 4".
Message things_at(const maze::Level& level, std::span<const maze::Cell> cells);

}  // namespace fewest::report
