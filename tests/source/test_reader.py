"""YAML is read as its author meant it, or refused at the place. Most cases are traps of PyYAML's loaders."""

import pytest

from cardrules.source import limits
from cardrules.source.reader import place_within
from tests.source.support import data, nodes, problems, underlined

pytestmark = pytest.mark.usefixtures("either_parser")


@pytest.mark.parametrize(
    "word", ["on", "no", "Yes", "+2", "010", "1:30", "1e3", "0x1F", "1_000", "2001-02-03"]
)
def test_no_type_is_guessed(word):
    assert data(f"{word}: {word}") == {word: word}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("a:\n\xa0\xa0b: 1", {"a": {"b": "1"}}),
        ("a: 1\t\t\nb: 2\t", {"a": "1", "b": "2"}),
        ("a: 1\r\nb: 2\rc: 3", {"a": "1", "b": "2", "c": "3"}),
        ("a: “x == 1”", {"a": "x == 1"}),
        ("a: x == 1 # one", {"a": "x == 1"}),
        ("a: x == 1 #one", {"a": "x == 1"}),
        ('say: "Player #1 wins"', {"say": "Player #1 wins"}),
        ('{a: "max(1, n)"}', {"a": "max(1, n)"}),
        ("a: >-\n  one\n  two", {"a": "one two"}),
        ("a: one\n  - two", {"a": "one - two"}),
        ("---\na: 1\n---\n", {"a": "1"}),
        ("a:\nb: null\nc: ~\nd: 'null'", {"a": None, "b": None, "c": None, "d": "null"}),
        ('{"e\\u0301": "a\\u00a0b"}', {"é": "a b"}),
        ("<<: {a: 1}", {"<<": {"a": "1"}}),
        ('{\n\t"a": "\\ud83c\\udca1",\n\t"b": [true, 6]\n}', {"a": "🂡", "b": ["true", "6"]}),
        ("cafe\u0301: z\u200bero", {"café": "zero"}),
    ],
)
def test_is_read_as_meant(text, meant):
    assert data(text) == meant


@pytest.mark.parametrize(
    ("text", "code", "line", "marked", "advice"),
    [
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3, "a", "line 1"),
        ('6: 1\n"6": 2', "duplicate-key", 2, '"6"', "line 1"),
        ("if: ! done", "yaml-tag", 1, "!", '"not"'),
        ("if: !!python/name:os.system x", "yaml-tag", 1, "!", '"not"'),
        ("a: &x 1", "yaml-alias", 1, "&", "Write it out"),
        ("a: *x", "yaml-alias", 1, "*", "Write it out"),
        ("if: >3", "needs-quotes", 1, ">3", "both sides"),
        ("if: > 3", "needs-quotes", 1, ">", "both sides"),
        ("say: Player #1 wins", "needs-quotes", 1, "Player", "comment"),
        ("- {draw: max(1, n)}", "needs-quotes", 1, "max(1", "comma"),
        ("- {say: Well, well}", "needs-quotes", 1, "Well", "comma"),
        ("say: {player} draws", "needs-quotes", 1, "{player} draws", 'starts with "{"'),
        ("if: [J, Q] == x", "needs-quotes", 1, "[J, Q] == x", 'starts with "["'),
        ('text: "Go" he said', "needs-quotes", 1, '"Go" he said', "other kind of quotes"),
        ("text: Note: this", "needs-quotes", 1, "Note: this", "one colon"),
        ("do: take: 2", "needs-quotes", 1, "take: 2", "next line"),
        ("text: `draw` one", "needs-quotes", 1, "`", "quotes"),
        ("a:\n\tb: 1", "tab", 2, "\t", "spaces"),
        ("a: 'open\nb: 2", "unclosed", 1, "'", "never closed"),
        ('a: "open\nb: "shut"', "unclosed", 1, '"', "never closed"),
        ("a: {b: 1\nc: 2\n", "unclosed", 1, "{", "never closed"),
        ("a: [b,", "unclosed", 1, "[", "never closed"),
        ("a: [b}", "unclosed", 1, "}", '"]"'),
        ("a: 1\nrules\n  b: 2", "missing-colon", 2, "rules", '"rules"'),
        ("a: 1\nb:2\nc: 3", "missing-colon", 2, "b:2", "space"),
        ("do:\n  - a: 1\n  b: 2", "missing-dash", 3, "b: 2", "dash"),
        ("do:\n  - a: 1\n  -b: 2", "missing-dash", 3, "-b: 2", "space"),
        ("a: 1\n b: 2", "indentation", 2, "b: 2", "further than line 1"),
        ("a:\n    b: 1\n  c: 2", "indentation", 3, "c: 2", "line up"),
        ("- say: Hello\n    - skip", "indentation", 2, "-", "more of line 1"),
        ("```yaml\na: 1\n```", "yaml", 1, "```yaml", "Delete it"),
        ('// mine\n{\n\t"a": 1\n}', "yaml", 1, "// mine", '"#"'),
        ("a: 1\n---\nb: 2", "yaml", 3, "b", "second file"),
        ('a: "C:\\qux"', "yaml", 1, "\\", "backslash"),
        ("a: \x1b[2J", "control-character", 1, "\x1b", "U+001B"),
        ('a: "\\e[2J"', "control-character", 1, '"\\e[2J"', "U+001B"),
        ("a: x\u202ey", "control-character", 1, "\u202e", "U+202E"),
        ("# nothing", "empty-file", 1, "#", "empty"),
    ],
)
def test_is_refused_at_the_place(text, code, line, marked, advice):
    (problem,) = problems(nodes, text)
    assert (problem.code, problem.place.line, underlined(problem.place)) == (code, line, marked)
    assert advice in problem.message


def test_every_problem_is_told_in_one_run():
    found = problems(nodes, "a: ! x\nb: &y 1\na: 2\nc: [")
    assert [each.place.line for each in found if each.code != "duplicate-key"] == [1, 2, 4]
    assert [each.place.line for each in problems(nodes, "a: ! x\nb: &y 1\na: 2")] == [1, 2, 3]


@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_extreme_nesting_is_refused(opening):
    (problem,) = problems(nodes, opening * 100_000)
    assert problem.code == "limit"


def test_nesting_up_to_the_limit_is_read():
    assert data("[" * limits.YAML_DEPTH + "]" * limits.YAML_DEPTH)


def test_a_huge_text_is_refused_unread():
    assert problems(nodes, "a: " + "x" * limits.FILE_BYTES)[0].code == "limit"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a: one == harts", 1),
        ('a: "one == harts"', 1),
        ("a: 'it''s harts'", 1),
        ('a: "\\"x\\" == harts"', 1),
        ("a: “é == harts”", 1),
        ("a: one ==\n  harts", 2),
        ("a: >-\n  one ==\n\n  two or harts", 4),
    ],
)
def test_a_word_is_found_inside_its_scalar(text, line):
    scalar = nodes(text).values["a"]
    start = scalar.text.index("harts")
    place = place_within(scalar, start, start + 5)
    assert (place.line, underlined(place)) == (line, "harts")
