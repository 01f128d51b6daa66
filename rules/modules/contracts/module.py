"""The Contracts module's declaration, and its shelf."""

from rules.engine import FAULTS, PERMIT, REMINDERS, SETTLE, WAIVED, WARNINGS, Module
from rules.modules.colonization import hooks as colonization
from rules.modules.contracts import custody, debts, decks, partners, progress, rewards, tenders, wording
from rules.modules.contracts.abilities import flight, industry, influence, isotopes
from rules.modules.contracts.ledger import Business, Ledger
from rules.modules.shelves import Preset, Shelf
from rules.modules.standard import COLONIZATION_GAME
from rules.solar import hooks

_ABILITIES = (
    hooks.TERRAIN.on(flight.smooth_the_way),
    hooks.SPARED.on(flight.factory_pilots),
    hooks.DRIVE.on(flight.tune_drive),
    hooks.PRIVILEGES.on(flight.solar_laser),
    hooks.JOINED_SPACES.on(flight.skyhook),
    colonization.SHIELDING.on(flight.shielding),
    colonization.SHELTERED.on(flight.immunity),
    hooks.BUSTED.on(industry.lift_the_treaty),
    WAIVED.on(industry.share_luna),
    hooks.ISRU_MODIFIERS.on(industry.better_isru),
    colonization.OPERATORS.on(industry.trawler),
    hooks.MAY_OPERATE.on(industry.trawler_is_free),
    hooks.INCOME.on(influence.income),
    hooks.SCORE.on(influence.score_glories),
    SETTLE.on(influence.pay_ocean_royalties),
    colonization.VOTES.on(influence.delegates),
    colonization.ELECTION_HELD.on(influence.dismiss_delegates),
    colonization.COLONIST_LIMIT.on(influence.quarters),
    hooks.RETIRES_HUMANS.on(influence.rescue_service),
    colonization.KEEPS_PRIVILEGE.on(influence.keeps_privilege),
    hooks.FELONY_HERE.on(influence.guard),
    colonization.CUTS_SPARE.on(influence.bailout),
    colonization.EVENT_STRUCK.on(influence.end_bailouts),
    hooks.ENTERED.on(isotopes.note_aerobrake),
    SETTLE.on(isotopes.land_the_catch),
    hooks.REFUELLED.on(isotopes.byproduct),
    colonization.ANY_ISOTOPE.on(isotopes.any_factory),
)

CONTRACTS = Module(
    name="contracts",
    title="Contracts",
    summary="Bid years for paid missions: an advance now, VP and an ability on delivery, fees if late.",
    sections=("4A", "4B"),
    needs=("support",),
    parts=(Ledger, Business, decks.ContractDecks),
    actions=(
        tenders.AuctionContract,
        tenders.ReviewContracts,
        progress.Fulfil,
        debts.DeclareLate,
        debts.AbandonContract,
        partners.PassContract,
        partners.Partner,
        flight.ChargeRailway,
        industry.Transport,
        industry.RingRefuel,
        industry.RingProduce,
        influence.AskBailout,
        influence.InsightResearch,
        isotopes.SellIsotope,
    ),
    procedures=(
        tenders.Tender,
        debts.LateFee,
        rewards.Settlement,
        rewards.BudgetCut,
        rewards.Ransom,
        influence.InsightChoice,
    ),
    hooks=(
        *_ABILITIES,
        hooks.TABLE_LAID.on(decks.lay_decks),
        colonization.EVENT_STRUCK.on(decks.inspire),
        hooks.OPERATED.on(tenders.note_operation),
        colonization.OPERATORS.on(tenders.finder),
        hooks.MAY_OPERATE.on(tenders.finder_is_free),
        WARNINGS.on(tenders.warn_of_unused_fee),
        hooks.EXTRA_CARDS.on(custody.cards_in_play),
        hooks.SIDE_UP.on(custody.side_up),
        hooks.HUMAN.on(custody.is_manned),
        colonization.SHELTERED.on(custody.launch_surety),
        PERMIT.on(custody.check_boost),
        hooks.BOOSTED.on(custody.note_boost),
        hooks.SCRAPPABLE.on(custody.check_scrapping),
        hooks.ACQUIRABLE.on(custody.stays_with_its_holder),
        hooks.DECOMMISSIONED.on(custody.note_loss),
        hooks.SPARED.on(custody.tophat),
        hooks.FELON.on(custody.felony_icon),
        FAULTS.on(custody.faults),
        hooks.ENTERED.on(progress.follow),
        hooks.HAZARD_ROLLED.on(progress.note_roll),
        SETTLE.on(progress.watch),
        hooks.TURN_ENDED.on(progress.close_turn),
        WARNINGS.on(progress.warn),
        REMINDERS.on(wording.nag),
        hooks.YEAR_BEGAN.on(debts.pass_timepieces),
        hooks.TURN_BEGAN.on(debts.demand_fee),
        hooks.SCORE.on(debts.score_contracts),
        SETTLE.on(partners.dissolve_partnerships),
    ),
)

CONTRACTS_GAME = (*COLONIZATION_GAME, CONTRACTS.name)

CONTRACTS_SHELF = Shelf(
    "Exodus",
    options=(CONTRACTS,),
    presets=(
        Preset(
            "contracts",
            "Contracts game",
            "Colonization with paid missions, auctioned to whoever promises them soonest.",
            CONTRACTS_GAME,
        ),
    ),
)
