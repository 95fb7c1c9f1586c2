"""`game`, and `check`, `inspect` and `replay` on a game."""

import csv
import json
import subprocess
import unittest
from xml.etree import ElementTree

from support.command import DATA, FEWEST, ROOT, CommandTest, fewest, fewest_json

GAMES = ROOT / "examples/games"
COLOURS = (GAMES / "colours.txt").read_text()
PUSH = "[ > Player | Crate ] -> [ > Player | > Crate ]"
PUSH_LINE = COLOURS.splitlines().index(PUSH) + 1
PUZZLESCRIPT = DATA / "puzzlescript"


def colours(*levels, rules=""):
    """The example, with other levels and more rules."""
    head = COLOURS[: COLOURS.index("#######")].replace(PUSH, f"{PUSH}\n{rules}")
    return head + "\n\n".join(levels) + "\n"


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


class Game(CommandTest):
    def test_each_example_is_solved_by_inputs_that_replay(self):
        lengths = {"colours": [7, 14], "gravity": [6], "latch": [8, 10], "mirror": [3, 7], "patrol": [16]}
        for name, expected in lengths.items():
            path = GAMES / f"{name}.txt"
            answers = lines_of(fewest("game", path, "--json"))
            self.assertEqual([answer["length"] for answer in answers], expected, name)
            for answer in answers:
                replayed = fewest_json("replay", path, answer["inputs"], "--level", answer["level"])
                self.assertEqual((replayed["won"], replayed["played"]), (True, answer["length"]))

    def test_the_table_has_every_level_and_the_worst_exit_code(self):
        game = colours("#PR1#", "#P1R#")
        done = fewest("game", stdin=game)
        self.assertEqual((done.returncode, done.stdout.split()), (1, "level 1 1 move R level 2 cannot be won".split()))
        self.assertEqual(fewest("game", "--length-only", stdin=game).stdout, "1\n-1\n")
        self.assertEqual(fewest("game", "--level", 1, stdin=game).returncode, 0)

    def test_the_count(self):
        self.assertEqual(fewest_json("game", "--count", stdin=colours("P...\n..R1"))["count"], "2")
        self.assertEqual(fewest_json("game", "--count", stdin=colours("P1R"))["count"], "0")

    def test_a_cell_that_the_legend_cannot_draw_gets_a_character_and_a_key(self):
        shown = fewest("game", stdin=colours("#P2R1#")).stdout
        self.assertIn("a = Player and BlueSpot", fewest("replay", "-", "R", stdin=colours("#P2R1#")).stdout)
        self.assertIn("#.2P*#", shown)

    def test_chance_that_bears_refuses_its_level_and_no_other(self):
        game = colours("#PB.2#", "#PR1#", rules="[ stationary Blue ] -> [ randomdir Blue ]")
        done = fewest("game", "--json", stdin=game)
        self.assertEqual((done.returncode, [line["outcome"] for line in lines_of(done)]), (2, ["error", "solved"]))
        self.assertIn(f"<stdin>:{PUSH_LINE + 1}: ", done.stderr)
        self.assertEqual(fewest("replay", "-", "L", "--level", 1, stdin=game).returncode, 2)

    def test_a_limit_leaves_the_answer_unknown(self):
        room = "\n".join(["P" + "." * 11, *[".R.B.R.B....", "." * 12] * 3, "121212121212"])
        done = fewest("game", "--json", "--max-memory", "300K", stdin=colours(room))
        self.assertEqual((done.returncode, lines_of(done)[0]["limit"]), (3, "memory"))

    def test_errors_name_the_line_and_the_other_command(self):
        for words, given, expected in (
            (["game"], colours("P", rules="[ Ghost ] -> [ ]"), f"<stdin>:{PUSH_LINE + 1}: "),
            (["maze"], COLOURS, "'fewest game'"),
            (["game"], "0.1\n", "'fewest maze'"),
            (["game", "--level", 3], COLOURS, "from 1 to 2"),
            (["game", "--svg", "-"], COLOURS, "--level"),
            (["check", "--spent", "all"], COLOURS, "--spent is for mazes"),
            (["game"], colours(), "no level"),
            (["game", "--level", 3, "--lang", "ko"], COLOURS, "레벨이 없습니다"),
        ):
            done = fewest(*words, stdin=given)
            self.assertEqual((done.returncode, done.stdout), (2, ""), words)
            self.assertIn(expected, done.stderr)

    def test_a_level_with_too_many_cells_for_its_objects_is_an_error(self):
        names = [f"Thing{number}" for number in range(300)]
        objects = "".join(f"{name}\nred\n\n" for name in ["Background .", "Player P", *names])
        rules = f"OBJECTS\n\n{objects}LEGEND\nSOUNDS\nCOLLISIONLAYERS\nBackground\nPlayer, {', '.join(names)}\n"
        level = "P" + "." * 499 + "\n" + ("." * 500 + "\n") * 479
        done = fewest("game", self.write("large.txt", f"{rules}RULES\nWINCONDITIONS\nLEVELS\n{level}"))
        self.assertEqual(done.returncode, 2)
        self.assertIn("211920 cells at most", done.stderr.replace(",", ""))

    def test_the_picture_has_the_sprites_and_keeps_the_title_as_text(self):
        game = COLOURS.replace("title Colours", "title <b>&</b>")
        for command in ("game", "check"):
            picture = ElementTree.fromstring(fewest(command, "--level", 2, "--svg", "-", stdin=game).stdout)
            titles = [title.text for title in picture.iter("{http://www.w3.org/2000/svg}title")]
            self.assertLessEqual({"<b>&</b>, level 2", "Player", "RedSpot"}, set(titles))

    def test_inspect_tells_decoration_and_rules_that_never_fire(self):
        game = colours("#PR1#", rules="late [ Player no RedSpot ] -> [ Player BlueSpot ]\n[ Blue ] -> [ ]")
        shown = fewest("inspect", stdin=game.replace("all Blue on BlueSpot", "")).stdout
        self.assertRegex(shown, r"Player BlueSpot \]  \(decoration\)\n.*\[ \]  \(never fires\)")
        self.assertIn(f"{PUSH}\n", shown)
        self.assertIn("#PR1#", shown)


