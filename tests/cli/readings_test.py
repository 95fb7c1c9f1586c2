"""An editor's file with several fair readings is answered only if they agree, or the user settles it."""

import json
import re
import shlex
from pathlib import Path

from support.command import CommandTest, fewest
from support.editor_files import at, tiled_map

EDITORS = Path(__file__).parent / "misread/editors"
TILES = '<tile id="0" type="wall"/>'


def tmx(rows, objects, tileset=TILES, layer=""):
    """Its digits are tiles, from 1. The start is at x 0, y 0, and the exit at the end of that row."""
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return (
        f'<map {size} tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" name="set" tilewidth="16" tileheight="16">{tileset}</tileset>'
        f'<layer name="Tiles" {size} {layer}><data encoding="csv">{",".join("".join(rows))}</data></layer>'
        f'<objectgroup name="Things">{box("start", 0)}{box("exit", len(rows[0]) - 1)}{objects}</objectgroup></map>'
    )


def box(kind, x, y=0, more=""):
    return f'<object type="{kind}" x="{16 * x}" y="{16 * y}" width="16" height="16" {more}/>'


def listing(level, name, *values):
    """The map, with a list as the value of each property that has the value `name`."""
    items = json.dumps([{"type": "string", "value": value} for value in values])
    return level.replace(f'"type": "string", "value": "{name}"', f'"type": "list", "value": {items}')


class Readings(CommandTest):
    def path(self, level):
        return level if isinstance(level, Path) else self.write("level", level)

    def assert_agree(self, length, level, *options):
        done = fewest("maze", self.path(level), "--length-only", *options)
        self.assertEqual(done.stdout, f"{length}\n", done.stderr)
        self.assertIn("warning", done.stderr)

    def assert_settled(self, lengths, level, *options):
        """It is refused, and each option that the refusal offers gives its own length."""
        for command in ("check", "maze"):
            done = fewest(command, self.path(level), *options)
            self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
        refusal = done.stderr.splitlines()[-1]
        answers = {}
        for offer in re.findall(r"--(?:assume|as) (?:'[^']*'|[\w=]+)", refusal):
            words = shlex.split(offer)
            done = fewest("maze", self.path(level), "--length-only", *options, *words)
            answers[words[1]] = int(done.stdout) if done.stdout else None
        self.assertEqual(answers, lengths, refusal)


class Keys(Readings):
    def test_a_property_tells_them_apart(self):
        self.assert_settled({"keys=keyType": 28, "keys=plain": 16}, EDITORS / "keytype-property.tmx")
        things = at("key", 1, kind="a"), at("key", 2, kind="b"), at("door", 3, kind="a"), at("door", 4, kind="b")
        self.assert_agree(5, tiled_map(6, 1, at("start", 0), *things, at("exit", 5)))

    def test_only_one_of_the_two_has_a_colour(self):
        level = tiled_map(4, 1, at("start", 0), at("key", 1, fits="red"), at("door", 2, color="red"), at("exit", 3))
        self.assert_settled({"keys=fits": 3, "keys=plain": -1}, level)

    def test_only_their_pictures_differ(self):
        kinds = "".join(f'<tile id="{n}" type="{kind}"/>' for n, kind in enumerate(("key", "key", "door", "door")))
        self.assert_settled({"keys=plain": 5}, tmx(["012340"], "", kinds))
        self.assert_agree(5, tmx(["000000", "012340"], "", kinds))

    def test_their_names_tell_them_apart(self):
        names = ("key", "Red key"), ("door", "Red door"), ("door", "Blue door")
        level = tmx(["00000"], "".join(box(kind, x, more=f'name="{name}"') for x, (kind, name) in enumerate(names, 1)))
        self.assert_settled({"keys=name": -1, "keys=plain": 4}, level)
        self.write("fewest.toml", fewest("inspect", self.path(level), "--write-legend").stdout)
        self.assert_settled({"keys=name": -1, "keys=plain": 4}, level)

    def test_a_legend_settles_it_for_a_game(self):
        self.write("fewest.toml", 'version = 1\nassume = ["keys=keyType"]')
        level = self.write("level", (EDITORS / "keytype-property.tmx").read_text())
        done = fewest("maze", level, "--length-only", "--strict", "--as", "Barrel=ignore")
        self.assertEqual((done.stdout, done.stderr), ("28\n", ""))

    def test_a_key_that_no_rule_matched(self):
        things = at("start", 0), at("GoldKey", 1), at("exit", 3)
        self.assert_settled({"GoldKey=ignore": -1}, tiled_map(4, 1, *things, at("door", 2)))
        self.assert_agree(3, tiled_map(4, 1, *things))
        self.assert_settled({"GoldKey=ignore": 2}, tiled_map(4, 1, *things, at("key", 2)), "--goal", "keys")


