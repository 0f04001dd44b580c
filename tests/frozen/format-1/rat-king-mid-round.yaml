# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:36Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {"Ada": 2}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 3, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 3, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "d21b35897055f57a4b269e4d2df79e9fc87cdcc0ddfb27e7d35a280f92173338"
result: "160748298721d927746be7c47c04b974"
hash: "49afa5f05770d2abed3c4616ad5a2479982af2638fa709d380f582328af928f6"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:36Z"
event: "resolved"
result: "d1366a79cd8c6adf05e6dcb968b09dfc"
hash: "d54e37e38e46d3cc5f90415b14a8b8cbd9f12b8e9b0ab0a1c3280d687f971fce"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "ffd71dfb0fddbd9847dcda5c7aa7ba49"
hash: "d67aa3e9932e79d8173275bd717722b8653b9f8af44fb2100ae4bbeea3b79a9b"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "330dd93ae0dcb2fc8605fdee3282ab7b"
hash: "bc89e1bea0e613d70c7d5ab18eeb58ca2c7dd52e5ddf696a831546014e8cf1d8"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
result: "fde5b002af46b984617fd252e36a8038"
hash: "57a84b78a648bce3c424f3cf37f85bcc53279a03c15532c29777d388c33f0c73"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2"
move: {"bills": [2, 2]}
result: "9b6e98a99cdda68db0f69c392855a926"
hash: "dbd61457ecd8e5ded17427ced3e3081750d0da57850241cb5ed8d55ce0f95564"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "fefc7ddd2f56063e39ef677efdd565cb"
hash: "eae5aae0de214654cc4cbef1e144336575f1d753c87fc98605648924a86773d4"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "eba3976e8c0ee0465357eb9792532aff"
hash: "0a97e1d72935f9b8dbdf93831d5a1d7e4e31fd3580d07c125a28bd1119cf005b"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "peek round 2 item 3"
move: {"item": 3, "round": 2}
result: "88cf6eed3e8689902a2284183d2ebd8a"
hash: "692d8902151402d3562fd0574958795ed351fc0a5698d93d3903071ddb7498a2"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
result: "a8ac9b397ede1ec39a7b253e099787fa"
hash: "e98c68ed30f2777af49b793e2c6da22f898c5bf123ca599b7c46ba75ea25608b"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "5b71ce758982cd8ee02edde2a1226696"
hash: "e05c0b37963715f6d0b3841e03260e9d5e19fb9a75ca706ffd319dad5e1ea6a0"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "use Ripe Surprise on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Ripe Surprise"}
result: "91e9007e83ea3f38fbf158b8fb2e6b3a"
hash: "1229eaa98259b70edbe4e921bb240ba630ee5db246cc0a8614c63f9b9819d655"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "dc5650fe062efdc300ab350755ba12d7"
hash: "e8cf684cc70527b90ece869c71e69a491f5bde5135f5070860eef009e39d3288"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Boris"
text: "$2 + $2"
move: {"bills": [2, 2]}
result: "249663be98ea69329455e6e24cc7fd9c"
hash: "5a0c8128d65ee1850838f8c207e844562670a216b178e04a3e9ff8c126945c8a"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "7111a25e5e13bf9658f050647812b3df"
hash: "6135ea9fa679e25ee063926c705cfd3cd8b8eaf03d07277247babe387e1f5b9e"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "1e893e1994171deebbecedd2567d5bfd"
hash: "478b042820a8c6c1883900e75fe96f475d2fc62005f609ca238335e62e5eb61d"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "4eb8d7fe0ae7b4419225b5d5db0354e9"
hash: "7a3345f18923b950d18ece70de76ba06d8d4e4668c3596c9a8e25c4f7157d638"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "c626ca04e6d9d7a6d2a164c964773163"
hash: "e4ddb12ade9d36ace9659033287f47e90961c04b2990efc67d62ee74653feffb"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "837320a1e0ddee797034cc7846d49bae"
hash: "e49a676d6706d611548b738ed903220c513459e41215ddb70aed0007b8713bb6"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "ddea050d5bdecb2334398aa7d84b9926"
hash: "6e8f50b4e894d472b2eab121a7f03d7ad5b6a2b6d47828959a763012f7a7837d"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:36Z"
event: "submitted"
player: "Cleo"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "9e5b61a721b72cae3935ad5db3277563"
hash: "b40c7b97bac801568800f3e58df00901732dcd316670263360c1b9e8ea8b2580"
