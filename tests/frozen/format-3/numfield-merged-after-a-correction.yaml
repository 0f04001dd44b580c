# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-9e1a74727f-055539df4a"
private: []
salt: "01fd6c32f5d7175bc4fcb8012682dd0f"
hash: "be4041b08aa5f94244be19259f00e765548b9ce06f4897c6de44ad923868933e"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5"
move: {"bet": 5}
private: ["text"]
salt: "865f3a02bb216d6c555efe42351b4eca"
hash: "72f8e2080546f567d93cb0512f3171ca61c8e1607243dd31efcfb5a5ed976855"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-5373d050cd-055539df4a"
private: []
salt: "9973333ef5f6edbeedc62247044c7111"
hash: "461bd34fbca4c96de8426a462c677d4ff2b91d7aadc8363a5f3b4e5010334172"
---
seq: 4
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "amended"
round: 2
reason: "Misread."
corrects: []
entry: 2
text: "bet 7"
move: {"bet": 7}
player: "Ada"
seat: "Ada"
pin: "557d263ba9-11465396c8-aaaf6a683f"
private: ["corrects", "reason", "text"]
salt: "c42d2519056a8b72a8aff180541d47a4"
hash: "e4a32b50a6ac47baf20ad9c7184751e3dd64b9aa82138d65c5c98a3776f5c0db"
---
seq: 5
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 1
message: "2a6c231104dea250213f"
digest: "d3b30768eec41a3f2d986d80f895eedd"
formerly: ["aa80ecff95011724dbf2fe535441bb763c860010c90631e9becf8495ba238985"]
private: ["digest", "entry", "message"]
salt: "e9bb47a003b1365df7f5ab9f9e3152ba"
hash: "44a2f2d49e81e47b8be5e1c20cd22379d92b6c68ea16245b22f75f1731997a4a"
---
seq: 6
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
was: "sent"
formerly: ["421948db7f2f8e2a9a5ada821992604619eed6c38691a4475f75bad292b6fac9"]
private: ["copy", "was"]
salt: "0b4aa426d4a0557d7022174047c6a863"
hash: "1fc3260a3942b93999b1b619d4c465113526558923809461b749b4ad8daf7e74"
---
seq: 7
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 3
message: "cfd07bae8605e6cebdd0"
digest: "bd2aa14553e77b98b8d8be09a057f6c7"
stale: true
formerly: ["836897634fceaa4f438bde6f1f381df83a896365aeac52142abf4f69e6a1d60b"]
private: ["digest", "entry", "message", "stale"]
salt: "a76557e50c0adf49e2e79c9bb9e02288"
hash: "80036bebe78460fbaeb2918b4b1d9c0988a365ceeced8f465e81aa06e5c67df5"
---
seq: 8
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
same: {"2dfb0580c9736a2a02200ee72fa755b38e4499324a7772b80901f3a257c28525": 3}
private: ["copy"]
salt: "df6f1c5debf352a5c00f605dbb30769b"
hash: "6e47c4e5313425acb3d6d44c954be3ad0eab7da15b6ff3a4268a8cd6c78ad694"
