"""Runs the built examples. The answers are those that the puzzles are known for."""

import subprocess
import unittest
from pathlib import Path

from support.command import FEWEST


def output_of(example):
    path = Path(FEWEST).parent / "examples" / example
    return subprocess.run([path], capture_output=True, text=True, check=True).stdout.splitlines()


class Examples(unittest.TestCase):
    def test_the_sliding_puzzle_takes_31_moves_that_can_be_played(self):
        moves, positions = output_of("sliding_puzzle")
        tiles = list("867254301")
        slid = moves.removeprefix("31 moves:").split()
        for tile in slid:
            square, gap = tiles.index(tile), tiles.index("0")
            self.assertEqual(abs(square // 3 - gap // 3) + abs(square % 3 - gap % 3), 1)
            tiles[gap], tiles[square] = tile, "0"
        self.assertEqual((len(slid), "".join(tiles)), (31, "123456780"))
        self.assertIn("of 181440 positions", positions)

    def test_the_river_is_crossed_in_two_ways_of_seven_crossings(self):
        lines = output_of("river_crossing")
        self.assertEqual(lines[3], "back with the goat")
        self.assertEqual(lines[7:], ["2 ways take 7 crossings."])

    def test_the_bridge_is_crossed_in_17_minutes_by_sending_the_slowest_together(self):
        lines = output_of("bridge_and_torch")
        self.assertEqual(lines[2], "over: 5 and 10")
        self.assertEqual(lines[5:], ["17 minutes"])
