from cardrules.source.diagnostics import Diagnostic, Place, SourceFile, render
from cardrules.source.text import closest, fold


def shown(text, column, length, message="Wrong."):
    place = Place(SourceFile("a.yaml", "a.yaml", text), 1, column, length)
    return render(Diagnostic(place, message, "some-code")).split("\n")


def test_the_place_is_underlined():
    assert shown("if: suit == harts", 13, 5) == [
        "a.yaml:1:13: error: Wrong. [some-code]",
        "   1 | if: suit == harts",
        "     |             ^^^^^",
    ]


def test_a_long_line_is_clipped_around_the_place():
    heading, line, marks = shown("x" * 5000 + "harts" + "y" * 5000, 5001, 5)
    assert heading.startswith("a.yaml:1:5001:")
    assert line == "   1 | ..." + "x" * 30 + "harts" + "y" * 65 + "..."
    assert (marks.index("^"), marks.count("^")) == (line.index("harts"), 5)


def test_the_underline_allows_for_wide_letters():
    assert shown("名前: 誤り", 5, 2)[2] == "     |       ^^^^"


def test_no_control_character_is_shown():
    assert shown("a\x1b[2Jb", 1, 1, "Bad\x1b\nnews.")[:2] == [
        "a.yaml:1:1: error: Bad news. [some-code]",
        "   1 | a?[2Jb",
    ]


def test_a_problem_with_no_place_is_one_line():
    assert render(Diagnostic(None, "Wrong.", "some-code")) == "cardrules: error: Wrong. [some-code]"


def test_the_nearest_name_is_suggested():
    known = ["hearts", "hand_size", "pile", "if", "lay"]
    typed = ["harts", "Hand-Size", "plie", "fi", "ley", "banana"]
    assert [closest(each, known) for each in typed] == ["hearts", "hand_size", "pile", "if", "lay", None]


def test_folding_ignores_case_and_how_an_accent_is_made():
    assert fold("E\u0301PE\u0301E") == fold("épée") != fold("epee")


def test_a_name_less_its_first_word_is_not_suggested():
    assert closest("next_player", ["player", "players"]) is None


def test_a_refused_sentence_keeps_its_underline():
    told = Diagnostic(None, "Unknown.\n  nines are wlid\x1b\n            ^^^^", "unclear-sentence")
    assert render(told).split("\n") == [
        "cardrules: error: Unknown. [unclear-sentence]",
        "  nines are wlid",
        "            ^^^^",
    ]
