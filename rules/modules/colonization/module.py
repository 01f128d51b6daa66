"""Colonization's declaration."""

from rules.components import Board, Site
from rules.engine import CONSENTS, PERMIT, SETTLE, SHORT_OF_WTS, WEALTH, Module, Table, View
from rules.modules.colonization import (
    events,
    ffts,
    labs,
    operators,
    policies,
    politics,
    radiation,
    slingshots,
    sunspots,
)
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.anti_trust import AntiTrust, Surrender
from rules.modules.colonization.elections import Activism, Election
from rules.solar import hooks
from rules.solar.sites.claims import Claims


def sign_the_moon_treaty(table: Table) -> None:
    for site in table[Board].sites.values():
        if site.body == "Luna":
            table[Claims].destroy(site.id)


def _science_needs_a_factory(view: View, scores: bool, site: Site) -> bool:
    return view[Claims].held[site.id].factory


COLONIZATION = Module(
    name="colonization",
    title="Colonization",
    summary="Slingshots, radiation, the sunspot cycle and its events, politics, and fuel as cargo.",
    sections=("K", "L", "M", "N"),
    needs=("basic",),
    parts=(politics.Politics, operators.Roster, radiation.Passage, policies.LabLeave),
    actions=(
        policies.Levy,
        policies.AskLab,
        Activism,
        AntiTrust,
        labs.Promote,
        ffts.RefuelFfts,
        ffts.PackWts,
        ffts.BankFfts,
        ffts.PourFfts,
        ffts.BottleFuel,
        radiation.AskCycler,
    ),
    procedures=(events.EventRoll, events.Event, Election, Surrender, politics.WarDeclaration, labs.Promotion),
    hooks=(
        hooks.TABLE_LAID.on(sign_the_moon_treaty),
        hooks.YEAR_BEGAN.on(sunspots.turn_the_dial),
        hooks.YEAR_BEGAN.on(events.roll_at_threshold),
        hooks.OUT_OF_SEASON.on(sunspots.comets_out_of_season),
        colonization.SHELTERED.on(events.shelter_from_flares),
        hooks.TERRAIN.on(slingshots.open_flybys),
        hooks.DRIVE.on(slingshots.fit_drive),
        hooks.PUSHES.on(slingshots.push_factory),
        hooks.ENTERED.on(radiation.cross_belt),
        hooks.LOSS_CHANCE.on(radiation.belt_loss_chance),
        hooks.DEPARTED.on(radiation.begin_move),
        hooks.TURN_ENDED.on(radiation.end_passage),
        hooks.PRIVILEGES.on(politics.grant_advanced_privileges),
        hooks.PRIVILEGES.on(politics.suspend_privileges),
        hooks.FELON.on(politics.allow_felonies),
        hooks.TURN_BEGAN.on(politics.offer_war),
        hooks.INCOME.on(policies.capitalist_income),
        hooks.HAND_CARD_PRICE.on(policies.hand_card_price),
        hooks.MARKET.on(policies.sell_the_licence),
        PERMIT.on(policies.enforce),
        CONSENTS.on(policies.borrow_a_lab),
        hooks.TURN_ENDED.on(policies.end_lab_leave),
        hooks.MAY_OPERATE.on(operators.someone_is_free),
        hooks.OPERATION_FEE.on(operators.operation_fee),
        hooks.OPERATED.on(operators.log_operation),
        hooks.TURN_ENDED.on(operators.close_shifts),
        hooks.YEAR_ENDED.on(operators.wake_colonists),
        colonization.LABS.on(labs.tno_labs),
        WEALTH.on(ffts.count_depot_ffts),
        SHORT_OF_WTS.on(ffts.bank_to_cover),
        SETTLE.on(ffts.bank_water_in_leo),
        hooks.SCIENCE_SCORES.on(_science_needs_a_factory),
        hooks.SCORE.on(politics.score_power),
    ),
)