class Check(CommandTest):
    LATCH = GAMES / "latch.txt"

    def test_a_soft_lock_is_a_note_unless_it_is_denied(self):
        game = colours("#######\n#PR.1.#\n#.....#\n#######")
        report = fewest_json("check", stdin=game)
        self.assertEqual((report["verdict"], report["length"], report["soft_lock"]["length"]), ("fine", 2, 5))
        self.assertEqual(fewest("check", "--deny", "soft-lock", stdin=game).returncode, 1)
        self.assertIsNone(fewest_json("check", stdin=colours("#PR1#"))["soft_lock"])

    def test_a_rule_can_be_bypassed_denied_and_allowed_by_its_line(self):
        first, second = (
            {finding["line"]: finding for finding in report["findings"] if finding["name"] == "bypassable-rule"}
            for report in lines_of(fewest("check", self.LATCH, "--json"))
        )
        self.assertEqual((len(first), len(second)), (0, 3))
        for finding in second.values():
            self.assertEqual(fewest("replay", self.LATCH, finding["inputs"], "--level", 2).returncode, 0)
        denied = ["check", self.LATCH, "--deny", "bypassable-rule", *(f"--allow=bypassable-rule:{n}" for n in second)]
        self.assertEqual([fewest(*words).returncode for words in (denied, denied[:-1])], [0, 1])

    def test_the_verdict_comes_before_a_slow_question_is_answered(self):
        room = "\n".join(["." * 12, ".P1" + "." * 9, *["." * 12, "....B.B.B..."] * 4, "." * 12])
        game = colours(room).replace("all Red on RedSpot", "all Player on RedSpot").replace("all Blue on BlueSpot", "")
        path = self.write("room.txt", game)
        for denied, verdict in (("unreachable", "has no fault"), ("bypassable-rule", "has a fault")):
            words = [FEWEST, "check", path, "--exhaustive", "--deny", denied, "--max-memory=500M"]
            with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
                first = run.stderr.readline()
                run.kill()
            self.assertIn(f"level 1: {verdict}", first)

    def test_a_folder_may_hold_games_and_mazes(self):
        self.write("all/a.txt", "0.1\n")
        self.write("all/b.pzl", colours("#PR1#", "#P1R#"))
        self.write("all/rules.txt", colours())
        done = fewest("check", self.folder / "all", "--json", "--deny", "unreachable", "--spent", "all")
        verdicts = [line["verdict"] for line in lines_of(done)]
        self.assertEqual((done.returncode, verdicts), (1, ["fine", "fine", "fault"]))
        self.write("all/c.txt", colours("P", rules="[ Ghost ] -> [ ]"))
        self.assertEqual(fewest("check", self.folder / "all").returncode, 2)


