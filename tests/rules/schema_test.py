"""Keeps the schemas, the loader and the reference in step. Usage: schema_test.py KICKWELL"""

import copy
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator, RefResolver

PROGRAM = sys.argv.pop(1)
MOST_LISTED = 40  # Of the names that an error offers.
NONSENSE = "qqqqqqqqqqqq"
ANY_VALUES = [None, True, False, 0, 2.5, NONSENSE, "2 F", [], [NONSENSE], {}, {"2": 1}]

# Faults that lie between keys or files, which no schema can see.
BEYOND_A_SCHEMA = re.compile(
    "cannot spawn|rows together|unknown (piece|kick table|ruleset|mode)|needs a|at least one piece"
    "|has either|each of the|no .* to remove|out of order|/clock/tick|knows no frames"
    "|no file|needs garbage|stack is full|is missing; add it \\(/kicks/a/offsets|/pieces/A/spin_corners"
    '|needs "marked"|give either "messiness"|at least one row|there is no tally'
    r"|would stick out|\(/icon/0\)|unknown key .* \(/goal/2\)"
)
OFFERS_KEYWORDS = re.compile(r'unknown (value|condition)|expected (("\w+"|true|false)(, | or ))+but')


def read_jsonc(path):
    comment = re.compile(r'("(?:\\.|[^"\\])*")|//.*')
    return json.loads(comment.sub(lambda match: match[1] or "", path.read_text("utf-8")))


def changed(document, path, value):
    result = node = copy.deepcopy(document)
    for step in path[:-1]:
        node = node[step] if isinstance(node, list) else node.setdefault(step, {})
    node[path[-1]] = value
    return result


