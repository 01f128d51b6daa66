"""An operation's details, as words."""

from types import SimpleNamespace

import pytest

from bot.commands.starship.jobs import KINDS, read_job, spelt_out
from rules.engine import Refusal
from rules.interstellar.operations.engineer import Drydock, Reconfigure
from rules.interstellar.operations.pilot import Brake
from tests.support.voyages import ADDUCTOR, BETWEEN, CREW, MARANGONI, NANOBOT, SAIL, Voyage, who


@pytest.fixture(scope="module")
def player():
    rival = {"ship": {"passengers": ["crew"], "breakthroughs": ["ecology"], "step": 3, **BETWEEN}}
    voyage = Voyage(
        *(who("crew", "pilot", "scientist"), who("Malcolm", "business", stress=1), "Babbage", NANOBOT),
        stack=[SAIL, ADDUCTOR],
        hand=[MARANGONI],
        graveyard=["Svalbard"],
        cubes=4,
        step=3,
        table={"seats": {"red": rival}},
        **BETWEEN,
    )
    return SimpleNamespace(view=voyage.view, seat="white", ship=voyage.ship)


def read(player, kind, *words):
    return player.view.rules.action_from(read_job(player, kind, CREW, list(words)))


def test_every_suggestion_reads_back_as_the_operation_that_it_names(player):
    crew = player.ship.passenger(CREW)
    ways = [way for kind in KINDS.values() for way in kind.options(player.view, player.ship, crew)]
    assert len({way.kind() for way in ways}) > 20
    for way in (way for way in ways if not way.desperate):  # Desperation has an option of its own.
        assert read(player, way.kind(), *spelt_out(player.view, way)) == way


def test_details_reach_what_no_menu_lists(player):
    fuel = ("bernal", MARANGONI, "cube", "cube")
    assert read(player, "brake", "beam core", "Bernal", "marangoni", "cube", "cube") == Brake(
        CREW, "beam-core", fuel=fuel
    )
    assert read(player, "call-home", "robots", "engine").decks == ("robot", "engine")
    assert read(player, "print", "Nanobot", "spacewalker").discs == ("spacewalker",)
    assert read(player, "drydock", "rebuild", "Nanobot") == Drydock(CREW, True, (NANOBOT,))
    assert read(player, "reconfigure", "2", "-1") == Reconfigure(CREW, cubes=2, steps=-1)
    assert read(player, "hail", "red", "ecology").breakthrough == "ecology"
    assert read(player, "wet-nano", "Svalbard", "promote", "Malcolm").operation["card"] == "malcolm"


@pytest.mark.parametrize(
    ("words", "complaint"), [((), "needs more details"), (("Sirius", "4"), 'no use for "4"')]
)
def test_too_few_or_too_many_details_are_explained(player, words, complaint):
    with pytest.raises(Refusal, match=complaint):
        read(player, "wisp", *words)
