"""What the buttons do that the framework adds to replies by itself."""

from bot.ui.commands import handler
from bot.ui.context import Context
from bot.ui.replies import Button, Form, Page, Reply, Select


@handler("open-form", form=True, dms=True)
async def open_form(ctx: Context, form: Form) -> Reply:
    return Reply(form=form)


@handler("turn-page", dms=True)
async def turn_page(
    ctx: Context, buttons: list[Button], selects: list[Select], page: Page, public: bool
) -> Reply:
    return Reply(buttons=buttons, selects=selects, page=page, public=public, replace=True)
