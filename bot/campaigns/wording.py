"""A campaign's sign-up sheet and standings as messages. Their buttons are handled in `commands.campaign`."""

from fractions import Fraction

from bot.campaigns.campaign import Campaign, Table
from bot.campaigns.points import FORMULA
from bot.games import Status
from bot.posts.wording import lines
from bot.ui import Button, Call, Reply, escape
from rules.engine.wording import count


def points_text(points: Fraction) -> str:
    return f"{round(float(points), 1):g}"


def overview_post(campaign: Campaign, *, replace: bool = False) -> Reply:
    row, people = campaign.row, campaign.people
    text = [f"**{escape(row.name)}** · {_progress(campaign)} · organised by {people.name(row.organiser_id)}"]
    for number, stage in enumerate(campaign.stages, 1):
        text.append(f"Round {number}: {stage.title}")
        text += [_table_line(campaign, table) for table in campaign.current if table.row.round == number]
    if row.year_limit:
        games = "game but a voyage" if any(stage.onward for stage in campaign.stages) else "game"
        text.append(f"Each {games} ends after year {row.year_limit} at the latest.")
    text.append(f"**Roster ({len(campaign.roster)}):** {people.names(campaign.roster) or 'nobody yet'}")
    buttons = [Button("Standings", _call("standings", campaign), public=True)] if row.round else []
    if not campaign.is_over:
        sign_up = Button("Sign up", _call("join", campaign), style="primary", public=True)
        buttons += [sign_up, Button("Leave", _call("leave", campaign), public=True), *_start(campaign)]
    return Reply(lines(*text), buttons=buttons, replace=replace)


def standings_post(campaign: Campaign, *, ping: bool = False) -> Reply:
    people, table = campaign.people, campaign.standings
    text = [f"**{escape(campaign.row.name)}: standings** · {_progress(campaign)}"]
    if campaign.is_over and campaign.results:
        champions = [each.person_id for each in table if each.merit == table[0].merit]
        text.append(f"🏆 **Champion{'s' * (len(champions) > 1)}: {people.names(champions)}**")
    for each in table:
        place = 1 + sum(other.merit > each.merit for other in table)
        shared = "=" * (sum(other.merit == each.merit for other in table) > 1)
        text.append(
            f"**#{place}{shared}** {people.name(each.person_id)}: **{points_text(each.points)}** · "
            f"{count(each.games, 'game')}, {count(each.wins, 'win')}, {each.vp} VP"
        )
    organiser = people.user_id(campaign.row.organiser_id)
    pings = [organiser] if ping and organiser and not campaign.is_over else []
    return Reply(lines(*text, f"-# {FORMULA}"), buttons=_start(campaign), pings=pings)


def _progress(campaign: Campaign) -> str:
    if campaign.is_over:
        return "finished"
    if not campaign.row.round:
        return "signing up"
    return f"{'after ' * campaign.between_rounds}round {campaign.row.round} of {len(campaign.stages)}"


def _table_line(campaign: Campaign, table: Table) -> str:
    players = campaign.people.names(table.row.players)
    if table.status is None:
        return f"- Table {table.row.number}, waiting for `/campaign next` to open its thread: {players}"
    state = "picking factions" if table.status is Status.LOBBY else table.status
    return f"- Table {table.row.number} in <#{table.channel_id}>, {state}: {players}"


def _start(campaign: Campaign) -> list[Button]:
    if campaign.is_over or not campaign.between_rounds:
        return []
    number = campaign.row.round + 1
    call = _call("next", campaign, number=number)
    return [Button(f"Start round {number}", call, style="success", public=True)]


def _call(control: str, campaign: Campaign, **options: object) -> Call:
    return Call(f"campaign-{control}", {"campaign_id": campaign.row.id, **options})
