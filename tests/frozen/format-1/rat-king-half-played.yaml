# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "opened"
format: 1
game: "rat-king"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_hours": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 8, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918"
result: "d2250e7aac4b2eaefbe0b3c24119e873"
hash: "25a7615659303bce5d4cda4b3a95f24e5eee4f4f6e44ad3a4f33ecb2fe273415"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "36e9f27c1622f274e7078f1ed0e54af7"
hash: "53b7ceb297a9a8e1900878464cd7059440b8db66844b82b7db5c8e51cbd9287f"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "777effcd166a8760e77bc663bb6930a0"
hash: "a25bc395a86e24269b7e5f1f52fbfafc3a5473577934583041923d69eecfcf24"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1]}
result: "6e79c631b1a1be4efea4b43341116ebe"
hash: "5e3b1a09e18fc917758d16f831bef2639e1e2792bbb64cccb4f702383d90b450"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "fc0883268ebee061ce89f5e44c5b0827"
hash: "94b41b1185c55bef69b8945b522a57f930e6a0b4c48e5cbf416921b27c8c37cc"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
result: "2e7e5d559619b841dc9000e103736cd4"
hash: "4e2406c8eebdc25d0b668a18ca20f82a7f09ebedcf868f1b9aff0a0be9c91306"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "fc3007d6e43baf5c3a2f9247dbecd18b"
hash: "4751173a882590d8763f051bcbd62f3b34c3cb7d054893b3e36e22ebd46496c4"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "use Grudge Book on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Grudge Book"}
result: "1cfeb0f97d1dda81432a3dd92c9a2212"
hash: "a6f852ad18c585a5663cf0283f2c6424140fd693ef8e4de8492edef2b3714ac3"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "23b81ce038d6c9a0ad8eec7a1283293e"
hash: "30afe1676fbf42725350e047ba6edf7d1e8af8874d04d10a1bed7682ca29db26"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1 + $1 + $1"
move: {"bills": [1, 1, 1]}
result: "e490f9a065714787f3e3f3bdba52a70d"
hash: "bfd2615c2bac612ce05208a3e38f57c9ab6f4f2fa42d38c73a3a536c08323ca0"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "peek round 4 item 4"
move: {"item": 4, "round": 4}
result: "8d024c2e489d68097f3742727040e375"
hash: "8c7d343ab7f57b5186682f02d164d18079e620da905923ba082365f2ee28c14d"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "f10858653ebd5d2d425a95a09729fc6e"
hash: "22cb0350429ca1a645b8f94ce2b3bb8f98a74be0cca01f038b52d323a0406600"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "3b6d7fd944c38a0df53cd1c9af9a8891"
hash: "1e567631baae756aa9d4355cf01c8fe29cc7488b03536ac4ecf37425d6fbe9e3"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
result: "71e46278af9ca349982c55f413231e2a"
hash: "bce6fb2aea72da8ed237635bf62a6b187d0cde8548ab20a76e86d510fda734b0"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "c3854c2a87bd92e24116b13dbcd481b3"
hash: "6bc3f0aaf61c87dceaa48bbfb9ac8fa4772af8c5e70808604f37ad944e767e21"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5"
move: {"bills": [5]}
result: "4e181cfdeea0b6e4d774973abcb87d7f"
hash: "c463dd115135c624aabdd87ce389e1a7dc00026ee9270faac037cbfda8f3ab82"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "c3da0e6803ae9f1bfe12806f41f05014"
hash: "4aadcbf9b8a5c909407ceeca1c1d6392e85a876e28e8cd9d2a8a30ff10a1a91a"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "c28a0c61f63f359bf5ce930733713637"
hash: "eeb102040693ce1c9b8950e62140f4a10ac91f4444ac4ed15675b67b08d49ccc"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "22c6da509708960ab3ab615820a3881e"
hash: "a2f847e040e8f04d5499ab7017b779b09d3659d016716e4918d1e8de0e201d1f"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "use Opera Glasses"
move: {"item": null, "player": null, "use": "Opera Glasses"}
result: "174c745316b1609f150bb609ed346db9"
hash: "62a8d24626544a096abc80026b9e9a559f2c1ac29b7d045cb426a53e3296e2df"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "d5aad9761d1c214e9172db1f909b8e9d"
hash: "5beee5cce3033a32c04874a136daf24dbe1ef32bf12e82283d1094cf9275ddab"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "peek round 5 item 1"
move: {"item": 1, "round": 5}
result: "1938529eb2c0e60aa6daa2262b07978f"
hash: "12cf178437ac329c5952cb77a6e3bddc54bbecc2059d15d7691bcd419f4f3244"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "8a9ec61fd923d04a2cffedf6b4a0b451"
hash: "e4c44cbccf26f5f2a5d7ab71d991af524897e634f6dc076a12bd3ca4e012e8bf"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "be647f5bd1ce764d94d14694e0565dbd"
hash: "00e40cd3540768f3810d783df063c52dd6da4035526c19531fb345df26d1697b"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "bd09e0132a2dd5973a0e231cc41362cb"
hash: "ed04af732bb97df8d21de1fbc8e203a4de44e86f4f5d6a3a84e1dd95e11dad76"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "9557018a536b34fecedc38ccbcbfb8e6"
hash: "a463eb2f3025dbd80833ab640bb63d1d76745242dc2317792d07574832abfc44"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "use Hot Potato on Ada"
move: {"item": null, "player": "Ada", "use": "Hot Potato"}
result: "cb1be58fa3dbc977f43811e26e025ea9"
hash: "fcc2850126d988ad91e4546e1ba6fe662ed18ba296e08ceecc363225df06ae34"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2"
move: {"bills": [2]}
result: "27e2b7a6c2b32debcfd590ce9dc2962e"
hash: "c009a3d6fca7d8275d3fc3269f4b5893eab3694d5f6ca72318f21435439c3ad0"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "d6653ef32050f4379b155a17260c9b26"
hash: "d754c9ad32cd8619b15f929d670d9ad769ce9c228612de9f3fbfe29b9b75a0f0"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "ea82352bdf90ecf71c728c99d81b73c1"
hash: "9e679a3c686e02b44cfe40386a14a2027ea88d2e036c924a841cdae1a73dc9e6"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "7d0d750adb36a934168035aa2d14cdee"
hash: "37df7a626f19e66ff71eae34818c5252a82f117e753da470318c73dd6b873c0b"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$1 + $1 + $1 + $1"
move: {"bills": [1, 1, 1, 1]}
result: "91fc1a94cd18000f6918fb280e9aa61d"
hash: "e7d0170ecb66654778f7167535808a45d83180ff66a45a6344d555a1f86eb7c0"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "fd09f9fb8c510968fffae023b2d17a80"
hash: "8ed353bb3c46e3b202a8eb4314f31f9644e61e502ef0025fb12a87d51681c768"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "c9f395316bafea2fc5d5112cc0692c19"
hash: "b3b54949f06800c78f2cedb33fd8616f943ccb7b49ecd23e58a085384fa425d1"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2"
move: {"bills": [2]}
result: "3367d9e16ac842da7a0f13e0f0288f18"
hash: "ff8ff500835bcf13b73c868779e6179818b9f80196fee9c2ff9a6b6da13b6666"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
result: "c131176872f4e99237001e028e376a4f"
hash: "0396c23ae45b358cad7c274871db5891129b7310b60b6eb70fd4019ad7d37f0b"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1]}
result: "8d9a1e2c17581a443815a00c9e3481f7"
hash: "6cf48cba70706f813e77cf25216cf46c6990c6a35e544de2b00c3a70d8427c02"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Regifting Box on Ada"
move: {"item": null, "player": "Ada", "use": "Regifting Box"}
result: "54863d14be532c66775468d7ca9e693c"
hash: "16e36622c6093f571ef5ae4549b59dd9d9526cbd8c9c8b469acc4b34365d2459"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
result: "f7bde4602d7fbfee361cddaaede1830a"
hash: "d779ccd1e9b0bad6b086568728624add0b478445a6a4fa4088e520104418d27d"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "c113c9c978ebacce503aff3d975d18d0"
hash: "4d679ba66a1016894d7b5e988c21cc50185bf2f004a8d5b52d9f0fbba4590d45"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "033e50b54b4ae4ec3cd1414254f33e7d"
hash: "283061ca956702706a2c5819eaef631b07f744f09c5837e9f2687f6835b48424"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "a7fd4b35169fed332adc561e7863a250"
hash: "f8687b145294597177d012b111dbf0c0e9c439e95460280a637713babb108979"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "219e8b660db1deed054124162ebaa3d4"
hash: "0b4b63881a86591c1d14716bb9c01189c35bc39d583dc4b72fe0fc45c38e1c1f"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Ripe Surprise on Boris"
move: {"item": null, "player": "Boris", "use": "Ripe Surprise"}
result: "12354813e8cf91fbfc86faceb50b7c29"
hash: "90e0e0657f1c216208048d80a9c266dee7a024b74bf3c1250196b7dd41f23d3c"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Regifting Box on Boris"
move: {"item": null, "player": "Boris", "use": "Regifting Box"}
result: "8945a4d5928db41e9d870e76898eb9f8"
hash: "185f9e14b54d915e7755723db3d2b3bf042c76bf6231afd7e357f97e7998231f"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
result: "171a877849b8e5a482f55bc62de933c6"
hash: "5b7acb142108345381ddd8ee6d7db79220a60245e57df0c2de97c58df0bd21e5"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "1d4b18b2d984608a3d880aa134c92ccc"
hash: "1e4a0fb7fb9d19076728a2572316561321bc424ea21ffada374a3c1ef0634760"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "53596007166e7413a3cc7b04b2f002fe"
hash: "4620bd94b2549979fe56e2e8c1c1b0d97e8208e8ec7f9e25fc3a1ac68917c93c"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "5452839538248cba3b785efc0111cfdf"
hash: "e2ad3d70156bab0a2168640e3867bd7993a91971f41295ecf3acd1c409975e09"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5"
move: {"bills": [5]}
result: "9507605356c42e379ab53674207edfea"
hash: "413d5e9b2cf4160f619163de7abab06b22cb6438745f59d8dbcf84978e34713b"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "3d257e9ca3bad3cf47ad1d24b89d75de"
hash: "23f17c1fa70d0b5cb95a0c2258fef5d1b0e70dfd4cc324d49dd30caa693a21fb"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "4efae4677ed8644c7e24c1cb2b0870d2"
hash: "26df278c6dff650c01c21bbd2ff2de48b70fd152fd82bed2b634b43f4107c683"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "7630443a096236bf4f858e2cc03affd7"
hash: "aa80a61d0149485caa1656dda1b6d3cf62423131f429d23f2b97cc4e8e63b8b3"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "cb26183392f5c6ddc9a0af4dd4a29a95"
hash: "a14f5faae88e39c9f3866c01774cb7ccedffe935a5d4bcadbb62fd361e0959cb"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "8d6ff10433c43dc630b3329f8383927d"
hash: "10b131ad163672296bd0f4d9cb8d52cd2e65547009e3d9ed5d13404c45bc39f1"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "c06179e49b36f43f572091b936c625c2"
hash: "f12b0d6d7b7f8f2136c3b3507a29e8c8bd4028026c9e2c888ffc6a66d21a5d1e"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "use Forged Label"
move: {"item": null, "player": null, "use": "Forged Label"}
result: "8a9e6af781cebf4e8393270fa404d520"
hash: "01617299e07a5f778a76694badd02560e3492d4cf62cb73564d766936f762073"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "8098c77b38ea9053b3f8f07294a00d66"
hash: "ee46a6a0c18113847d050bbba8d651dfd9346b0a597dcb9a09df793af27b91f5"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "ad7be0aa82103daa2e3a105bd32e3ed2"
hash: "c420a907b23661ff2aede3cacaed198972ce8cb9d23ca69f066fd73d384438ab"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "b864a2dbd2935d14e65774e55bebf2ee"
hash: "27ce97aead328de085a15fa43938f9f9b4694f0a0945478ee9e9cf5568a50525"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "3c5eb1bf246785ba8e51acb90119dfb4"
hash: "85eb2c84487c8ef702885b7c3739508e2c8678c5dba18fe3ba0964e9d409ad08"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "f366308ced4bc2cdf5bdc2c76272ff64"
hash: "65d10b70f5fc2079ffb3515e62704f218fb83fc01e29b480620f7c5aeb100ba7"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "use Changeling Wallet on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Changeling Wallet"}
result: "f1ba6fd0d03b14f3c54d3d7dc5e9670e"
hash: "708d66add7eef04380dd3b0fb510157e58f6a09f82843cef744f1faee6df792b"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $2"
move: {"bills": [2, 2]}
result: "b49accc8d1a003345cb806ef8fc710a9"
hash: "3e8823bfa5e9ee19f3e4b0d98239ec636b17f6b6952d70af62fe1ec3b94871be"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "27ed157e2877e7ff5e022ace6e005bd2"
hash: "4098ac776a210e838ece15f6d904160e7ee10fd9277eab89bdd7188550dc4558"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "27d92b499211c3dd93a77b5fee88cb71"
hash: "a9fa33feedd2632bc2ba163ff8de96806ceb8a3a0f57834a72a42fd45e33b12e"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $5"
move: {"bills": [5, 5]}
result: "63a0806352a422875124c2ebbaa4d5cb"
hash: "7537792efeb875efa624ed89f35153908e113ab2f2c570c06cecf703516fb9dc"
---
seq: 68
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "ea1e836e49cf0174d960d03c67909806"
hash: "8c1fd88a85e87399ca1cb92b8cfe680cfd324a7152b8561929339d0a1ea37cb5"
---
seq: 69
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "332ac3f8524151aa35cb06188a903824"
hash: "4a916c897f00c131f98a1744916c54f4bc8f12dd4cd4a3721c82c56b0b013da4"
---
seq: 70
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "cfc8a704e459631d7c982fd31a562d49"
hash: "b0d517d7577aff125547bf73026c907c4273b295fcd3d9d6e0861de2d4bf0ccb"
---
seq: 71
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5"
move: {"bills": [5]}
result: "bff9355b7c3248eb1d8ad0b4aa436898"
hash: "0a196344bb2e495ceae9e7a79f1262c84980d468f718889bf0a3e6e804011c41"
---
seq: 72
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "62a7ad7ad86e5b875f1dc9b228733218"
hash: "8d343b6d84314e3e1da5be1b76722136b94a2c02eff8256cca7ccefbf73565b0"
---
seq: 73
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "f1192cad6471da376fce93ea6eb41f4e"
hash: "fbd4d7de2f9ad785c8d68a4e723089297bf950e0875657a126722c55672eda30"
---
seq: 74
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "bc71e52b68feb1bc3ebf644b6c539b3e"
hash: "a38e31c79fcadc09d0f0ae18aa7b48b410b1c9dbd97be1f76c53529062346ee8"
---
seq: 75
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
result: "22a26649d2bb7d1e0188680e76ed5e1a"
hash: "fe2066e843c5ed307c74efdc2af7cbf4a0565419c0914be77385d58dbc190a15"
---
seq: 76
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "5733feb6e57e958fab2333410dee58a1"
hash: "5b7b2b259e60da8624918b9d5c3c671ef9bd1a4cab4d4ee58d532b24e2224ca2"
---
seq: 77
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
result: "01522de0b18659bb094a159c231954b3"
hash: "0994bdc043c7c58a7ee344e87143766d9a810353ff650f50d8e8818538698205"
---
seq: 78
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "a8910bf36d3b2065dd8ecf203fd77950"
hash: "48f4a535dbcb0769f021c5724e064f0a308efab2cf418979346078dc4c3347b4"
---
seq: 79
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "86d40d3c135df999a9b3704a51da72be"
hash: "a544fc07e68ee33e778ffd5285e83d73693832b87da5e086f04a6155e268055e"
---
seq: 80
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
result: "9d0d033e109e47d15462af76971b024c"
hash: "6624126d49fc5b957be332b1ad21c390ba0e57357da30ed4a92ed0e254d26173"
---
seq: 81
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "bb7ce09ca459ea5a953d616fe947f160"
hash: "4fcfece014df2346b7e1627a0d13fa0c2872e8f6c63bdc996b067e705f50a5fb"
---
seq: 82
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "acef3da580059223d4185afded78462a"
hash: "2205142c5dd588e493d652c8c34c5f2c4369c76de312452b2f5d1b20e05078f7"
---
seq: 83
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "3ea1860dbdcd26d041f1d22a0cc3d9c5"
hash: "085e25783f3dc2d3de0029167032d75a0145c2c5bd7fc974c0f8d1b819140459"
---
seq: 84
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
result: "f8967fb2a458c58857e62a3e8d113e73"
hash: "7ac3bb4196c7cc3241f112ca71725e71e20f03884e1c27dbe91daf8b25ce7a37"
---
seq: 85
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "02004ceec805d110264ddd260de51a11"
hash: "2f4b9fe108b4da892bff5b5ac0244ed317540438d396f83648e66e2c140bcd89"
---
seq: 86
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "ecbcad1468d902b718b040f0e648899e"
hash: "bd140fe2b6187faa12f1b95515a9d0cd8f125e9c26893a46108f5e7e6d8c899e"
---
seq: 87
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "51da59b57fe4fb1e55ce40574efe07dc"
hash: "35c4da3eb1c24b1488822b69ea187aa376fa21da144dfb45cd19e19471440651"
---
seq: 88
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "9137155d1713de62237bb06f88370cd8"
hash: "d7386f214045cc4d0827cf8f24d55b66811e93a8568295c816b44b2cc5465841"
---
seq: 89
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
result: "120b51c95995bec75aaef440ec46022e"
hash: "b88f87ac433b9fecc5e622ac57aa06c859d61b24d0ecac9bf84ce6732fa992f1"
---
seq: 90
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "d0cbf72c38ebc0911ec6576e1145b6ad"
hash: "afa6c463cdf30f53cce3c0aadc6d7dd61ba640a7b1443bb86649f9eee02ff032"
---
seq: 91
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "d344593745ab63b1e6963a1695c7f95d"
hash: "5b4d77e40ffef2369e8660211e989e03b5e23855ed9d11d2b2b7ea2a4a9d02e7"
---
seq: 92
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "3d7e67a9fa51c6518c78f05487039d24"
hash: "9e8e93f7fed3a4bf5e90e32ca9ffe2fb6d3dd12d9ae07a069d374c6fd9545b41"
---
seq: 93
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "use Grappling Hook"
move: {"item": null, "player": null, "use": "Grappling Hook"}
result: "272bcfc84b043f509774fe49ace9e00d"
hash: "4a71d88bbd75ca3db35de6d7acf0acf715bebb1ee25047d9c6d69f2507eb0b92"
---
seq: 94
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "80a742be90c62f50c4c9a53c59769f23"
hash: "59feb18af2ce249ff97ee260f11072760eadbaa70434cc43093f1ceb47266026"
---
seq: 95
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "93d144ae635d96908840072d7568f67e"
hash: "d18676d0164924bb9f3e330dd93c52495b92c3776338347b51a2cf995064f453"
---
seq: 96
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "672f7ec7d3263504c8b332a14a78b29d"
hash: "e378cb6669840ab3146ae4ebf6cb75c2276827c826caddf55e3c45f9c3d6e92c"
---
seq: 97
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "2f8c153da1968d357f986a5862d6fe24"
hash: "772bfdc5ac8eb19b4ac2a40b45e03e603fd8b96bdbdcb17eb0adafc432989b8f"
---
seq: 98
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "1cadc3d067b8dc98011b184d2b377709"
hash: "22751c423ea77f5eecce7ec01927c61fe0a7af7f6290e936027ede21a4cf1751"
---
seq: 99
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "050d521a054bf16ede56830c449b62c0"
hash: "40a8a6bfe8f0a4bfe1370b7dc05d03fc00a911e08837657ec05db33ede8c4c12"
---
seq: 100
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "0f28fa7f701ad9f2fbc6d43685709a13"
hash: "44526e6545443a46e761fab1a58bfe67d53eb77e79596ed23e1ebf7ecbf0a5f4"
---
seq: 101
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "cda61b590002903f6b19e1c80bfcc300"
hash: "4833929a14c8f4816bbe25239790fbf35daccfbd06f6d83e97e2fbce736b8d03"
---
seq: 102
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "f387446669709e4a3603518e39d1a59d"
hash: "6263d730f21874a2e9eb5bf2fb2fe882af56513af7aba719d3920cf3bd781680"
---
seq: 103
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $1 + $1 + $1"
move: {"bills": [5, 1, 1, 1]}
result: "57ac0f82ac3442f8eac10d783eef898e"
hash: "4bcb9258f1ea08620624913a2cf26c45893ae8e79570dc377e1a7e1220e5ff1a"
---
seq: 104
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $2"
move: {"bills": [2, 2]}
result: "db60344a416765433b4d9e754f90a80f"
hash: "73bf9b771b21c68d1044fee99f2544682129cc45a84f385d793a8c90b276094b"
---
seq: 105
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
result: "1ce14a8b62f29b977154511e77aa3126"
hash: "66b057f4270451fa56dd96aecf3cbec6ac7d25f11918d7566e64fd965f86206b"
---
seq: 106
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "582e4f9739e6251e4f7e2b3bc3188cad"
hash: "ad7b2515d0443d6460b1bce38749620a6315f1b4e0ababa47f90d4b0108e133c"
---
seq: 107
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "29288d7931f7d8fb3e2fb23e862e81ef"
hash: "783d7f5fec365c2a3e15cf85e5ca7d9fc732f6e3d91272116a1d9997a4a13acc"
---
seq: 108
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "a5be86f23c8ac2ae6b795e1163bc9162"
hash: "7253de5af4b75ffefde64a93b49b9fd70c78f8155dd1a6e356897cbfc520e2de"
---
seq: 109
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "b29a9bb491b79c213fe6c5b888759825"
hash: "a22166b832b2c9dd8ad8d6424860373513cbf816ec5bbcaef7e5d4d58b9a93d0"
---
seq: 110
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "a8d53646d8b6ecf94276eea7a986a40c"
hash: "0cdaea373bf0a0aeb129b586217dd943eb65d3f0cf1a1e8413ef53c2a99206a1"
---
seq: 111
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "7c6d64d3a7e828c7d5f909e8669b8269"
hash: "eceb5878fcf58d46c3af94136e32a2cf9a89b5e1f3c951b2c86f54e50596addf"
---
seq: 112
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "amended"
entry: 111
reason: "The time was wrong."
text: "$2 + $1"
move: {"bills": [2, 1]}
sent: "2026-03-01T19:00:00Z"
result: "15a14805dcde60536dcd1dc2955263c1"
hash: "df07b07abbbdf3b4c54df06254a02528875828cc973b84e43b3bdfbe3ab58985"
---
seq: 113
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "aliased"
player: "Ada"
alias: "ada_1815"
hash: "824040788dbf91e442a791ac99173c5f068509d9f3933ddf85d08c3ce9dd7344"
---
seq: 114
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "substituted"
player: "Boris"
by: "Zoë"
hash: "96e643c3190bd502d15f5d47e2bef963bfc904c7822d96e83092997ff5ce1291"
---
seq: 115
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "adjusted"
player: "Ada"
change: "garnets +1"
reason: "A prize."
result: "8ef914ef5542f612a613c295aa44a008"
hash: "81975dd1bbc5476a24d3f68beb92df5578daa4c3d4c3edecec67760112aa9796"
---
seq: 116
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "voided"
entry: 115
reason: "Undone."
undo: true
result: "15a14805dcde60536dcd1dc2955263c1"
hash: "92667f1e65fccdbad6587e2d8cc1a46a0747c5c23383b10ac317bde8d0ca9d69"
---
seq: 117
at: "2026-03-01T19:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "extended"
deadline: "2026-03-20T18:00:00Z"
hash: "4e20f8a867f4d5f8397a7d9bf72a7f1afb5c2e6c5de62dbf5809232722d11e26"
---
seq: 118
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "sent"
entry: 1
hash: "8f349168d15225ab443018695f22c736d2e1e6a138114fbff47cb45a3202872c"
---
seq: 119
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "reworded"
wording: {"Note": "Hear ye: {text}"}
hash: "4a3a289711d1bafa4b3214ed1ce4c42e38957f4c49ed7b3f410b3558619ec4a7"
---
# Typed in an editor.
event: resolved
force: true
at: 2026-03-01 20:00
---
seq: 121
at: "2026-12-25T05:03:37Z"
logged: "2026-12-25T05:03:37Z"
event: "noted"
text: "Sealed."
public: true
seals: [{"at": "2026-03-01T20:00:00Z", "hash": "c7f8270db8f3ce13737aadeccba088b491590229e3d6c6992d32e31deca2d8fc", "result": "df484c69130bf837f9106f95ac6b9bfb", "seq": 120}]
hash: "0eabf25c32eb5dd180f2ea028a2c5c399db5e0610e6abcda4251cdd35094aa49"
