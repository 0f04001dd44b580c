"""Discord's buttons, menus and forms. Each one's id says all it needs, so it outlives a restart."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import discord

Offer = Mapping[str, Any]

_MOST_OFFERS = 15
_MOST_MENUS = 2
_MOST_OPTIONS = 25


class ControlId(NamedTuple):
    """The `custom_id` of a control: what it does, in which ledger, and to what."""

    action: str
    game_key: str
    about: str = ""  # A turn, an entry, a message or a user, according to the action.
    detail: str = ""  # An offer's tag, or the name of a seat.

    def __str__(self) -> str:
        return ":".join(self)

    @classmethod
    def read(cls, custom_id: str) -> "ControlId":
        """Parse the text that `str` gives."""
        return cls(*[*custom_id.split(":", 3), ""][:4])


def buttons(controls: Mapping[str, ControlId]) -> discord.ui.View:
    """Return a row of buttons, given each one's id by its label."""
    return _view(_button(label, control) for label, control in controls.items())


def menu(prompt: str, control: ControlId, options: Mapping[str, str]) -> discord.ui.View:
    """Return one menu, given each option's label by its value."""
    return _view([_menu(prompt, control, options)])


def for_offers(offers: Iterable[Offer], game_key: str, turn: str) -> discord.ui.View:
    """Return the controls for a player's offers.

    A whole move is a button, and a move with one choice is a menu. Any other opens a form.
    """
    menus: list[discord.ui.Item[Any]] = []
    others: list[discord.ui.Item[Any]] = []
    for tag, offer in list({tag_of(offer): offer for offer in offers}.items())[:_MOST_OFFERS]:
        choices = _sole_choices(offer)
        if choices and len(menus) < _MOST_MENUS:
            options = {_digest(each["value"]): each["label"] for each in choices}
            menus.append(_menu(offer["words"], ControlId("move", game_key, turn, tag), options))
        elif offer["asks"]:
            others.append(_button(f"{offer['words']}…", ControlId("form", game_key, turn, tag)))
        else:
            others.append(_button(offer["words"], ControlId("move", game_key, turn, tag)))
    return _view([*menus, *others])


def form(offer: Offer, control: ControlId) -> discord.ui.Modal:
    """Return a form in which to finish typing a move. Its text is read just as a DM would be."""
    modal = discord.ui.Modal(title="Your move", custom_id=str(control._replace(action="typed")))
    label = ", ".join(map(_wanted, offer["asks"]))[:45]
    modal.add_item(discord.ui.TextInput(label=label, default=f"{offer['words']} ".lstrip()))
    modal.stop()
    return modal


def typed_in(data: Any) -> str:
    """Return the text of a submitted form, wherever in the interaction's data it is nested."""
    if isinstance(data, dict):
        return str(data.get("value") or "".join(map(typed_in, data.values())))
    return "".join(map(typed_in, data)) if isinstance(data, list) else ""


def tag_of(offer: Offer) -> str:
    """Return a short digest that identifies an offer inside a control's id."""
    return _digest([offer["words"], offer["move"], [ask["field"] for ask in offer["asks"]]])


def move_from(offer: Offer, picked: list[str]) -> dict[str, Any] | None:
    """Return the move for a button or a menu's pick, or None if that is no longer a choice."""
    if not offer["asks"]:
        return dict(offer["move"])
    chosen = [each for each in _sole_choices(offer) if _digest(each["value"]) in picked]
    return {**offer["move"], offer["asks"][0]["field"]: chosen[0]["value"]} if chosen else None


def _sole_choices(offer: Offer) -> list[dict[str, Any]]:
    """Return an offer's choices if it asks only for one and they fit a menu, or else none."""
    asks = offer["asks"]
    choices = asks[0].get("choices", []) if len(asks) == 1 and asks[0]["kind"] == "choice" else []
    return choices if len(choices) <= _MOST_OPTIONS else []


def _wanted(ask: Offer) -> str:
    """Return a label for one value that an offer asks for, such as "bet, 1 to 9"."""
    is_number = ask["kind"] == "number"
    return f"{ask['field']}, {ask['least']} to {ask['most']}" if is_number else str(ask["field"])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _button(label: str, control: ControlId) -> discord.ui.Item[Any]:
    return discord.ui.Button(label=label[:80] or "Move", custom_id=str(control))


def _menu(prompt: str, control: ControlId, options: Mapping[str, str]) -> discord.ui.Item[Any]:
    listed = [discord.SelectOption(label=label[:100], value=key) for key, label in options.items()]
    return discord.ui.Select(
        custom_id=str(control), placeholder=prompt[:150] or None, options=listed[:_MOST_OPTIONS]
    )


def _view(items: Iterable[discord.ui.Item[Any]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()  # A press is answered from its id, so the library need not keep the view.
    return view
