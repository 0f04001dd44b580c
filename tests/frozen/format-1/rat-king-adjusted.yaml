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
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}], "order": "fixed"}, "lots": 5, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 2, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "listed", "twos": 10, "wording": {}}
secret: "5ff1c3b37439547b45329518142a6228454166cd24b11b77a60cbeffed97ee80"
result: "5d605c927a1593dd9c29b8acfb082040"
hash: "e4510852d7232e5cc5c1d6ecf9b1756196ed77a03f19edb63ec78637811e42c0"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:39Z"
event: "resolved"
result: "11ec0536e7662432742b776d80609b00"
hash: "e3b37c324fce5c6d96e10bdd62be69be659b302849e6558a83f3db3254af9712"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "\"Tin Crown\" +1"
reason: "A ruling."
result: "276de2c206d0319594e606528dd0517b"
hash: "07bd2087aa7284ad50ddedbdb18e9b8cd3170cad716619e142365ddc11329daf"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "back-row seat +1, PADDED ENVELOPE =2"
reason: "A ruling."
result: "1030d2b6095c42775c16e2c6a66fbede"
hash: "bb348ac1f9306a28e6632c6cbf6e23ecff6b0a8f557dfaae54d943fc29c65be4"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "gildedpurse +1; Ones =1000, fives -1"
reason: "A ruling."
result: "5ff75a0e5c5f8085a0d87d19902c11db"
hash: "785e10f6532b285551be16459877b0c2010f997db232b25df1cfdad6168bac66"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "extra -1000, worth -2, cap +5"
reason: "A ruling."
result: "9eaf6104255e8a95bf1dfc5f0c061f0e"
hash: "15901990a90cdc29a5b41d27c3737e9e6ec8163d6f9426f5eed8aba07a129f2a"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Cleo"
change: "pops +2 cheeses =1 peeks +1 garnets =3 tokens +1 twos -3"
reason: "A ruling."
result: "79da6715bde4f3a50815a08100659d27"
hash: "30e9e488236a0faffefbf57cc9a5422306ce0aa028b7536edabb7519738f3fe4"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "Padded Envelope -1"
reason: "A ruling."
result: "ef0c2dfebe846ec2240acbf80f74ab76"
hash: "b46fb200f7ee2f2d42feb2f867634c5dcd50941275984c0c4700a4ef9814f15c"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Boris"
change: "extra +0"
reason: "A ruling."
hash: "2c7a8f91af77b7b62c99be39c555d52bd9ac90e33006dc57cf2890e06fc9a5f6"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "5 5 5"
move: {"bills": [5, 5, 5]}
result: "6a87b1272d1fefe1eca2c7523ae31b3c"
hash: "c3641967fe0e040da71f78650910c3cd67cba3510280aca19e95054495abb62e"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "17284880622070b138bdc115d96b0f34"
hash: "fa5832c0490ad8eca60e108296c8a7f100180797b4cd2499563f7fb1b64fc6f2"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "2"
move: {"bills": [2]}
result: "e5f9529b3f5935b95997bf5b2d2f8ac5"
hash: "a14d2921dee87f2511261e4a97bfc5c63aa6715e978bd50d7d8990e162a1343b"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:39Z"
event: "adjusted"
player: "Ada"
change: "tin crown =0"
reason: "Taken back."
public: true
result: "aac9b549d2377f371e961b909390d83c"
hash: "5c61635b79f29804e31c85a2a961548686274e022df9cc58bb63e46d580834b8"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "172e6f5718f301c42d350cdda93f990e"
hash: "48e563d9a0120f0b8ef06a908123e94fc05d00a2d816efe35a8b33117b9955c3"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "768765d0a682cfb39b3fe3d501ea04c1"
hash: "39a4b2497bda8130a2069adb7908098805549866fd89a1fe79280eec432465a3"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:39Z"
event: "submitted"
player: "Boris"
text: "1"
move: {"bills": [1]}
result: "67f7f5c012fbeaa886fed2aab03d5ea0"
hash: "64aaa7ed8bcc5efa9401b3cb80a039e7d7207a2e25d06de97433de63a23bccfa"