class Replay(CommandTest):
    def test_the_board_of_a_game(self):
        done = fewest("replay", "-", "r 2L", "--json", stdin=colours("PR1"))
        board = [[["background"], ["background", "player"], ["background", "red", "redspot"]]]
        self.assertEqual((done.returncode, lines_of(done)[0]["played"], lines_of(done)[0]["board"]), (0, 1, board))
        self.assertEqual(fewest("replay", "-", "L", stdin=colours("PR1")).returncode, 1)

    def test_a_very_long_play_is_drawn_to_its_end(self):
        done = fewest("replay", "-", "130000(LR) R", stdin=colours(".PR1"))
        self.assertEqual(done.stdout.split()[-4:], ["moves", "1-260001", ".PR1", "..P*"])

    def test_the_forms_of_moves(self):
        level = self.write("level.txt", "0.....\n.....1\n")
        for moves in ("RRRRRD", "rrrrrd", "5R, d", "2(2r)rd", "0U5rd"):
            self.assertEqual(fewest_json("replay", level, moves)["played"], 6, moves)
        self.assertEqual(fewest("replay", level, "-", stdin="\ufeff5R\r\nD\r\n").returncode, 0)
        for moves, expected in (("RRX", "MOVES:1:3"), ("R3", "count"), ("(R", "bracket"), ("99999999R", "more than")):
            done = fewest("replay", level, moves)
            self.assertEqual(done.returncode, 2, moves)
            self.assertIn(expected, done.stderr)

    def test_another_walker(self):
        self.assertEqual(fewest("replay", "-", "R @1 2R", stdin="0a#0A1").returncode, 0)
        self.assertEqual(fewest("replay", "-", "@2 R", stdin="0a#0A1").returncode, 2)

    def test_a_barred_move_is_named_with_its_cause(self):
        for level, cause in (
            ("0.#1", "wall"), ("0.A1", "door A is shut"), ("0.←1", "one-way"), ("0.◌1", "hole"), ("0.▣#1", "crate"),
            ("0.❄◌1", "slide"), ("0.\n#1", "grid ends"),
        ):  # fmt: skip
            done = fewest("replay", "-", "RRR", "--json", stdin=level)
            (report,) = lines_of(done)
            self.assertEqual((done.returncode, report["won"], report["played"], report["barred"]), (1, False, 1, 2))
            self.assertIn(cause, report["message"])


@unittest.skipUnless(PUZZLESCRIPT.is_dir(), "needs the outside data")
class KnownValues(CommandTest):
    def test_the_shortest_way_to_get_stuck(self):
        with open(PUZZLESCRIPT / "optima.tsv", newline="") as table:
            rows = [row for row in csv.DictReader(table, delimiter="\t") if row["stuck"] != "?"]
        self.assertTrue(rows)
        for row in rows:
            report = fewest_json("check", PUZZLESCRIPT / "demos" / row["game"], "--level", row["level"])
            stuck = report.get("soft_lock")
            got = str(report.get("length", -1)), str(stuck["length"]) if stuck else "none"
            self.assertEqual(got, (row["fewest"], row["stuck"]), row)
