"""Telling a human that founded a colony from one that was merely decommissioned."""

from rules.engine import Table


def has_just_founded(table: Table, site: str) -> bool:
    return any(event.kind == "colony-founded" and event.data["at"] == site for event in table.events)
