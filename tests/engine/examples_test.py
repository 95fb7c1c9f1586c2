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

    def test_four_is_measured_in_six_moves(self):
        self.assertEqual(output_of("buckets"), ["0,5 3,2 0,2 2,0 2,5 3,4 in 6 moves"])

    def test_the_valley_is_crossed_over_several_frames(self):
        self.assertEqual(output_of("blizzards"), ["22 minutes, found in 8 frames"])

    def test_the_maze_has_two_cheapest_ways_and_a_trap_below_its_slide(self):
        ways, cells, nearby, traps = output_of("turning_maze")
        self.assertEqual(ways, "2 ways cost 2006: FFFRFFLF FRFFLFFF")
        self.assertEqual(cells, "They cross 10 cells.")
        self.assertEqual(nearby, "11 states cost at most 1002.")
        self.assertEqual(traps, "8 states are dead ends, the nearest after FRFFFF")

    def test_the_flips_sort_the_pancakes(self):
        patterns, flips = output_of("pattern_database")
        self.assertEqual(patterns, f"{14 * 13 * 12 * 11} patterns in each database")
        stack = [7, 12, 11, 1, 2, 3, 14, 13, 8, 9, 10, 6, 5, 4]
        counts = [int(count) for count in flips.removeprefix("8 flips:").split()]
        for count in counts:
            stack[:count] = reversed(stack[:count])
        self.assertEqual((len(counts), stack), (8, sorted(stack)))

    def test_the_river_is_crossed_in_two_ways_of_seven_crossings(self):
        lines = output_of("river_crossing")
        self.assertEqual(lines[3], "back with the goat")
        self.assertEqual(lines[7:], ["2 ways take 7 crossings."])

    def test_the_bridge_is_crossed_in_17_minutes_by_sending_the_slowest_together(self):
        lines = output_of("bridge_and_torch")
        self.assertEqual(lines[2], "over: 5 and 10")
        self.assertEqual(lines[5:], ["17 minutes"])
