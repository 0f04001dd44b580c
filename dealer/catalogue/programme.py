"""The season that is played as a demonstration."""

from typing import Any, Literal

from pydantic import BaseModel

from dealer.catalogue.seasons import season_listing
from dealer.intake.yaml_text import Yaml


class Transfer(BaseModel):
    giver: str
    taker: str
    account: str
    amount: str


class Fine(BaseModel):
    player: str
    account: str
    change: str
    reason: str


class Stage(BaseModel):
    """A match, and what is done before it. `reason` is given to those whom it puts out."""

    name: str
    transfers: list[Transfer] = []
    fines: list[Fine] = []
    game: str
    settings: dict[str, Any] = {}
    strategy: str
    out: Literal["at risk", "beaten"] = "beaten"
    reason: str


class Programme(BaseModel):
    players: list[str]
    accounts: dict[str, int]
    public: list[str]
    matches: list[Stage]


def demo_programme() -> Programme:
    folder = season_listing().folder
    file = folder / "demo.yaml"
    programme = Programme.model_validate(Yaml(file.read_text(encoding="utf-8"), str(file)).value)
    for stage in programme.matches:
        if stage.game.endswith(".yaml"):
            stage.game = str(folder / stage.game)
    return programme
