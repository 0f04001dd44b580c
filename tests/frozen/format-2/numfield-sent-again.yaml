# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:22:43Z"
event: "opened"
round: 0
format: 2
game: "numfield"
rules: 1
players: ["Ada", "Boris"]
settings: {"bonus": 1, "count_self": true, "deadline_hours": 24, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-f4e44aa651-055539df4a"
hash: "ea3d55b0dc5010af8e31389e93b40afd95728de79147e0f2fa41dc27d51427f7"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:22:44Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "5"
move: {"bet": 5}
hash: "d4bf1dc6007f872dddc27ecb8d5b24d3522bbe2d9e156b79d4efda931d53c58f"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T09:22:44Z"
event: "lost"
round: 1
hash: "2d3044a3cb340c1dccecc5088e50443933d1a727fe6b14f102c9986e51476050"
---
seq: 4
at: "2026-03-01T20:00:00Z"
logged: "2026-12-25T09:22:44Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-7faa43bfa7-055539df4a"
formerly: ["ed8a54ff370999beb8f623796b816cf6671833ce7e6f346c9bc90635e7e6f3a6"]
hash: "b3738d695f14e6322a6c1d05f70acc5dd57e59c2abf90c7a6caa77bea48b931e"
---
seq: 5
at: "2026-12-25T09:22:44Z"
logged: "2026-12-25T09:22:44Z"
event: "noted"
round: 2
text: "Recovered from game0.yaml.\nLost: entry 3, as it is missing. Amend entry 3 of ledgers/numfield-sent-again.yaml with what was sent.\nCheck: entry 4 now gives other results than the players were told. The messages of entry 4 can be shown again."
hash: "223e793005bf47a9f7aedf95623216326d2910a1cfdc0208d0db3e1786c6b685"
---
seq: 6
at: "2026-12-25T09:22:44Z"
logged: "2026-12-25T09:22:44Z"
event: "amended"
round: 2
reason: "It was lost, and has been sent again."
tells: ["Boris"]
entry: 3
text: "4"
move: {"bet": 4}
player: "Boris"
seat: "Boris"
sent: "2026-03-01T19:00:00Z"
source: "discord:2"
pin: "557d263ba9-a86721856f-aaaf6a683f"
hash: "4fc0dc8bf47c7f24f11bc5ad19c721673996c2215c3900378a01196968c26934"
