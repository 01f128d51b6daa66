"""Shorthand for tests of the first-edition Expansion."""

import pytest

from rules.catalogue import PRESETS
from rules.engine import Refusal
from tests.rules.solar.scenes import fly, scene, stack

CREW = "crew-red"
TO_HEO = fly("earth-heo", CREW)
READY = stack("leo", "crew", tanks=2)
"""A rocket that can fly `TO_HEO`, which is a triangle burn."""


def classic(dice=(), sunspot=None, **entries):
    """`sunspot` counts the dial's spots from 1, as the chart does."""
    if sunspot:
        entries["state"] = {"sunspot-disk": {"spot": sunspot - 1}}
    return scene(dice, **{"preset": "classic", **entries})


def event(*dice, red=None, **entries):
    """Red flies into a triangle burn, and these dice are rolled."""
    return classic(dice, red={"rocket": READY, **(red or {})}, **entries).do(TO_HEO)


def difference(module):
    """Makes a test run twice: it must pass in the preset, and fail once this module is taken out."""

    def twice(test):
        @pytest.mark.parametrize("is_on", [True, False], ids=["on", "off"])
        def on_and_off(is_on, monkeypatch):
            if is_on:
                test()
                return
            preset = PRESETS["classic"]
            assert module in preset.modules
            rest = tuple(name for name in preset.modules if name != module)
            monkeypatch.setitem(PRESETS, "classic", preset._replace(modules=rest))
            with pytest.raises((AssertionError, Refusal, pytest.fail.Exception)):
                test()

        return on_and_off

    return twice
