from dataclasses import replace

import pytest

from render.cards import Source, describe_basis, source_of, uncertain_figures
from tests.support.game import CARDS, card

HALL = CARDS[card("Hall Effect")]


@pytest.mark.parametrize(
    ("basis", "column", "source"),
    [
        ("hf3: thrust fuel [F4]; derived: basic_mass [rule 1]; hf4: the rest", "fuel", Source.THIRD_EDITION),
        ("hf3: thrust [F4]; derived: basic_mass [rule 1]; hf4: the rest", "basic_mass", Source.RECONSTRUCTED),
        ("hf3: thrust [F4]; derived: basic_mass [rule 1]; hf4: the rest", "mass", Source.FOURTH_EDITION),
        ("hf3: name [W7] + the rest; derived: vp condition [rule 12]", "vp", Source.RECONSTRUCTED),
        ("hf3: fuel [F1] + basic_mass mass [E4]; hf4: the rest", "mass", Source.THIRD_EDITION),
        ("hf3: fuel [thrust; see: mass]; hf4: the rest", "thrust", Source.FOURTH_EDITION),
        ("hf3: ability-last-sentence [Glossary]; hf4: the rest", "ability", Source.FOURTH_EDITION),
        ("hf3: all; this server: fuel", "fuel", Source.THIS_SERVER),
        ("hf3: fuel; this server: fuel; this game: fuel", "fuel", Source.THIS_GAME),
        ("hf4: all", "isru", Source.FOURTH_EDITION),
        ("", "isru", Source.RECONSTRUCTED),
    ],
)
def test_a_figure_has_the_source_that_the_basis_gives_it(basis, column, source):
    assert source_of(replace(HALL.front, basis=basis), column) is source


def test_the_basis_in_words_names_only_figures_that_the_side_has():
    assert describe_basis(HALL, HALL.faces["black"]) == (
        "From the fourth edition: fuel grade, afterburn, push icon, advanced mass, rad-hardness, supports "
        "and product letter. Reconstructed: mass."
    )


def test_a_side_with_nothing_uncertain_says_so():
    venture = CARDS["space-elevator"]
    assert describe_basis(venture, venture.front) == "Every figure is from the third edition."


def test_the_basic_mass_does_not_count_when_supports_are_in_play():
    assert Source.RECONSTRUCTED not in uncertain_figures(HALL, HALL.faces["black"], supports=True)


def test_a_radiators_two_ends_have_their_own_sources():
    membrane = CARDS["bubble-membrane"]
    uncertain = uncertain_figures(membrane, membrane.front)[Source.FOURTH_EDITION]
    assert "light cooling" in uncertain
    assert "heavy cooling" not in uncertain
