"""Buttons, menus and forms. Each one's id says all that it needs, so it outlives a restart."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import discord

Offer = Mapping[str, Any]

_MOST_OFFERS = 15
_MOST_MENUS = 2
_MOST_OPTIONS = 25


class Press(NamedTuple):
    """What a control does, in which ledger, and to what."""

    action: str
    table: str
    about: str = ""
    detail: str = ""

    def __str__(self) -> str:
        return ":".join(self)

    @classmethod
    def read(cls, custom_id: str) -> "Press":
        return cls(*[*custom_id.split(":", 3), ""][:4])


def buttons(presses: Mapping[str, Press]) -> discord.ui.View:
    return _view(_button(label, press) for label, press in presses.items())


def menu(prompt: str, press: Press, options: Mapping[str, str]) -> discord.ui.View:
    return _view([_menu(prompt, press, options)])


def for_offers(offers: Iterable[Offer], table: str, turn: str) -> discord.ui.View:
    """A whole move is a button, and one choice is a menu. Any other opens a form."""
    menus: list[discord.ui.Item[Any]] = []
    others: list[discord.ui.Item[Any]] = []
    for tag, offer in list({tag_of(offer): offer for offer in offers}.items())[:_MOST_OFFERS]:
        choices = _sole_choices(offer)
        if choices and len(menus) < _MOST_MENUS:
            options = {_digest(each["value"]): each["label"] for each in choices}
            menus.append(_menu(offer["words"], Press("move", table, turn, tag), options))
        elif offer["asks"]:
            others.append(_button(f"{offer['words']}…", Press("form", table, turn, tag)))
        else:
            others.append(_button(offer["words"], Press("move", table, turn, tag)))
    return _view([*menus, *others])


def form(offer: Offer, press: Press) -> discord.ui.Modal:
    """What is typed in it is read just as a DM would be."""
    modal = discord.ui.Modal(title="Your move", custom_id=str(press._replace(action="typed")))
    label = ", ".join(map(_wanted, offer["asks"]))[:45]
    modal.add_item(discord.ui.TextInput(label=label, default=f"{offer['words']} ".lstrip()))
    modal.stop()
    return modal


def typed_in(data: Any) -> str:
    """The one text of a form that has been sent."""
    if isinstance(data, dict):
        return str(data.get("value") or "".join(map(typed_in, data.values())))
    return "".join(map(typed_in, data)) if isinstance(data, list) else ""


def tag_of(offer: Offer) -> str:
    return _digest([offer["words"], offer["move"], [ask["field"] for ask in offer["asks"]]])


def move_from(offer: Offer, picked: list[str]) -> dict[str, Any] | None:
    """None if what was picked is no longer among the choices."""
    if not offer["asks"]:
        return dict(offer["move"])
    chosen = [each for each in _sole_choices(offer) if _digest(each["value"]) in picked]
    return {**offer["move"], offer["asks"][0]["field"]: chosen[0]["value"]} if chosen else None


def _sole_choices(offer: Offer) -> list[dict[str, Any]]:
    asks = offer["asks"]
    choices = asks[0].get("choices", []) if len(asks) == 1 and asks[0]["kind"] == "choice" else []
    return choices if len(choices) <= _MOST_OPTIONS else []


def _wanted(ask: Offer) -> str:
    is_number = ask["kind"] == "number"
    return f"{ask['field']}, {ask['least']} to {ask['most']}" if is_number else str(ask["field"])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _button(label: str, press: Press) -> discord.ui.Item[Any]:
    return discord.ui.Button(label=label[:80] or "Move", custom_id=str(press))


def _menu(prompt: str, press: Press, options: Mapping[str, str]) -> discord.ui.Item[Any]:
    listed = [discord.SelectOption(label=label[:100], value=key) for key, label in options.items()]
    return discord.ui.Select(
        custom_id=str(press), placeholder=prompt[:150] or None, options=listed[:_MOST_OPTIONS]
    )


def _view(items: Iterable[discord.ui.Item[Any]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()  # A press is answered from its id, so the library need not keep the view.
    return view
