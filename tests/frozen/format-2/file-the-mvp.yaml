# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "opened"
round: 0
format: 2
game: "the-mvp"
rules: 1
file: "title: The MVP\nsummary: Your team must outbid the other, but only its biggest spender is rewarded.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: [4, 6, 8, 10, 12]\nrounds: 5\nteams: side\ncolumns:\n  side: {seen: public}\n  chips: {start: 100, seen: private}\n  stars: {start: 0, seen: public}\nsetup:\n  - deal: {side: [Red, Blue]}\n    rule: You are drawn into two equal teams, Red and Blue.\nround:\n  - ask: How many chips do you put in for your team?\n    for:\n      bid: {number: 0 to chips, default: 0}\n  - set:\n      chips: chips - bid\n    rule: What you bid is spent, win or lose.\n  - team:\n      total: SUMIF(players.side, side, players.bid)\n    rule: Your team's bids are added up. Only your team is told the total.\n  - public:\n      ahead: total > MIN(players.total)\n      mvp: AND(ahead, bid = MAX(FILTER(players.bid, players.side = side)))\n    rule: The higher total takes the round, and that team's highest bidder is the MVP. Equal\n      bidders are all MVPs. If the totals are level, there is none.\n  - set:\n      stars: stars + mvp\n    rule: An MVP earns a star.\n  - post: \"MVP: {WHO(players.mvp)|nobody, as the teams were level}.\"\n  - tell: Your team bid {total} in all, and {IF(ahead, \"took\", \"did not take\")} the round.\nfinish:\n  - public:\n      spare: chips\n    rule: Everyone's chips are revealed.\n  - post: \"Chips left: {spare}.\"\n  - win: PLACE(stars, spare) = 1\n    rule: The player with the most stars wins. Chips left break a tie."
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-abc15dbd5f-405a84febb"
hash: "2ba57e1b57b8e058912db421a38c3e8a62ff26f974e404627e6a51690f18eb74"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bid: 93"
move: {"bid": 93}
hash: "d2aabf3551c9411e4e33b93726c16b38e98b0fe6ac4368536d1bf449e8bad18c"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid: 6"
move: {"bid": 6}
hash: "250afe5a7e2b662fba06b2d73641231077f35022fcadd2da6cce33eb67510287"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid: 46"
move: {"bid": 46}
hash: "970f68f81a424dd82560891511b150b8b283e08bcf701d3be38877f7b8701aef"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-537c387783-405a84febb"
hash: "8b7067777cdb7a4bf156c8104a9211c5d3196671b85564b7d6a1730957481fee"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "bid: 0"
move: {"bid": 0}
hash: "a9d8afcbf089db53860d014b297faa36bd54a1e2a035d2b4b4f4885e84bfc445"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "bid: 18"
move: {"bid": 18}
hash: "1a7169ed267a1a4ef9eb4e9264db4bf18ba5769213b7635fe9ff243c4afff831"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "bid: 43"
move: {"bid": 43}
hash: "914d9117eb154ada73a319b6e8c7b1dc6bc72c300808dc2270d88fc5283736dd"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "bid: 12"
move: {"bid": 12}
hash: "b3c9be6bc8261dab29da5a155ad16f7993b9f2bc1da5248cdd20162ae758da53"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-03317dfc97-405a84febb"
hash: "d8964dd2f7b58e17351ab4640ac74b575bdeb5f76d0c23b0661ed9ff39f3b570"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "bid: 1"
move: {"bid": 1}
hash: "b191dfc0cc679b4dcaf17aff6c822fbe374fa5c639578ef137f511f2623073e4"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "bid: 12"
move: {"bid": 12}
hash: "8bd91c5cce4c69b23174843cd715259faa8316d5da07c292125111cb424efa38"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "bid: 8"
move: {"bid": 8}
hash: "4bc31f9d6a5e3f546bcb504a49301a3614bcb5a49137b28b0bea34cfe264df59"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "bid: 7"
move: {"bid": 7}
hash: "ed119905d548774bbcf5daa1c23c244b269d02f78f02cca556680cb3a062bda8"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "bid: 7"
move: {"bid": 7}
hash: "4a249a9ea6f5e613a5405f607033ad270529624fbabbaadf068d07070320ccd5"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "bid: 17"
move: {"bid": 17}
hash: "a297c277f02a2cc10d44304082b22ccf7977a8e6e762eb9f5b68e8e636726512"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "bid: 6"
move: {"bid": 6}
hash: "a04dc857f591de0fe5b296d64bea574f76a6c23941e13768a594c51db702ab43"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "bid: 39"
move: {"bid": 39}
hash: "b913c499714953f2cd0bf6f03fe82586366bdd8820ea13c75ede3bfca55c3da1"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-822eea7511-405a84febb"
hash: "ea8fe1bb47fe827102debf377a50a453d28f3932c7b0a4d9a203d57b22e73d95"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-822eea7511-405a84febb"
hash: "66db326c3819eb479f2554e3162c5ec32eef1f8551b90e50026d9a470f357785"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "bid: 3"
move: {"bid": 3}
hash: "c115cb3986c4e697e9593ec9f2ebcd5f4d9fb88ae8611b91c783742cb5f02b27"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:27Z"
event: "resolved"
round: 5
force: true
pin: "0cbf71ecd7-68e102b0c1-405a84febb"
hash: "7d040fcc7572b118847439960861062182880f540ea57e8899d3270ecfda18d5"