class Lists(Readings):
    def corridor(self, *things):
        return tiled_map(len(things) + 2, 1, at("start", 0), *things, at("exit", len(things) + 1))

    def test_a_door_with_two_colours(self):
        self.assert_settled({"lists=all": -1, "lists=any": 4, "lists=first": 4}, EDITORS / "list.tmx")
        both = self.corridor(at("key", 1, color="red"), at("key", 2, color="blue"), at("door", 3, color="?"))
        self.assert_agree(4, listing(both, "?", "red", "blue"))
        one = listing(self.corridor(at("key", 1, color="blue"), at("door", 2, color="?")), "?", "red", "blue")
        self.assert_settled({"lists=all": -1, "lists=any": 3, "lists=first": -1}, one)

    def test_a_key_with_two_colours(self):
        level = self.corridor(at("key", 1, color="?"), at("door", 2, color="red"), at("door", 3, color="blue"))
        self.assert_settled({"lists=all": 4, "lists=any": 4, "lists=first": -1}, listing(level, "?", "red", "blue"))

    def test_two_colours_in_one_word(self):
        keys = at("key", 1, color="red"), at("key", 2, color="blue")
        self.assert_settled({}, self.corridor(*keys, at("door", 3, color="red,blue")))
        self.assert_settled({}, self.corridor(at("key", 1, color="red,blue"), at("door", 2, color="red")))


class Places(Readings):
    def test_a_thing_on_a_wall(self):
        level = tmx(["00100"], box("gem", 2))
        lengths = {"overlaps=rules": 4, "overlaps=things": 4, "overlaps=walls": -1}
        self.assert_settled(lengths, level, "--as", "gem=key")
        self.assert_settled(lengths | {"overlaps=rules": -1}, level, "--as", "wall=wall", "--as", "gem=key")
        self.assert_agree(4, tmx(["00000", "00100"], box("gem", 2, 1)), "--as", "gem=key")

    def test_a_replay_that_only_one_reading_bars(self):
        level = self.path(tmx(["00100"], box("gem", 2))), "--as", "gem=key"
        self.assertEqual(fewest("replay", *level, "R").returncode, 1)
        self.assertEqual(fewest("replay", *level, "RRR").returncode, 2)
        self.assertEqual(fewest("replay", *level, "RRR", "--assume", "overlaps=things").returncode, 1)

    def test_ice_that_is_painted_under_the_walls(self):
        level = tmx(["00100"], box("pond", 2))
        lengths = {"overlaps=rules": 3, "overlaps=things": 3, "overlaps=walls": -1}
        self.assert_settled(lengths, level, "--as", "pond=ice")
        done = fewest("maze", self.path(level), "--length-only", "--as", "wall=wall", "--as", "pond=ice")
        self.assertEqual((done.stdout, done.stderr), ("-1\n", ""))

    def test_a_wall_between_two_cells(self):
        self.assert_settled({"shapes=centres": 4, "shapes=touched": -1}, tmx(["00000"] * 2, box("wall", 2, 0.6)))
        self.assert_agree(4, tmx(["00000"] * 3, box("wall", 2, 1.4)))

    def test_tiles_that_are_drawn_elsewhere(self):
        lengths = {"offsets=stored": 6, "offsets=drawn": 4}
        self.assert_settled(lengths, tmx(["00100", "00000"], "", layer='offsety="9"'))
        self.assert_settled(lengths, tmx(["00100", "00000"], "", '<tileoffset x="0" y="16"/>' + TILES))

    def test_one_corner_of_rock_is_floor(self):
        self.assertEqual(fewest("maze", EDITORS / "terrain-edge.tmx", "--length-only").stdout, "2\n")
        self.assertEqual(fewest("check", EDITORS / "terrain-edge.tmx").returncode, 0)

    def test_tiles_that_may_be_walls_are_not_crossed_in_silence(self):
        for rows, is_crossed in ((["11211", "11211"], True), (["11111", "11211"], False)):
            done = fewest("maze", self.path(tmx(rows, "", tileset="")), "--length-only")
            self.assertEqual("a tile of 'Tiles' at x 2, y 0" in done.stderr, is_crossed)

    def test_a_stage_that_cannot_be_won(self):
        done = fewest("check", EDITORS / "two-stages.ldtk", "--strict", "--json")
        verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
        self.assertEqual((done.returncode, verdicts), (1, ["fine", "fault"]))


