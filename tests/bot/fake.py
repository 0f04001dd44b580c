"""Just enough of Discord, on 127.0.0.1, for the real library to talk to."""

import asyncio
import itertools
import json
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from aiohttp import web
from discord.utils import time_snowflake

BOT = 900_000_000_000_000_001
HOST = 900_000_000_000_000_002
CHANNEL = 900_000_000_000_000_003
TOKEN = "sesame-token"
FAULTS = ("429", "503", "kept then 503", "kept then cut")


def reply(data, status=200, **headers):
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def user(number):
    return {"id": str(number), "username": f"u{number}"[-6:], "discriminator": "0", "avatar": None}


class Discord:
    """A DM channel has the id of its user. No nonce is honoured, as after a long wait."""

    def __init__(self):
        self.messages = defaultdict(list)
        self.answers = []  # To presses.
        self.closed = set()
        self.fault = lambda: None
        self.on_kept = lambda message: None
        self._socket = None
        self._numbers = itertools.count(1)
        self._last_id = 0

    async def start(self):
        app = web.Application()
        app.router.add_get("/gateway/", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        port = self._runner.addresses[0][1]
        self.api = f"http://127.0.0.1:{port}/api"
        self.gateway = f"ws://127.0.0.1:{port}/gateway/"

    async def stop(self):
        await self._runner.cleanup()

    # What people do

    def received(self, channel):
        return [each for each in self.messages[channel] if each["author"]["id"] == str(BOT)]

    def texts(self, channel):
        return [each["content"] for each in self.received(channel)]

    async def write(self, sender, text, *, heard=True):
        message = self._keep(sender, sender, text)
        if heard:
            await self._dispatch("MESSAGE_CREATE", message)
        return message

    async def edit(self, message, text):
        message |= {"content": text, "edited_timestamp": datetime.now(UTC).isoformat()}
        await self._dispatch("MESSAGE_UPDATE", message)

    async def delete(self, message):
        self.messages[int(message["channel_id"])].remove(message)
        await self._dispatch("MESSAGE_DELETE", message)

    def controls(self, channel):
        """The latest of each label."""
        rows = (row for each in self.received(channel) for row in each["components"])
        items = (item for row in rows for item in row["components"])
        return {item.get("label") or item.get("placeholder"): item for item in items}

    async def press(self, sender, control, *, values=(), typed=None):
        data = {"custom_id": control["custom_id"], "component_type": 2, "values": list(values)}
        if typed is not None:
            box = {"type": 4, "custom_id": "box", "value": typed}
            data = {
                "custom_id": control["custom_id"],
                "components": [{"type": 1, "components": [box]}],
            }
        interaction = {
            "id": str(self._new_id()),
            "application_id": str(BOT),
            "type": 3 if typed is None else 5,
            "token": "press",
            "version": 1,
            "attachment_size_limit": 1,
            "user": user(sender),
            "data": data,
        }
        await self._dispatch("INTERACTION_CREATE", interaction)

    async def drop_gateway(self):
        if self._socket is not None:
            with suppress(ConnectionError):  # It may be down already.
                await self._socket.send_json({"op": 7, "d": None})

    # What the library sees

    def _new_id(self):
        # Up to a millisecond late, so that nothing is dated before what it followed.
        self._last_id = max(self._last_id + 1, time_snowflake(datetime.now(UTC)) + (1 << 22))
        return self._last_id

    def _keep(self, channel, author, text, components=()):
        message = {
            "id": str(self._new_id()),
            "channel_id": str(channel),
            "author": {**user(author), "bot": author == BOT},
            "content": text,
            "components": list(components),
            "type": 0,
            "edited_timestamp": None,
        }
        self.messages[channel].append(message)
        return message

    async def _dispatch(self, event, data):
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_json(
                    {"op": 0, "t": event, "s": next(self._numbers), "d": data}
                )

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            sent = json.loads(frame.data)
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                self.intents = sent["d"]["intents"]
                self._socket = socket
                ready = {"user": user(BOT), "guilds": [], "session_id": "s"}
                await self._dispatch("READY", ready | {"resume_gateway_url": self.gateway})
            elif sent["op"] == 6:  # It resumes, but what it missed is lost.
                self._socket = socket
                await self._dispatch("RESUMED", {})
        return socket

    async def _api(self, request):
        path = request.match_info["path"].split("/")
        body = await request.json() if request.can_read_body else {}
        match request.method, path:
            case "POST", ["webhooks", "hook", _]:
                assert request.query["wait"] == "true"
                return await self._send(request, CHANNEL, body)
            case "POST", ["interactions", number, _, "callback"]:
                self.answers.append(body.get("data", {}))
                return reply({"interaction": {"id": number, "type": 3}})
            case "POST", ["webhooks", _, _]:
                self.answers.append(body)
                return reply(self._keep(0, BOT, body["content"]))
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        return await self._as_the_bot(request, path, body)

    async def _as_the_bot(self, request, path, body):
        match request.method, path:
            case "GET", ["users", "@me"]:
                return reply(user(BOT))
            case "GET", ["oauth2", "applications", "@me"]:
                blank = dict.fromkeys(["name", "description", "icon", "verify_key"], "")
                flags = {"bot_public": False, "bot_require_code_grant": False}
                return reply({"id": str(BOT), "owner": user(HOST), **blank, **flags})
            case "POST", ["users", "@me", "channels"]:
                number = body["recipient_id"]
                return reply({"id": str(number), "type": 1, "recipients": [user(number)]})
            case "POST", ["channels", channel, "messages"]:
                return await self._send(request, int(channel), body)
            case "GET", ["channels", channel, "messages"]:
                after = int(request.query.get("after", 0))
                later = [each for each in self.messages[int(channel)] if int(each["id"]) > after]
                return reply(later[: int(request.query["limit"])][::-1])
            case "GET", ["channels", channel, "messages", number]:
                return reply(next(e for e in self.messages[int(channel)] if e["id"] == number))
        return reply({"message": "Unknown", "code": 0}, 404)

    async def _send(self, request, channel, body):
        assert body["allowed_mentions"]["parse"] == []
        assert 0 < len(body["content"]) <= 2000
        if channel in self.closed:
            return reply({"message": "Cannot send messages to this user", "code": 50007}, 403)
        fault = self.fault()
        if fault == "429":
            return reply({"retry_after": 0.01, "global": False}, 429, Via="fake")
        if fault != "503":
            message = self._keep(channel, BOT, body["content"], body.get("components", ()))
            self.on_kept(message)
        if fault == "kept then cut":
            request.transport.abort()
            await asyncio.sleep(0)
        return reply({"message": "Unavailable"}, 503) if fault else reply(message)
