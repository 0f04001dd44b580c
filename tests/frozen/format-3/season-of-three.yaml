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
secret: "e6f40a79ec260fcf36119e7cb120bc5b0f5fa37553c907c0071c7f23c360fe62"
pin: "4af77c65db-0036bc813c-c52c059955"
private: []
salt: "3c0e61d750ef0a149237a4fd31e23b4b"
hash: "de20c5f42f0cdea7d42ff533336b1dfbdbad23e914fff4a7275d28df58d0c912"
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
salt: "195b5dd22a2e0471a85b175a56b224c9"
hash: "ee83c62c8dec5c33bdf40f4aca87ab66fd3aeb1596a537eeff16895e4e1d940f"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "lent"
round: 1
match: "season-of-three-pot.yaml"
title: "Pot"
opening: "f940dc05e415aab93e2a774c53de33c3074d9c19733e243a584704ed334bad21"
amounts: {"Ada": {"gold": "7317"}, "Boris": {"gold": "7317"}, "Cleo": {"gold": "7317"}}
pin: "4af77c65db-0036bc813c-c52c059955"
private: ["amounts", "match"]
salt: "441b7a9f8d73aaee6e1545f76f138efd"
hash: "a870c0e631ad36f0b831b6570ed06fa4dbff039b3a64f35dac9d073a7347fdc6"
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
salt: "ab9a2e3697b45608a1c3ef68371cc4a2"
hash: "3a6f23a6821e45521132ee92668597d39c5c877b72f85cd8ee20912e7467fadc"
---
seq: 5
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "settled"
round: 1
match: "season-of-three-pot-recovered.yaml"
title: "Pot"
opening: "f940dc05e415aab93e2a774c53de33c3074d9c19733e243a584704ed334bad21"
last: "b5b466f417af9a4b28ef5836633de303ea2ee357a77d1a37c9d05bea3bc85438"
gains: {"Ada": {"gold": "-5"}, "Boris": {"gold": "-8"}, "Cleo": {"gold": "0"}}
winners: ["Boris"]
pin: "4af77c65db-4c00f131d1-c52c059955"
private: ["gains", "match"]
salt: "812d7fa29999ee4da7fd313e856a39a1"
hash: "049bce5f2e7fc1a8652c32e80f9d1a528678eba0c1a1142a19eee79d9ec1fe06"
