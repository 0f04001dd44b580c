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
salt: "a75b85ab7c87fc423e4cfcd17086a87f"
hash: "6ab448bb5b6c0219da0b2869089a240beb9d6e7fcd20c829a55d2e57fe4ff188"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-68d96b8c22-055539df4a"
private: []
salt: "2e059d587c49e22449b872f0e45e30d3"
hash: "fbc3fb2b8183b9e95d271c9f92ac94fce02a5de58caa28263b7258e3c7a973f1"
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
salt: "9b7da8595c6a7a525ac3681cde1535cd"
hash: "f59b7f5d88a3d06b07a2f418dc006cb25e4ac364ee5af218bece353d62a613fa"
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
salt: "b53d28a7a6e3a7b271474d669854e1ea"
hash: "98bdc739f83e1b8ff80dbeee86f20aa3ffecd7c08dfee179d098afaccb0625d6"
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
salt: "2bbb4abce275424dc841ff30a9d9f30d"
hash: "c5505dc7d90e969541bffd2e71f20c56ed800779826dd726a4434561117e3538"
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
salt: "36467781642d595b20dcbe8f74d85dde"
hash: "a493c4d3529f530ed793c10bd537facd00a845de22df0f83b9d2baf41f5312ad"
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
salt: "25d087becd8cac65fd67f752ac85178c"
hash: "5f39f9830e25a41cc5c7d66f3fb9259ea288671ec0a725cda36975da59775a62"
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
salt: "c4feacadeb141d285097911b33f14d70"
hash: "056c43839a07dff04a5a0eb2e402472cf66521bdd5aacbf3c6606b1380038ac9"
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
salt: "683d3d5c00f99a5d4304e485036f9fa9"
hash: "5e2d13b83117c3ada872e344a142fa0f9041d02462a864f0e54525e60f5e93d5"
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
salt: "3b0f967d69778e06e14b05803538021e"
hash: "6a3f08652eb1f54b9b14773e7faa2b6966280efa7b953294e1a0e1d39aeddae9"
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
salt: "de5cb1858f57ca0799f7d0585b04df6e"
hash: "bf60e4329c2044afededad3db7444e8f42eb72cc8fe99596e2ee5dc29f621193"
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
salt: "18fc746ae3e95f44444f596ac2f55c26"
hash: "991324e6d014e75fde07fc06318c2d2e4326b9a9bcaa6f899aa4b89cdab53832"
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
salt: "fed658b8d302205fcd13a5e1279724a6"
hash: "753a55e9fc950339cb2a0e82ca4b2f0ae9160e2a9f2216cf2cf2b1633d784aaf"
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
salt: "a2eecb7ec1fbedc24c76b8cc88686f6c"
hash: "ebb6f8368fe5010b6c54215843d8a8560f464ecafc1ce0eaad6bf17b55a81058"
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
salt: "05fc79ab186cc3bce9db2a12b7dbc5aa"
hash: "60b79c24c749bb735db0fb9947843763d2e3dc19cb79c69b91f47d6bd160616b"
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
salt: "c540c097e14c04eb72044c30de2dd8a0"
hash: "0c51fed59dc723bb19861da63a32f897afa245b0c89a2cedfbefd212e0d1addd"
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
salt: "061ee3b30948e5069967e196c91fa8a2"
hash: "3fa6e5da863afbb95d031c6232a2f54f5d47216c2562df9239cc7235271d3223"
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
salt: "f26ee94fdc56cde17df31b0b81459b1e"
hash: "28605364bab38b49c215be9f4d63048396e86de2ff272bde434f2fa1bb825d61"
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
salt: "37e4a5d519ec62d9d6293777938952dd"
hash: "220653f6dea47cc53167363556253d01599f8f6a58e58a668c35d2e130daf6bc"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-4c3a330a33-055539df4a"
private: []
salt: "f4eec46a72934bebcc9f8d6430272c49"
hash: "1b29c82f363f385a9687a89034d843763fa7400ada8d3204514d127003c48c61"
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
salt: "2c5c26114953154f581536964dff451e"
hash: "1e43d93da6a5afe7be5d2da1c1c77001befb098d366b6361f9cdfb03649eaff5"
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
salt: "e8f10192f18a38a6c277e283f2d08b7a"
hash: "a2ab9b8bdb7d43049320a10d19d93acb8ec3c244b2871e143095f8bc0ad8ad65"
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
salt: "98860a12bd8ea63c136b83981d1fd755"
hash: "8b54d202fecc5e46432571bc1c846f3d8886403300ca7ce6f482cfa0b19f2d52"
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
salt: "5b4154f2ef2a5940c635cee91c6b8b0f"
hash: "9de02af568291ad8abcafac151f66da0cbe62004dfd09e5cacefb586773c1b57"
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
salt: "269bde09da20b357930d8804d6bcd50f"
hash: "98caea42e7871465210618d3aeea16bfd18219e33b4c525a6d13214eaf22646d"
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
salt: "403d06212fedf680cff59f768d1c20dc"
hash: "6788ac2790b0b8d78b7e31284c2ae6bad126de27006eceeb88c936bc4a6caf07"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 2
force: true
pin: "6c12aa30e1-6917ca1e12-72c55fbb45"
private: []
salt: "33140751f9d16376b7a42a575463ce3b"
hash: "bc31820af50970ad79f7ac2aaea8b07dee537227ead39f9028d62e7a7d498f8f"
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
salt: "7573add3a8cc74eab805bf012b4208b2"
hash: "0c01b9d559fb1b199f61ed71995cc58a8faedcdc002f876d69a8704f589e40a3"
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
salt: "875bb739924f05304c159f405b66807a"
hash: "43f14548c6a2653162a6e5297e9ee936c588ed1429bb0ac921e0849349001d0e"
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
salt: "2d2d49a5c2aa859b75597f790be592f1"
hash: "244d79949ba76f1a9a05b0e0e2e751f600e17cf1c77586b2808b47735667f979"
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
salt: "bf7e6e56da4bc48852ebfa7c4d879894"
hash: "e211189d184c4a3e59bc9c6c839255f8df37d406dd49e9cbed9fb9bbb7d374f1"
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
salt: "896ede35722d9e69269910ad4160953c"
hash: "94afb98262b799c1e7fe3c40fc12a4f5dfcd31225a2ded71ebe57a1be8efd443"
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
salt: "8ccb1f5b335b991504f0226f5b520599"
hash: "879da02d22c5f6e8aef2935dfb948db7f7d9f6454e2e26e25f80aae361e111a7"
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
salt: "7bd372188928e5521224b8ced59b70ae"
hash: "0314f1fd85698f5e9636ffed3879f2a16d78e828d95e74e5794a977649fd0bf5"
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
salt: "b54273eda939fe33d063360bebb396ef"
hash: "7013b080e7f53d3042aeefccca5fa963740ae032b211a1ac2622361d8176b9af"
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
salt: "a13c1441551d9395d5b18f9c78021fca"
hash: "e491dd43640a8ba168475598ea2834e8ca776d24dea20c0b160dac931266b1fa"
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
salt: "278f977220606a88281303098bd53879"
hash: "bccfcc7dae71c0ba94b62248b6a55aba30f4ea0778892c6eaad3d0a07d538b1b"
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
salt: "d82b78aacff3a0991dd9d6b5a03de23e"
hash: "2f077907cad727ff3502a8a39bd8fce031e1aa4ff3f9f427d53a99efc9d8b0f3"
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
salt: "03504ca2bbfdc5b61c657944db7004f6"
hash: "17472c241c03abd39d4e467f50d7e7989e76e763fe5c05d1b6368e38a3d6f479"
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
salt: "ab21643eabd19be7c4dfa2bcd05ce77a"
hash: "a5dc4b53a12da0e27e5cc018ee44b5beb001d329f3f3c756b785d85415d7dfb8"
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
salt: "9a4ee5d619dfbf6be731f6aea630c6b0"
hash: "db95d7ad1407453690e68c6d9f82ba1e14bf55128c4ea92b73b5060a4c75578c"
