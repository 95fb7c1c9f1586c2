"""Levels that mix their rules, and have far too many states to list."""

from support.command import ROOT, CommandTest, fewest_json

SLOW = ROOT / "tests/cli/slow"
CRATE = "--as=$=crate"
LITTLE_MEMORY = "--max-memory=40M"


class MixedRules(CommandTest):
    def test_crates_that_need_not_be_touched_cost_few_states(self):
        self.assertEqual(fewest_json("maze", SLOW / "five-crates.txt", CRATE, LITTLE_MEMORY)["length"], 32)

    def test_coins_among_crates_are_collected_by_the_shortest_tour(self):
        found = fewest_json("maze", SLOW / "coincrate.txt", CRATE, "--goal=all o and exit", LITTLE_MEMORY)
        self.assertEqual(found["length"], 112)

    def test_a_key_behind_one_crumbling_cell_is_proved_to_be_of_no_use(self):
        field = ["0" + ".:" * 8, *([":." * 8 + ":", ".:" * 8 + "."] * 6)]
        level = "\n".join([*field, "#:" + "#" * 14 + "A", "#a" + "#" * 14 + "1"]) + "\n"
        found = fewest_json("maze", "--as=:=crumble", LITTLE_MEMORY, stdin=level)
        self.assertEqual(found["outcome"], "unsolvable")