class Roles(CommandTest):
    def maze(self, grid, options):
        return fewest("maze", "--length-only", *shlex.split(options), stdin=grid)

    def test_a_character_has_all_the_roles_that_it_is_given(self):
        crates = "--as $=crate --as _=plate:t --goal 'all t'"
        for both in ("--as *=crate --as *=plate:t", "--as *=plate:T --as *=crate --as *=crate"):
            self.assertEqual(self.maze("0$_\n*##\n", f"{crates} {both}").stdout, "1\n")
        self.assertEqual(self.maze("0*.A1", "--as *=ice --as *=key:a").stdout, "3\n")
        self.assertEqual(self.maze("a0*", "--as *=exit --as *=door:a").stdout, "3\n")

    def test_a_start_on_ice(self):
        done = fewest("check", "--json", "--as", "~=ice", "--as", "0=start", "--as", "0=ice", stdin="#~0~#\n##1##\n")
        self.assertEqual(json.loads(done.stdout)["soft_lock"]["length"], 1)

    def test_a_legend_lists_them(self):
        head = 'version = 1\ngoal = "all tile and exit"\n'
        legend = self.write("a.toml", head + 'rule = { char = "o", role = ["crumble", "key:tile"] }')
        self.assertEqual(fewest("maze", "--length-only", "--legend", legend, stdin="o0o1").stdout, "4\n")
        self.write("a.toml", head + 'rule = [{ char = "o", role = "crumble" }, { char = "o", role = "key:tile" }]')
        self.assertIn('role = ["crumble", "key:tile"]', fewest("maze", "--legend", legend, stdin="o0o1").stderr)

    def test_roles_that_cannot_share_a_cell_are_refused(self):
        for what in ("*", "at:1,0"):
            for one, other in (("wall", "floor"), ("ice", "crumble"), ("key:a", "door:a"), ("crate", "hole")):
                done = self.maze("0*1" if what == "*" else "0.1", f"--as {what}={one} --as {what}={other}")
                self.assertEqual(done.returncode, 2)
                self.assertIn(f"'{one}' and '{other}' cannot share a cell", done.stderr)


class Goals(CommandTest):
    def test_one_that_holds_because_it_names_nothing_is_refused(self):
        for goal in ("all c", "keys", "not c", "0 c", "all c or exit", "all b", "not a and all c"):
            for command in ("maze", "check"):
                done = fewest(command, "--goal", goal, stdin="0B#1" if goal == "keys" else "0aB#1")
                self.assertEqual(done.returncode, 2, goal)
                self.assertIn("holds at the start", done.stderr)

    def test_any_other_is_answered(self):
        for goal, length in (("not a", 0), ("all c and exit", 2), ("c or exit", 2), ("all c and a", 1)):
            self.assertEqual(fewest("maze", "--length-only", "--goal", goal, stdin="0a1").stdout, f"{length}\n")
        self.assertEqual(fewest("maze", "--length-only", "--goal", "keys-then-exit", stdin="0.1").stdout, "2\n")
