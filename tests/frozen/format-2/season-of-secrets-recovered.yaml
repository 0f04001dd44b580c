# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T17:55:00Z"
logged: "2026-12-29T11:19:51Z"
event: "opened"
round: 0
format: 2
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Elif"]
aliases: {"987654321000000001": "Ada", "987654321000000002": "Boris", "SECRET-roster-handle": "Ada"}
settings: {"accounts": {"bank": {"debt": "imposed", "public": false, "start": "0", "unit": 1000000}, "gold": {"debt": "never", "public": false, "start": "0", "unit": 1}}, "balances": {"Ada": {"bank": "7317", "gold": "7317"}, "Boris": {"bank": "8429", "gold": "8429"}, "Cleo": {"bank": "83", "gold": "50"}, "Dmitri": {"bank": "0", "gold": "50"}, "Elif": {"bank": "0", "gold": "50"}}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "9529b0d110969cfbaaf58ad98fd06b3576f8c1bc7390b75704c02910ff088c2e"
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "6232b66627c5159fe91f22e396efc44a62d2b2b5a19130d13c52ca3b7a96c1d8"
---
seq: 2
at: "2026-03-02T18:00:00Z"
logged: "2026-12-29T11:19:52Z"
event: "lent"
round: 1
match: "secrets-recovered.yaml"
title: "Pot"
opening: "8bb4ca355ac078e785bd56a8c480f75deded8e0f7220bf21d00dc8dd4ee4875a"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "8429"}, "Cleo": {"gold": "50"}, "Dmitri": {"gold": "50"}, "Elif": {"gold": "50"}}
pin: "4af77c65db-372b2ab1e3-a8391fbcc4"
hash: "98c692055b7e0369edcc391e567b7196fc15c803db7a3a35fe4c9589b1dc7d82"
