"""`stress` on a problem in a folder, as 1.1 took it."""

from pins.pin import Pin
from pins.stress_test import FAILURE, PYTHON

DOUBLE = "print(2 * int(input()))\n"
GENERATOR = "import sys\nprint(len(sys.argv[1]) + 2)\n"


class Folder(Pin):
    def assert_verdict(self, verdict, program, *words, **pinned):
        self.write("main.py", program)
        words = ["stress", *words, "--runs", "3", *PYTHON, "main.py"]
        return self.assert_json(words, code=0 if verdict == "passed" else 1, verdict=verdict, **pinned)

    def test_a_folder(self):
        self.write("double/correct.py", DOUBLE)
        self.write("double/generator.py", GENERATOR)
        self.write("double/first.in", "0\n")
        self.write("double/metadata.yaml", "timeLimitMs: 9000\nmemoryLimitMb: 512\n")
        self.assert_verdict("passed", DOUBLE, "double", passed=int, time_limit=int)
        pinned = FAILURE | {"problem": str, "input": "0\n", "expected": "0", "got": "1", "fully_shrunk": False}
        self.assert_verdict("wrong-answer", "print(1)", "double", **pinned)

    def test_loose_files(self):
        self.write("right.py", DOUBLE)
        self.write("make.py", GENERATOR)
        loose = ("--reference", "right.py", "--generator", "make.py")
        self.assert_verdict("passed", DOUBLE, *loose)
        self.assert_verdict("wrong-answer", "print(1)", *loose)

    def test_a_fault_of_the_folder(self):
        self.write("double/correct.py", "raise SystemExit(3)\n")
        self.write("double/first.in", "0\n")
        self.write("main.py", DOUBLE)
        self.assert_refused("stress double main.py")
