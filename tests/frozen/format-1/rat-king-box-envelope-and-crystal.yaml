# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:40Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}], "order": "fixed"}, "lots": 3, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 3, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "listed", "twos": 10, "wording": {}}
secret: "9b1aa02941b3f95ddbe67135323ac4625f555066a49e03399eafcc0a56fa1101"
result: "5d605c927a1593dd9c29b8acfb082040"
hash: "3fc2375be384d45e5a4c16a6b4bb980640b8976dcbaa2d3c1c0b1702b44e2178"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:40Z"
event: "resolved"
result: "166e8431c73b5ab4634b7570af4c53fc"
hash: "ed173556c017c0277aba55ca1986ba975a65748dfa59a4ed2b87d2bc7254a4b3"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "2"
move: {"bills": [2]}
result: "ed31a0eed54fa87046a0c682cbbab03b"
hash: "a612568fd16add5db6a5145e6dd5002a9177769c54bc78508216ba914c91dfdf"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "b16a9be29a2df9c5a741d4432e0bf662"
hash: "61cb012046c4d9e8e0eb364db8dd38686af61d2d938c44a1e7c63ea519a197ed"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "3a2c63b0af0edbd2d750cf43d94a1d0b"
hash: "b8003d933edaadf7254d443fa3fc2851911295ea3546f11284e00c6dc444eb36"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "use Regifting Box on Cleo"
move: {"item": null, "player": "Cleo", "use": "Regifting Box"}
result: "b3a33cf2340abe4bc7378b7a577d271c"
hash: "27a8f10d87eedc40342783e80bfb1f84619b15f251f2f67d3f5526cd75740f3e"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"bills": [1]}
result: "ef188c3e2517362322e18bd342a9af4a"
hash: "89c428499800c0d12c6d3fd8f81f6fd191fef9d4b49518ebef13f3c9d3ac5955"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"bills": [2]}
result: "f13be62ab4234af1ff9d30945d066315"
hash: "46083dc152e5d07f1182fe121e0897e11d2f68fbf8e229538d5530f3154ac397"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "78b66dbcfd7237f9eacfec8bc805b782"
hash: "c0128796ccd9db1664b1feaab435fd625ab4aa320188e65147e24cdaf0778ed4"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "2 1"
move: {"bills": [2, 1]}
result: "a71b6e7a8175760d7213e1c553946d5c"
hash: "5a45b817d7d607eb207dc13f52dcc403080578418ec8f28db8e8d0a14f84abbe"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "use Padded Envelope"
move: {"item": null, "player": null, "use": "Padded Envelope"}
result: "ae8f5925272419598b31f8a91957e816"
hash: "4253f6f997305e2bdf8c9afd91d1b260d420b8f0a807ccd1d323e39f1d711315"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "5"
move: {"bills": [5]}
result: "78aa2df6dbb976ad1cdf8c47293f8331"
hash: "d473783ae00ca16603f3c4538510daf6a3395b0d38c6bd95fcfca1cddbe7c965"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "33fced148b6466385cb3c3f0504cbc7d"
hash: "6f77f35a53a66cb38852432f188a4d2c6e1fbf46a43b330da3b5c9f47bcbd761"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Cleo"
text: "5 2 1"
move: {"bills": [5, 2, 1]}
result: "033883b50b500b9955ff6d846d923a8f"
hash: "1030b230d3a7cf1d32d1767d9619aad0446e2a49b9ea72b812a1827134d470b3"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "4c5274e8c8cd304e41e84a09dc809a0f"
hash: "d4af584e1600d8154d7c1945f4f2f9fccd6b2d656cead9cc9a90b10ad21b3062"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Boris"
text: "1 1"
move: {"bills": [1, 1]}
result: "059c4384e602a3e45c6de3e453ca8328"
hash: "112a5a1d3240129842cf87746261e2eaeb520f48b22daf9c103d1fb350ae89e6"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:40Z"
event: "submitted"
player: "Ada"
text: "use Regifting Box on Boris"
move: {"item": null, "player": "Boris", "use": "Regifting Box"}
result: "244928d7eb294a6235b1c604fb58a642"
hash: "ea132ff342c034321fd6f177131c3957f18ab42f2983eb3e79ea2bcd0dae5428"
