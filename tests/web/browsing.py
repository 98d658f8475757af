"""Chromium, and pages in it that fail a test by any error of their own."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import ROOT

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_OFF_THE_NETWORK = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Chromium would start a second renderer for each window, for an address bar that nobody sees.
_NO_TOOLBAR = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,"
    # The flag replaces Playwright's own, so these are what matters of that.
    "WebUIReloadButton,Translate,MediaRouter,OptimizationHints,PaintHolding,HttpsUpgrades"
)
_AXE = ROOT / "tests/web/page/node_modules/axe-core/axe.min.js"
_PATIENCE = 60_000


@contextmanager
def chromium():
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium")
    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_OFF_THE_NETWORK, _NO_TOOLBAR])
        yield browser
        browser.close()


def new_page(browser, link, errors, **device):
    """In a profile of its own, as on another phone. What goes wrong in it is added to `errors`."""
    page = browser.new_context(**{"reduced_motion": "reduce"} | device).new_page()
    page.set_default_timeout(_PATIENCE)
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("console", lambda said: "Content Security" in said.text and errors.append(said.text))
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(link)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def sit_down(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Your name")).to_have_count(0)


def barriers(page):
    """What axe-core finds, and whether the page is wider than its screen."""
    if not _AXE.exists():
        pytest.skip("needs axe-core: npm ci --prefix tests/web/page")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    page.wait_for_function("() => !document.getAnimations().some((each) => each.playState === 'running')")
    options = "{resultTypes: ['violations'], preload: false, rules: {'target-size': {enabled: true}}}"
    found = page.evaluate(f"axe.run({options}).then((found) => found.violations)")
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found] + ["too wide"] * too_wide
