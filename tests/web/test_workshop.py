"""What the workshop asks of the server."""

from cardrules import load

SENTENCE = {
    "game": "crazy-eights",
    "own": {"kind": "sentence", "text": "when a 9 is played the next player draws 2"},
}


def yaml(text):
    return {"game": "crazy-eights", "own": {"kind": "yaml", "text": text}}


def said(text):
    return {"game": "goono", "own": {"kind": "sentence", "text": text}}


def test_a_sentence_can_be_built_from_phrases_alone(served):
    answer = served.ask("sentence", said(""))
    for label in ("a", "9", "is wild"):
        assert not (answer["reading"] or answer["problem"])
        answer = served.ask(
            "sentence", said(next(each["text"] for each in answer["next"] if each["label"] == label))
        )
    assert "9 is wild" in answer["reading"]
    for start in ("when ", "when someone ", "only a ", "everyone starts with "):
        assert not served.ask("sentence", said(start))["problem"]


def test_an_unclear_sentence_has_its_word_marked(served):
    answer = served.ask("sentence", said("nines are  fantastic"))
    problem = answer["problem"]
    assert problem["typed"][problem["start"] : problem["end"]] == "fantastic"
    assert served.ask("sentence", said(problem["nearest"][0]))["reading"]
    assert served.ask("sentence", said(answer["spoken"]))["reading"]


def test_a_problem_in_yaml_has_its_place(served):
    text = "for: crazy-eights\r\nrules:\r\n  nines: {allow: wilde, if: card.rank == 9}\r\n"
    [problem] = served.ask("check", yaml(text))
    assert (problem["line"], problem["column"], problem["length"]) == (3, 18, 5)
    assert served.ask("check", yaml(text.replace("wilde", "wild"))) == []
    assert served.ask("check", yaml("rules: [\n"))[0]["severity"] == "error"


def test_the_download_is_a_house_rule(served, tmp_path):
    file = served.ask("file", SENTENCE)
    (tmp_path / file["name"]).write_text(file["text"], encoding="utf-8")
    assert len(load("crazy-eights", [tmp_path / file["name"]]).rules) > len(load("crazy-eights").rules)


def test_try_is_loud_about_a_rule_that_never_fires(served):
    text = "for: crazy-eights\nrules:\n  vast:\n    after: lay\n    if: count(pile) > 99\n    do: [reverse]\n"
    first = served.ask("try", yaml(text))[0]
    assert first["loud"] and "never" in first["lines"][0]


def test_fairness_finds_a_rule_that_favours_a_seat(served):
    text = "for: crazy-eights\nrules:\n  gift: {after: start_play, do: [{end_match: first(seats)}]}\n"
    chapters = served.ask("fair", yaml(text))
    assert "It changes who wins" in str(chapters)
    assert max(bar["size"] for each in chapters for bar in each["bars"]) == 1


def test_a_whole_game_is_played_at_a_table_of_its_own(served):
    [ann] = served.table(
        "uno", "Ann", own=yaml("name: Ours\nextends: crazy-eights\nplayers: 3\nset: {hand_size: 3}\n")["own"]
    )
    assert (ann.rules["title"], len(ann.hand)) == ("Ours", 3)
    assert "hand_sise" in served.ask("tables", yaml("extends: crazy-eights\nset: {hand_sise: 3}\n"))
