"""The pre-game's turns: pick any patent, or prospect a site and auction its factory (V11, R157)."""

from rules.components import ZONES, Board, Cards, Site
from rules.engine import Auction, Choice, Decision, Procedure, Table, View, seat_name
from rules.modules.scenarios.alternate_start.first_turn import FirstTurnBid
from rules.solar.ending import basic_factory_count
from rules.solar.operations.research import HAND_LIMIT, patents_in_hand
from rules.solar.sites.claims import Claim, Claims, spare_cubes
from rules.solar.sites.prospecting import success_chance

DECKS = ("thruster", "robonaut", "refinery", "generator", "reactor", "radiator")
PATENT_PRICE = 1
BACK = "back"


def open_sites(view: View) -> list[Site]:
    """The likeliest first. Luna is barred even where no treaty has busted it (R157)."""
    sites = [
        site
        for site in view[Board].sites.values()
        if ZONES[site.zone].rank <= ZONES["ceres"].rank
        and not site.synodic
        and site.body != "Luna"
        and view[Claims].is_open(site.id)
    ]
    return sorted(sites, key=lambda site: (-site.size, site.name))


class PreGame(Procedure, tag="pre-game"):
    """`seat` is on turn, and has `picked` a deck or a spectral type to choose from."""

    seat: str = ""
    picked: str = ""
    site: str = ""

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "turns"
            table.push(FirstTurnBid(leaders=table.playing))
        elif len(table[Claims].factories()) >= basic_factory_count(table) or not open_sites(table):
            self._close(table)
        elif self.seat not in table.playing:
            self._pass_on(table)
        elif not self.picked:
            self._ask_operation(table)
        elif self.picked in DECKS:
            cards = [table[Cards][card].front for card in sorted(table.game.decks[self.picked])]
            choices = [Choice(face.card, face.name, PATENT_PRICE) for face in cards]
            self._ask(table, "legacy-patent", f"Which {self.picked}?", [*choices, Choice(BACK, "Back")], BACK)
        else:
            sites = [site for site in open_sites(table) if site.spectral == self.picked]
            choices = [Choice(site.id, _site_label(site)) for site in sites]
            self._ask(
                table, "legacy-site", "Prospect which site?", [*choices, Choice(BACK, "Back")], sites[0].id
            )

    def answered(self, table: Table, decision: Decision) -> None:
        choice = decision.reply.choice
        self.picked = choice if decision.kind == "legacy-operation" else ""
        if self.seat not in table.playing or choice == BACK:
            return
        if decision.kind == "legacy-patent":
            self._research(table, choice)
        elif decision.kind == "legacy-site":
            self._prospect(table, table[Board].sites[choice])

    def resumed(self, table: Table, child: Procedure) -> None:
        if isinstance(child, FirstTurnBid):
            self.seat = child.leaders[0]
            table.begin_turn(self.seat)
        elif isinstance(child, Auction) and child.winner:
            table.pay(child.winner, None, child.price)
            table[Claims].held[self.site] = Claim(child.winner, factory=True)
            text = f"{seat_name(child.winner)} pays the pool {child.price} WT for {child.lot}."
            table.announce("legacy-factory", child.winner, text, at=self.site, price=child.price)
            self._pass_on(table)

    def _ask_operation(self, table: Table) -> None:
        sites, decks = open_sites(table), table.game.decks
        may_research = len(patents_in_hand(table, self.seat)) <= HAND_LIMIT
        choices = [
            Choice(deck, f"Research any {deck} for {PATENT_PRICE} WT", PATENT_PRICE)
            for deck in DECKS
            if may_research and decks[deck]
        ]
        choices += [
            Choice(letter, f"Prospect a type {letter} site")
            for letter in dict.fromkeys(s.spectral for s in sites)
        ]
        built = f"{len(table[Claims].factories())} of {basic_factory_count(table)} factories stand"
        prompt = (
            f"{seat_name(self.seat)}'s pre-game turn ({built}): take a patent, or prospect for a factory."
        )
        self._ask(table, "legacy-operation", prompt, choices, sites[0].spectral)

    def _ask(self, table: Table, kind: str, prompt: str, choices: list[Choice], timeout: str) -> None:
        table.ask(
            self,
            Decision(
                kind=kind, seats=[self.seat], prompt=prompt, rule="V11", choices=choices, timeout=timeout
            ),
        )

    def _research(self, table: Table, card: str) -> None:
        face = table[Cards][card].front
        # Taking the top card shows the next.
        table.irreversible = True
        table.game.decks[table[Cards][card].deck].remove(card)
        table.game.hands[self.seat].append(card)
        table.pay(self.seat, None, PATENT_PRICE)
        text = f"{seat_name(self.seat)} takes {face.name} for {PATENT_PRICE} WT."
        table.announce("bought", self.seat, text, card=card, price=PATENT_PRICE)
        self._pass_on(table)

    def _prospect(self, table: Table, site: Site) -> None:
        if success_chance(site.size) < 1:
            roll = table.roll(f"prospecting {site.name}")
            text = f"{site.name} needs {site.size} or less: rolled {roll}."
            table.announce("prospect-rolled", self.seat, text, at=site.id, roll=roll)
            if roll > site.size:
                table[Claims].busted.append(site.id)
                table.announce("busted", self.seat, f"{site.name} is busted.", at=site.id)
                self._pass_on(table)
                return
        self.site = site.id
        rivals = [
            seat for seat in _from(table, self.seat)[1:] if seat in table.playing and spare_cubes(table, seat)
        ]
        lot = f"the {site.spectral} factory on {site.name}"
        about = {"site": site.id, "spectral": site.spectral}
        table.push(Auction(lot=lot, rule="V11", auctioneer=self.seat, rivals=rivals, price=0, about=about))

    def _pass_on(self, table: Table) -> None:
        self.seat, self.picked = (
            next(seat for seat in _from(table, self.seat)[1:] if seat in table.playing),
            "",
        )
        table.begin_turn(self.seat)

    def _close(self, table: Table) -> None:
        self.finish()
        table.game.seats = _from(table, self.seat)
        text = f"The pre-game is over, and {seat_name(self.seat)} is the first player."
        table.announce("pre-game-ended", self.seat, text)


def _from(view: View, seat: str) -> list[str]:
    seats = view.game.seats
    return seats[seats.index(seat) :] + seats[: seats.index(seat)]


def _site_label(site: Site) -> str:
    return f"{site.name} {site.size}{site.spectral}, water {site.hydration}, {success_chance(site.size):.0%}"
