"""Downloading a sheet, uploading it with corrections, and going back to the shipped figures."""

from typing import Annotated

from bot.posts.wording import lines
from bot.storage.figures import server_sheets, set_server_sheets
from bot.ui import Button, Context, File, Group, Item, Option, Reply, Select, escape, handler
from rules import corrections
from rules.components import shipped_sheets
from rules.corrections import MAX_UPLOAD_BYTES, TITLES, Correction
from rules.engine import Refusal, Sheets
from rules.engine.wording import count, listed

cards = Group("cards", "Correct the cards and sites from your own copy of the game")

_SHEETS = {title: sheet for sheet, title in TITLES.items()}
_MOST_SHOWN = 15
_NEW_GAMES = "Games that start from now on use them; those under way keep their own."


@cards.command("download", "Get a sheet of cards, or the sites, as CSV")
async def download(
    ctx: Context,
    sheet: Annotated[str | None, Option("Which sheet", choices={title: title for title in _SHEETS})] = None,
) -> Reply:
    if sheet is None:
        menu = Select("Which sheet?", download.partial(), "sheet", [Item(title, title) for title in _SHEETS])
        return Reply("Each kind of card has a sheet, and so do the sites.", selects=[menu])
    return Reply(
        "Correct the figures, save as **CSV UTF-8**, and send it with `/cards upload`. "
        "The apostrophe in '1/2 stops a spreadsheet from making a date of it; 0.5 works too.",
        files=[File(f"{sheet}.csv", corrections.download(await _current(ctx), _SHEETS[sheet]))],
    )


@cards.command("upload", "Send a corrected sheet, and see what it would change", manager=True)
async def upload(
    ctx: Context, file: Annotated[File, Option("A CSV file of up to 1 MB", max_bytes=MAX_UPLOAD_BYTES)]
) -> Reply:
    read = await ctx.app.pool.run(corrections.read_upload, file.data, await _current(ctx))
    if read.problems:
        raise Refusal(lines("Nothing has changed. Mend these and upload the file again:", *read.problems))
    ignored = (
        f"⚠️ Ignored, as no sheet has such a column: {escape(listed(read.ignored[:10]))}."
        if read.ignored
        else None
    )
    heading = f"I read {count(read.rows, 'row')}"
    if not read.corrections:
        return Reply(lines(f"{heading}, and no figure differs from this server's.", ignored))
    text, files = _listing(read.corrections)
    return Reply(
        lines(f"{heading}, which would make **{count(len(read.corrections), 'change')}**:", text, ignored),
        files=files,
        buttons=[Button("Use these figures", confirm.call(read.corrections), "success", once=True)],
    )


@handler("cards-confirm", manager=True)
async def confirm(ctx: Context, changes: list[Correction]) -> Reply:
    assert ctx.server_id
    async with ctx.app.database.write() as session:
        sheets = await server_sheets(session, ctx.server_id)
        if any(corrections.misfits(sheets, changes)):
            raise Refusal("The figures have changed since that preview. Upload the file again.")
        await set_server_sheets(session, ctx.server_id, corrections.corrected(sheets, changes, "this server"))
    return Reply(f"Saved {count(len(changes), 'change')} to the figures. {_NEW_GAMES}", replace=True)


@cards.command("changes", "See which figures this server has corrected")
async def changes(ctx: Context) -> Reply:
    if not (found := corrections.differences(await _current(ctx))):
        return Reply("This server plays with the figures that come with the bot.")
    text, files = _listing(found)
    return Reply(lines(f"This server has corrected **{count(len(found), 'figure')}**:", text), files=files)


@cards.command("reset", "Go back to the figures that come with the bot", manager=True)
async def reset(ctx: Context) -> Reply:
    if not (found := corrections.differences(await _current(ctx))):
        raise Refusal("This server has corrected no figures.")
    return Reply(
        f"Drop this server's {count(len(found), 'correction')}? `/cards download` keeps a copy of a sheet.",
        buttons=[Button("Reset the figures", reset_confirmed.call(), "danger", once=True)],
    )


@handler("cards-reset", manager=True)
async def reset_confirmed(ctx: Context) -> Reply:
    assert ctx.server_id
    async with ctx.app.database.write() as session:
        await set_server_sheets(session, ctx.server_id, shipped_sheets())
    return Reply(f"The figures are the bot's own again. {_NEW_GAMES}", replace=True)


async def _current(ctx: Context) -> Sheets:
    async with ctx.app.database.read() as session:
        return await server_sheets(session, ctx.server_id)


def _listing(found: list[Correction]) -> tuple[str, list[File]]:
    text = lines(*(f"- {escape(str(change))}" for change in found[:_MOST_SHOWN]))
    if len(found) <= _MOST_SHOWN:
        return text, []
    return lines(text, "…and more: the file lists them all."), [
        File("changes.txt", lines(*map(str, found)).encode())
    ]
