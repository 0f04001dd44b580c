# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:39Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"abilities": true, "break_every": 1, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}], "order": "fixed"}, "lots": 2, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 3, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "listed", "twos": 10, "wording": {}}
secret: "3e77e1b1630b47f05258583518581a94a96c0f9fc3f31fde44b32b1ddc0096ad"
result: "5d605c927a1593dd9c29b8acfb082040"
hash: "12ede7358f6646ebc53cccfd06c4b9d8c6243f6baa41696442be537c79f7866b"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "a91f25249cec81e27584aedbb6abe891"
hash: "8b69869a82d83b60be9088b234daaf5c8d80adec028a2f6ad5e5386ca60cc5c2"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "2"
move: {"bills": [2]}
result: "2c7510875db952f26e8382b983418900"
hash: "ca99121e62c8f58dd81cf5f95f3c42d417a011f8771603eed477f81246dd5763"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "ac59c46433781cb4fd4d1d0d65193272"
hash: "5a86e3b66425a24915ffbb928850f4a0a80a247ce064e5ae1beffdbf7b723c2e"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "d203424c8c3469db131b89c894ee6bb9"
hash: "23a3df851657f2a5fda4e1b9e26eb93699936d395425d713d9a6a2e38bfd2ad2"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "2 1"
move: {"bills": [2, 1]}
result: "43427c2e46382a2724c9fddfcb5cd64d"
hash: "701450d364d91c7ba920f53e3fbd8cb9fecc205fdff1a219e44c566349a4a013"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "1"
move: {"bills": [1]}
result: "e1176c451ae37ebf25076f60a4c1f50c"
hash: "beda01ed1874d15ade69f6fb29ab0ed3b452f3b33cb5d46d419c9dfdf13c35db"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "f1d9a23171e685d7a7ca2415a0ae2725"
hash: "6c0ec987b36a2cc3e195dbcc69213c1b7c7a19ce96d05015d8964829707fd811"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "use Sticky Fingers on Back-Row Seat"
move: {"item": "Back-Row Seat", "player": null, "use": "Sticky Fingers"}
result: "900383d83dfe05996eba2aefc992c2b2"
hash: "661f9aae1fe1d96da4c5716aa0e9717e1288a740d2845105808e5c4a57a51bba"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "5d695cf3c5427cf68a57acbe95d16ce7"
hash: "c4d782ef563b754492ee4cb3534d7c9f2957b1245bf890b7747673e15904bcf0"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "7f3e77982f33e0fbf46f15254a540445"
hash: "7db31fea8c3be6ea299398e45d6a9894533714ebde7894ca9884dbc4892179a7"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "5"
move: {"bills": [5]}
result: "42763abffc7f8589a562689774cf727a"
hash: "c975d67716154173f53a2757cb8a285e2c5c086f55c6ec0d91786293cfdbcb5f"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "95de6ad1a5caedf760e29719c7989aa3"
hash: "f65a8bf96fe3e0c311c5ccb9781bce9dc14e301ff29bcabd158080db6f3e5fa7"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "ebd1b36b897ad1f4aadb6a6ab3ab7370"
hash: "0c1b37cc95fb72b83f4a0be67fab306de1a54b5ac4c09a2d25dfa40e00f70f22"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"bills": [1]}
result: "a8a742f78bc3bd94782b837187bcc560"
hash: "d045433e122ce9c6d697e1ef38ff2bd04ce6da8fa3ba07f61136804461cb32b0"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "74159dcd94f4f7ad815cf075bc6e6c10"
hash: "8990fce0cd565783ec89d643d367847f3407bb2e4a8aadce4617bd45482684d5"
