"""`check` and `rules`, and the documents' examples, as a player meets them.

Usage: commands_test.py KICKWELL
"""

import glob
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
EXAMPLES = Path("docs/examples").resolve()


class Commands(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)

    def kickwell(self, *arguments, status=0):
        run = subprocess.run(
            [PROGRAM, *arguments],
            cwd=self.home,
            env={**os.environ, "XDG_DATA_HOME": str(self.home)},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def write(self, name, text):
        (self.home / name).write_text(text, "utf-8")
        return name

    def test_check_goes_on_after_a_broken_file(self):
        run = self.kickwell("check", self.write("a.json", "{"), "nope", "guideline", status=1)
        self.assertEqual(run.stdout, "guideline: ok\n")
        self.assertRegex(run.stderr, '(?s)^a.json:1:2: error: .*unknown ruleset "nope"')
        self.kickwell("check", status=2)

    def test_a_misspelt_word_gets_a_suggestion(self):
        slips = {"chek guideline": "check", "rules lst": "list", "check --strikt guideline": "--strict"}
        for words, meant in slips.items():
            self.assertIn(f'Did you mean "{meant}"?', self.kickwell(*words.split(), status=2).stderr)
        self.assertNotIn("Did you mean", self.kickwell("xyzzy", status=2).stderr)

    def test_only_strict_fails_on_a_warning(self):
        twins = self.write("a.json", '{"pieces": {"A": {"shape": ["X"]}, "B": {"shape": ["X"]}}}')
        self.assertIn("warning:", self.kickwell("check", twins).stderr)
        self.kickwell("check", "--strict", twins, status=1)

    def test_check_finds_a_misspelt_theme_music_or_hud_item(self):
        slips = '"theme": "papper",\n"music": "crosfire",\n"hud": ["-time", "drouhgt"]'
        for base in ("guideline", "sprint"):
            file = self.write("a.json", f'{{"extends": "{base}",\n{slips}}}')
            said = self.kickwell("check", "--strict", file, status=1).stderr
            for line, meant in ((2, "paper"), (3, "crossfire"), (4, "drought")):
                self.assertRegex(said, f'a.json:{line}:.*warning: .*did you mean "{meant}"')
        (self.home / "kickwell/music").mkdir(parents=True)
        self.write("kickwell/music/mine.json", "{}")
        for music in ("mine", "shuffle"):
            mode = {"extends": "sprint", "music": music, "tallies": ["gems"], "hud": ["gems"]}
            self.kickwell("check", "--strict", self.write("b.json", json.dumps(mode)))

    def test_check_tells_modes_from_rulesets(self):
        modes = ["sprint", self.write("a.json", '{"goal": {"lines": 5}}'), EXAMPLES / "twenty.json"]
        self.assertEqual(self.kickwell("check", *modes).stdout.count("(a mode)"), 3)
        run = self.kickwell("check", self.write("b.json", '{"name": "B"}'), status=1)
        self.assertIn("needs at least one piece", run.stderr)

    def need_window(self):
        run = subprocess.run([PROGRAM, "check", "paper"], capture_output=True, text=True, check=False)
        if "this build has no window" in run.stderr:
            self.skipTest("only the window reads these files")

    def test_check_knows_the_files_of_the_window(self):
        self.need_window()
        player = "tests/released/1.0/player"
        kinds = {
            "a theme": ["assets/themes/*/", f"{player}/data/kickwell/themes/*/theme.json"],
            "music": ["assets/music/lamplight.json", "tests/app/audio/*.ogg"],
            "sound effects": ["assets/sounds/effects.json"],
            "the bot's weights": ["data/bots/weights.json"],
            "a control preset": ["data/controls/*", f"{player}/data/kickwell/controls/*.json"],
            "a pad layout": [f"{player}/data/kickwell/controls/pads/*"],
            "settings": [f"{player}/config/kickwell/settings.json"],
        }
        for kind, patterns in kinds.items():
            files = [os.path.abspath(file) for each in patterns for file in glob.glob(each)]
            said = self.kickwell("check", "--strict", *files).stdout
            self.assertEqual(said.count(f"ok ({kind})"), len(files), said)
        score = {"instruments": {"a": {"use": "Synth Bass"}}, "patterns": {"p": "A4"}, "order": [{"a": "p"}]}
        self.kickwell("check", self.write("tune.json", json.dumps(score)))
        said = self.kickwell("check", "Paper", "lamplight").stdout
        self.assertEqual(said, "Paper: ok (a theme)\nlamplight: ok (music)\n")
        ruleset = self.write("theme.json", '{"extends": "guideline"}')
        self.assertEqual(self.kickwell("check", ruleset).stdout, "theme.json: ok\n")

    def test_check_places_the_faults_of_those_files(self):
        self.need_window()
        score = '{"instruments": {"a": {}}, "order": [{"a": "p"}],\n"patterns": {"p": "H4"}}'
        faults = {
            "mint/theme.json": ('{\n"colors": {"acent": "red"}}', 'did you mean "accent"'),
            "tune.json": (score, 'cannot play "H4"'),
            "blips.json": ('{"instruments": {},\n"effects": {"lokc": {}}}', 'did you mean "lock"'),
            "tuned.json": ('{"steady": {}, "careful": {},\n"bold": {"atack": 1}}', 'did you mean "attack"'),
            "mine.json": ('{\n"keys": {"hold": "spcae"}}', 'did you mean "space"'),
            "stick.json": ('{"match": {},\n"controls": {"south": "buton_1"}}', '"button_1"'),
            "settings.json": ('{\n"controls": {"key": {}}}', 'did you mean "keys"'),
            "gamecontrollerdb.txt": ("# Mine\n0300,Pad,a:b0,", "32 hexadecimal digits"),
        }
        (self.home / "mint").mkdir()
        for name, (text, words) in faults.items():
            said = self.kickwell("check", self.write(name, text), status=1).stderr
            self.assertRegex(said, rf"{re.escape(Path(name).name)}:2:\d+: error: .*{words}")
        self.write("mint/tune.json", score)
        self.write("mint/theme.json", '{"music": "tune.json"}')
        self.assertIn("tune.json:2:", self.kickwell("check", "mint", status=1).stderr)
        loose = self.write("loose.json", '{"colors": {}}')
        self.assertIn("call it theme.json", self.kickwell("check", loose, status=1).stderr)

    def test_a_new_ruleset_is_listed_shown_and_never_replaced(self):
        path = Path(self.kickwell("rules", "new", "Mön jeu", "--from", "classic").stdout.strip())
        text = path.read_text("utf-8")
        self.assertTrue((path.parent / json.loads(text)["$schema"]).is_file())
        self.assertRegex(self.kickwell("rules", "list").stdout, r"\nMön jeu +\(yours\)")
        shown = self.kickwell("rules", "show", "Mön jeu").stdout
        self.assertEqual(json.loads(shown)["clock"]["frame_rate"], 60.0988)
        self.assertEqual(self.kickwell("rules", "show", self.write("copy.json", shown)).stdout, shown)
        self.assertIn("already exists", self.kickwell("rules", "new", "Mön jeu", status=1).stderr)
        self.assertEqual(path.read_text("utf-8"), text)

    def test_a_new_ruleset_may_start_from_a_path(self):
        self.kickwell("rules", "new", "mine", "--from", os.path.relpath(EXAMPLES / "trio.json", self.home))
        self.assertIn("I3", json.loads(self.kickwell("rules", "show", "mine").stdout)["pieces"])

    def test_a_refused_new_ruleset_leaves_nothing_behind(self):
        self.kickwell("rules", "new", "../away", status=1)
        self.kickwell("rules", "new", "mine", "--from", "nope", status=1)
        self.assertEqual(list(self.home.rglob("*.json")), [])

    def test_the_documents_show_the_examples_as_they_are(self):
        pages = "".join(Path(f"docs/{page}.md").read_text("utf-8") for page in ("tutorial", "rulesets"))
        blocks = re.findall("```jsonc\n(.*?)```", pages, re.S)
        files = {path.read_text("utf-8"): path.name for path in EXAMPLES.glob("*.json")}
        self.assertEqual([block for block in blocks if block not in files], [])
        for text, name in files.items():
            self.assertTrue(text in blocks or f"](examples/{name})" in pages, name)

    def test_the_examples_pass_and_play_as_the_documents_say(self):
        names = ["hop", "extra-piece", "trio", "twenty", "floor-kicks", "hot-potato", "lights-out"]
        self.kickwell("check", "--strict", *[EXAMPLES / f"{name}.json" for name in names])
        self.kickwell("sim", EXAMPLES / "trio-test.json")
        self.kickwell("sim", Path("tests/rules/examples.jsonl").resolve())

    def test_the_tutorial_invents_a_mode(self):
        (self.home / "kickwell/modes").mkdir(parents=True)
        for name in ("hot-potato.json", "lights-out.json"):
            self.write(f"kickwell/modes/{name}", (EXAMPLES / name).read_text("utf-8"))
        test = (EXAMPLES / "hot-potato-test.json").read_text("utf-8")
        self.kickwell("sim", self.write("hot-potato-test.json", test))

        quad = [{"board": ["XXXXXXXXX."] * 4, "piece": {"name": "I", "state": "R", "at": [9, 0]}}, "lock"]
        for quads, grade in ((3, "Bronze"), (4, "Gold")):
            finale = {
                "mode": "lights-out",
                "do": quad * quads + ["wait 20s"],
                "expect": {"outcome": "won", "grade": grade},
            }
            self.kickwell("sim", self.write("finale.json", json.dumps(finale)))

    def test_the_tutorial_shows_the_real_error(self):
        slip = (EXAMPLES / "extra-piece.json").read_text("utf-8").replace("jlstz", "jlszt")
        run = self.kickwell("check", self.write("mine.json", slip), status=1)
        self.assertIn(run.stderr, Path("docs/tutorial.md").read_text("utf-8"))


if __name__ == "__main__":
    unittest.main()
