#!/usr/bin/env python3
"""Dungeons for spent keys: `dungeons.py FAMILY SIZE LOCKS SEED` prints one. Check it with --spent all.

Rooms are joined as a tree, with loops inside each zone between doors. There are LOCKS doors and as
many keys, each laid in a zone before its door, and the exit is in the room behind most doors.

small   one kind of key, which opens any door
colours three kinds of key
ledges  small keys, and a few one-way passages between zones
hoard   small keys, all of them in the first zone, where a player can take them in any order
"""
import random
import sys

from mazes import spanning_tree

Room = tuple[int, int]

FAMILIES = ("small", "colours", "ledges", "hoard")
PITCH = 9
ARROWS = {(0, 1): "→", (0, -1): "←", (1, 0): "↓", (-1, 0): "↑"}


class Dungeon:
    def __init__(self, size: int, rng: random.Random) -> None:
        self.rng = rng
        self.side = (size - 1) // PITCH
        self.grid = [["#"] * size for _ in range(size)]
        for row in range(self.side * PITCH):
            for column in range(self.side * PITCH):
                if row % PITCH and column % PITCH:
                    self.grid[row][column] = "."

    def join(self, one: Room, other: Room, tile: str) -> None:
        along = self.rng.randrange(1, PITCH)
        row, column = max(one, other)
        self.grid[row * PITCH + along * (one[0] == other[0])][column * PITCH + along * (one[1] == other[1])] = tile

    def put(self, room: Room, tile: str) -> None:
        while True:
            row, column = (at * PITCH + self.rng.randrange(2, PITCH - 1) for at in room)
            if self.grid[row][column] == ".":
                self.grid[row][column] = tile
                return


def dungeon_text(family: str, size: int, locks: int, seed: int) -> str:
    rng = random.Random(seed)
    dungeon = Dungeon(size, rng)
    tree = spanning_tree(dungeon.side, rng)
    locked = set(rng.sample(range(len(tree) // 8, len(tree)), locks))
    start = tree[0][0]
    zone, doors_before = {start: 0}, {start: 0}
    for index, (parent, child) in enumerate(tree):
        letter = rng.choice("abc") if family == "colours" else "a"
        dungeon.join(parent, child, letter.upper() if index in locked else ".")
        if index in locked:
            dungeon.put(rng.choice([room for room in zone if family != "hoard" or zone[room] == 0]), letter)
        zone[child] = index if index in locked else zone[parent]
        doors_before[child] = doors_before[parent] + (index in locked)

    joined = {frozenset(edge) for edge in tree}
    walls = [(room, (room[0] + down, room[1] + 1 - down)) for room in zone for down in (0, 1)]
    walls = [(one, other) for one, other in walls if other in zone and frozenset((one, other)) not in joined]
    for one, other in walls:
        if zone[one] == zone[other] and rng.random() < 0.3:
            dungeon.join(one, other, ".")
    if family == "ledges":
        for pair in rng.sample([(one, other) for one, other in walls if zone[one] != zone[other]], 4):
            one, other = rng.sample(pair, 2)
            dungeon.join(one, other, ARROWS[other[0] - one[0], other[1] - one[1]])

    dungeon.put(start, "0")
    dungeon.put(max(reversed(zone), key=doors_before.__getitem__), "1")
    return "".join("".join(row) + "\n" for row in dungeon.grid)


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[1] not in FAMILIES:
        sys.exit(__doc__)
    sys.stdout.write(dungeon_text(sys.argv[1], *map(int, sys.argv[2:])))
