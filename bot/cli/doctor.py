"""`highfrontier doctor`."""

import json
from typing import Annotated

import typer

from rules.engine import Refusal


def doctor(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False) -> None:
    """Check the settings, the database and that every stored game loads. It changes nothing."""
    import asyncio

    from bot.cli.hosting import host_settings
    from bot.doctor import Finding, examine
    from bot.settings import Settings

    async def report(settings: Settings) -> list[Finding]:
        findings = []
        async for finding in examine(settings):
            findings.append(finding)
            if not as_json:
                print(f"{finding.verdict:<8} {finding.subject}: {finding.text}", flush=True)
        return findings

    with host_settings() as settings:
        findings = asyncio.run(report(settings))
    if as_json:
        print(json.dumps([finding._asdict() for finding in findings]))
    if ailing := [finding.subject for finding in findings if finding.verdict == "problem"]:
        raise Refusal(f"Needs attention: {', '.join(ailing[:10])}.")
