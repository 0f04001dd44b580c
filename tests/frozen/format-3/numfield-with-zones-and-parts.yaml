# A dealer ledger. It holds every secret of the game: keep it to yourself for good.
---
seq: 1
at: "2026-03-01T11:00:00Z"
logged: "2027-01-01T01:14:20Z"
event: "opened"
round: 0
format: 3
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
zones: {"Ada": "Asia/Tokyo", "Boris": "Europe/Berlin"}
season: "0a4a802011db2b62769256fd9f394765df2baf6754788bd0bc0a35011c5d2e41"
season_file: "season-with-zones-and-titles.yaml"
members: {"Ada": "Ada", "Boris": "Boris", "Cleo": "Cleo", "Dmitri": "Dmitri"}
accounts: ["garnets"]
borrowed: {}
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "pm_link": null, "proofs": true, "rounds": 1, "stall_rounds": 10, "start": 200, "terms_hours": 72, "timezone": "UTC", "title": "The Opener", "wording": {}}
secret: "3749ca8ed54573e80dd953c424656683f3324b3f4e1c9ac434c286c9e5b05735"
pin: "4af77c65db-4ecc98e953-055539df4a"
private: ["accounts", "borrowed", "members", "season_file", "zones"]
salt: "b7c09fe43dc031c5b23d52a7aa0de118"
hash: "30ca25a00f0b8511923c0ca81d746d2da96571db8da9c6926e002019d3c4a7e5"
---
seq: 2
at: "2026-03-01T11:05:00Z"
logged: "2027-01-01T01:14:21Z"
event: "aliased"
round: 1
player: "Cleo"
seat: "Cleo"
timezone: "America/New_York"
private: ["player", "seat", "timezone"]
salt: "07cd962b607b616cdc1d7530932f50bd"
hash: "8c153a738477b7fa1a81b2cb994fa3ea8a6113fdc093524411defe87d4b1f76f"
---
seq: 3
at: "2026-03-01T11:05:00Z"
logged: "2027-01-01T01:14:22Z"
event: "aliased"
round: 1
player: "Dmitri"
seat: "Dmitri"
timezone: "Europe/London"
private: ["player", "seat", "timezone"]
salt: "6d4bee3faa70df1bfc8ac66134a7b4a1"
hash: "964d94ed601bd88be0fc166916f736e948d33e517fc6bcfbd9d48b1cc112a3f9"
---
seq: 4
at: "2026-03-01T12:00:00Z"
logged: "2027-01-01T01:14:23Z"
event: "held"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5. Also give Boris 2 garnets"
source: "row:b71fb4e0489fea5d:1"
account: ""
inbox: "spreadsheets"
why: "That may be a transfer, which is no move in this match."
suggestion: {"move": {"bet": 5}, "text": "bet 5 // give Boris 2 garnets"}
transfer: "perhaps"
private: ["account", "inbox", "player", "seat", "source", "suggestion", "text", "transfer", "why"]
salt: "6536ddad935aedb1ab4be327f865fc27"
hash: "9ee6fdddef9565afc0af3f82b579e98eaa17aaa915cbe6ebd165bab4617332be"
---
seq: 5
at: "2026-03-01T12:10:00Z"
logged: "2027-01-01T01:14:23Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bet 4"
source: "row:d2748ed09e960f7a:1"
account: ""
inbox: "spreadsheets"
move: {"bet": 4}
private: ["account", "inbox", "source", "text"]
salt: "bc848392f781108a95f8421ea39bb0f6"
hash: "04e7448fd07f2945382e2b2faf237332310290a3049101a067b274b642b57575"
---
seq: 6
at: "2026-03-01T12:00:00Z"
logged: "2027-01-01T01:18:17Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5. Also give Boris 2 garnets"
settles: 4
reviewed: "2026-03-01T13:00:00Z"
part_of: "7879b31d402d"
meaning: "bet 5"
move: {"bet": 5}
private: ["meaning", "part_of", "reviewed", "settles", "text"]
salt: "5cf38ed95ff97c24a9548683b5b564ae"
hash: "38767a85888249f613aa1f730131495a975ebabd0353309f093ba40efb189ee2"
---
seq: 7
at: "2026-03-01T13:10:00Z"
logged: "2027-01-01T01:18:18Z"
event: "held"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 3 or so"
why: "\"or so\" (in \"bet 3 or so\") leaves this in doubt."
suggestion: {"move": {"bet": 3}, "text": "bet 3"}
private: ["player", "seat", "suggestion", "text", "why"]
salt: "e520b4ea861a460f9c1818ef08102d6c"
hash: "80f4f53b93953b324f45fb73d71b8a5dcccf4eab27d792c2352c8dcbb867c781"
---
seq: 8
at: "2026-03-01T13:10:00Z"
logged: "2027-01-01T01:18:34Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bet 3 or so"
settles: 7
reviewed: "2026-03-01T13:20:00Z"
meaning: "bet 3"
move: {"bet": 3}
private: ["meaning", "reviewed", "settles", "text"]
salt: "4f8a78d875c11e5f532f62fc6cb82d0c"
hash: "e0c8b59628e71074e828c0a72b6cf9e9a9711a9e5cb0b9157288498959a89b96"
---
seq: 9
at: "2026-03-01T13:30:00Z"
logged: "2027-01-01T01:18:37Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "give Ada 1 or 2 garnets"
source: "row:0238a2aa876e5a81:1"
account: ""
reviewed: "2026-03-01T13:40:00Z"
part_of: "6b5a075f3245"
meaning: "bet 2"
move: {"bet": 2}
private: ["account", "meaning", "part_of", "reviewed", "source", "text"]
salt: "13ee00660bad51e8b70dbba7f18a8a3d"
hash: "a2e7a3b05d54c3f2599e1bdca13818a311b61514239d1dd339f6da709efe9e15"
---
seq: 10
at: "2026-03-01T14:00:00Z"
logged: "2027-01-01T01:18:38Z"
event: "resolved"
round: 1
force: true
pin: "bae8933f3a-2b55ebbdbe-055539df4a"
private: []
salt: "9e0121d9aefe5bd2a26a6ae13ec272e9"
hash: "c18fb46bc8a58aad0c893d7f6bf04fb7ad3d750fe6c9bcb8e26e6009515cc453"
