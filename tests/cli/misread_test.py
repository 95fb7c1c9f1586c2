"""Files that are easily taken for another level: each gets its own answer, or a warning or an error."""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from support.command import FEWEST, ROOT, CommandTest, fewest, fewest_json, posix_only

TEXT = Path(__file__).parent / "misread/text"
EDITORS = Path(__file__).parent / "misread/editors"


class Warnings(CommandTest):
    def assert_warns(self, words, *arguments, command="maze", **options):
        """Once on standard error and once in the JSON, and as an error under --strict."""
        done = fewest(command, *arguments, "--json", **options)
        said = [warning for warning in json.loads(done.stdout)["warnings"] if words in warning]
        self.assertEqual((len(said), done.stderr.count(words)), (1, 1), done.stderr)
        self.assertIn(said[0], done.stderr.splitlines())
        self.assertEqual(fewest(command, *arguments, "--strict", **options).returncode, 2)

    def assert_clean(self, length, *arguments, **options):
        done = fewest("maze", *arguments, "--strict", "--length-only", **options)
        self.assertEqual((done.stdout, done.stderr), (f"{length}\n", ""))

    def assert_refused(self, words, *arguments, **options):
        done = fewest("maze", *arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertIn(words, done.stderr)


class TextGrids(Warnings):
    def assert_undecided(self, words, *arguments, **options):
        for command in ("maze", "check"):
            done = fewest(command, *arguments, **options)
            self.assertEqual((done.returncode, done.stdout), (2, ""), done.stderr)
            refusal = done.stderr.partition("the answer depends on how the file is read: ")[2]
            self.assertIn(words, refusal)
            self.assertEqual(done.stderr.count(refusal), 1, "the guess is told as a warning too")

    def test_no_answer_rests_on_what_was_trimmed_and_the_advice_gives_one(self):
        for name, place, rule, length in (
            ("csv-empty-rows.csv", ":2:1:", "empty=floor", 3),
            ("csv-empty-last-column.csv", ":1:1:", "empty=floor", 6),
            ("uneven-indent.txt", ":3:2:", "space=wall", 5),
        ):
            self.assert_refused(f"{name}{place} the answer depends", TEXT / name)
            self.assert_undecided(f"--as '{rule}'", TEXT / name)
            self.assert_clean(length, TEXT / name, "--as", rule)
        self.assert_clean(-1, TEXT / "csv-empty-last-column.csv", "--as", "empty=wall")
        self.assert_refused("by what could be whole cells", stdin="0 . #\n  . . 1\n")

    def test_the_answer_is_given_where_both_readings_lead_to_it(self):
        for words, text, *options in (
            ("the empty cells at the edge", ",,,\n0,.,1,\n.,#,.\n,,,,,\n"),
            ("this row of empty cells", "0,.,1\n,,\n#,#,#\n"),
            ("indented otherwise", "###\n  0.1\n  ###\n"),
            ("a blank line parts", "0.1\n...\n\n###\n"),
            ("the columns' labels", "ABC\n0.1\n"),
            ("'w' stands where walls", "wwwww\nw0.1w\nwwwww\n"),
            ("'1' is read as another exit", "1..0.E", "--as", "E=exit"),
            ("every row begins with a space", " 0 1\n ###\n", "--as", "space=floor"),
        ):
            self.assert_warns(words, *options, stdin=text)
            self.assertEqual(fewest_json("maze", *options, stdin=text)["length"], 2)

    def test_no_answer_rests_on_what_may_be_no_part_of_the_maze(self):
        self.assert_undecided("remove the blank line", stdin="0#1\n.#.\n\n...\n")
        self.assert_undecided("every row begins with a space", "--as", "space=floor", stdin=" 0#\n ##\n 1#\n")
        self.assert_undecided("the columns' labels", stdin="abc\n0#1\n")
        self.assert_clean(4, stdin="2 3\nabc\n0#1\n")

    def test_a_replay_tells_a_guess_once(self):
        level = self.write("a.txt", "0#1\n.#.\n\n...\n")
        for moves, code in (("DDRRUU", 2), ("D", 1)):
            done = fewest("replay", level, moves)
            self.assertEqual((done.returncode, done.stderr.count("a blank line parts")), (code, 1))

    def test_rows_that_are_no_level_alone_are_one_maze(self):
        self.assertEqual(fewest_json("maze", stdin="0#.\n...\n\n..1\n")["length"], 4)

    def test_empty_cells_beyond_a_wall_cannot_matter(self):
        self.assert_clean(1, stdin=",,,,\n,#,#,#,#,\n,#,0,1,#,\n,#,#,#,#,\n,,,,\n")

    def test_labels_are_noticed_on_any_edge(self):
        self.assert_undecided("the columns' labels", TEXT / "csv-header-upper.csv")
        self.assert_undecided("the first column", stdin="a,0,.\nb,#,#\nc,1,.\n")
        self.assert_refused("the columns' labels", stdin=",1,2,3\n1,0,.,.\n2,#,#,1\n")
        self.assert_refused("the rows' labels", stdin="1 0..\n2 ##.\n3 1..\n")

    def test_a_blank_line_sets_a_title_apart(self):
        self.assert_warns("'Level1' is taken as a title", TEXT / "title-above-blank.txt")
        self.assertEqual(fewest_json("maze", TEXT / "title-above-blank.txt")["length"], 6)
        self.assertEqual(fewest_json("maze", stdin="0#1\n...\n\nEnd\n")["length"], 4)
        self.assert_refused("the file holds 3 levels", TEXT / "three-one-row-mazes.txt")

    def test_digits_and_letters_as_terrain_are_noticed(self):
        advice, named = "--as 0=floor --as 1=wall", ("--as", "0=floor", "--as", "1=wall")
        for name, rules, length in (
            ("bits-S-E.txt", ("--as", "S=start", "--as", "E=exit"), 6),
            ("numeric.csv", ("--as", "2=start", "--as", "3=exit"), -1),
        ):
            self.assert_undecided(advice, TEXT / name, *rules)
            self.assert_clean(length, TEXT / name, *rules, *named)
        self.assert_refused(advice, TEXT / "numeric.csv")
        self.assert_undecided("--as 'w=wall'", TEXT / "letters-as-walls.txt")
        self.assert_undecided("--as 'O=floor'", stdin="0OOO\nOO1O\n")
        self.assert_undecided("'0' is read as another start", "--as", "S=start", stdin="S.#0.1")
        self.assert_clean(2, "--as", "S=start", "--assume", "characters=standard", stdin="S.#0.1")

    def test_a_legend_names_every_letter(self):
        self.write("own.toml", 'version = 1\nrule = { char = "E", role = "exit" }')
        self.assert_undecided("does not name 'T'", "--legend", self.folder / "own.toml", stdin="0TE")
        self.assert_warns("does not name 't' and 'T'", TEXT / "legend-fallthrough/level.txt", command="check")
        level = self.write("level.txt", "0aA1")
        self.write("fewest.toml", 'version = 1\nspent = "a"')
        self.assertEqual(fewest("maze", level).stderr, "")
        self.write("fewest.toml", "version = 1\nstrict = true")
        self.assert_refused("does not name 'a' and 'A'", level)

    def test_the_goal_keys_says_when_it_leaves_copies(self):
        arguments = ("maze", TEXT / "every-key.txt", "--goal", "keys-then-exit")
        self.assertRegex(fewest(*arguments).stdout, "^3 moves to collect one of each key.*\n.*--spent")
        self.assertRegex(fewest(*arguments, "--spent", "g").stdout, "^9 moves to collect every key")

    def test_options_that_have_no_effect(self):
        self.assert_warns("--spent names 'l'", "--spent", "al", command="check", stdin="0bBB1")
        self.assert_warns("--have names 'n'", "--have", "none", stdin="0bBB1")
        self.assert_warns("'soft-lock:0,1' (--allow)", "--allow", "soft-lock:0,1", command="check", stdin="0.1")
        for name in ("a+b", "a:2"):
            self.assert_warns("as in 'needs:a and b'", "--as", f"D=door:{name}", stdin="Dab01")
            self.assert_refused("as in 'needs:a and b'", "--as", f"D=door:{name}", stdin="0abD1")

    def test_other_forms(self):
        self.assert_clean(40, TEXT / "markdown-table.txt")
        self.assert_clean(4, stdin="|   |   |   |\n|:-:|---|---|\n| 0 | # | 1 |\n| . | . | . |\n")
        self.assert_refused("a count of cases", TEXT / "count-line.txt")
        self.assert_refused("write commas in its place", stdin="0/./1\n")
        rules = ("🙂=start", "🚪=exit", "⬛️=wall", "⬜=floor")
        self.assert_clean(8, TEXT / "emoji-selector.txt", *(f"--as={rule}" for rule in rules))


class EditorsFiles(Warnings):
    def grid(self, name, *arguments):
        return fewest("inspect", EDITORS / name, *arguments).stdout.split("\n\n")[1].splitlines()

    def test_maps_are_read_as_their_editors_show_them(self):
        for name in ("project/defaults.tmx", "tileoffset.tmx", "wang.tmx", "groups.ldtk"):
            self.assert_clean(-1, EDITORS / name)
        self.assert_clean(5, EDITORS / "collection.tmx")
        self.assert_clean(2, EDITORS / "isoflip.tmx", "--as", "Belt=right")
        self.assertEqual(self.grid("tileoffset.tmx")[1], "#0.Pp1#")
        self.assertEqual(self.grid("capsule.tmx"), [".######.", "########", "########", ".######."])
        self.assertEqual(self.grid("member_ref.tmj", "--legend", EDITORS / "member_ref.toml")[1], "#0lL.1#")

    def test_what_is_left_out_or_ambiguous_is_said(self):
        self.assert_warns("class 'Gate' on layer 'Things', at x 3, y 0", EDITORS / "unmatched-gate.tmx")
        self.assert_warns("the layer 'Far' scrolls", EDITORS / "parallax.tmx")
        self.assert_clean(-1, EDITORS / "parallax.tmx", "--as", "Far=wall")
        self.assert_warns("is a text label", EDITORS / "text.tmx")
        self.assertEqual(self.grid("text.tmx")[1], "#0..P1#")

    def test_each_depth_is_a_part(self):
        reports = map(json.loads, fewest("check", EDITORS / "depth.ldtk", "--json").stdout.splitlines())
        self.assertEqual([report["level"] for report in reports], ["depth 0", "depth 1"])
        self.assert_refused("--level 'depth 0' or 'depth 1'", EDITORS / "depth.ldtk")


class Folders(CommandTest):
    def test_every_file_that_can_be_read_is_checked(self):
        done = fewest("check", "folder", cwd=TEXT)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(
            done.stdout.splitlines()[-6:],
            [
                "5 levels: 1 fine and 4 with faults",
                "  fault      no way  folder/broken.csv (unsolvable)",
                "  fault      no way  folder/broken.json (unsolvable)",
                "  fault      no way  folder/license_room.txt (unsolvable)",
                "  fine     40 moves  folder/ok.txt",
                "  fault      no way  folder/titled.txt (unsolvable and 3 warnings)",
            ],
        )

    def test_any_other_file_is_listed(self):
        shutil.copytree(EDITORS / "with-backup", self.folder, dirs_exist_ok=True)
        layers = '<objectgroup name="input_Walls"/><objectgroup name="output_Walls"/>'
        others = {
            "rules/walls.tmx": f'<map width="1" height="1" tilewidth="8" tileheight="8">{layers}</map>',
            "rules.txt": "rules/walls.tmx\n",
            "old.txt~": "0#1",
            ".draft.txt": "0#1",
            "scores.csv": "name,score\nKim,10\n",
            "tiles.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        }
        for name, contents in others.items():
            self.write(name, contents)
        text, as_json = fewest("check", self.folder), fewest("check", self.folder, "--json")
        self.assertEqual((text.returncode, len(as_json.stdout.splitlines())), (0, 1))
        for listing in (text.stdout, as_json.stderr):
            self.assertIn("7 files were passed over", listing)
            for name in (*others, "world/backups"):
                self.assertIn(f"{self.folder / name}: ", listing)

    def test_a_shared_setting_is_idle_only_if_no_level_uses_it(self):
        rules = ", ".join(f'{{ char = "{char}", role = "floor" }}' for char in "*+")
        self.write("fewest.toml", f'version = 1\nallow = ["soft-lock", "unsolvable"]\nrule = [{rules}]')
        self.write("a.txt", "1*0→.")
        self.write("b.txt", "0.1")
        done = fewest("check", self.folder, "--json")
        first, last = map(json.loads, done.stdout.splitlines())
        self.assertNotIn("warnings", first)
        self.assertRegex("\n".join(last["warnings"]), r"^.*allowance 'unsolvable'.*\n.*char '\+'.*$")
        self.assertEqual((done.returncode, done.stderr.count("warning")), (0, 2))
        self.assertEqual(fewest("check", self.folder, "--strict").returncode, 2)


class StarterLegend(CommandTest):
    def legend_for(self, *paths):
        done = fewest("inspect", *paths, "--write-legend")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.write("starter.toml", done.stdout)

    def test_likely_roles_and_pairings_are_filled_in(self):
        for level, length in (
            (EDITORS / "keytype-property.tmx", 28),
            (EDITORS / "gate-class.tmx", 28),
            (ROOT / "examples/editors/cellar.tmx", 28),
            (EDITORS / "groups.ldtk", -1),
            (TEXT / "letters-as-walls.txt", -1),
            (TEXT / "bits-S-E.txt", 6),
            (self.write("own.txt", "*****\n*S k*\n*K***\n*E***\n"), 6),
        ):
            # The cellar's barrel has no likely role, and lies on the route.
            barrel = ["--as", "Barrel=ignore"] if "Barrel" in level.read_text() else []
            done = fewest("maze", level, "--legend", self.legend_for(level), *barrel, "--strict", "--length-only")
            self.assertEqual((done.stdout, done.stderr), (f"{length}\n", ""), level)

    def test_a_class_of_many_things_is_split_by_its_type(self):
        things = [("Item", "type", "KeyA"), ("Item", "type", "Gold"), ("Player", "hp", "3")]
        things += [("Door", "lockedWith", "KeyA"), ("Exit", "to", "town")]
        objects = "".join(
            f'<object id="{x + 1}" class="{kind}" x="{x}" y="0" width="1" height="1"><properties>'
            f'<property name="{name}" value="{value}"/></properties></object>'
            for x, (kind, name, value) in enumerate(things)
        )
        size = 'orientation="orthogonal" width="5" height="1" tilewidth="1" tileheight="1"'
        level = self.write("items.tmx", f"<map {size}><objectgroup>{objects}</objectgroup></map>")
        legend = self.legend_for(level)
        self.assertIn('# class = "Item"\n# property.type = "Gold"\n# role = "?"', legend.read_text())
        self.assertEqual(fewest("maze", level, "--legend", legend, "--length-only").stdout, "6\n")

    def test_linked_things_have_rules_of_their_own(self):
        legend = self.legend_for(ROOT / "examples/editors/tower/tower.ldtk").read_text()
        self.assertIn('entity = "Gate"\nlink = "opens"\nrole = "door"', legend)
        self.assertIn('# entity = "Lever"\n# link = "opens"\n# role = "?"', legend)

    def test_an_unknown_thing_is_a_rule_to_fill_in_whatever_its_name(self):
        cellar = (ROOT / "examples/editors/cellar.tmx").read_text()
        level = self.write("odd.tmx", cellar.replace("Barrel", "a*&quot;{&#10;\\b"))
        legend = self.legend_for(level, self.write("level.txt", "0%1"))
        lines = legend.read_text().splitlines(keepends=True)
        lines = [line.removeprefix("# ") if " = " in line or "[[" in line else line for line in lines]
        legend.write_text("".join(lines).replace('"?"', '"ignore"'))
        self.assertNotIn("no rule matched", fewest("inspect", level, "--legend", legend, "--strict").stdout)
        self.assertEqual(fewest_json("maze", self.folder / "level.txt", "--legend", legend)["length"], 2)


class Streams(CommandTest):
    def test_a_dash_puts_the_picture_on_standard_output(self):
        for arguments in (["maze"], ["check"], ["jugs", 3, 5, "--any", 4]):
            done = fewest(*arguments, "--svg", "-", stdin="0.1", cwd=self.folder)
            self.assertTrue(ElementTree.fromstring(done.stdout).tag.endswith("svg"))
            self.assertEqual(fewest(*arguments, "--svg", "-", "--json", stdin="0.1").returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [])

    @posix_only
    def test_ctrl_c_while_waiting_for_input_exits_3(self):
        for command in ("maze", "check"):
            with subprocess.Popen([FEWEST, command], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                # A pipe holds less than this, so the command is reading when the write returns.
                os.write(process.stdin.fileno(), b"\n" * (1 << 21))
                while process.poll() is None:
                    process.send_signal(signal.SIGINT)
                    try:
                        process.wait(0.05)
                    except subprocess.TimeoutExpired:
                        continue
                self.assertEqual(process.returncode, 3)
                self.assertIn(b"interrupted", process.stderr.read())
