"""What a host can set, from the environment or a `.env` file."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.shards import Shards


class SettingsError(Exception):
    """One plain line for the host."""


def _split(listed: object) -> object:
    return listed.replace(",", " ").split() if isinstance(listed, str) else listed


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite+aiosqlite:///highfrontier.db", repr=False)
    worker_processes: int = Field(default=2, ge=0, le=32)
    """For computer players, plans and pictures. With 0 they run in the bot's own process."""

    shard_count: int = Field(default=1, ge=1, le=4096)
    shard_ids: Annotated[frozenset[int], NoDecode, BeforeValidator(_split)] = frozenset()
    """Those that this process serves. None means all."""

    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("shard_ids")
    @classmethod
    def _within_count(cls, ids: frozenset[int], known: ValidationInfo) -> frozenset[int]:
        count = known.data.get("shard_count", 1)
        if not all(0 <= shard < count for shard in ids):
            raise ValueError(f"with SHARD_COUNT={count}, shards are numbered 0 to {count - 1}")
        return ids

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(sorted(self.shard_ids or range(self.shard_count))))

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise SettingsError(f"{str(first['loc'][0]).upper()} is not usable: {cause}.") from None
    except (OSError, UnicodeDecodeError) as error:
        raise SettingsError(f"Cannot read .env: {error}.") from None
