"""Settings: from flags, or else from `ROUNDKEEPER_*` variables."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ROUNDKEEPER_", env_ignore_empty=True, frozen=True)

    data: Path = user_data_path("roundkeeper", appauthor=False)
    redis: str | None = None
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    host_key: str | None = None
    """Drawn at the first start, and kept in the store, if it is not given."""
    cached_combats: Annotated[int, Field(ge=1)] = 1000
