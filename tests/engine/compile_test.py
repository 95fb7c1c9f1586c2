"""Compiles programs against the engine as its users would, with the compiler of this build."""

import os
import re
import subprocess

from support.command import ROOT, CommandTest, needs

CXX = os.environ.get("CXX", "g++")
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]

SOUND = {
    "types": "using State = int; using Move = int;",
    "start": "State start() const;",
    "is_goal": "bool is_goal(State) const;",
    "successors": "void successors(State state, auto&& emit) const { emit(0, state); }",
}
VIEW = "using State = std::string_view; using Move = int;"
OPAQUE = "class State { char a; int b; }; using Move = int;"


def emitting(call):
    return f"void successors(State s, auto&& emit) const {{ {call}; }}"

# The search, what differs from a sound problem, and what the message must say.
MISTAKES = [
    ("bfs", {"types": "using State = int;"}, "using Move"),
    ("dijkstra", {"types": "using State = int;", "successors": emitting("emit('U', s)")}, "using Move"),
    ("bfs", {"types": "using State = std::string;", "successors": emitting('emit("up", s)')}, "using Move"),
    ("bfs", {"types": "struct State { State(int); }; using Move = int;"}, "default constructor"),
    ("explore", {"start": "State start();"}, "State start() const"),
    ("bfs", {"is_goal": "bool isGoal(State) const;"}, "is_goal(State) const"),
    ("count_shortest_paths", {"is_goal": "bool is_goal(State);"}, "is_goal(State) const"),
    ("bfs", {"successors": "void successors(State, auto&&) {}"}, "successors(State, auto&& emit) const"),
    ("bfs", {"successors": emitting("emit(s)")}, "emit(move, next)"),
    ("bfs", {"more": "int rank(State) const;"}, "rank_count() const"),
    ("explore", {"more": "int rank(State) const; int rank_count() const; State unrank(int);"}, "unrank"),
    ("bfs", {"types": OPAQUE}, "hash(State) const"),
    ("bfs", {"more": "int hash(State);"}, "hash(State) const"),
    ("bfs", {"types": OPAQUE, "more": "int hash(State) const;"}, "operator=="),
    ("bfs", {"more": "int key(State);"}, "key(const State&) const"),
    ("bfs", {"more": "auto key(State s) const { return std::tie(s); }"}, "take it as `const State&`"),
    ("bfs", {"types": VIEW, "successors": emitting("emit(0, std::string(s))")}, "would dangle"),
    ("astar", {"more": "using Cost = std::pair<int, int>; int heuristic(State) const;"}, "Cost of two parts"),
    ("bidirectional_bfs", {}, "predecessors"),
    ("dijkstra", {"more": "unsigned cost(State, Move);"}, "cost(State, Move) const"),
    ("dijkstra", {"more": "static unsigned cost(Move);"}, "cost(State, Move) const"),
    ("distances", {"more": "unsigned cost(State, auto, State) const;"}, "cost(State, Move) const"),
    ("count_cheapest_paths", {"more": "int cost(State) const; int cost() const;"}, "cost(State, Move) const"),
    ("dijkstra", {"more": "std::function<int(Move)> cost;"}, "cost(State, Move) const"),
    ("dijkstra", {"more": "double cost(State, Move) const;"}, "must be an integer"),
    ("dijkstra", {"successors": emitting("emit(0, s, 1.5L)")}, "must be an integer"),
    ("dead_ends", {"is_goal": ""}, "is_goal(State) const"),
    ("ida_star", {"more": "int heuristic(State);"}, "heuristic(State) const"),
    ("astar", {}, "heuristic(State) const"),
    ("astar", {"more": "float heuristic(State) const;"}, "must be an integer"),
]


def program(problems):
    parts = ["#include <fewest/fewest.hpp>"]
    for number, (search, changes, _) in enumerate(problems):
        parts.append(f"struct P{number} {{ {' '.join({**SOUND, **changes}.values())} }};")
        parts.append(f"void use{number}() {{ fewest::{search}(P{number}{{}}); }}")
    return "\n".join(parts)


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False)


