"""Every subcommand, given files that are extreme, endless or full of control characters.

Usage: commands_test.py KICKWELL
"""

import json
import os
import pty
import random
import re
import select
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
EXTREMES = Path("tests/fuzz/extremes").resolve()
REPLAY = Path("tests/replays/revision-1/plain.json").resolve()
UNRULY = "../../\x1b[2J\x9b2J\x07\r\x7f"
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
PATIENCE = 120


def largest_ruleset():
    """64 pieces of 8 x 8, with 64 tests a turn, on the largest board."""
    dice = random.Random(1)
    pieces = {}
    for number in range(64):
        rows = ["".join(dice.choice("X.") for _ in range(8)) for _ in range(7)]
        pieces[f"P{number}"] = {"shape": ["X" * 8, *rows], "kicks": "all"}
    tests = [[x, y] for x in (0, 1, -1, 2, -2, 3, -3, 100) for y in (0, -1, 1, -2, 2, -3, 3, -100)]
    return {
        "board": {"width": 40, "height": 80, "buffer": 20},
        "rotations": ["cw", "ccw", "180"],
        "previews": 8,
        "pieces": pieces,
        "kicks": {"all": {"*": tests}},
    }


def with_checksum(replay):
    """As docs/replay-format.md defines it, for a replay whose numbers are all plainly written."""

    def canonical(value):
        if isinstance(value, dict):
            members = (canonical(key) + canonical(value[key]) for key in sorted(value))
            return b"{" + b"".join(members) + b"}"
        if isinstance(value, list):
            return b"[" + b"".join(map(canonical, value)) + b"]"
        if isinstance(value, str):
            return b"%d:%s" % (len(value.encode()), value.encode())
        return json.dumps(value).encode() + b";"

    replay.pop("checksum")
    digest = 0xCBF29CE484222325
    for byte in canonical(replay):
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return {**replay, "checksum": f"{digest:016x}"}


