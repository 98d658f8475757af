"""The page in real Chromium, at the size of a phone and of a desktop."""

import re

import pytest

pytest.importorskip("playwright")

from playwright.sync_api import expect

from tests.web.browsing import DESKTOP, PHONE, barriers, chromium, new_page, press, sit_down
from tests.web.serving import Served, play

# A game of each family, cut short.
FAMILIES = {
    "uno": {"set": {"hand_size": "1", "target": "1"}},
    "oh-hell": {"set": {"most_cards": "2", "back_up": "no"}},
    "cribbage": {"set": {"target": "1"}},
    "holdem": {"set": {"hands": "1"}},
    "old-maid": {},
}
# Goono with a known deal: Ann's turn, and a five on the pile.
STACKED = """\
for: goono
values:
  named:
    takes: {names: text}
    is: each card in deck where any wanted in cards_named(names) where twins(card, wanted)
rules:
  stacked:
    instead_of: deal
    do:
      - {put: 'named("5H")', on: pile}
      - {put: 'named("5C 5S 9D 9H")', on: first(seats).hand}
      - {put: 'named("9C 3S 4S")', on: left_of(first(seats)).hand}
  ann-first:
    adjust: starter
    to: first(seats)
"""
# All but the last three moves of a win at FreeCell's deal 31316. A card alone goes to its best place.
NEARLY_OUT = """
AD 6D 3D 2S 6S AH AS 2D 2S 5C 9D 10S 3D 3H JD AC 2C 7S 8H 8D 8S 7D 7C 2H 3H 5D 6H 4C QD 4D 3S JD park-4C 5D
5C 6D park-6S 6C 9C QS JC 6C 6S KH 4S park-6S 7D 7H park-10C 3C 4C 5C 6C 6H 6S 7C 8D KC 4H JH 10C 9S 5H QH
8S 9H 9D 6H park-9S 10D 5S 6S 7S 7H 8S 8H 9S 9H 10S JD JC QD KS QC
"""
MARKUP = "<img src=x onerror=alert(1)>"
# Taps what a player could, at random, until the result shows. Calls are left alone.
TAP_TO_THE_END = """() => {
  let seed = 1;
  const any = (selector) => {
    const found = document.querySelectorAll(selector);
    seed = (seed * 48271) % 2147483647;
    return found[seed % found.length];
  };
  const tapping = setInterval(() => {
    if (document.querySelector(".result")) return clearInterval(tapping);
    const ways = "button.slot.open, .target .whole, .actions button[type=button]:not(.quiet)";
    (any(".actions .primary[type=button]") ?? any(ways))?.click();
  }, 40);
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, served):
    errors = []
    yield lambda address="", device=PHONE, at=served, **more: new_page(
        browser, at.link + address, errors, **device, **more
    )
    for context in browser.contexts:
        context.close()
    assert not errors


def seated(visit, served, order, *devices, **more):
    """A page for each device, and the game begun."""
    code = served.ask("tables", {"pace": 200, "seconds": 0, **order})["code"]
    pages = [visit(f"#table/{code}", device, at=served, **more) for device in devices]
    for page, name in zip(pages, ("Ann", "Bo", "Cy"), strict=False):
        sit_down(page, name)
    press(pages[0], "Start the game")
    for page in pages:
        expect(page.get_by_role("region", name="The table")).to_be_visible()
    return pages


def hand(page):
    return page.get_by_role("toolbar", name="Your hand")


def card(page, name):
    return hand(page).get_by_role("button", name=name)


def test_two_taps_play_against_bots_and_the_first_load_is_small(browser, served):
    page, loaded = browser.new_context(**PHONE).new_page(), []
    page.on("response", lambda response: loaded.append(response))
    page.goto(served.link)
    expect(page.get_by_role("link", name="Hearts")).to_have_count(1)
    assert all(each.url.startswith(served.link) for each in loaded)
    assert 50_000 < sum(len(each.body()) for each in loaded) < 300_000
    page.get_by_role("link", name="Hearts").tap()
    page.get_by_role("button", name="Play against 3 bots").tap()
    expect(page.get_by_role("toolbar", name="Your hand, 13 cards")).to_be_visible()
    page.context.close()


def test_an_evening_from_the_first_screen(visit, served):
    """Each screen is checked for barriers on the way, in light on a phone and in dark on a desktop."""
    ann = visit()
    ann.get_by_role("link", name=re.compile("^Goono")).wait_for()
    assert not barriers(ann)
    ann.get_by_role("link", name=re.compile("^Goono")).tap()
    for heading in ("House rules", "Options", "Bots and time"):
        ann.get_by_role("heading", name=heading).tap()
    ann.get_by_role("checkbox", name=re.compile("^Must play")).check()
    ann.get_by_role("checkbox", name=re.compile("^Free draw")).check()
    expect(ann.get_by_role("alert")).to_contain_text("must-play")
    assert not barriers(ann)
    ann.get_by_role("checkbox", name=re.compile("^Free draw")).uncheck()
    ann.get_by_label(re.compile("^Packs")).fill("2")
    expect(ann.get_by_role("alert")).to_have_count(0)
    press(ann, "Invite friends")
    sit_down(ann, "Ann")
    assert ann.get_by_role("img", name="QR code").evaluate("(image) => image.decode().then(() => true)")

    bo = visit(device=DESKTOP, color_scheme="dark")
    bo.get_by_role("textbox").fill(ann.locator(".code").inner_text())
    press(bo, "Join")
    sit_down(bo, "Bo")
    bo.get_by_role("textbox", name="Say something").fill(MARKUP)
    press(bo, "Say")
    expect(ann.locator(".log")).to_contain_text(f"Bo: {MARKUP}")
    assert not barriers(ann) + barriers(bo)

    press(bo, "Start the game")
    expect(ann.get_by_role("spinbutton")).to_have_value("7")
    ann.get_by_role("spinbutton").fill("40")
    press(ann, "OK")
    for page in (ann, bo):
        expect(hand(page).get_by_role("button").nth(39)).to_be_in_viewport(ratio=1)
        assert not barriers(page)
    for sheet in ("The rules in force", "At the table", "Log and chat", "All moves"):
        press(ann, sheet)
        expect(ann.get_by_role("dialog", name=sheet)).to_be_visible()
        assert not barriers(ann)
        ann.keyboard.press("Escape")

    cy = visit(ann.url.removeprefix(served.link))
    sit_down(cy, "Cy")
    expect(hand(cy)).to_have_count(0)
    press(ann, "At the table")
    press(ann, "Remove Bo")
    expect(bo.get_by_role("alert")).to_contain_text("removed")
    press(cy, "Take Bo’s seat")
    expect(hand(cy)).to_be_visible()
    press(bo, "Try again")
    expect(bo.get_by_role("alert")).to_contain_text("closed to newcomers")
    press(ann, "Open it again")
    expect(bo.get_by_role("textbox", name="Your name")).to_be_visible()


def test_sets_refusals_calls_and_a_rule_that_is_voted_in(visit, served):
    order = {"game": "goono", "own": {"kind": "yaml", "text": STACKED}, "seconds": 180}
    ann, bo = seated(visit, served, order, PHONE, DESKTOP)
    ann.get_by_role("spinbutton").fill("4")
    press(ann, "OK")
    card(ann, "5 of spades, playable").wait_for()
    press(ann, "The rules in force")
    press(ann, re.compile(r"^Your turn: \d+s"))
    card(ann, "9 of diamonds").tap(position={"x": 9, "y": 20})
    expect(ann.get_by_role("alert")).to_contain_text("does not go on")

    press(bo, "Make a rule")
    bo.get_by_role("textbox", name="Your rule").fill("when a 9 is played the next player dances")
    expect(bo.locator("mark")).to_have_text("dances")
    bo.get_by_role("textbox", name="Your rule").fill("when a 9 is played the next player draws ")
    press(bo, "3")
    press(bo, "Undo")
    bo.locator(".sentence[aria-busy=false]").wait_for()
    press(bo, "2")
    expect(bo.locator(".reading")).to_contain_text("the next player draws 2")
    assert not barriers(bo)
    press(bo, "Amend")
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"1\d\ds"))
    for page in (ann, bo):
        press(page, "Yes")

    card(ann, "5 of spades, playable").tap(position={"x": 9, "y": 20})
    expect(card(ann, "5 of spades")).to_have_attribute("aria-pressed", "true")
    card(ann, "5 of clubs, playable").tap(position={"x": 9, "y": 20})
    press(ann, "Play 5 of spades 5 of clubs")

    card(bo, "9 of clubs, playable").wait_for()
    card(bo, "3 of spades").focus()
    for key in ("End", "Enter"):
        bo.keyboard.press(key)
    expect(hand(ann)).to_have_accessible_name("Your hand, 4 cards")
    expect(ann.locator("#news")).to_contain_text("Bo: play 9 of clubs")
    expect(ann).to_have_title("Your turn · Goono")
    assert bo.evaluate("document.activeElement.closest('.dock') !== null")


def test_a_call_is_one_tap(visit, served):
    [ann] = seated(visit, served, {"game": "uno", "set": {"hand_size": "1"}, "pace": 10_000}, PHONE)
    call = ann.locator(".call", has_text="Uno")
    assert call.bounding_box()["height"] >= 48
    call.tap()
    expect(ann.locator(".latest")).to_contain_text("Ann: uno")


def test_a_reaction_is_one_tap_even_where_a_bot_would_not_make_it(visit, served):
    others = served.table("cheat", "Ann", "Bo", start=False, pace=10_000)
    cy = visit(f"#table/{others[0].code}")
    sit_down(cy, "Cy")
    press(cy, "Start the game")
    bo = others[1].until(lambda: others[1].game)
    assert bo.do("play", line=f"play {bo.hand[0]}") is None
    cy.locator(".call", has_text="Cheat").tap()
    bo.until(lambda: "Cy: cheat" in bo.log)
    assert any(line.startswith("Bo laid") for line in bo.log)


@pytest.mark.parametrize("game", FAMILIES)
def test_a_game_of_each_family_is_tapped_to_its_end(visit, served, game):
    pages = seated(visit, served, {"game": game, **FAMILIES[game]}, PHONE, DESKTOP)
    for page in pages:
        page.evaluate(TAP_TO_THE_END)
    for page in pages:
        expect(page.get_by_role("region", name="The result")).to_contain_text("Wins after 1 game")
    for page in pages:
        press(page, "Rematch")
    expect(pages[0].get_by_role("region", name="Your move")).to_be_visible()


def test_a_trick_stays_in_sight_once_it_is_taken(visit, served):
    others = served.table("spades", "Ann", "Bo", "Cy", "Di")
    watcher = visit(f"#table/{others[0].code}")
    sit_down(watcher, "Ed")
    expect(watcher.get_by_role("region", name="The table")).to_be_visible()
    while not any("wins the trick" in line for line in others[0].log):
        play(others, 1)
    expect(watcher.get_by_role("group", name="Last trick").get_by_role("img")).to_have_count(4)
    assert watcher.locator(".middle").evaluate("(middle) => middle.scrollWidth <= middle.clientWidth")


def test_how_a_round_ended_outlasts_the_next_deal(visit, served):
    players = served.table("holdem", "Ann", "Bo")
    watcher = visit(f"#table/{players[0].code}")
    sit_down(watcher, "Ed")
    expect(watcher.get_by_role("region", name="The table")).to_be_visible()
    assert next(each for each in players if each.game["needed"]).do("play", line="fold") is None
    expect(watcher.get_by_role("group", name="How the last round ended")).to_contain_text("wins")


def test_a_patience_is_played_by_tapping_cards_and_piles(visit, served):
    [player] = served.table("freecell", "Ann", set={"deal": "31316"})
    for move in NEARLY_OUT.split():
        assert player.do("play", line=move.replace("-", " ") if "-" in move else f"move {move}") is None
    ann = visit(reduced_motion="no-preference")
    seats = {player.code: {"token": player.token, "title": "FreeCell"}}
    ann.evaluate("(seats) => localStorage.setItem('cardrules', JSON.stringify({seats}))", seats)
    ann.goto(f"{served.link}#table/{player.code}")
    ann.get_by_role("button", name="9 of clubs, playable").tap()
    assert not barriers(ann)
    press(ann, "Move 9 of clubs")
    press(ann, re.compile("Choose Cell 2"))
    expect(ann.get_by_role("group", name="Cell 2, 1 card")).to_be_visible()
    press(ann, "All moves")
    ann.get_by_role("textbox", name="Type any move").fill("move 10")
    ann.locator(".move-line").get_by_role("button", name="10H").tap()
    press(ann, "Go")
    ann.get_by_role("button", name="king of diamonds, playable").tap()
    press(ann, "Move king of diamonds")
    expect(ann.get_by_role("heading", name="You win")).to_be_visible()
    assert not barriers(ann)


def test_a_reload_and_a_killed_server_come_back_to_the_seat(visit, tmp_path):
    with Served(tmp_path) as first:
        [ann] = seated(visit, first, {"game": "hearts", "pace": 10_000}, PHONE)
        held = hand(ann).aria_snapshot()
        ann.reload()
        assert hand(ann).aria_snapshot() == held
        first.process.kill()
    expect(ann.get_by_role("alert")).to_contain_text("connection is lost")
    with Served(tmp_path, port=first.port):
        expect(ann.get_by_role("alert")).to_have_count(0)
        assert hand(ann).aria_snapshot() == held


def test_the_workshop_takes_a_sentence_to_yaml_and_to_a_table(visit):
    page = visit("#workshop", DESKTOP)
    page.get_by_label("For the game").select_option("crazy-eights")
    page.get_by_role("textbox", name="Your rule").fill("nines are wild")
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.suggested_filename == "nines-are-wild.yaml"
    press(page, "Edit as YAML")
    editor = page.get_by_role("textbox", name="Your rule, in YAML")
    sound = editor.input_value()
    editor.fill(sound.replace("allow: wild", "allow: wilde"))
    expect(page.locator("mark")).to_have_text("wilde")
    assert not barriers(page)
    editor.fill(re.sub(r"(?m)^name: .*", f'name: "{MARKUP}"', sound))
    press(page, "Start a game")
    press(page, re.compile("Play against"))
    press(page, "The rules in force")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
