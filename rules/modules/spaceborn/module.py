"""The Spaceborn module's declaration, and its shelf."""

from rules.engine import FAULTS, PERMIT, PROCEDURE, SETTLE, WAIVED, WARNINGS, Module, View
from rules.modules.colonist.people import check_limit
from rules.modules.colonization import hooks as colonization
from rules.modules.combat.hooks import FORCE
from rules.modules.contracts import hooks as contracts
from rules.modules.endgame.hooks import CHITS, FUTURES
from rules.modules.shelves import Shelf
from rules.modules.spaceborn import (
    abilities,
    augments,
    chits,
    exomigration,
    parenthood,
    promotion,
    talents,
    union,
)
from rules.modules.spaceborn.futures import isotopes, legacies, rewards
from rules.modules.spaceborn.futures.printed import spaceborn_futures
from rules.modules.spaceborn.implant import Implant
from rules.modules.spaceborn.sheets import prepare_cards
from rules.solar import hooks
from rules.solar.stacks.model import Piece


def _provides(view: View) -> tuple[str, ...]:
    return ("augmentations", "spaceborn")


def _is_augmented(view: View, augmented: bool, piece: Piece) -> bool:
    return augmented or bool(chits.augmentations(view, piece.card))


def _is_spaceborn(view: View, spaceborn: bool, piece: Piece) -> bool:
    return spaceborn or union.is_spaceborn(view, piece)


_QUEUES = (
    hooks.TURN_BEGAN.on(union.begin_shift),
    PERMIT.on(union.check_queue),
    hooks.ACQUIRABLE.on(union.check_arrivals),
    WARNINGS.on(union.warn_of_joining),
    hooks.OPERATED.on(union.note_research),
    SETTLE.on(union.emancipate_if_empty),
    SETTLE.on(union.dissolve),
    SETTLE.on(exomigration.join_the_union),
    contracts.PROVIDES.on(_provides),
    contracts.SPACEBORN.on(_is_spaceborn),
    contracts.FULFILLED.on(exomigration.rally),
)
_AUGMENTATIONS = (
    CHITS.on(chits.augmentations),
    contracts.AUGMENTED.on(_is_augmented),
    hooks.DECOMMISSIONED.on(chits.return_chits),
    SETTLE.on(chits.drop_stray_chits),
    hooks.ACQUIRABLE.on(chits.keep_their_owner),
    FAULTS.on(chits.faults),
    hooks.FACE.on(augments.augment),
    PERMIT.on(augments.check_other_platforms),
    FORCE.on(augments.arm_the_shield),
    hooks.FUEL_BONUS.on(augments.extra_isotope),
    hooks.REFUELLED.on(augments.note_extra_isotope),
    hooks.YEAR_BEGAN.on(parenthood.come_of_age),
    colonization.PROMOTION_SITES.on(promotion.promotion_sites),
    PERMIT.on(promotion.check_augmented),
    PROCEDURE.on(promotion.add_the_risk),
)
_ABILITIES = (
    WAIVED.on(abilities.trespass),
    hooks.PROCEEDS.on(abilities.sale_bonus),
    colonization.EPIC_ROLL.on(abilities.epic_bonus),
    hooks.PRODUCIBLE.on(abilities.made_anywhere),
    hooks.DRIVE.on(abilities.soft_landing),
    colonization.SHELTERED.on(abilities.contract_lift),
    hooks.PRIZE_WON.on(abilities.build_elevator),
    hooks.JOINED_SPACES.on(abilities.ferry),
    hooks.OPERATED.on(abilities.canvass),
    hooks.FELON_AGAINST.on(abilities.insurgency),
    hooks.FACE.on(talents.do_without_sun),
)
_FUTURES = (
    FUTURES.on(spaceborn_futures),
    contracts.OPEN_DECKS.on(legacies.open_every_deck),
    hooks.YEAR_BEGAN.on(legacies.pass_seniority),
    SETTLE.on(legacies.promote_robots),
    hooks.PUSHES.on(legacies.stronger_powersat),
    hooks.REROLLS_HAZARD.on(legacies.second_chance),
    hooks.OPERATED.on(isotopes.note_mining),
    hooks.FELON_AGAINST.on(legacies.untouchable),
    hooks.THRUST_MODIFIERS.on(legacies.faster_freighter),
    colonization.TALLY.on(legacies.double_votes),
)

SPACEBORN_MODULE = Module(
    name="spaceborn",
    title="Spaceborn",
    summary="A second colonist queue, 16 more Futures, and implants that every promotion now needs.",
    sections=("4D", "4I"),
    needs=("contracts", "endgame"),
    clashes=("werners-star",),
    decks=(union.SPACEBORN,),
    parts=(union.Union, union.Shift, chits.Augmentations, talents.Sunless),
    actions=(
        Implant,
        augments.JarIndustrialize,
        exomigration.BuryColonist,
        talents.RobotInsight,
        talents.Replicate,
        talents.Squat,
        talents.ReplaceSun,
        isotopes.BeamIsotope,
    ),
    procedures=(
        exomigration.Exomigration,
        parenthood.ComingOfAge,
        promotion.TerawattTrial,
        legacies.FirstPlayer,
        rewards.CasusBelli,
        rewards.ResearchGrant,
        rewards.Sacrifice,
    ),
    hooks=(*_QUEUES, *_AUGMENTATIONS, *_ABILITIES, *_FUTURES),
    patch=prepare_cards,
    repeals=(hooks.ACQUIRABLE.on(check_limit),),
)

SPACEBORN_SHELF = Shelf("Exodus", options=(SPACEBORN_MODULE,))
