# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
private_settings: {"bank": {"Ada": 83, "Boris": 417}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-d90fa8f749-405a84febb"
private: ["private_settings"]
salt: "b736baae78bc153c40cd3afbd7f95a94"
hash: "71b58d3b3c130ab87dca24f3ebb9e9579e5b8576b5621ed6e26e50a39357e3e8"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
private: ["text"]
salt: "e46ef76161739b36fcf2deb14b9201a2"
hash: "f599afd9998945325e0d1054bcac619ad13a3a475b32432a54ce2c9dbdf19dc9"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
private: ["text"]
salt: "ef10a0419c6b9b40071c26d340c2e0f5"
hash: "5c1146d2d31322cdd31ff6db78d11976709b35893cbdd5df30ddaa095656d5e8"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Ada 3m"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
private: ["text"]
salt: "e95414fe97f7fa8d7180a3c68acbc5ba"
hash: "bd49f1f04250059f5502c152c921390a50527c10920e1c695f3744a40d7e369d"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
private: []
salt: "ee496a3b0d9d21c333070c99bfc4112e"
hash: "cebcf7165b0562eab37ce746269755efbef12752e8b6941f16db1b2a7e7d399a"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "buy 300m"
move: {"buy": 300}
private: ["text"]
salt: "91a8450f7c041849d7c4577a5bb95152"
hash: "3517c44ebaf35cfc299ff30a74af21ce66778b4429c77f7cc60b288baafa943d"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "buy max"
move: {"buy": 500}
private: ["text"]
salt: "a30c373942429af64b920c50eabd5ebd"
hash: "81158674bffab7707e3a6fb30523413c17d4a2b6d65886b3b213ff19792503dc"
---
seq: 8
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "c4060dacdd-99891c43b4-405a84febb"
private: []
salt: "a52d7206db3f14567a2e6e9de4149279"
hash: "9e40c9d0e0af8b5b19c1f9b28bb5390bf55e118e26db18aaf159a6794afee2ad"
