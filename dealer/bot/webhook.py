"""The Discord webhook, which takes the public posts of a host who wants no bot."""

import json
import re
import time
from http import HTTPStatus
from http.client import HTTPException
from importlib.metadata import version
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from dealer.api.dealer import Dealer
from dealer.api.types import Message
from dealer.bot import credentials
from dealer.errors import Refusal
from dealer.remedies import RECORD_SENT

_USER_AGENT = f"DiscordBot (forum-dealer, {version('forum-dealer')})"  # Discord requires this form.
_TRIES = 5
_TIMEOUT = 20
_LONGEST_WAIT = 60


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        return None


def post_unsent(dealer: Dealer, *, dry_run: bool = False) -> int:
    """Send the unsent public posts, record each as soon as it has gone, and return how many."""
    url = _url()
    dealer = dealer.using(format="discord")
    posts = [message for message in dealer.unsent() if message.to is None]
    sent = 0
    for post in posts:
        if dealer.is_unsent(post):
            if not dry_run:
                _post(url, post)
                dealer.mark_sent([post])
            sent += 1
    return sent


def _url() -> str:
    url = credentials.find(credentials.WEBHOOK)
    where = f"{credentials.WEBHOOK} or in {credentials.file_of(credentials.WEBHOOK)}"
    if url is None:
        raise Refusal(
            f"There is no webhook. Copy its URL from the channel's Integrations to {where}."
        )
    if not re.match(r"https://|http://(127\.0\.0\.1|localhost)[:/]", url):
        raise Refusal(f"What is in {where} is not an https address. Copy the webhook's URL again.")
    # Without this, Discord would not say that a post had failed.
    return f"{url}{'&' if '?' in url else '?'}wait=true"


def _post(url: str, post: Message) -> None:
    """Send one post, and try again only if Discord answers that it is too soon.

    After any other failure the post may have arrived, and a webhook can't prevent a second copy.
    """
    body = json.dumps({"content": post.text, "allowed_mentions": {"parse": []}}).encode()
    headers = {"Content-Type": "application/json", "User-Agent": _USER_AGENT}
    for _ in range(_TRIES):
        try:
            build_opener(_NoRedirects).open(Request(url, body, headers), timeout=_TIMEOUT).close()
        except HTTPError as error:
            if error.code != HTTPStatus.TOO_MANY_REQUESTS:
                raise _failure(post, error.code) from None
            time.sleep(_wait_asked_for(error))
        except (OSError, HTTPException, ValueError):
            raise _failure(post, None) from None
        else:
            return
    raise Refusal("Discord keeps asking me to slow down. The rest is unsent, so try again later.")


def _wait_asked_for(error: HTTPError) -> float:
    try:
        return max(0, min(float(json.load(error)["retry_after"]), _LONGEST_WAIT))
    except (OSError, ValueError, KeyError, TypeError):
        return 1


def _failure(post: Message, status: int | None) -> Refusal:
    """Return the refusal for a failed post. `status` is None if Discord did not answer."""
    if status is not None and status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return Refusal(f"Discord turned the post away ({status}). Check that the webhook exists.")
    trouble = f"Discord had an error ({status})" if status else "Discord did not answer"
    cause = f"{trouble}, so a post may or may not have gone. Look in the channel before you go on."
    return Refusal(cause, RECORD_SENT.about(id=post.id))
