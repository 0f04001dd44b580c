# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:33Z"
event: "opened"
format: 1
game: "duel"
rules: 1
players: ["Ada", "Boris"]
settings: {"budget": 99, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": 9, "timezone": "UTC", "wording": {}}
secret: "673da1609b6d512786ca1f546a63867806e809f91dc5ce9da39f5c99d02d5867"
result: "6559505af146ce4f974755b714f79696"
hash: "696b785d36fefade7979e67f06f901705591347c09d4557c392845a23c3cc94c"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "14"
move: {"amount": 14}
result: "0127acc92c0399fd63bbb6fdde5e4e1b"
hash: "94390860af7b9f0ab3d72706f5704df8368d35cb2c9197d00760541b4056b168"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "18"
move: {"amount": 18}
result: "98b71208a669850f1b9dd4d151a4c37a"
hash: "231b82007ed57f3ba08acbd6a999e73d347af7c5885caa0c06da84b391bf3b1d"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "9"
move: {"amount": 9}
result: "3740fa221f5d5cbe7711a972d6245a83"
hash: "bbe14e9838669a1713b43cdd53755175b5db843ee16489c3952c4b8ce71865df"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "12"
move: {"amount": 12}
result: "9fef382a2e8d9d1f94788e02a3c5d6e1"
hash: "360ad5ec732fc7883b98f46233114a624d3f8bb76b6ff9fde8c7ab73704cd50f"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Ada"
text: "14"
move: {"amount": 14}
result: "f2a14eb3548be09f7ff7863dee326c38"
hash: "b358e1120a369518e712097de7ac24923b3d23a243593e27c019b6fa07fe0656"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "16"
move: {"amount": 16}
result: "da97ff19db0b757a46ae699769290ee3"
hash: "53d46f0dbb9e9836c78518f0843f57ec97f08d45eeedba57ab64a724777e6921"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:33Z"
event: "submitted"
player: "Boris"
text: "5"
move: {"amount": 5}
result: "bf2d9f550954f1ce620036f352ae99c2"
hash: "ed914a518d246ed86225514c754459380cc23d04b24778dd31a7d6eebdbb8cbb"
