"""Helpers that tests of every layer share."""

from pathlib import Path

from click.testing import CliRunner

from cardrules.cli import main

ROOT = Path(__file__).parent.parent


def cardrules(*arguments, input=None):  # noqa: A002
    return CliRunner().invoke(main, [str(each) for each in arguments], input, catch_exceptions=False)
