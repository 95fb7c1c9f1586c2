"""Programs run as people keep them."""

import os
import sys

from support.command import FEWEST, CommandTest, fewest, fewest_json, needs

JUGS = "print(str(t <= x + y and t % __import__('math').gcd(x, y) == 0).lower())\n"
GRID_PYTHON = """class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        print("no line end", end="")
        left = defaultdict(lambda: -1, {(0, 0): k})
        todo = deque([(0, 0, k, 0)])
        while todo:
            r, c, k, moves = todo.popleft()
            if (r + 1, c + 1) == (len(grid), len(grid[0])):
                return moves
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and k - grid[y][x] > left[y, x]:
                    left[y, x] = k - grid[y][x]
                    todo.append((y, x, left[y, x], moves + 1))
        return -1
"""
# The same search for C++ and Java, which differ in little.
GRID_BODY = """
    for (int moves = 0; moves < 4000; ++moves) {
      if (left[(moves * n + n - 1) * m + m - 1] > 0) return moves;
      for (int cell = 0; cell < n * m; ++cell) {
        for (int d = 0; d < 4; ++d) {
          int y = cell / m + (d - 1) % 2, x = cell % m + (d - 2) % 2;
          if (y < 0 || y >= n || x < 0 || x >= m) continue;
          int next = ((moves + 1) * n + y) * m + x;
          left[next] = max(left[next], left[moves * n * m + cell] - grid[y][x]);
        }
      }
    }
    return -1;"""
GRID_CPP = (
    """class Solution { public: int shortestPath(vector<vector<int>>& grid, int k) {
    int n = grid.size(), m = grid[0].size();
    vector<int> left(4001 * n * m);
    left[0] = k + 1;
    printf("no line end");"""
    + GRID_BODY
    + "} }; int main() { return Solution().shortestPath(*new vector<vector<int>>{{0}}, 1); }"
)
GRID_JAVA = (
    """package mine;
    public class Grid { public int shortestPath(int[][] grid, int k) {
    int n = grid.length, m = grid[0].length;
    int[] left = new int[4001 * n * m];
    left[0] = new Pair<>(k, new ArrayList<Integer>()).getKey() + 1;"""
    + GRID_BODY.replace("max(", "Math.max(")
    + "} }"
)
KEYS_JAVASCRIPT = """var shortestPathAllKeys = function (grid) {
  const width = grid[0].length + 1, cells = grid.join('#'), all = (1 << cells.match(/[a-f]/g).length) - 1;
  const todo = new Queue([[cells.indexOf('@'), 0, 0]]), seen = new Set();
  console.log(all);
  while (!todo.isEmpty()) {
    const [at, held, moves] = todo.dequeue(), cell = cells[at] ?? '#';
    const keys = held | (/[a-f]/.test(cell) ? 1 << cell.charCodeAt(0) - 97 : 0);
    if (keys === all) return moves;
    if (cell === '#' || /[A-F]/.test(cell) && !(keys >> cell.charCodeAt(0) - 65 & 1)) continue;
    if (seen.size === seen.add(at * 64 + keys).size) continue;
    for (const step of [1, -1, width, -width]) todo.enqueue([at + step, keys, moves + 1]);
  }
  return -1;
};"""
CALLED = "judged by what it returns"


