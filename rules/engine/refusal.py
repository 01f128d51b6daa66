"""Why something cannot be done."""


class Refusal(Exception):
    """A reason that a player can learn from, with the rule section and the figures behind it."""

    def __init__(self, reason: str, rule: str | None = None, **figures: int | str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule
        self.figures = figures

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason
