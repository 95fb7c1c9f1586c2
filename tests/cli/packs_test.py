"""Levels in packs, under a game's own rules, and their pars."""

import json
import re

from support.command import ROOT, CommandTest, fewest
from support.editor_files import at, ldtk_level, ldtk_project

COLOURS = ROOT / "examples/games/colours.txt"
NUMBERS = ("--as", "0=floor", "--as", "10=wall", "--as=-1=start", "--as", "3=exit")


class PackTest(CommandTest):
    def check(self, *arguments, code=0):
        done = fewest("check", *arguments, "--json")
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def lengths(self, name, text, *options):
        return [level["length"] for level in self.check(self.write(name, text), *options)]

    def assert_refused(self, words, name, text, *options):
        done = fewest("check", self.write(name, text), *options)
        self.assertEqual(done.returncode, 2, done.stdout)
        self.assertIn(words, done.stderr)


class Packs(PackTest):
    def test_each_way_to_write_strings_gives_the_same_levels(self):
        for name, text in {
            "blank.txt": "0#1\n...\n\n0.1\n###\n",
            "titles.txt": "Level 1\n0#1\n...\nLevel 2\n0.1\n###\n",
            "comments.txt": "; 1\r\n\r\n0#1\r\n...\r\n\r\n; 2\r\n0.1\r\n###\r\n",
            "lists.json": '[["0#1", "..."], ["0.1", "###"]]',
            "deep.json": '{"a": {"levels": [{"map": "0#1\\n..."}, {"map": "0.1\\n###"}]}}',
            "flat.json": '{"levels": [{"width": 3, "map": "0#1..."}, {"map": "0.1###", "width": 3}]}',
            "a.js": "// it's\nr = /['[]/, a = [`\n  0#1\n  ...\n`, /* ['0'] */ ['0.1'.split(''), '###'.split('')]];",
            "a.ts": 'const a: string[][] = [["0#1", "..."], ["0.1", "###"]];',
            "a.py": '# ["0.1", "..."]\nA = """\\\n0#1\n...\n"""\nB = [list("0.1"), list("###")]\n',
            "a.gd": 'var a = [["0#1", "..."], ["0.1", "###"]] # it\'s',
            "a.java": "class A { String a = \"0#1\\n\" + \"...\\n\"; char[][] b = {{'0','.','1'}, {'#','#','#'}}; }",
            "a.cs": 'var a = @"0#1\n..."; var b = new string[] { "0.1", "###" };',
            "a.cpp": '#include <a>\nauto a = R"(\n0#1\n...\n)";\nconst char* b[2] = {"0.1", "###"};',
            "a.lua": '--[[ {"0.1", "..."} ]]\nreturn { [[\n0#1\n...\n]], {"0.1", "###"} }',
            "flats.json": '{"width": 3, "levels": ["0#1...", "0.1###"]}',
            "b.js": 'function f() { return /["(]/ }\na = [[..."0#1"], Array.from("...")], b = ["0.1", "###"]',
            "b.ts": 'a = ["0#1" as Row, "..." as Row], b = ["0.1", "###"] as const',
            "b.py": 'a = [b"0#1", f"..."]\nb = [["0.1"], ["###"]]',
            "c.py": 'a = "0#1\\n...\\n"\n\n"""\n0.1\n###\n"""',
            "b.java": 'a = String.join("\\n", "0#1", "..."); b = List.of("0.1", "###");',
            "c.java": 'a = "0#1" + "\\n" + "..." + "\\n" + "\\n" + "0.1" + "\\n" + "###";',
            "b.cs": "a = new[] {new char[3] {'0','#','1'}, new char[3] {'.','.','.'}}; b = $\"0.1\\n###\";",
            "b.cpp": 'auto a = L"0#1\\n" L"...\\n"; auto b = {"0.1"sv, u8"###"sv};',
            "b.c": 'char* a[] = {"0#1", "...", NULL}; char b[2][4] = {{"0.1"}, {"###"}};',
            "c.cpp": "Rows a{{ {{'0','#','1'}}, {{'.','.','.'}} }}; Rows b{\"0.1\", \"###\"};",
            "b.lua": 'return {{"0#1"; "...";}; {"0.1", "###"}}',
        }.items():
            with self.subTest(name):
                self.assertEqual(self.lengths(name, text), [4, 2])

    def test_a_tile_is_any_number_or_word(self):
        for name, text in {
            "a.py": "STEPS = [(0, 1), (-1, 0)]\nA = [[-1, 10, 3], [0, 0, 0]]",
            "a.json": '{"width": 3, "height": 2, "data": [-1, 10, 3, 0, 0, 0]}',
            "a.csv": "-1,10,3\n0,0,0\n",
        }.items():
            with self.subTest(name):
                self.assertEqual(self.lengths(name, text, *NUMBERS), [4])
        self.write(
            "fewest.toml", 'version = 1\nrule = [{word = "me", role = "start"}, {word = "T.ROCK", role = "wall"}]'
        )
        self.assertEqual(self.lengths("b.js", 'a = [["me", T.ROCK, 1], [".", ".", "."]]'), [4])

    def test_levels_have_their_names_and_findings_their_lines(self):
        path = self.write("a.json", '[\n{"title": "Hall", "rows": ["0.1"]},\n{"rows": [\n"..#1",\n"0.##"]}]')
        first, second = self.check(path, code=1)
        self.assertEqual([(one["level"], one["line"]) for one in (first, second)], [("Hall", 2), ("2", 4)])
        self.assertEqual((second["findings"][0]["name"], second["findings"][0]["line"]), ("unsolvable", 5))
        for choice in ("hall", "1"):
            self.assertEqual(fewest("maze", path, "--level", choice, "--length-only").stdout, "2\n")
        self.assertEqual(fewest("replay", path, "RR", "--level", "Hall").returncode, 0)
        self.assertIn("holds 2 levels", fewest("maze", path).stderr)

    def test_a_chosen_level_shares_its_rules_with_the_rest_of_the_pack(self):
        path = self.write("a.json", '[["0.1", "..."], ["0.?", "0.1"], ["0~1", "..."]]')
        for command in ("check", "maze", "inspect"):
            with self.subTest(command):
                chosen = (command, path, "--level", "1", "--strict", "--as", "~=wall")
                done = fewest(*chosen)
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                done = fewest(*chosen, "--as", "%=wall")
                self.assertEqual(done.returncode, 2)
                self.assertIn("matched nothing", done.stdout + done.stderr)

    def test_a_legend_chooses_a_level_as_the_option_does(self):
        self.write("fewest.toml", 'version = 1\nlevel = "Far"')
        text = "Near\n#0.1#\n\nFar\n#0..1#\n"
        self.assertEqual(self.lengths("a.txt", text), [3])
        self.assertEqual(self.lengths("a.txt", text, "--level", "Near"), [2])
        self.assertEqual(self.lengths("a.txt", "; Near\nPR1\n\n; Far\nPR.1\n", "--rules", COLOURS), [2])
        self.assertEqual(self.lengths("a.xsb", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n"), [1, 2])

    def test_an_error_of_a_whole_level_has_the_levels_line(self):
        path = self.write("a.js", '// a\nconst levels = [["#0a1", "####"],\n["#0.#", "####"]]')
        for options in ((), ("--goal", "keys")):
            with self.subTest(options):
                _, broken = self.check(path, *options, code=2)
                self.assertEqual(broken["line"], 3)

    def test_a_title_may_stand_above_or_below(self):
        for text in (
            "; Hall\n0.1\n; Yard\n\n0..1\n",
            "0.1\n; Hall\n\n0..1\n; Yard\n",
            "Title: My levels\n\n0.1\nTitle: Hall\nAuthor: Me\n\n0..1\nTitle: Yard\n",
        ):
            self.assertEqual([level["level"] for level in self.check(self.write("a.txt", text))], ["Hall", "Yard"])

    def test_the_nearest_paragraph_of_text_names_a_level(self):
        text = "# Levels of my game\n\n-room Hall\nBy me, today\n0.1\n-end of room\n\n-room Yard\n0..1\n-end of room\n"
        names = [level["level"] for level in self.check(self.write("a.txt", text))]
        self.assertEqual(names, ["room Hall", "room Yard"])

    def test_a_row_with_unknown_tiles_is_no_title(self):
        for rows in ("#0.1###\n#.....#\nice~ ##\n#######", "ice~ ##\n#0.1###\n#######"):
            with self.subTest(rows):
                levels = self.check(self.write("a.txt", rows + "\n\n#####\n#0.1#\n#####\n"), code=2)
                self.assertEqual([level["verdict"] for level in levels], ["error", "fine"])
                self.assertIn("unknown character", levels[0]["error"])

    def test_sokoban_that_is_not_named_so_is_told_how_to_be_read(self):
        board = "#####\n#@$.#\n#####\n"
        for name, text in (
            ("a.txt", board),
            ("a.txt", f"; 1\n{board}\n; 2\n  ####\n###  #\n#@ $.#\n######\n"),
            ("a.js", f"levels = [{board.split()}]"),
        ):
            with self.subTest(text):
                self.assert_refused("for Sokoban, give a text file the ending .xsb", name, text)
        self.assertNotIn("Sokoban", fewest("check", self.write("a.txt", "#####\n#0$1#\n#####\n")).stderr)

    def test_what_may_be_misread_is_refused(self):
        self.assert_refused("but has no start", "a.json", '[["0.1", "..."], ["..1", "..."]]')
        self.assert_refused("is computed", "a.js", 'a = ["0.1", "#".repeat(3), "..."]')
        self.assert_refused("never closed", "b.js", 'a = [["0.1", "..."], ["0.1", "..."')
        self.assert_refused("does not fit its width", "b.json", '{"width": 3, "map": "0.1."}')
        self.assert_refused("may be indentation", "a.py", 'a = """\n  0#1\n  .#.\n"""', "--as", "space=floor")
        self.assert_refused("of Godot", "a.tscn", "[gd_scene format=3]\n")

    def test_the_number_of_a_title_is_no_tile(self):
        text = "Level 1\n2 1 3\n0 0 0\n\nLevel 2\n2 0 3\n1 1 1\n"
        roles = ("--as=0=floor", "--as=1=wall", "--as=2=start", "--as=3=exit")
        self.assertEqual(self.lengths("a.txt", text, *roles), [4, 2])

    def test_flat_levels_without_a_width_are_not_the_rows_of_one(self):
        for name, text, options in (
            ("a.java", "int[][] a = {{-1, 10, 3, 0, 0, 0}, {-1, 0, 3, 10, 10, 10}};", NUMBERS),
            ("b.java", "int[][] a = {{-1, 0, 0,\n10, 10, 3}};", NUMBERS),
            ("a.json", '{"levels": ["@#1...", "@.1###"]}', ()),
        ):
            with self.subTest(text):
                self.assert_refused("may be a whole level", name, text, *options)
        self.assert_refused("needs its width", "a.c", "int a[] = {-1, 10, 3, 0, 0, 0};", *NUMBERS)

    def test_a_variable_that_is_set_twice_says_nothing_of_a_grid(self):
        text = 'name = "Hall"\npar = 4\na = ["0#1", "..."]\nname = "Yard"\npar = 2\nb = ["0.1", "###"]'
        self.assertEqual([level["level"] for level in self.check(self.write("a.py", text))], ["1", "2"])
        self.assert_refused("needs its width", "a.py", 'width = 3\na = "0#1..."\nwidth = 2\nb = "0.#1.."')

    def test_a_row_of_spaces_is_a_row(self):
        for name, text in {
            "a.js": "a = `\n   \n0#1\n`, b = `\n0#1\n.#.\n   \n   \n  `",
            "a.c": 'char *a = "   " "0#1", *b = "0#1\\n.#.\\n   \\n";',
            "a.txt": "Hall\n   \n0#1\n\nYard\n0#1\n.#.\n   \n",
        }.items():
            with self.subTest(name):
                self.assertEqual(self.lengths(name, text, "--as", "space=floor"), [4, 6])
        self.assert_refused("a line of spaces", "a.txt", "0#1\n   \n   \n0.1\n", "--as", "space=floor")

    def test_a_level_that_is_written_out_in_part_is_not_lost(self):
        for name, second in (
            ("a.js", '[floor, "0#1", floor]'),
            ("a.py", '["." * 3, "0#1", "." * 3]'),
            ("a.js", '[["0", door("a"), "1"], ["#", "#", "#"]]'),
            ("a.js", '[["0", {door: 1}, "1"], ["#", "#", "#"]]'),
            ("a.js", '[["@", ".", , "1"], ["#", "#", , "#"]]'),
            ("a.js", '["0#1", "...", {hint: 1}]'),
            ("a.js", '[row("0#1"), row("...")]'),
            ("a.py", 'f"""0#1\n.#.\n{row}"""'),
        ):
            with self.subTest(second):
                first, lost = self.check(self.write(name, f'a = ["0.1", "###"]\nb = {second}'), code=2)
                self.assertEqual(first["length"], 2)
                self.assertIn("is computed", lost["error"])

    def test_levels_of_one_row_are_not_joined(self):
        self.assertEqual(self.lengths("a.json", '{"levels": [["01"], ["10"], ["0.1"]]}'), [1, 1, 2])

    def test_a_name_beside_a_grid_is_no_part_of_it(self):
        self.assertEqual(self.lengths("a.js", 'a = [["Room 10", ["..1", "..."]]]', "--as", "at:0,0=start"), [2])

    def test_a_level_of_words_that_have_no_role_yet_is_not_lost(self):
        text = 'a = [[["me", ".", 1]], [["me", "snow", 1], ["snow", "snow", "snow"]]]'
        self.assert_refused("'snow' has no role", "a.js", text, "--as", "me=start")

    def test_no_half_of_a_level_gets_an_answer(self):
        for name, text, answers in (
            ("below.txt", "0#1\n.#.\n\n...\n\n0..1\n", [3]),
            ("above.txt", "Hall\n...\n\n0#1\nYard\n0.1\n...\n", [2]),
            ("remark.txt", "0#1\n; mind the wall\n...\n\n0..1\n....\n", [3]),
            ("titled.txt", "Hall\n0.1\nYard\n..1\nCellar\n01.\n...\n", [2, 1]),
            ("a.js", "a = [`0#1\n.#.\n\n...`, `0.1\n...`]", [2]),
        ):
            with self.subTest(name):
                levels = self.check(self.write(name, text), code=2)
                self.assertEqual([level.get("length") for level in levels if level["verdict"] != "error"], answers)

    def test_halves_that_each_have_a_start_get_no_answer(self):
        for name, text, answers in (
            ("walled.txt", "#####\n#0.1#\n\n#.01#\n#####\n", []),
            ("thirds.txt", "#####\n#0.1#\n\n#0.1#\n\n#0.1#\n#####\n\n0.1\n", [2]),
            ("vaults.txt", "#####\n#a@.#\n#####\n\n#@Ab#\n#####\n", []),
            ("one-exit.txt", "0..\n##.\n\n..0\n1#.\n", []),
            ("titled.txt", "Hall\n#####\n#0.1#\n; mind\n#.01#\n#####\n\nYard\n0..1\n", [3]),
            ("a.py", 'a = """\n#####\n#0.1#\n\n#.01#\n#####\n"""', []),
        ):
            with self.subTest(name):
                levels = self.check(self.write(name, text), code=2)
                self.assertEqual([level["length"] for level in levels if level["verdict"] != "error"], answers)
                self.assertIn("cut one level in two", levels[0]["error"])

    def test_two_grids_that_could_be_one_are_read_with_a_word(self):
        for level in self.check(self.write("a.txt", "0#1\n...\n\n0.1\n###\n")):
            self.assertIn("could be one level", level["warnings"][0])
        for text in (
            "Hall\n0#1\n...\n\nYard\n0.1\n###\n",
            "0.1\n###\n\n0.1\n...\n",
            "#####\n#0..#\n###1#\n\n###1#\n#.0.#\n#####\n",
            "0.1\n\n01.\n\n1.0\n",
        ):
            with self.subTest(text):
                self.check(self.write("a.txt", text), "--strict")

    def test_a_grid_that_a_statement_adds_to_is_refused(self):
        rows, lines = '["0#1", ".#."]', '"0#1\\n.#.\\n"'
        for ending, first, second in (
            ("py", f"a = {lines}", 'a += "...\\n"'),
            ("py", f"a = {rows}", 'a += ["..."]'),
            ("py", f"a: list[str] = {rows}", 'a.append("...")'),
            ("py", f"self.a = ({lines})", "self.a = self.a + floor"),
            ("py", f"a = {rows}", "b = [*a, floor]"),
            ("py", f"a = {rows}", 'a.insert(0, "...")'),
            ("py", f"a = {rows}", 'a[0] += "."'),
            ("py", f"a = {rows}", 'if a == [] or f(a=""): a += floor'),
            ("py", f'all = {{"hall": {rows}}}', 'all["hall"].extend(floor)'),
            ("js", f"const a = {rows};", 'a.push("...");'),
            ("js", f"const a = {rows};", 'a[2] = "...";'),
            ("js", f"const a = {rows};", "const b = a.concat(floor);"),
            ("js", f"const a = {rows};", "const b = [floor, ...a];"),
            ("js", f"const a = {lines};", "load(floor + a);"),
            ("js", f"const a = {lines};", 'load(a + "\\n" + floor);'),
            ("js", f"const all = [{rows}];", 'all[0].push("...");'),
            ("js", f"const all = [{{rows: {rows}}}];", 'all[0].rows.unshift("...");'),
            ("ts", f"let a: string[] = {rows}", 'a.push("...")'),
            ("gd", f"var a := {rows}", 'a.push_back("...")'),
            ("rb", f"a = {rows}", 'a << "..."'),
            ("lua", 'local a = {"0#1", ".#."}', 'table.insert(a, "...")'),
            ("lua", 'local a = {"0#1", ".#."}', 'a[#a + 1] = "..."'),
            ("lua", f"local a = {lines}", 'a = a .. "..."'),
            ("cpp", f"std::string a = {lines};", 'a += "...";'),
            ("cpp", 'std::vector<std::string> a{"0#1", ".#."};', 'a.push_back("...");'),
            ("cpp", f"std::string a({lines});", 'a.append("...");'),
            ("c", f"char a[99] = {lines};", 'strcat(a, "...");'),
            ("cs", 'var a = new List<string> {"0#1", ".#."};', 'a.Add("...");'),
            ("java", f"StringBuilder a = new StringBuilder({lines});", 'a.append("...");'),
        ):
            with self.subTest(second):
                name = f"a.{ending}"
                self.assert_refused("line 2 adds to this grid", name, f"{first}\n{second}\n")
                self.assertEqual(self.check(self.write(name, first), code=1)[0]["verdict"], "fault")

    def test_a_grid_that_is_added_to_something_is_refused(self):
        for name, text in {
            "a.py": 'a = ""\na += "0#1\\n.#.\\n"\na += "...\\n"',
            "b.py": 'a = ["..."]\na.extend([".#.", "0#1"])',
            "c.py": 'a = ("0#1\\n" ".#.\\n") + floor',
            "a.js": 'a = []; a.push("0#1", ".#."); a.push("...")',
            "a.java": 'a.append("0#1\\n.#.\\n"); a.append("...");',
            "a.cs": 'a = new StringBuilder("0#1\\n.#.\\n").Append("...");',
        }.items():
            with self.subTest(name):
                self.assert_refused("is computed", name, text)

    def test_what_adds_to_no_grid_leaves_it_a_level(self):
        first, second = '["0#1", "..."]', '["0.1", "###"]'
        for name, text in {
            "a.py": f"levels = [{first}]\nlevels.append({second})",
            "b.py": f"levels = []\nlevels.append({first})\nlevels += [{second}]",
            "c.py": 'a = []\na.append("""0#1\n...""")\na.append("""0.1\n###""")',
            "d.py": f'a = "0#1\\n..."\nb = {second}\nprint("The map: " + a, a + "\\n", len(b) + n, *b)',
            "a.js": f"all = [{{rows: {first}}}, {{rows: {second}}}]; function f(rows) {{ rows.push(x) }}",
            "b.js": f'a = {first}; b = {second}; function f() {{ let a = []; a.push(x); b[y][x] = "."; c = [...b] }}',
            "c.js": f"levels[0] = {first}; levels[1] = {second}; levels.push(more); level += 1",
            "a.cpp": 'auto a = "0#1\\n...", b = "0.1\\n###"; cout << a << b << endl;',
        }.items():
            with self.subTest(name):
                self.assertEqual(self.lengths(name, text), [4, 2])

    def test_a_name_that_begins_with_level_is_not_given_the_word_again(self):
        mazes = self.write("a.txt", "Level 1\n0.1\n\nLeveller\n0..1\n")
        self.assertIn("a.txt, level Leveller", fewest("check", mazes).stdout)
        games = (self.write("b.txt", "; Level 1\nPR1\n\n; Hall\nPR.1\n"), "--rules", COLOURS)
        for arguments in (
            ("check", mazes),
            ("inspect", mazes),
            ("check", *games),
            ("game", *games),
            ("inspect", *games),
        ):
            for language in ("en", "ko"):
                report = fewest(*arguments, "--lang", language).stdout
                self.assertIn("Level 1", report)
                self.assertNotRegex(report, "([Ll]evel|레벨) Level 1")

    def test_a_folders_legend_and_pars_are_not_listed(self):
        self.write("a.txt", "0.1")
        self.write("fewest.toml", 'version = 1\npars = "pars.toml"')
        self.write("other.toml", "# A second legend.\nversion=1")
        self.write("Cargo.toml", '[package]\nversion = "1.0.0"')
        self.check(self.folder, "--write-pars", self.folder / "pars.toml")
        report = fewest("check", self.folder).stdout
        self.assertEqual(re.findall(r"(\w+)\.toml", report), ["Cargo"])

    def test_a_grid_that_its_expression_changes_is_refused(self):
        for name, text in {
            "joined.py": 'a = ["0#1", ".#."] + [floor]',
            "after.py": 'a = [floor] + ["0#1", ".#."]',
            "turned.py": 'a = ["0#1", "..."][::-1]',
            "twice.py": 'a = ["0#1", "..."] * 2',
            "halves.js": 'a = "0." + ".1\\n" + "##" + "##\\n"',
            "after.js": 'a = floor + "0#1\\n.#."',
            "replaced.js": 'a = `0#1\n.#.`.replace("#", ".")',
            "joined.lua": 'a = "0#1\\n" .. ".#.\\n" .. floor',
        }.items():
            with self.subTest(name):
                self.assert_refused("is computed", name, text)
        self.assertEqual(self.lengths("a.js", 'a = old + [`0#1\n...`.trim().split("\\n"), "0.1" + "\\n###"]'), [4, 2])

    def test_json_without_a_grid_is_shown_the_json_form(self):
        self.assert_refused("JSON form", "a.json", '{"levels": [{"name": "Hall"}]}')

    def test_short_rows_are_read_only_behind_a_wall(self):
        self.assertEqual(self.lengths("a.js", 'a = ["####", "#0 1#", "#####"]', "--as", "space=floor"), [2])
        self.assert_refused("this row has", "a.js", 'a = ["##", "#0 1#", "#####"]', "--as", "space=floor")

    def test_inspect_lists_every_grid(self):
        done = fewest("inspect", self.write("a.js", 'names = ["north", "south"];\nlevel = ["0.1", "..."];'))
        self.assertIn("line 1, 2 by 5: left out, since it has no start\nline 2, 2 by 3: level 1\n", done.stdout)

    def test_the_rest_of_a_program_is_no_level(self):
        program = 'w = 1\nlevels = {{"0.1", "..."}}\nfunction f(x) if x then put(x, 0, "@") print("@ is you") end end'
        self.assertEqual(self.lengths("a.lua", program), [2])
        program = 'a = ["p.1"]; undo.push([delay, "player", x, y])'
        self.assertEqual(self.lengths("a.js", program, "--as=p=start", *(f"--as={c}=wall" for c in "layer")), [2])

    def test_things_lie_on_cells(self):
        things = [{"x": 0, "y": 0, "tile": "start"}, {"x": 1, "y": 0, "tile": "a"}, {"x": 2, "y": 0, "tile": "A"}]
        self.assertEqual(self.lengths("a.json", json.dumps({"cells": ["...1"], "things": things})), [3])
        self.assert_refused("thing 3", "a.json", json.dumps({"cells": [".1"], "things": things}))

    def test_a_folder_has_its_json_checked_and_the_source_that_is_included(self):
        self.write("first.txt", "0.1")
        self.write("second.json", '{"name": "second", "rows": ["0#1"]}')
        self.write("package.json", '{"plugins": ["@scope/plugin", "@scope/other"], "steps": [[0, 1], [1, 0]]}')
        self.write("third.js", 'a = ["0..1"]')
        self.assertEqual([level["verdict"] for level in self.check(self.folder, code=1)], ["fine", "fault"])
        self.write("fewest.toml", 'version = 1\ninclude = "*.js"')
        self.assertEqual(self.check(self.folder, code=1)[2]["length"], 3)


class OwnRules(PackTest):
    def test_characters_mean_what_the_game_says(self):
        self.assertEqual(self.lengths("a.txt", "#####\n#PR1#\n#####\n\npb.2\n", "--rules", COLOURS), [1, 2])
        self.assert_refused("does not say what '?' is", "a.txt", "PR?1", "--rules", COLOURS)

    def test_a_programs_messages_are_no_levels(self):
        program = """levels = [["#####", "#PR1#", "#####"]]
            won = ["Proper beer, barber!", "Rare pepper, bravo?"]
            lost = ["Oops, too bad"]"""
        floor = [word for letter in "eao" for word in ("--as", f"{letter}=floor")]
        self.assertEqual(self.lengths("a.py", program, "--rules", COLOURS, *floor), [1])

    def test_a_size_line_is_no_row_and_no_title(self):
        for text in ("2 3\nPR1\n...\n", "3\nPR1\n...\n...\n", "3\nP R 1\n. . .\n. . .\n"):
            with self.subTest(text):
                [level] = self.check(self.write("a.txt", text), "--rules", COLOURS, "--strict")
                self.assertEqual((level["level"], level["length"]), ("1", 1))
        self.assertEqual(self.lengths("a.txt", "3\n0..\n##.\n1..\n", "--strict"), [6])
        self.assert_refused("a count of cases", "a.txt", "2\n0..\n..1\n")

    def test_spaces_between_all_cells_are_no_background(self):
        numbers = ("--as", "0=floor", "--as", "70=start", "--as", "20=object:Red", "--as", "30=object:RedSpot")
        for name, text, options, length in (
            ("a.txt", "P R . 1\n. . . .\n", (), 2),
            ("a.txt", "2 4\nP R . 1\n. . . .\n", (), 2),
            ("a.txt", "70 20 0 30\n0 0 0 0\n", numbers, 2),
            ("a.js", 'a = ["P R . 1", ". . . ."]', (), 2),
            ("a.py", 'a = """\n    P R . 1\n    . . . .\n"""', (), 2),
            ("a.txt", "P R . 1\n#######\n", (), 5),
            ("a.txt", "P R . 1\n. . . .\n", ("--as", "space=floor"), 5),
        ):
            with self.subTest(text):
                self.assertEqual(self.lengths(name, text, "--rules", COLOURS, *options), [length])

    def test_what_is_assumed_gets_a_warning(self):
        text = "PR1\n...\n\nPR1\n###\n"
        level = (self.write("a.txt", text), "--rules", COLOURS, "--level", "1")
        for command, *rest in (("check",), ("game",), ("inspect",), ("replay", "R")):
            with self.subTest(command):
                self.assertIn("one level", fewest(command, *level, *rest).stderr)
        self.assertIn("one level", json.loads(fewest("game", *level, "--json").stdout)["warnings"][0])
        self.assert_refused("one level", "a.txt", text, "--rules", COLOURS, "--strict")

    def test_both_cases_of_a_letter_are_not_taken_for_one_object(self):
        self.assert_refused("has both 'R' and 'r'", "a.txt", "PR1\n.r1\n", "--rules", COLOURS)
        self.assertEqual(self.lengths("a.txt", "PR1r", "--rules", COLOURS, "--as", "r=wall", "--strict"), [1])

    def test_a_word_names_its_object_in_any_letter_case(self):
        for word in ("RedSpot", "redSpot", "REDSPOT", "redspot"):
            with self.subTest(word):
                text = json.dumps({"a": [["P", "R", ".", word]]})
                self.assertEqual(self.lengths("a.json", text, "--rules", COLOURS), [2])

    def test_a_letter_that_is_no_move_is_told_the_moves(self):
        self.assertIn("write U, D, L or R, each", fewest("replay", self.write("a.txt", "0.1"), "ee").stderr)

    def test_a_role_names_objects(self):
        roles = ("7=start", "20=object:Red", "0=floor", "30=object:RedSpot", "40=object:Blue", "40=object:BlueSpot")
        options = [word for role in roles for word in ("--as", role)]
        self.assertEqual(self.lengths("a.json", '{"a": [[7, 20, 0, 30, 40]]}', "--rules", COLOURS, *options), [2])
        self.assert_refused("--rules GAME.txt", "a.txt", "0x1", "--as", "x=object:Red")
        self.assert_refused("no object 'Green'", "a.txt", "Px", "--as", "x=object:Green", "--rules", COLOURS)

    def test_an_editors_things_are_the_objects_of_their_names(self):
        things = "".join(
            f'<object id="{x + 1}" type="{name}" x="{8 * x}" y="0" width="8" height="8"/>'
            for x, name in ((0, "Player"), (1, "Red"), (3, "Goal"))
        )
        text = (
            '<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">'
            f'<properties><property name="par" value="3"/></properties><objectgroup>{things}</objectgroup></map>'
        )
        self.assert_refused("is no object of the game", "a.tmx", text, "--rules", COLOURS)
        (level,) = self.check(self.folder / "a.tmx", "--rules", COLOURS, "--as", "Goal=object:RedSpot", code=1)
        self.assertEqual((level["length"], level["findings"][0]["name"]), (2, "par"))

    def test_each_level_of_an_ldtk_project_is_played_alone_and_has_its_par(self):
        levels = [
            ldtk_level(name, 4, at("Player", 0), at("Red", 1), at("RedSpot", spot), x=64 * spot)
            | {"fieldInstances": [{"__identifier": "par", "__value": 1}]}
            for name, spot in (("Near", 2), ("Far", 3))
        ]
        near, far = self.check(self.write("a.ldtk", ldtk_project(*levels)), "--rules", COLOURS, code=1)
        self.assertEqual([(one["level"], one["length"]) for one in (near, far)], [("Near", 1), ("Far", 2)])
        self.assertNotIn("par", [finding["name"] for finding in near["findings"]])
        self.assertEqual(far["findings"][0]["message"], "the par is 1 move, but it takes 2 moves")

    def test_the_table_makes_room_for_long_names(self):
        done = fewest("game", self.write("a.txt", "; Hall\nPR1\n\n; The long yard\nPR.1\n"), "--rules", COLOURS)
        first, second = done.stdout.splitlines()
        self.assertEqual(first.index("1 move"), second.index("2 moves"))


class Pars(PackTest):
    def pack(self, **levels):
        return self.write("a.json", json.dumps([{"name": name, "rows": rows} for name, rows in levels.items()]))

    def test_a_change_of_the_fewest_moves_is_a_fault(self):
        pars = self.folder / "pars.toml"
        path = self.pack(a=["0#1", "..."], b=["0.1", "..."], c=["0.1"], gone=["01"])
        self.check(path, "--write-pars", pars)
        self.assertIn(
            'version = 1\n\n[[level]]\nfile = "a.json"\nname = "a"\nmoves = 4\nroute = "DRRU"\n', pars.read_text()
        )
        self.check(path, "--pars", pars)
        self.pack(a=["0.1", "..."], b=["0#1", "..."], c=["0.1"], new=["01"])
        self.write("fewest.toml", 'version = 1\npars = "pars.toml"')
        a, b, c, _ = self.check(path, code=1)
        self.assertEqual([level["verdict"] for level in (a, b, c)], ["fault", "fault", "fine"])
        self.assertEqual(a["findings"][0]["message"], "the par is 4 moves, but it can be won in 2 moves: RR")
        self.assertRegex(b["findings"][0]["message"], "it takes 4 moves.*ove 1")
        self.assertRegex(fewest("check", path).stderr, "(?s)is new.*gone has a par, but is missing")

    def test_writing_loses_nothing(self):
        pars = self.folder / "pars.toml"
        path = self.pack(a=["0.1"], b=["01"])
        self.check(path, "--write-pars", pars)
        whole = pars.read_text()
        self.check(path, "--write-pars", pars, "--level", "b")
        self.assertEqual(pars.read_text(), whole)
        self.check(path, "--write-pars", pars, "--legend", self.write("b.toml", 'version = 1\nlevel = "b"'))
        self.assertEqual(pars.read_text(), whole)
        legend = self.write("own.toml", 'version = 1\nspent = "all"')
        self.check(path, "--write-pars", legend, code=2)
        self.assertIn("spent", legend.read_text())
