# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "opened"
round: 0
format: 3
game: "season"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"accounts": {"garnets": {"debt": "never", "public": false, "start": "3", "unit": 1}, "gold": {"debt": "never", "public": false, "start": "7317", "unit": 1}}, "balances": {}, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "format": "plain", "proofs": true, "timezone": "UTC", "wording": {}}
secret: "0c81edfe6da37850131926784e19100e2c09997cb04f0616b45f819d406bf7ff"
pin: "4af77c65db-0036bc813c-c52c059955"
private: []
salt: "bf0ed42f35b30aaa35437d5efea7507f"
hash: "7b8b6703920a1e646f440ff89429adefa936e15d0cfb88a2f308159910099062"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "aliased"
round: 1
player: "Ada"
seat: "Ada"
alias: "987654321000000001"
private: ["alias", "player", "seat"]
salt: "841ce148d21673db971772cd32bb8504"
hash: "48ee465593519c8756261dbc6e9e425c1f8ebb9aeba845c419370d8398eceba7"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "lent"
round: 1
match: "season-of-three-pot.yaml"
title: "Pot"
opening: "6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "7317"}, "Cleo": {"gold": "7317"}}
pin: "4af77c65db-0036bc813c-c52c059955"
private: ["amounts", "match"]
salt: "df021067cc66b7b6a45b105d184c21d1"
hash: "e25775223e8f4b98949143a8b8b00174fb520417ed02eefab37d6c80a8018653"
---
seq: 4
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 1
player: "Cleo"
seat: "Cleo"
by: "Zed"
private: []
salt: "13f2e5ee326ced38d53654c04995905b"
hash: "143975f0ca614709844747fdf8509e34e20834647d42bc4bb80f199f794d6b42"
---
seq: 5
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "settled"
round: 1
match: "season-of-three-pot-recovered.yaml"
title: "Pot"
opening: "6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984"
last: "4cc77ac4903f18ce3bea79fe9dad52b4191b5f82f456574f82a6ff3e3dc62ec9"
gains: {"Ada": {"gold": "-5"}, "Boris": {"gold": "-8"}, "Cleo": {"gold": "0"}}
winners: ["Boris"]
pin: "4af77c65db-4c00f131d1-c52c059955"
private: ["gains", "match"]
salt: "51dfe280b928474bcee8c3e165827b9a"
hash: "193e3f69ed69d59cf8929690f17f9407367901cb8519f91771441ccfbd0636d4"
---
seq: 6
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "settled"
round: 1
match: "season-of-three-pot-recovered.yaml"
title: "Pot"
opening: "6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984"
last: "75c08a4cd8f2790b22f1910a62541ddbdfe4c9bc9619fc85215a06e718883f2f"
gains: {"Ada": {"gold": "-4"}, "Boris": {"gold": "-9"}, "Cleo": {"gold": "0"}}
winners: ["Boris"]
untold: ["", "Ada", "Boris"]
pin: "4af77c65db-d1ff4f4e29-c52c059955"
private: ["gains", "match", "untold"]
salt: "23cb3496932591c28bf032b1c78fa876"
hash: "8432108c70c59e784ab9d99a1e4b5d0bfd1377b3ac3e1c99b9251109197d9789"
