# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-29T11:17:49Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 3, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "8cef12663abd6183f2192a5c5eab074aacc128a9ebca2c52515c4cfd3ef83fd2"
pin: "4af77c65db-4f4431e2ad-405a84febb"
hash: "8c1a9472ae6fd2a4ed7752055a89e055a98f3ebaab61a3edf8176944033e4b05"
---
# From the forum.
event: submitted
player: boris
at: 2026-03-01 20:00
text: Ada 5m, Cleo 2m
---
event: noted
text: Boris wrote from his phone.
---
event: adjusted
player: Cleo
change: cash +5
reason: 'A prize.'
---
event: aliased
player: Ada
alias: 007
---
event: resolved
force: true
---
seq: 7
at: "2026-03-01T21:00:00Z"
logged: "2026-12-29T11:17:50Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "Boris 3m"
move: {"bids": [{"amount": 3, "target": "Boris"}]}
seals: [{"admitted": {"at": "2026-03-01T20:00:00Z", "event": "submitted", "move": {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 2, "target": "Cleo"}]}, "player": "Boris", "round": 1, "seat": "Boris", "seq": 2, "text": "Ada 5m, Cleo 2m"}, "at": "2026-03-01T20:00:00Z", "hash": "812b9a24d00572330cbef6f1257044aa6c456e9f6441f5dcde8c8743cbe5976a", "seq": 2}, {"admitted": {"at": "2026-03-01T20:00:00Z", "event": "noted", "round": 1, "seq": 3, "text": "Boris wrote from his phone."}, "at": "2026-03-01T20:00:00Z", "hash": "1649fbf578432345711571ffd7832d9a8712435663e96d2b8d32b4f2e5cae19b", "seq": 3}, {"admitted": {"at": "2026-03-01T20:00:00Z", "change": "cash +5", "changes": [{"by": "5", "holding": "cash"}], "event": "adjusted", "pin": "4af77c65db-b31973f70e-978287ddc2", "player": "Cleo", "reason": "A prize.", "round": 1, "seat": "Cleo", "seq": 4}, "at": "2026-03-01T20:00:00Z", "hash": "1c3dcfb76245e2cdb3d11fd4cb421993319133cf8f1f1a2d7508f654f84842a7", "seq": 4}, {"admitted": {"alias": "007", "at": "2026-03-01T20:00:00Z", "event": "aliased", "player": "Ada", "round": 1, "seat": "Ada", "seq": 5}, "at": "2026-03-01T20:00:00Z", "hash": "c99d7a7d407d52af5d52092b7b49d28ad2f5ee2e9fcfe64d423f893e75c9855f", "seq": 5}, {"admitted": {"at": "2026-03-01T20:00:00Z", "event": "resolved", "force": true, "pin": "6c12aa30e1-deec0dee63-405a84febb", "round": 1, "seq": 6}, "at": "2026-03-01T20:00:00Z", "hash": "e7d450f939c561145a15e13e9da0e967d2f7c4f2ff7bb5171f4183c2ce5293e8", "seq": 6}]
hash: "84c6912d427937cd734d2da64eeb5d0a1e0fd50c08d567ca577078ad468df073"
---
event: submitted
player: Cleo
at: 2026-03-01 22:00
text: Ada 4m
---
seq: 9
at: "2026-03-01T23:00:00Z"
logged: "2026-12-29T11:17:51Z"
event: "noted"
round: 2
text: "One list is still out."
public: true
seals: [{"admitted": {"at": "2026-03-01T22:00:00Z", "event": "submitted", "move": {"bids": [{"amount": 4, "target": "Ada"}]}, "player": "Cleo", "round": 2, "seat": "Cleo", "seq": 8, "text": "Ada 4m"}, "at": "2026-03-01T22:00:00Z", "hash": "8ab3c5b4b9aeda563bfb6273fd3ee6073ab548df6ab15ecf26105b01183dd2bf", "seq": 8}]
hash: "b061a20d9653e2e0c5295be220e48af7dce4e5530d901bb5cbab35890668b81a"
