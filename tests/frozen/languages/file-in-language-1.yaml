# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "opened"
round: 0
format: 2
game: "old"
rules: 1
file: "title: Old Rules\nlanguage: 1\nplayers: 4\nrounds: 5\ncolumns:\n  luck: {seen: public}\n  points: {start: 0, seen: public}\ntables:\n  shelf:\n    rows: |\n      pack, worth\n      A, 8\n    columns:\n      worth: {seen: public}\nround:\n  # One die for the table.Roll it once.\n  - public: {roll: ROUNDUP(RANDOM() * 1000)}\n  - set: {luck: roll}\n  - ask: Vote.\n    who: OR(out, NOT(out))\n    for:\n      vote: {player: TRUE}\n  - public:\n      silent: COUNTIF(players.vote, \"\")\n      votes: COUNTIF(players.vote, me)\n  - private:\n      right: seat = 4711\n    rule: You are told whether you are right.\n  - set:\n      points: points + votes * SUM(shelf.worth)\n  - post: \"Silent: {silent}.\"\n  - out: seat = 4"
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "ffb304816a1090313e833215c08dae3d209cfad1ffd1f674f0909a2ae99e1394"
pin: "4af77c65db-c66adb12ec-055539df4a"
hash: "a9b5e1d1d21d66455f7ecb47051841ef1dbc5192bc16e36a295821d6b471cba5"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris"
move: {"vote": "Boris"}
hash: "69b2524a3664190284fa0d33b1f275ce270e044a50df94544e85124b2aae8fd3"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "resolved"
round: 1
force: true
pin: "6ff41616f9-35212e73e6-266f595370"
hash: "a45b68ef5651de1f2b81bc8cbb5853cbae28bf4caea87723d97696deed7df5f8"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "revised"
round: 2
file: "title: Old Rules\nlanguage: 1\nplayers: 4\nrounds: 5\ncolumns:\n  luck: {seen: public}\n  points: {start: 0, seen: public}\ntables:\n  shelf:\n    rows: |\n      pack, worth\n      A, 80\n    columns:\n      worth: {seen: public}\nround:\n  # One die for the table.Roll it once.\n  - public: {roll: ROUNDUP(RANDOM() * 1000)}\n  - set: {luck: roll}\n  - ask: Vote.\n    who: OR(out, NOT(out))\n    for:\n      vote: {player: TRUE}\n  - public:\n      silent: COUNTIF(players.vote, \"\")\n      votes: COUNTIF(players.vote, me)\n  - private:\n      right: seat = 4711\n    rule: You are told whether you are right.\n  - set:\n      points: points + votes * SUM(shelf.worth)\n  - post: \"Silent: {silent}.\"\n  - out: seat = 4"
pin: "6ff41616f9-35212e73e6-055539df4a"
hash: "647c69f0d7b2de7eb6e1154da20f699e4e55d57084ae020820a8eff9f1b825ef"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "Cleo"
move: {"vote": "Cleo"}
hash: "3f4bda5c6016601f1fd3184094b4447f200d4041b97bbe80619b5ba347dc5f3d"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "Ada"
move: {"vote": "Ada"}
hash: "047b8dd98545b63bbb73881e2ad7855a8a98e5aff1540e5a8719882e26c3dc62"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "removed"
round: 2
player: "Cleo"
seat: "Cleo"
reason: "Quit."
pin: "0304ab0aaa-35212e73e6-055539df4a"
hash: "3c31a1aba15863bb2aae9f76028467dc063f97cb840bd27a146fc62aef4f1e31"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-12-29T11:40:44Z"
event: "resolved"
round: 2
pin: "6dc231a04d-3d282ee370-055539df4a"
hash: "4994c23944e7849a10fa72a8fe40b088be0c47e93035b55c7bdfaabe1f6961de"
