"""Tiled worlds and LDtk levels that lead to each other are one level."""

import json

from support.command import CommandTest, fewest
from support.editor_files import at, ldtk_level, ldtk_project, tiled_map

STAIRS = 'rule = { class = "Stairs", link = "to", role = "teleport" }'


class JoinedMaps(CommandTest):
    def solve(self, path, *options, legend=STAIRS):
        self.write("fewest.toml", f"version = 1\n{legend}\n")
        return fewest("maze", path, "--length-only", *options)

    def assert_length(self, length, path, *options, **legend):
        done = self.solve(path, *options, **legend)
        self.assertEqual((done.stdout, done.stderr), (f"{length}\n", ""))

    def assert_says(self, words, code, path, *options, **legend):
        done = self.solve(path, *options, **legend)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertIn(words, done.stderr)


class Ldtk(JoinedMaps):
    def game(self, hall, cellar, layout="Free", **place):
        levels = ldtk_level("Hall", 5, *hall), ldtk_level("Cellar", 5, *cellar, **place)
        return self.write("game.ldtk", ldtk_project(*levels, layout=layout))

    def test_a_key_is_fetched_from_another_depth_or_layout(self):
        for down, up in ((("Cellar1",), ("Hall1",)), ("Cellar", "hall")):
            hall = at("Stairs", 0, to=down), at("Player", 2), at("Door", 3), at("Exit", 4)
            cellar = at("Stairs", 4, to=up), at("Key", 1)
            for place in ({"depth": -1}, {"layout": "LinearVertical"}):
                self.assert_length(2 + 3 + 3 + 4, self.game(hall, cellar, **place))
            for x, words in ((16, "overlap"), (200, "do not line up")):
                done = self.solve(self.game(hall, cellar, x=x))
                self.assertEqual(done.stdout, "12\n")
                self.assertIn(words, done.stderr)

    def test_stairs_with_no_way_back_arrive_at_the_start(self):
        game = self.game([at("Player", 0), at("Stairs", 2, to="Cellar")], [at("Player", 3), at("Exit", 4)], depth=1)
        self.assert_length(3, game)
        self.assert_length(2, game, legend='start = { x = 1, y = 0, level = "Hall" }\n' + STAIRS)

    def test_properties_may_say_where_stairs_arrive(self):
        legend = STAIRS.replace(" }", ', to = { x = "{column}", y = "{row}" } }')

        def game(column):
            stairs = at("Stairs", 1, to="Cellar", column=column, row=0)
            return self.game([at("Player", 0), stairs], [at("Exit", 4)], depth=1)

        self.assert_length(4, game(1), legend=legend)
        self.assert_says("leads to a cell outside 'Cellar'", 2, game(16), legend=legend)
        self.assert_says("no single teleport back and no single start", 2, game(1))

    def test_a_start_in_a_later_level_is_no_second_walker(self):
        hall = at("Player", 0), at("Stairs", 2, to="Cellar")
        game = self.game(hall, [at("Stairs", 0, to="Hall"), at("Player", 3), at("Exit", 4)], depth=1)
        self.assertEqual(self.solve(game).stdout, "6\n")
        self.assert_says("the start at x 3, y 0 in Cellar is left out", 0, game)

    def test_levels_that_no_teleport_joins_stay_apart(self):
        level = at("Player", 0), at("Pad", 1), at("Exit", 4)
        game = self.game(level, level, layout="LinearHorizontal")
        legend = 'rule = { class = "Pad", role = "teleport", to = { x = 3, y = 0 } }'
        self.assert_says("choose a level with --level", 2, game, legend=legend)
        lines = fewest("check", game, "--json").stdout.splitlines()
        self.assertEqual([json.loads(line)["length"] for line in lines], [2, 2])

    def lengths(self, path):
        done = fewest("check", path, "--json")
        return done.returncode, [(r["level"], r.get("length")) for r in map(json.loads, done.stdout.splitlines())]

    def test_stages_are_separate_levels_wherever_they_lie(self):
        def stage(number, **place):
            wall = [at("Wall", 1)] if number == 8 else []
            return ldtk_level(f"S{number}", 3, at("Player", 0), at("Exit", 2), *wall, **place)

        expected = 1, [(f"S{number}", 2 if number < 8 else None) for number in range(9)]
        # Apart, touching, off each other's grid, and overlapping.
        for layout, step in (("Free", 160), ("GridVania", 48), ("Free", 101), ("Free", 16)):
            stages = (stage(number, x=step * number) for number in range(9))
            game = self.write("game.ldtk", ldtk_project(*stages, layout=layout))
            self.assertEqual(self.lengths(game), expected)
            self.assert_says("holds 9 levels; choose a level with --level 'S0', ", 2, game, legend="")
            self.assert_length(2, game, "--level", "S3", legend="")
        stages = (stage(number, x=160 * number, depth=number // 5) for number in range(9))
        self.assertEqual(self.lengths(self.write("game.ldtk", ldtk_project(*stages))), expected)

    def test_a_stage_without_its_exit_is_not_hidden_by_the_others(self):
        game = self.game([at("Player", 0), at("Exit", 2)], [at("Player", 0)], x=160)
        self.assertEqual(self.lengths(game), (2, [("Hall", 2), ("Cellar", None)]))

    def test_rooms_that_touch_have_one_player(self):
        game = self.game([at("Player", 0)], [at("Player", 3), at("Exit", 4)], x=80)
        self.assertEqual(self.solve(game, legend="").stdout, "9\n")

    def test_a_mistyped_level_is_warned_of(self):
        hall = at("Player", 0), at("Stairs", 1, to="Celar"), at("Exit", 2)
        self.assert_says("'Celar', which is not the name of one level", 0, self.game(hall, [], x=80))

    def test_a_wall_does_not_hang_over_into_the_next_depth(self):
        hall = ldtk_level("Hall", 3, at("Wall", 2), at("Player", 0), at("Stairs", 1, to="Cellar"))
        hall["layerInstances"][0]["entityInstances"][0]["width"] = 160
        cellar = ldtk_level("Cellar", 3, at("Player", 0), at("Exit", 2), depth=1)
        self.assert_length(3, self.write("game.ldtk", ldtk_project(hall, cellar)))


class TiledWorld(JoinedMaps):
    def world(self, **maps):
        for name, (_, text) in maps.items():
            self.write(f"maps/{name}.tmj", text)
        listed = [{"fileName": f"maps/{name}.tmj", "x": x, "y": -32} for name, (x, _) in maps.items()]
        return self.write("game.world", json.dumps({"type": "world", "maps": listed}))

    def two_maps(self, east_at):
        west = tiled_map(3, 1, at("Key", 0), at("Player", 1))
        return self.world(west=(-48, west), east=(east_at, tiled_map(3, 1, at("Door", 1), at("Exit", 2))))

    def test_maps_that_touch_are_joined(self):
        self.assert_length(6, self.two_maps(0), legend="")
        self.assert_length(-1, self.two_maps(16), legend="")
        self.assert_says("'west' and 'east' overlap", 2, self.two_maps(-16), legend="")
        self.assertIn("x 1, y 0 in east", fewest("inspect", self.two_maps(0)).stdout)

    def test_a_pattern_places_maps_by_their_names(self):
        self.write("m_0_0.tmj", tiled_map(2, 2, at("Player", 0)))
        self.write("m_0_1.tmj", tiled_map(2, 2, at("Exit", 1, 1)))
        pattern = {"regexp": r"m_(\d+)_(\d+)\.tmj", "multiplierX": 32, "multiplierY": 32}
        self.assert_length(4, self.write("game.world", json.dumps({"patterns": [pattern]})), legend="")
        broken = self.write("game.world", json.dumps({"patterns": [{"regexp": "(("}]}))
        self.assert_says("not a regular expression", 2, broken)

    def test_a_door_names_the_file_of_a_map_with_other_tiles(self):
        yard = tiled_map(3, 1, at("Player", 0), at("Stairs", 2, to="../maps/hut.tmj"))
        hut = tiled_map(4, 1, at("Stairs", 0, to="yard"), at("Exit", 3), tile=8)
        self.assertEqual(self.solve(self.world(yard=(0, yard), hut=(48, hut))).stdout, "5\n")

    def test_a_reference_holds_within_its_own_map(self):
        west = tiled_map(3, 1, at("Stairs", 0, to=(2,)), at("Mark", 1), at("Player", 2))
        east = tiled_map(5, 1, at("Stairs", 0, to=(2,)), at("Mark", 3), at("Exit", 4))
        legend = 'rule = [{ class = "Stairs", link = "to", role = "teleport" }, { class = "Mark", role = "ignore" }]'
        self.assert_length(2, self.world(west=(0, west), east=(48, east)), legend=legend)

    def test_a_folder_is_checked_by_its_world(self):
        self.two_maps(0)
        done = fewest("check", self.folder, "--json")
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual((done.returncode, [report["length"] for report in reports if "length" in report]), (0, [6]))

    def test_maps_that_are_levels_of_their_own_are_checked_one_by_one(self):
        one, two = (tiled_map(3, 1, at("Player", 0), at("Exit", x)) for x in (1, 2))
        lines = fewest("check", self.world(one=(0, one), two=(48, two)), "--json").stdout.splitlines()
        self.assertEqual([(r["level"], r["length"]) for r in map(json.loads, lines)], [("one", 1), ("two", 2)])
