import pytest

from rules.engine import SETTLE, Chance, Game, Module, Ruleset, Sheets, State, run


def test_rules_that_never_come_to_rest_fail_instead_of_hanging():
    restless = Module(
        "restless", "", "", hooks=(SETTLE.on(lambda table: table.announce("x", None, "Again.")),)
    )
    game = Game(preset="", modules=["restless"], seats=["red"], active="red")
    state = State(Ruleset([restless], Sheets({}), source=None), game, Chance.from_number(1))
    with pytest.raises(RuntimeError, match=r"never comes to rest.*Again"):
        run(state, lambda table: None)