class Commands(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        folders = {"XDG_DATA_HOME": home.name, "XDG_CONFIG_HOME": home.name}
        self.where = {"cwd": self.home, "env": {**os.environ, **folders}}

    def kickwell(self, *arguments, given="", status=0):
        """Returns both outputs, in neither of which there may be a control character."""
        run = subprocess.run(
            [PROGRAM, *arguments],
            input=given.encode(),
            capture_output=True,
            timeout=PATIENCE,
            check=False,
            **self.where,
        )
        output, errors = run.stdout.decode(), run.stderr.decode()
        self.assertIsNone(CONTROL.search(output + errors), (arguments, output + errors))
        self.assertEqual(run.returncode, status, (arguments, errors))
        return output, errors

    def write(self, name, document):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(document), "utf-8")
        return name

    def test_extreme_rulesets_play(self):
        largest = self.write("largest.json", largest_ruleset())
        for rules in [*map(str, sorted(EXTREMES.glob("*.json"))), largest]:
            with self.subTest(rules):
                self.kickwell("check", rules)
                piece = next(iter(json.loads(self.kickwell("rules", "show", rules)[0])["pieces"]))
                self.kickwell("rules", "new", "my-" + Path(rules).stem, "--from", rules)
                steps = ["cw", "left", "+right", "wait 2s", "hold", "lock"]
                result = self.kickwell("sim", "--rules", rules, given=json.dumps({"do": steps}))
                self.assertTrue(json.loads(result[0])["locks"])
                queue = f"{piece},{piece}"
                self.assertGreater(int(self.kickwell("perft", "--rules", rules, queue)[0]), 0)
                solved = self.kickwell("solve", "--rules", rules, "--queue", queue, "--json")
                self.assertIn("solutions", json.loads(solved[0]))
                options = ["--pieces", "3", "--nodes", "200", "--json"]
                match = self.kickwell("bot-match", "--rules", rules, *options)
                self.assertEqual(json.loads(match[0])["pieces"], 3)

    def test_a_replay_of_a_billion_ticks_is_refused(self):
        replay = with_checksum({**json.loads(REPLAY.read_text("utf-8")), "ticks": 10**9})
        errors = self.kickwell("replay", "verify", self.write("long.json", replay), status=1)[1]
        self.assertRegex(errors, "100,?000,?000")

    def test_a_scenario_that_waits_a_year_is_refused(self):
        calm = self.write("calm.json", {"extends": "classic", "gravity": False})
        for steps in (["wait 31536000s"], ["wait 3000s"] * 10512):
            given = json.dumps({"do": steps})
            errors = self.kickwell("sim", "--rules", calm, given=given, status=1)[1]
            self.assertRegex(errors, "the limit is 3600s|an hour, which is the limit")

    def test_a_scenario_does_not_wait_for_a_ruleset_that_is_a_pipe(self):
        os.mkfifo(self.home / "pipe.json")
        errors = self.kickwell("sim", given='{"rules": "pipe.json"}', status=1)[1]
        self.assertIn('"pipe.json" is not an ordinary file', errors)

    def test_endless_work_shows_progress_and_stops_when_interrupted(self):
        dots = self.write("dots.json", {"board": {"width": 40}, "pieces": {"D": {"shape": ["X"]}}})
        for progress, *arguments in (
            ["Counting", "perft", "IOTLJSZ" * 4],
            ["Solving", "solve", "--all", "--queue", "IOTLJSZ" * 10],
            ["Solving", "solve", "--all", "--rules", dots, "--queue", "D" * 40],
            ["piece", "bot-match", "--pieces", "100000000"],
        ):
            with self.subTest(arguments):
                self.assertIn("interrupted", self.interrupt(arguments, once_shown=progress))

    def interrupt(self, arguments, once_shown):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        run = subprocess.Popen(
            [PROGRAM, *arguments], stdout=subprocess.DEVNULL, stderr=terminal, **self.where
        )
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)

        def read_until(text):
            shown = ""
            while text not in shown and select.select([screen], [], [], PATIENCE)[0]:
                shown += os.read(screen, 4096).decode()
            return shown

        self.assertIn(once_shown, read_until(once_shown))
        run.send_signal(signal.SIGINT)
        shown = read_until("interrupted")
        self.assertEqual(run.wait(PATIENCE), 1)
        return shown

    def test_names_in_rulesets_and_modes_stay_harmless(self):
        names = {"name": UNRULY, "description": UNRULY}
        rules = self.write("kickwell/rulesets/\x1b[2J.json", {"extends": "plain", **names})
        self.kickwell("check", rules, self.write("kickwell/modes/m.json", names))
        self.kickwell("rules", "list")
        self.kickwell("rules", "show", rules)
        self.kickwell("rules", "new", "mine", "--from", rules)
        self.kickwell("rules", "new", UNRULY, status=1)
        for broken in (
            {"extends": UNRULY},
            {"extends": "plain", UNRULY: UNRULY},
            {"pieces": {UNRULY: {"shape": [UNRULY], "kicks": UNRULY}}},
        ):
            self.kickwell("check", self.write("\x1b[2Jbroken.json", broken), status=1)
        self.kickwell("perft", UNRULY, status=1)
        self.kickwell("replay", "verify", "one.json", UNRULY, status=2)
        self.kickwell("solve", "--queue", UNRULY, status=1)

    def test_names_in_scenarios_and_replays_stay_harmless(self):
        self.kickwell("sim", given=json.dumps({"name": UNRULY}))
        for key in ("rules", "queue", "hold", "board", "do", "expect"):
            for value in (UNRULY, [UNRULY], {UNRULY: UNRULY}):
                given = json.dumps({"name": UNRULY, key: value})
                self.kickwell("sim", given=given, status=1)
        self.kickwell("solve", given=json.dumps({"queue": UNRULY}), status=1)

        replay = json.loads(REPLAY.read_text("utf-8"))
        replay["summary"].update(rules=UNRULY, mode=UNRULY)
        replay["summary"]["players"][0]["name"] = UNRULY
        replay["setup"].update(rules_file=UNRULY, mode_file=UNRULY)
        self.kickwell("replay", "verify", self.write("\x1b[2J.json", with_checksum(replay)))

    def test_comments_and_bot_messages_stay_harmless(self):
        for comment in (UNRULY, "#Q=[](T)" + UNRULY):
            pages = json.dumps({"pages": [{"comment": comment}]})
            code = self.kickwell("fumen", "encode", given=pages)[0].strip()
            decoded = json.loads(self.kickwell("fumen", "decode", code)[0])
            self.assertEqual(decoded["pages"][0]["comment"], comment)
            self.kickwell("solve", "--fumen", code, "--queue", "T")
        self.kickwell("fumen", "decode", "v115@" + UNRULY, status=1)

        start = {"type": "start", "queue": [UNRULY], "hold": UNRULY, "board": [[UNRULY]]}
        self.kickwell("bot", given=f"{json.dumps(start)}\n{UNRULY}\n", status=1)
        speech = [{"type": "info", "name": UNRULY}, {"type": "error", "reason": UNRULY}]
        (self.home / "speech").write_text("".join(json.dumps(line) + "\n" for line in speech))
        errors = self.kickwell("bot-match", "--against", "cat", "speech", "-", status=1)[1]
        self.assertIn("forfeits", errors)


if __name__ == "__main__":
    unittest.main()