class ProgramsTest(CommandTest):
    def assert_passes(self, problem, name, source, note=None, runs=3):
        found = fewest_json("stress", problem, self.write(name, source), "--runs", runs)
        self.assertEqual(found["verdict"], "passed", found)
        self.assertRegex(" ".join(found["notes"]), note or "^$")

    def test_a_python_solution_is_called_with_the_sites_imports(self):
        self.assert_passes("leetcode-1293", "a.py", GRID_PYTHON, CALLED)
        self.assert_passes(
            "leetcode-365", "a.py", "def canMeasureWater(x, y, t): return t <= x + y and not t % gcd(x, y)", CALLED
        )

    @needs("g++")
    def test_a_cpp_solution_is_called_and_its_own_main_is_not(self):
        self.assert_passes("leetcode-1293", "a.cpp", GRID_CPP, CALLED)

    @needs("javac")
    def test_a_java_solution_is_called_whatever_its_package_and_class(self):
        self.assert_passes("leetcode-1293", "Grid.java", GRID_JAVA, CALLED, runs=2)

    @needs("node")
    def test_a_javascript_function_is_called(self):
        self.assert_passes("leetcode-864", "a.js", KEYS_JAVASCRIPT, CALLED)

    def test_a_function_with_a_main_that_reads_the_input_runs_as_it_is(self):
        self.assert_passes("leetcode-365", "a.py", "# canMeasureWater\nx, y, t = map(int, input().split())\n" + JUGS)

    def test_a_program_finds_its_input_in_the_file_that_it_opens(self):
        self.write("input.txt", "the author's own input")
        self.write("tools.py", "def numbers(text): return map(int, text.split())")
        for opened in [
            "'input.txt'",
            "'./dev/stdin'",
            "sys.argv[1]",
            "'../data/%d.txt' % 18",
            "Path(__file__).parent / 'input.txt'",
        ]:
            with self.subTest(opened=opened):
                source = (
                    f"import sys, tools\nfrom pathlib import Path\nx, y, t = tools.numbers(open({opened}).read())\n"
                )
                self.assert_passes("leetcode-365", "a.py", source + JUGS, "from a file")
        self.assertEqual((self.folder / "input.txt").read_text(), "the author's own input")

    def test_a_program_that_reads_nothing_is_not_said_to_read_a_file(self):
        done = fewest("stress", "leetcode-365", "--", "echo", "true")
        self.assertRegex(" ".join(done.stdout.split()), "never reads standard input.* reads x y target")
        self.assertNotIn("from a file", done.stdout)

    def labelled(self, answer):
        script = f'n=$("{FEWEST}" judge aoc-2019-18a); echo "Day 18\nPart 1: {answer}\nPart 2: 7 in $$ us"; exit 1'
        return fewest("stress", "aoc-2019-18a", "--runs", 4, "--", "sh", "-c", script)

    def test_an_answer_is_found_among_labelled_output(self):
        self.assertRegex(self.labelled("$n").stdout, "(?s)^Passed.*picked out")

    def test_a_wrong_answer_is_found_there_too(self):
        self.assertIn("Wrong answer: it prints '2' where '1' belongs", self.labelled("$((n + 1))").stdout)

    def test_a_source_is_taken_however_it_was_saved(self):
        source = "if True:\n    x, y, t = map(int, input().split())  # 물통\n" + JUGS
        for saved in [source.encode("utf-16"), source.encode("cp949"), source.replace("  ", "\xa0\xa0")]:
            self.assert_passes("leetcode-365", "a.py", saved, runs=1)

    @needs("gcc")
    def test_the_extensions_of_old_compilers_are_there(self):
        source = """#include <stdio.h>
            gcd(a, b) { return b ? gcd(b, a % b) : a; }
            main() {
              char line[99];
              __int64 x = -1, y = -1, t = -1;
              sscanf(gets(line), "%I64d %I64d %I64d", &x, &y, &t);
              puts(t > 0 && t <= x + y && t % gcd(x, y) == 0 ? "true" : "false");
            }"""
        self.assert_passes("leetcode-365", "a.c", source)

    @needs("g++")
    def test_a_name_that_cpp20_took_is_compiled_as_cpp17(self):
        source = """#include <cstdio>
            #include <numeric>
            int main() {
              int x, y, concept;
              scanf("%d %d %d", &x, &y, &concept);
              puts(concept <= x + y && concept % std::gcd(x, y) == 0 ? "true" : "false");
            }"""
        self.assert_passes("leetcode-365", "a.cpp", source)

    @needs("javac")
    def test_javas_main_class_is_not_taken_from_a_comment(self):
        source = """// public class Other {
            public class Jugs {
              public static void main(String[] words) throws Exception {
                java.util.Scanner in = new java.util.Scanner(System.in);
                int x = in.nextInt(), y = in.nextInt(), t = in.nextInt();
                System.out.println(t <= x + y && t % Helper.gcd(x, y) == 0);
              }
            }
            class Helper {
              static void log(String[] words) {}
              static int gcd(int a, int b) { return b > 0 ? gcd(b, a % b) : a; }
            }"""
        self.assert_passes("leetcode-365", "365.java", source, runs=1)

    def test_a_module_is_run_by_its_name(self):
        self.write("sol/__main__.py", "x, y, t = map(int, input().split())\n" + JUGS)
        done = fewest("stress", "365", "--runs", 2, "--", sys.executable, "-B", "-m", "sol", cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_folder_named_after_a_problem_does_not_hide_it(self):
        self.write("365/a.py", "x, y, t = map(int, input().split())\n" + JUGS)
        self.assertEqual(fewest("stress", "365", "365/a.py", "--runs", 1, cwd=self.folder).returncode, 0)

    def test_pypy_gets_twice_the_memory_and_128_mb(self):
        os.symlink("/bin/sh", self.folder / "pypy3")
        done = fewest(
            "stress", "boj-1194", "--json", "--runs", 1, "--", self.folder / "pypy3", "-c", f'"{FEWEST}" judge 1194'
        )
        self.assertIn(f'"memory_limit":{384 << 20}', done.stdout.replace(" ", ""))
