"""Runs `perft` and `solve` as a user would. Usage: commands_test.py PROGRAM"""

import json
import os
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
TWO_ROWS = {"board": ["XXXXXX....", "XXXXXX...."], "queue": "OSO"}


class Commands(unittest.TestCase):
    def kickwell(self, *arguments, given=None, status=0):
        with tempfile.TemporaryDirectory() as home:
            run = subprocess.run(
                [PROGRAM, *arguments],
                input=json.dumps(given) if given else "",
                env={**os.environ, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home},
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def solutions(self, *arguments, given=None):
        run = self.kickwell("solve", "--json", *arguments, given=given)
        return json.loads(run.stdout)["solutions"]

    def test_perft_prints_the_count_alone(self):
        self.assertEqual(self.kickwell("perft", "IOL").stdout, "5266\n")

    def test_perft_names_a_piece_that_the_rules_lack(self):
        self.assertRegex(self.kickwell("perft", "IQ", status=1).stderr, r"\bQ\b")

    def test_the_steps_of_every_solution_empty_the_board_in_sim(self):
        solutions = self.solutions("--all", "-", given=TWO_ROWS)
        self.assertEqual(len(solutions), 2)
        for solution in solutions:
            self.kickwell("sim", given={**TWO_ROWS, **solution, "expect": {"board": [], "lines": 2}})

    def test_no_solution_is_an_empty_list_and_no_error(self):
        self.assertEqual(self.solutions("--queue", "SZ", "-", given=TWO_ROWS), [])

    def test_a_clear_that_the_lock_delay_forbids_is_called_unplayable(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        rules = os.path.join(folder.name, "hasty.json")
        with open(rules, "w", encoding="utf-8") as file:
            json.dump({"extends": "arcade", "gravity": "20G", "lock": {"delay": "4f"}}, file)
        puzzle = {"rules": rules, "board": ["..XXXXXXXX"] * 2, "queue": "O"}
        answer = json.loads(self.kickwell("solve", "--json", "-", given=puzzle).stdout)
        self.assertEqual(answer, {"solutions": [], "unplayable": True})
        self.assertIn("lock delay", self.kickwell("solve", "-", given=puzzle).stdout)

    def test_a_fumen_is_settled_before_it_is_solved(self):
        for fumen in ("v115@RhP8NeAgH", "v115@bhB8RexPJ"):
            self.assertEqual(len(self.solutions("--fumen", fumen, "--queue", "I")), 1, fumen)

    def test_a_fumen_is_solved_as_its_board_is(self):
        pages = {"pages": [{"board": TWO_ROWS["board"]}]}
        fumen = self.kickwell("fumen", "encode", given=pages).stdout.strip()
        self.assertEqual(
            self.solutions("--fumen", fumen, "--queue", "OSO"), self.solutions("-", given=TWO_ROWS)
        )
        self.assertIn("--queue", self.kickwell("solve", "--fumen", fumen, status=1).stderr)
        self.kickwell("solve", "--fumen", fumen, "-", status=2)


if __name__ == "__main__":
    unittest.main()
