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
salt: "62dbc79c5fcbd03bc3f3ed3ffcf4e9f9"
hash: "129f298f1c8f2be466935bc95f1a7662f5973d9f45c9030c5d6c778370e9585d"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-68d96b8c22-055539df4a"
private: []
salt: "7df1ba004cbaf9ff29386dcbf4769aa1"
hash: "718156b26e0a2aca943291a49604885b362f4bc9f56280bb13773e6900917864"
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
salt: "0ef2ff33b772f7090ce030cdfd750f24"
hash: "692e4ae55f17397522192aae3be4cb8eafa5ffc1c607f7f375bcb23e63f62fed"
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
salt: "bc5253fc32c7c21f688481ed64dff071"
hash: "7cdabb78e645dba59cd073ff0b3fee2083cfc05401e35bcda80ae3fc7395c230"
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
salt: "ade5f8552097193c1534ca10635fb785"
hash: "c35331a7deb5a0c6cd2195ed7c5dd946a0f971691314ce85e9b7293057797e56"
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
salt: "10a2528f8674b44547f60d8caecf7b74"
hash: "b9f88dc955dea4b5e8e1c922cd808f25604a534a87f35c786d57972e272e9f76"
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
salt: "be9f27b0ba8ba54beee27c825300a936"
hash: "1c4485bd3f139313eb0ae2bbd9769d6bf2e9c53e3a25fdae780c3fe42a59636a"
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
salt: "2acea500c792d56e2469a0159538ac81"
hash: "b13534fe3f35cd8a1e7c42e299390d2394359b9bd0e1e2470c9747220935d2b4"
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
salt: "fca1f805c3b8d98d2e47ccb30dda8789"
hash: "483e39b923e0ca959cd1e2d977d6223ed33422576a7760d22d54692603afbc01"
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
salt: "3e72034f9724e825b48faa36addd3fbf"
hash: "389850599ebc79381f9a6420078054a4df37272207e49c5f23a2060e591d5236"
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
salt: "16a57cfdcdbb99822293fe2c29b44fbc"
hash: "ff9db89a75ec56812177ca3ddfd95078eab682c877e9b1de99e16f8cc886ab8f"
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
salt: "7902e6238049f40f3d7c0a8a35152504"
hash: "4ea48cb43dd98078376f649e1bb91928fcbd8d30556479281dba9aa32ce9fa36"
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
salt: "a5c1f1a5dd27469c1a2eda81083cc580"
hash: "ab334a0a4f40d155740f52d98c2d8ced47b0af231516569c08bed23b0df0ae3c"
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
salt: "d3baf400696fd8d098f40acf6a4b7b4d"
hash: "5cda72ab64d6aa638e39356a4143f359898d9bce929b5eafd0fbe704dc1e9618"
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
salt: "814c1bc5ee5cc61b4f12415f3da39903"
hash: "0ac90587adaec38e9be302e5044467753075dc92aaff8f30e8bdd86e481a59ff"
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
salt: "b8e9593bdd2328b2816b717e9430a133"
hash: "2de7ebbdb2e87ffefe2e55cb895d042e02a768dc341d7c628b6360e3743c4000"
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
salt: "f47d89c3a9baeedcd3ba9c78a07e7461"
hash: "d955c138dfb9b4d99dbe76d0ded72bf65102268811b1bf6d64f8e846590280e2"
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
salt: "8635001b81f2e3cd41709ec1f5ef1fb4"
hash: "12ac7f4e84f727a3175b2d8c5ca15d414245d09a75446caaabd515f2dba99456"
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
salt: "ac81d36b452049bc580a808163c7ce5d"
hash: "d3d960461ce131ad37fee45039018b1ceb8def38a7280ae44cb27879ec0d628d"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-4c3a330a33-055539df4a"
private: []
salt: "69b4c83e9e5779945c63dce3789ca9a5"
hash: "ae60e1cc024adb97e2523c54702faad93662f102a9a4ea5e4269a03b97e9a371"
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
salt: "3604f32c0985809a39a234e366cf2e11"
hash: "c6a52507307eefcef251234e0beabae1e618de8b1b93c23137b10d9535148cd3"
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
salt: "e67ebb8593552d07617840b828cacef4"
hash: "af1b003185956e91cd92dfc79e80e38f2df6deff2b3a44616306bec3297d81b0"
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
salt: "f3c32c5cb2e4d64bcadd0d63382b31f8"
hash: "d049e0c05844b06f735af41a18ccc198e89abd42b287fd9cca96cddbdde3c455"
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
salt: "52ad7fc1964a07250ea41a8692ed4946"
hash: "688a2ddc874a734ec3c1f143aa405e97cf5ed5b553f2ce5c765e090eb6570b4b"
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
salt: "766921cca36bb299ff325fe11cb10e4a"
hash: "4eadd42b0640f9889dcb9363b5caaefbef5777c66cca5210a868687d66975bb3"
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
salt: "d9aa2e7dd068e725edb553bba657b304"
hash: "fe7197b8f919b03ea89b6ac3c8423434aaa8d1691680987489ce32759b1c1213"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 2
force: true
pin: "6c12aa30e1-6917ca1e12-72c55fbb45"
private: []
salt: "eae35bf38d1cd1d5b822703b6b2c7622"
hash: "7d41a323e7f883dee38c100406f37626cdf6ae97b7d24196a679cbff5e0d27c1"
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
salt: "ddcd3fdffbcbc4644578e297de2b0de2"
hash: "0712aaf1599e60ec8fbe4ade4dfd2a5072d14826e588dd0d32d9b566ff656a6b"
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
salt: "5c01007afa52d5bf47c8ca084ea30e8b"
hash: "6fc405f9d964e4078e6d46d00a8b393442eb090b57c352100a26a89abbf95540"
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
salt: "93f611c78ecc321757d9835d72cace58"
hash: "98001eaa536b60a641878bd644a09b60b4e855bd95b43a3a0bf6da8901162e2f"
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
salt: "4df98a8ae7f512679815a5cb84053fc8"
hash: "acf892405d838e9ecc6505187bac315b719e64c90ce9d68a6a6aba9469c884ec"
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
salt: "7574aa5c8853fd4940e4100de2a71c68"
hash: "a2e65e131c16853967c0c9f6097fbcc8d296059e02e2b4d6a501be750f3b9a7b"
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
salt: "d8c5134a826540bc4db487f81d140b74"
hash: "b5a4fabe92df7c87ae241400d50c60360bb1f890d4b26d49e7f48a4a3398b64a"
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
salt: "ab4dd527ab39634993bfe93a85d6accf"
hash: "99f19ca23b6f9d9670bf363963620acb115e47e710d135101bf5b45cb3933282"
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
salt: "885027be932fdca41d63aca1224b761d"
hash: "0b8cdf5199fd0a5ae6420bd2d6342c74976fcdb1557debb01457eb23dff370bc"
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
salt: "15da6baf797d3f50fcfcf962dc121156"
hash: "98f04147614068bbef58ee0a317949cdb327c35bad2a4ab4129c85bd1d11362a"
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
salt: "c30a661dfdccd792dec7bdb91469d8d5"
hash: "dd7f11d5ff64c44a6edc95062d69622c7b66cc94af2472f571d5898b271075cb"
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
salt: "717ce0daaf43c1f38c87a0c7629e4a83"
hash: "db8612dc4b97555f0acb3b517d9e405e51bcf9c72ede929fe7a0fa7dcc2ecd3e"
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
salt: "08a18fabcf5d30e558b6818a71c95948"
hash: "fd46847fc95c561364a6024dfa02a8495f5f90ea6265fc8d1cade70d32d4b7fb"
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
salt: "85c4824709e152fb5ee624c8f2b0a6bb"
hash: "bac67a26243f36fa55d871d17a851f550b4de55807f8cea062bb4dc29858342b"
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
salt: "75430e4ca296697f1d5442623c09b5cc"
hash: "fd1c5dec5c733b379cbaa8a882f6269f3d4634e0d3d7aecfe43d6adeb986bf67"