class InStep:
    """Tests for one kind of file. `base` holds one of everything that has no fixed name."""

    kind = base = named_objects = None

    @classmethod
    def setUpClass(cls):
        cls.schema = read_jsonc(Path(f"data/schema/{cls.kind}.schema.json"))
        ruleset = {"ruleset.schema.json": read_jsonc(Path("data/schema/ruleset.schema.json"))}
        cls.validator = Draft7Validator(cls.schema, RefResolver("", cls.schema, ruleset))
        cls.objects = list(cls.find_objects(cls.schema, ()))
        cls.keys = [
            (path + (key,), schema)
            for path, properties in cls.objects
            for key, schema in properties.items()
        ]

    @classmethod
    def forms(cls, schema):
        if schema.get("$ref", "").startswith("#"):
            schema = cls.schema["definitions"][schema["$ref"].split("/")[-1]]
        yield schema
        for alternative in schema.get("anyOf", []):
            yield from cls.forms(alternative)

    @classmethod
    def find_objects(cls, schema, path):
        for form in cls.forms(schema):
            if "properties" in form:
                yield path, form["properties"]
                for key, inner in form["properties"].items():
                    yield from cls.find_objects(inner, path + (key,))
            elif isinstance(inner := form.get("items") or form.get("additionalProperties"), dict):
                for step in cls.named_objects.get(path, []):
                    yield from cls.find_objects(inner, path + (step,))

    def loader_errors(self, documents):
        with tempfile.TemporaryDirectory() as home:
            folder = Path(home, "files", self.kind + "s")
            folder.mkdir(parents=True)
            names = [f"{number}.json" for number in range(len(documents))]
            for name, document in zip(names, documents):
                (folder / name).write_text(json.dumps(document))
            run = subprocess.run(
                [os.path.abspath(PROGRAM), "check", *names],
                cwd=folder,
                env={**os.environ, "XDG_DATA_HOME": home},
                capture_output=True,
                encoding="utf-8",
                check=False,
            )
        errors = [[] for _ in documents]
        for number, message in re.findall(r"^(\d+)\.json:\d+:\d+: error: (.*)", run.stderr, re.M):
            errors[int(number)].append(message)
        self.assertEqual(run.stdout.count(": ok"), errors.count([]))
        return errors

    def values_to_try(self, schema):
        values = ANY_VALUES + schema.get("examples", [])
        for form in self.forms(schema):
            words = form.get("enum", [])
            values += words + [word.upper() for word in words if isinstance(word, str)]
            if "minimum" in form:
                values += [form["minimum"] + step for step in (-1, 0)]
                values += [form["maximum"] + step for step in (0, 1)]
        return values

    def test_shipped_files_are_valid(self):
        Draft7Validator.check_schema(self.schema)
        files = list(Path(f"data/{self.kind}s").glob("*.json"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file):
                self.validator.validate(read_jsonc(file))

    def test_every_key_is_described_and_in_the_reference_with_its_default(self):
        pages = [Path(f"docs/{page}.md").read_text("utf-8") for page in ("rulesets", "modes", "triggers")]
        rows = "".join(pages).splitlines()
        for path, schema in self.keys:
            with self.subTest(path):
                self.assertTrue(schema["description"])
                if "default" in schema:
                    key = re.compile(rf"\| `([\w.\[\]]+\.)?{re.escape(path[-1])}` ")
                    default = f"| `{json.dumps(schema['default'])}` |"
                    self.assertTrue(any(key.match(row) and default in row for row in rows))

    def test_both_know_the_same_keys(self):
        documents = [changed(self.base, path + (NONSENSE,), 1) for path, _ in self.objects]
        for (path, properties), errors in zip(self.objects, self.loader_errors(documents)):
            with self.subTest(path):
                (listing,) = [error for error in errors if "unknown key" in error]
                known = re.findall('"(.*?)"', listing)[1:]
                # A goal takes counters and tallies too, after its own keys.
                own = known[: len(properties)] if path == ("goal",) else known
                self.assertCountEqual(own, list(properties)[:MOST_LISTED])

    def test_both_take_the_same_values(self):
        trials = [
            (path, value)
            for path, schema in self.keys
            for value in self.values_to_try(schema)
            if path != ("$schema",)
        ]
        documents = [changed(self.base, path, value) for path, value in trials]
        disagreements = []
        for (path, value), document, errors in zip(trials, documents, self.loader_errors(documents)):
            valid = self.validator.is_valid({path[0]: document[path[0]]})
            unexplained = [error for error in errors if not BEYOND_A_SCHEMA.search(error)]
            if (valid and unexplained) or (not valid and not errors):
                disagreements.append(f"{path} = {value!r}: {unexplained or 'the schema refuses it'}")
        self.assertFalse(disagreements, "\n" + "\n".join(disagreements))

    def test_the_schema_takes_every_keyword_that_the_loader_offers(self):
        documents = [changed(self.base, path, NONSENSE) for path, _ in self.keys]
        offers = [
            (path, word)
            for (path, _), errors in zip(self.keys, self.loader_errors(documents))
            for error in errors
            if OFFERS_KEYWORDS.match(error)
            for word in re.findall('"(.*?)"', error)
            if word != NONSENSE
        ]
        self.assertTrue(offers)
        for path, word in offers:
            self.validator.validate(changed(self.base, path, word))


class Rulesets(InStep, unittest.TestCase):
    kind = "ruleset"
    base = read_jsonc(Path("tests/rules/one_of_each.json"))
    named_objects = {
        ("pieces",): ["A"],
        ("kicks",): ["a"],
        ("kicks", "a", "*"): [1],
        ("grades",): [0],
        ("grades", 0, "checkpoints"): [0],
    }


class Modes(InStep, unittest.TestCase):
    kind = "mode"
    base = {"garbage": {"total": 10}}
    named_objects = {}


class Themes(unittest.TestCase):
    def test_shipped_files_are_valid(self):
        schema = read_jsonc(Path("data/schema/theme.schema.json"))
        Draft7Validator.check_schema(schema)
        validator = Draft7Validator(schema)
        self.assertFalse(validator.is_valid({"effects": {"wipe": "#12"}}))
        files = list(Path("assets/themes").glob("*/theme.json"))
        self.assertTrue(files)
        for file in files:
            with self.subTest(file):
                validator.validate(read_jsonc(file))


if __name__ == "__main__":
    unittest.main()
