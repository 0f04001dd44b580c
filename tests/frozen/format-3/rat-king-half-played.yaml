# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "rat-king"
rules: 3
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"abilities": true, "break_every": 2, "break_minutes": 8, "cap": 10, "cheese": 20, "deadline_at": null, "deadline_hours": null, "discord_channel": null, "fives": 4, "format": "plain", "garnets": {}, "items": {"items": [{"effects": [{"bills": [], "by": 3, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Gilded Purse", "quiet": false, "text": "You may bid $3 more than the cap. It comes with three $1 bills inside.", "uses": 1}, {"effects": [{"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 1, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Crooked Scales", "quiet": false, "text": "Your bids count as $1 more than you pay. Each of your Pops counts as $1 more too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "hide_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -1, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Velvet Glove", "quiet": false, "text": "Nobody is told how many bills you bid. Your cap is $1 lower.", "uses": 1}, {"effects": [{"bills": [], "by": -2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 5, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Sweet Tooth", "quiet": false, "text": "Each of your Pops counts as $2 less, and each of your Cheeses as $5 more.", "uses": 1}, {"effects": [{"bills": [], "by": -8, "count": 1, "do": "revalue_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 2, "count": 1, "do": "revalue_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Iron Stomach", "quiet": false, "text": "Each of your Cheeses counts as $8 less, and each of your Pops as $2 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Leaky Pocket", "quiet": false, "text": "Your largest bill falls out at the end of every round. Your cap is $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "after_win", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_loss", "who": "self"}], "kind": "passive", "name": "Tin Crown", "quiet": false, "text": "Whenever you win a later lot, drop a Pop. Whenever you bid and lose, gain a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "shield", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "passive", "name": "Plague Mask", "quiet": false, "text": "Other players' items can't touch you or yours, for good or ill. You get a Pop for wearing it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "right"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_round", "who": "self"}], "kind": "passive", "name": "Brass Keyhole", "quiet": false, "text": "You see every bid of the player before you in turn order. Gain a $1 bill at the end of every round.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "open_next", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_lot", "who": "left"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "after_pass", "who": "self"}], "kind": "passive", "name": "Back-Row Seat", "quiet": false, "text": "You bid last on every lot. Whenever you pass, gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "give_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "after_loss", "who": "chosen"}, {"bills": [], "by": 1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "passive", "name": "Grudge Book", "quiet": false, "text": "Choose a player. Whenever you bid and lose, hand them your smallest bill. Their bids count as $1 more.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "others"}], "kind": "instant", "name": "Bonfire Barrel", "quiet": false, "text": "Burn your two largest bills. Everyone else burns their smallest.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "drop_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5, 5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Fool's Gold", "quiet": false, "text": "Drop a Cheese, if you have one. Either way, gain two $5 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 2, "do": "give_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 4, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Hot Potato", "quiet": false, "text": "Hand your two largest bills to a player you choose. Your cap is $3 lower for the next four lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1000, "do": "swap_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}], "kind": "instant", "name": "Changeling Wallet", "quiet": false, "text": "Swap all your bills with a player you choose, sight unseen.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -2, "count": 1, "do": "change_worth", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Candy Cannon", "quiet": false, "text": "Everyone else gets a Pop. The recoil costs you; your bids count as $2 less on the next two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 3, "do": "drop_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2, 2, 2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Dentist's Pliers", "quiet": false, "text": "Drop up to three Pops. Either way, gain three $2 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "add_gift", "gift": "cheese", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 2, "do": "add_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Ripe Surprise", "quiet": false, "text": "A player you choose gets a Cheese. You get two Pops.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 4, "do": "see_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Cracked Crystal", "quiet": false, "text": "See the next four items that have not been announced. Dazzled, you bid on the next lot with a cap $2 lower.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_wallet", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Royal Audit", "quiet": false, "text": "See everyone's bills. The refund is a $2 bill.", "uses": 1}, {"effects": [{"bills": [], "by": -3, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "instant", "name": "Credit Crunch", "quiet": false, "text": "Everyone else's cap is $3 lower for the next two lots. Gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "lose_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}, {"bills": [1, 1, 1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "everyone"}], "kind": "instant", "name": "Penny Grinder", "quiet": false, "text": "Every player, you included, loses their largest bill and gains three $1 bills.", "uses": 1}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "fake_count", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Padded Envelope", "quiet": true, "text": "Twice, in secret, have your bid on a lot announced as two bills more than it is.", "uses": 2}, {"effects": [{"bills": [], "by": 2, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Loaded Coin", "quiet": true, "text": "Once, in secret, make your bid on a lot count as $2 more. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "see_bid", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "others"}, {"bills": [], "by": -1, "count": 1, "do": "change_worth", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Opera Glasses", "quiet": false, "text": "See every other bid on one lot. Your own counts as $1 less on it.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "take_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [5], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Grappling Hook", "quiet": false, "text": "End the bidding and take the lot. It counts as a win, but you spend nothing, and gain a $5 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "destroy_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Trapdoor Lever", "quiet": false, "text": "End the bidding and destroy the lot. Nobody wins it, pays or gets a Pop.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "redirect_lot", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Forged Label", "quiet": false, "text": "Whoever wins the lot still pays, but the item comes to you, wanted or not.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "steal_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [2], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Sticky Fingers", "quiet": false, "text": "Steal another player's passive or usable item. A $2 bill sticks to you too.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "copy_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [], "by": -2, "count": 1, "do": "change_cap", "gift": null, "lots": 2, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Funhouse Mirror", "quiet": false, "text": "Gain a copy of another player's passive or usable item. Your cap is $2 lower for two lots.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "block_item", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}, {"bills": [1], "by": 0, "count": 1, "do": "gain_bills", "gift": null, "lots": null, "pick": "largest", "text": "", "when": "now", "who": "self"}], "kind": "usable", "name": "Rusty Padlock", "quiet": false, "text": "Lock away another player's passive or usable item for good. Gain a $1 bill.", "uses": 1}, {"effects": [{"bills": [], "by": 0, "count": 1, "do": "move_gift", "gift": "pop", "lots": null, "pick": "largest", "text": "", "when": "now", "who": "chosen"}, {"bills": [], "by": 0, "count": 1, "do": "take_bills", "gift": null, "lots": null, "pick": "smallest", "text": "", "when": "now", "who": "chosen"}], "kind": "usable", "name": "Regifting Box", "quiet": false, "text": "Twice, pass one of your Pops to a player you choose, and take their smallest bill in return.", "uses": 2}], "order": "shuffled"}, "lots": 4, "ones": 10, "peeks": 1, "pop": 5, "pregame_minutes": 10, "prize_garnets": 5, "prize_tokens": 2, "proofs": true, "rounds": 8, "tie_tokens": "shared", "timezone": "UTC", "turn_order": "shuffled", "twos": 10, "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-68d96b8c22-d8cd816a72"
private: []
salt: "62da1e2a23bc563b25d31251eaa777f7"
hash: "91fff9d3708d956adf2cab120d3ae16d64940c8250fd6c07d75a23b49b1f02c2"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-68d96b8c22-055539df4a"
private: []
salt: "84b0417595cd3500d23601a3a522c53f"
hash: "195343af1594b6f3de3d3bd9663d8face56bfb1a42a122bdda0214be2dc770f8"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "$1"
move: {"bills": [1]}
pin: "4af77c65db-68d96b8c22-055539df4a"
private: ["text"]
salt: "892954a1741b5d0f64ffb8d5bfe22eb6"
hash: "cdafe961fc9b2a08c496bb2c927da16363796c922b7c856bb05c5733bad9b70b"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "$5"
move: {"bills": [5]}
pin: "4af77c65db-68d96b8c22-055539df4a"
private: ["text"]
salt: "c47a9b1b7f0bad92ed1bab1be6e33f84"
hash: "bbe8a7cb690b488b1655c0a155007d73b399bad7ce0b3f850a934ddf7d1c896a"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-68d96b8c22-055539df4a"
private: ["text"]
salt: "f3cae7c03b09a06b65110f0f25156243"
hash: "a2d6140d46a310bec4042aad25f585c78d2d3edf4d56756432f115dc464184c1"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
pin: "4af77c65db-68d96b8c22-055539df4a"
private: ["text"]
salt: "22e165b2d8db5689c62dc345d1fa6340"
hash: "359ee00ffca1fc8ed4cd95d0357bd923801126ee404ebb5a2812d2e1e980533c"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
pin: "4af77c65db-22453db245-d75957ccec"
private: ["text"]
salt: "7106f2704cf5e5ea802db9a304562600"
hash: "55e06f44022141e6a3ec5f6fe445e81d313414654710b9e9f19c395033ab9510"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
pin: "4af77c65db-22453db245-055539df4a"
private: ["text"]
salt: "91cabe944bb805ec35abbe07c225de9b"
hash: "39197cb122affc3f49446163e741755f0ae4a944c87129c0575fa8b5cac65c55"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-22453db245-055539df4a"
private: ["text"]
salt: "46a61cc96c7c80ff09828084fc2c977d"
hash: "4d74b793973c77e7708e41f9608e2bb06622f858668b5a3f350d2b702fc3d53f"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "$2 + $2"
move: {"bills": [2, 2]}
pin: "4af77c65db-22453db245-055539df4a"
private: ["text"]
salt: "494d2798e42b296deda977d27d6b6bca"
hash: "f61ca6b72884f3266b41c032f294acb402f9121a5f3a641f07cc70914182c737"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "$5"
move: {"bills": [5]}
pin: "4af77c65db-22453db245-055539df4a"
private: ["text"]
salt: "e08620b35d3407d60e0af15281570140"
hash: "ebd40a86bf3ed1831c1dab8e08ab9cb5795f2fc0e721f6f31a5d1661c3e16051"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
pin: "4af77c65db-3cdd5b1627-af3e9cc6ce"
private: ["text"]
salt: "5170107dffd0a3ff3ec7e80e3d69b999"
hash: "b7fee7ec498122e92fcc7be50b0d7e0ff80cdcca9b2e1ab15e0ecff000b42b7e"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
pin: "4af77c65db-3cdd5b1627-055539df4a"
private: ["text"]
salt: "5117d5b210b5e5ab49a53dc5f6c916bc"
hash: "f33f71273615b3343c5756f9410f3e030e775de0dfaa6a66d8be702a95ed4e1c"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-3cdd5b1627-055539df4a"
private: ["text"]
salt: "a57755bcf441285be7ce806bff034865"
hash: "18c53cfba483ddafd04811795dd5adb8e76ef0a5883ab16c8b9c91e2c990ad3e"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-3cdd5b1627-055539df4a"
private: ["text"]
salt: "2586f52fd2c7c90188e791852dd560cd"
hash: "e8d33584fe0efa31f2fca5e4d18f69a274d80e9747ce69ed3ee162b667b6a0cd"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "$5 + $1"
move: {"bills": [5, 1]}
pin: "4af77c65db-3cdd5b1627-055539df4a"
private: ["text"]
salt: "46536dc42f74bb1f1abeb9fa6aa8c87a"
hash: "d7f8f81bd241f020b60f601d1959aa58e9f55d0136e22bc0b6daae32c44d955d"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-4c3a330a33-af3e9cc6ce"
private: ["text"]
salt: "ceec29f196d2fab5427a1c1d4ad85ee6"
hash: "b6b83456130c2cf0f1c5d6b5f52d24c6875fc714313817fddc6dd2c433e9286d"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
pin: "4af77c65db-4c3a330a33-055539df4a"
private: ["text"]
salt: "affddefd65c428e62e078119f6780f93"
hash: "fe5bb454f90d5e11933106283256ba90e9b548565ad3afa6fa30660958d59152"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
pin: "4af77c65db-4c3a330a33-055539df4a"
private: ["text"]
salt: "91d44079d2a72fb486ce69220d222648"
hash: "915ac76c3c0782ddef5c9c9df30a3a898a3aebbaa9094c7b178a1e48b96e6e68"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-4c3a330a33-055539df4a"
private: []
salt: "93519a1dc9795092265727bca419e860"
hash: "49bd63106ed263e165960a6f4724dc4006c92348c23b8324a40c3c5b5e29dff0"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "4af77c65db-4c3a330a33-055539df4a"
private: ["text"]
salt: "cc8c02dece0281e0f6c9b46caa0b108c"
hash: "fc121b6a346d8e342abf60a7bc35479e79bcb7a8583b2c4bc754717969d56434"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
pin: "6c12aa30e1-a3c1dbf141-e60889b1d1"
private: ["text"]
salt: "5ba818db1b143f7b8d697055d2e28bb7"
hash: "56f749fb02e0de563f9d3fe7f07fa4cb24968c274836e71fb91532961eabd716"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-a3c1dbf141-055539df4a"
private: ["text"]
salt: "6449fafdeaae9397e489977f6261a931"
hash: "f37219791ffe399183c56a52f4f8eb8ad8bb972d47c629f71b2590fba293e609"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-a3c1dbf141-055539df4a"
private: ["text"]
salt: "e9f90a7f5850629b95d77f3bf45ffce1"
hash: "783dbca657576fc91a52f088fc31f6af6b7083a82c7ede11f0f208e0590845fe"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-a3c1dbf141-055539df4a"
private: ["text"]
salt: "4d70bed9a73a4c935525f2ed44ddd9e4"
hash: "5bcf179cdbca76163e5af824f5ee9da924768129a57e9f7bd88cf520adca54a8"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
pin: "6c12aa30e1-a3c1dbf141-055539df4a"
private: ["text"]
salt: "5837497bfff7719c83843cd071216518"
hash: "f4993a16afc351c101a1570339bbc65abd10526f57bfb5197abb8e9be1984977"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 2
force: true
pin: "6c12aa30e1-6917ca1e12-72c55fbb45"
private: []
salt: "7788b9aadcf2d5ddc3aa6f1886f9ff37"
hash: "abd7a0143bcd5047088f9929ede61c4249acdea90118564cba37e18b5cfec136"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "$1 + $1"
move: {"bills": [1, 1]}
pin: "6c12aa30e1-6917ca1e12-055539df4a"
private: ["text"]
salt: "4eb9e772add528a4e710023f1e2ac8eb"
hash: "b904543e15de0656c23533887ccc7161020b7a5237ab020f0bbe6094c48ba0b6"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-6917ca1e12-055539df4a"
private: ["text"]
salt: "9c80dfb3d550e565a0a3ac305793ebf3"
hash: "53b59fc1d6a43d1494f94c16b30108ebd4f70179297509890822c7d43262cda0"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$5 + $2 + $2"
move: {"bills": [5, 2, 2]}
pin: "6c12aa30e1-6917ca1e12-055539df4a"
private: ["text"]
salt: "0784b6b6453f4ecd964a4ac30898bce5"
hash: "d4e28c253a89b09f8671615000192d7ac4987416c07f016e538f7bd0bf3ff92b"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-6917ca1e12-055539df4a"
private: ["text"]
salt: "3b53b3bfda8b4cb75bfb24505710e368"
hash: "d0f8e0bb38af93e901737163e2e99d9e9ed23918cfcc39627f6ffe651e429cb3"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "$5 + $5"
move: {"bills": [5, 5]}
pin: "6c12aa30e1-1f61a81f05-d75957ccec"
private: ["text"]
salt: "dcba0886aa09ec419abd8abb8203ffeb"
hash: "530a0fb66fd117f9ed70d477fc2b4a786f0c0ecef14398905557429f47cd05ac"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
pin: "6c12aa30e1-1f61a81f05-055539df4a"
private: ["text"]
salt: "e1a9bf3eebcc47b7d3d6c9483dec85db"
hash: "b1f503bfe2dc579ef25d044f1347deb0e87e5ee599f19cd988cca3ab327ebda1"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "$2 + $1"
move: {"bills": [2, 1]}
pin: "6c12aa30e1-1f61a81f05-055539df4a"
private: ["text"]
salt: "8c5cb1bfd24c6e08176fbde91e659016"
hash: "0f4f1a6854c9d1dbc4cf02bf764c8c5e3caa8d783327566b376a6fb01bc34813"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "$5"
move: {"bills": [5]}
pin: "6c12aa30e1-1f61a81f05-055539df4a"
private: ["text"]
salt: "466ab1882089819a3d697f5a8f87de22"
hash: "5e0991021643e2a2e0edbba898e3c9cb0b9a3959029d563fe795b6c485d6b823"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$1"
move: {"bills": [1]}
pin: "6c12aa30e1-1f61a81f05-055539df4a"
private: ["text"]
salt: "b79056b7b1a03b4ff1663f1143893921"
hash: "f0977264a0a0414d8f46957686b649e20aa3a5a33f9fe39cebe8535aac63f07a"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-0aa7dd5407-d75957ccec"
private: ["text"]
salt: "23d7acfed8983f04d2f1a5432efcbf00"
hash: "daf64f8be9a09c69c9324881c511205a1e3d84f4db64548e4beb360109d89e4d"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-0aa7dd5407-055539df4a"
private: ["text"]
salt: "0c627af7f784a6bce9aa6b4963f356e3"
hash: "b243a28a077c054de5004a3502845bb99f9c530b87ea9b339f47ba98d7296cb1"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"bills": []}
pin: "6c12aa30e1-0aa7dd5407-055539df4a"
private: ["text"]
salt: "56f6976e48e467ffcd86dbccf55e547a"
hash: "2724312802a1acb92d88c87d1bb04cbdc355196823d3d08160ef3b6ff489188a"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "$1"
move: {"bills": [1]}
pin: "6c12aa30e1-0aa7dd5407-055539df4a"
private: ["text"]
salt: "633a7ac0bf2aa5e1e9f3ab89dbd3991c"
hash: "734e26563f0f5ac4cce41afa670c2d2714e449daacd0ad032afd95e06a90bce0"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "$1"
move: {"bills": [1]}
pin: "6c12aa30e1-0aa7dd5407-055539df4a"
private: ["text"]
salt: "466e467526992a21f71795db52ff1ed1"
hash: "732c6d5601bbfbb845b1f1795c3439d11d383a4c0fdd599600e24766afdbfd1f"
