import sys

import click
import pytest

from cardrules.cli import common


@pytest.mark.parametrize(
    ("marker", "present", "advice"),
    [
        ("", "pip", "-m pip install absent"),
        ("pipx_metadata.json", "pip", "pipx inject cardrules absent"),
        ("", "", "uv pip install --python"),
    ],
)
def test_advice_on_a_missing_package_suits_the_installer(marker, present, advice, folder, monkeypatch):
    (folder / (marker or "other")).touch()
    monkeypatch.setattr(sys, "prefix", str(folder))
    monkeypatch.setattr(common, "find_spec", lambda name: name in (present, "there"))
    common.require_packages("Hosting", "there")
    with pytest.raises(click.ClickException, match=advice):
        common.require_packages("Hosting", "there", "absent")