@needs(CXX, "cmake")
class Compiling(CommandTest):
    def test_each_mistake_gives_one_short_error_that_names_it(self):
        source = self.write("mistakes.cpp", program(MISTAKES))
        every_error = ["-ferror-limit=0"] if "clang" in run(CXX, "--version").stdout else []
        report = run(CXX, "-std=c++20", "-fsyntax-only", *every_error, f"-I{ROOT}/include", source).stderr
        errors = [line for line in report.splitlines() if " error: " in line]
        self.assertEqual(len(errors), len(MISTAKES), report)
        for _, _, words in MISTAKES:
            named = [error for error in errors if words in error.partition("fewest: ")[2]]
            self.assertTrue(named, f"no error says {words!r}:\n{report}")
            errors.remove(named[0])
        self.assertLess(len(report.splitlines()), 20 * len(MISTAKES), report)

    def test_an_old_language_gives_one_sentence(self):
        pasted = self.write("pasted.cpp", self.single_header())
        for source in (pasted, *sorted((ROOT / "include/fewest").glob("*.hpp"))):
            report = run(CXX, "-std=c++17", "-fsyntax-only", f"-I{ROOT}/include", "-xc++", source).stderr
            errors = [line for line in report.splitlines() if "error: " in line]
            self.assertEqual(len(errors), 1, report)
            self.assertIn("fewest needs C++20", errors[0])

    def test_the_macros_of_windows_h_do_no_harm(self):
        headers = "".join(path.read_text() for path in (ROOT / "include/fewest").rglob("*.hpp"))
        # On Windows the standard headers guard themselves against these macros. Here they go first.
        lines = sorted(set(re.findall(r"#include <[a-z_]+>", headers)))
        lines += ["#define min(a, b) ((a) < (b) ? (a) : (b))", "#define max(a, b) ((a) > (b) ? (a) : (b))"]
        lines += ["#define near", "#define far", "#define small char", "#define interface struct"]
        source = self.write("windows.cpp", "\n".join([*lines, "#include <fewest/fewest.hpp>"]))
        done = run(CXX, "-std=c++20", "-fsyntax-only", *STRICT, f"-I{ROOT}/include", source)
        self.assertEqual(done.returncode, 0, done.stderr)
        # This reaches mpi.hpp too, which cannot be compiled everywhere.
        self.assertNotRegex(re.sub("//.*", "", headers), r"\b(min|max)\(")

    def single_header(self, *options):
        path = self.folder / "fewest.hpp"
        done = run("cmake", f"-DOUTPUT={path}", *options, "-P", ROOT / "cmake/single_header.cmake")
        self.assertEqual(done.returncode, 0, done.stderr)
        return path.read_text()

    def pasted(self, header, example):
        return (ROOT / "examples" / example).read_text().replace("#include <fewest/fewest.hpp>", header)

    def test_the_single_header_is_small_and_works_pasted_in_on_standard_cpp_alone(self):
        header = self.single_header()
        self.assertNotRegex(header, r'//|/\*|#include "')
        source = self.pasted(header, "sliding_puzzle.cpp")
        self.assertLess(len(source.encode()), 64_000)
        binary = self.folder / "pasted"
        done = run(CXX, "-std=c++20", "-DFEWEST_PORTABLE", *STRICT, self.write("pasted.cpp", source), "-o", binary)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(run(binary).stdout, r"^31 moves:( \d){31}\n.* of 181440 positions")

    def test_the_single_header_keeps_the_names_for_closures(self):
        source = self.write("pasted.cpp", self.pasted(self.single_header(), "blizzards.cpp"))
        done = run(CXX, "-std=c++20", "-fsyntax-only", source)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_single_header_can_hold_one_search_alone(self):
        header = self.single_header("-DHEADERS=astar")
        self.assertNotIn("bfs", header)
        source = self.write("pasted.cpp", self.pasted(header, "bridge_and_torch.cpp"))
        done = run(CXX, "-std=c++20", "-fsyntax-only", *STRICT, source)
        self.assertEqual(done.returncode, 0, done.stderr)
