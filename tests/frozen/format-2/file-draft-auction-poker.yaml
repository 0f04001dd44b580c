# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "opened"
round: 0
format: 2
game: "draft-auction-poker"
rules: 1
file: "title: Draft Auction Poker\nsummary: Two players bid in turn for lots of cards, then show their best poker hands.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 12\nplayers: 2\nrounds: 5\ncolumns:\n  chips: {start: 30, seen: public}\n  offer: {start: 0, seen: public}\ntables:\n  cards:\n    rows: [AS, KS, QS, JS, TS, AH, KH, QH, JH, TH, AD, KD, QD, JD, TD, AC, KC, QC, JC, TC]\n    columns:\n      day: {seen: secret}\n      owner: {seen: public}\nsetup:\n  - deal: {day: 1 to 5}\n    rule: The cards from ten (T) to ace are shuffled, face down, into five lots of four.\nround:\n  - public:\n      offered: day = round\n    rule: One lot is turned up.\n  - repeat:\n      - public:\n          least: MAX(players.offer) + 1\n          up: MOD(seat + round + turn, 2) = 1\n        rule: The first player opens in odd rounds, and the second in even ones. A bid must beat\n          the last. If you can't afford to, you pass.\n      - ask: Bid at least {least} for {WHICH(cards.offered)}, or pass.\n        who: AND(up, chips >= least)\n        for:\n          bid: {number: least to chips}\n        open: true\n      - set:\n          offer: MAX(offer, bid)\n        rule: Your latest bid stands as your offer.\n    until: AND(turn > 1, COUNT(players.bid) = 0)\n    rule: You take turns to bid. Once each of you has had a turn, a pass closes the bidding.\n  - public:\n      buyer: WHO(AND(players.offer > 0, players.offer = MAX(players.offer)))\n    rule: The higher offer buys the lot. If neither of you bid, it is thrown away.\n  - post: \"{buyer|Nobody} buys {WHICH(cards.offered)}.\"\n  - set:\n      owner: IF(offered, buyer, owner)\n      chips: chips - IF(buyer = me, offer, 0)\n      offer: 0\n    rule: Only the buyer pays.\nfinish:\n  - post: \"{me} holds {WHICH(cards.owner = me)|no cards}.\"\n  - ask: Whose best five cards are the better poker hand? Give them 1, and the other 0.\n    who: dealer\n    for:\n      verdict: {number: 0 to 1, default: 0}\n  - public:\n      better: verdict\n    rule: The dealer marks the better poker hand, of up to five cards, with 1. Equal hands get 0.\n  - win: PLACE(better, chips) = 1\n    rule: The better hand wins. Chips left break a tie."
players: ["Ada", "Boris"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-5ecdb4bebc-055539df4a"
hash: "315378e656e883c06ebb884ace954da59989362d933bc2d156b7a8ac1352fe56"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid: 24"
move: {"bid": 24}
pin: "4af77c65db-8547ea862f-055539df4a"
hash: "125c7272d658e12ab2cf92dbd4988423d9a13eda9480f46475f1d2f5530087c6"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bid: 27"
move: {"bid": 27}
pin: "4af77c65db-d0ca32f60a-055539df4a"
hash: "f594b94f86f009dc64761c77acaa822f6d7df4de890e9ae99e197f7fcda9cb31"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid: 28"
move: {"bid": 28}
pin: "4af77c65db-059e52c332-055539df4a"
hash: "21f081d92295450a4b9e1f95a7a81968732f8b0dc6a92cc961a0a10440a9d499"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "bid: 29"
move: {"bid": 29}
pin: "4af77c65db-ee657492bf-055539df4a"
hash: "d28e4257752961eecd05f93fb069ff9d8a9e8c30eb065d5d6e4a0e4de3cf2c3f"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid: 30"
move: {"bid": 30}
pin: "6c12aa30e1-8e37ac5584-055539df4a"
hash: "3232c1c31c170d846f736f8a156d7903b35166ec8020c94157cf4b0c142676a1"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "bid: 11"
move: {"bid": 11}
pin: "560c3408b7-bec484f271-055539df4a"
hash: "10e660f5628f832e4400229da56921e93fe3cf6424c83a8fc43d3d100fe110e3"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "bid: 4"
move: {"bid": 4}
pin: "228fe5a7b8-a49288f58a-055539df4a"
hash: "3596b5788a3cb3b54186a0a8a5a2f66242d9b8a1db6c4da972a35f1492ad6663"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-a49288f58a-055539df4a"
hash: "f69a9521752021b879854a2c308256bac7d2ed39a0a7504ccaa44a494cfd141c"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "bid: 2"
move: {"bid": 2}
pin: "f7eefc8489-bfd9c7030b-055539df4a"
hash: "b289d4780305f2bec4fbc501aaaeaffc4735633652860cf0accb0a99e5dac919"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "verdict: 0"
move: {"verdict": 0}
hash: "83c73806afbe57b9afdcf527735bc6c681b74d97709f42140ea56b8993897100"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "verdict: 0"
move: {"verdict": 0}
hash: "e28add06afc1b65a62c295dc3644f01e974d9af7f3607a604809419ad1393e6e"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 5
force: true
pin: "08b6261f82-bfd9c7030b-4f53cda18c"
hash: "cc6cfd04c7753b61d25a05e10c797b5f374690d5ceeb2e234f5c471f178bac0d"
