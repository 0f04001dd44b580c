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
secret: "4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8"
result: "73edb4547d1ca4abb8d94dc1376da614"
hash: "4b96be4d7855943620363e666be3aca8479e1e1a1d646f8abfc649b1e3b1561b"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "8a20976c2f8095bcb72dbf0d16c54f3a"
hash: "6e038aad4b412a2e619edb2a7b415802de990bd54a1e7e69d2d35af997624545"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "92ec80f2dc53e62b962c46d39af0471c"
hash: "261a8300350ddfea4df0773a70b312517c284e6892b2ce1165b6d3408fba4640"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5"
move: {"bills": [5]}
result: "cd5e69a61ed255b64abab5fbb467b2a1"
hash: "daf97443736cd397f49fa241a6c010539c767fbff0de067f19bdae8e1af50d09"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "peek round 8 item 4"
move: {"item": 4, "round": 8}
result: "2e6f62c04ffd4749a57f42fa827c18ac"
hash: "c9d3cda553caf82998e631179d3db8a682062534c0f8ab0d23f48d1a312906d4"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $5"
move: {"bills": [5, 5]}
result: "247f6fc466d989d5d06998daddbbc731"
hash: "e62930f2a585657d842fc0710d435b954ddbe3fae12ffa7ab61a53ac025ef892"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
result: "25233e796dd01228188d2a38b088c75f"
hash: "ed95563796f36ca729269e80496078bb4a00fcfc1922b3765df30cb94b35442a"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "7afd9543a3da80c313331cef905991d4"
hash: "0662623b54b189791982725d23a3c8bffe67b3dca714262b2415f0506198078e"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "8bcc33324b541811178f7364068c1c5f"
hash: "8bda44d66a9970e63639553f4587cbc20621f29c7860807083a4594fad1679fc"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "0a9d2c9f07a44cdda797714ea63499d0"
hash: "a28dc8d50be926315a39e51b82a043d815e5c7342fe9e3a3003fd00afde7b4a6"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "6ae81adc68b3f9f42188bcb4b0048872"
hash: "0ae3592b07e8d55d5889efe21ce6614550a774d1e234d3bffbcd8b8067b40789"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "84eea3f31412debfaffc55f8cfa0efdd"
hash: "6792e03a8d378363cea20f5b918096ff298dd739074f7a8b991a294cb0e03bac"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "4651951b711b2bd9a210329e069c78ff"
hash: "ef59b8e733bfb3efeba05bdcc9d638c26151c538ea3905f0c50197321712340b"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "6ae9429f367e2af4e8cf2ae3b9ac5c89"
hash: "7bd2dc281ec4cfcd1fa188e67a072de1063b18ca8f7285252b200035c4dff48a"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "3d27b0c750cc972e4682871015539f43"
hash: "910a751a42605a8f28462d8500a5af44351460dd6cbc17f25872be67201e1157"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "918733ddc332c35b1123f078acc3dcb8"
hash: "2785c4be9e5319d7d84b96d6c2b388ee7ebf03d630f00bdabf3e7ba765b2b106"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "8d291848251259cfa63483c5a22468cb"
hash: "1a0c243e417ea293faa84c19c4cdf4cfd2742d4ee49d0f98ab64018113c78c64"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "89d3332b6045686da7c44811dac33498"
hash: "1fed46bbffbb3d6c3841a758d10d6ef408f4e8467318dc0ef03aff07f41d8d1a"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "fbbb32c6aa1b631902efec5a8f82c826"
hash: "6be7225c72297d8b411a320c40d45becc0d8afbf5ee60e49c58b50af33c1a32f"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "805f866df43fe342eede9b49877fbb17"
hash: "6a6c523db9d3a9fa52b59740a44e1b7345b1a4433f7fc50d999460cabb88e70d"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "ec02e6aa76a35ead9ea70074be4a9c12"
hash: "609f3597a85c9c1c420a86d477d619f985f680838754efa738af802a1363dbba"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $2"
move: {"bills": [2, 2, 2]}
result: "83b801c6a9ec4396183a074a9379257c"
hash: "7450286e2e077932122444751cac232fc600320c0c3498eca03f1637a301fe5e"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
result: "4f828992c4ac25333af7a8d56e33298e"
hash: "92fa97c63fbb1b1aa39a44edaf647a7c88a0179a5e0f74da17daf9dfdcd4a230"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "28102b41bd4faf811cc3440266596024"
hash: "69eb1fc4cf545eb9c49d52a2f288dc381a26fe7a54eb62ed4454d85a0511340d"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "a94a0c6834cc64a75b176ec04a84f99a"
hash: "0a8afe3997d88c8dab0eb306cb4061cb477ff82ba1d16d2ae180d99b62557ec9"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5"
move: {"bills": [5]}
result: "1990723bf7f80dbbb376147f1f5fe0b2"
hash: "d23b269a8611c6d1e1883a3a387bbe989f20d8e3babef70dcc45561274f8eb2a"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "fba742ee8a7f58523eb5d2223e9417a3"
hash: "edb60131628602ea43d4a5fc83a9e5d56fe4f8398e9785cb9501490825377207"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "edeacc725e136741306954a0bf0f9a4b"
hash: "9ad992844bd09880c5137ed528a4e4e284f32bfa0547217bb0ed58d7b24273cb"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
result: "8605c7c9fcf4671ac432b95492f09ec4"
hash: "b9bb62e03fb54c443e40687960df4d63e3833db955348759964b3d5c9b72ab5d"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2 + $1 + $1"
move: {"bills": [5, 2, 1, 1]}
result: "e9071971ab399a2b7e76dc7094303f08"
hash: "6eff10699de6bbdfdd1f22819f477294f9e940883aa3f6e7ed197be78ea5442b"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "1c02524e62d97d62dac8f4341827d75f"
hash: "4bbb93e2ed1f137a546bb47ae6758f026d855740ea09bc1c2f07c32b2a4684ee"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "fefc7ddd2f56063e39ef677efdd565cb"
hash: "43d0cb0c667485b8ac7d6c6da9349983e9529981106e8d8c3b8b1ab53e1ceccd"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "c17d9925abf9d830623ae2269b9a8a17"
hash: "ff90ee61708be9463325faa01e3b32f48d9c4bd1b178a806f25228a6a4b78ea0"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "use Ripe Surprise on Esme"
move: {"item": null, "player": "Esme", "use": "Ripe Surprise"}
result: "9153c8655b8f3c5b1ecb13f100f8c488"
hash: "30eaf172b90be27b5b3229fb7a0631efaf567418f4afae46ce0270f5490ccdbb"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "74e37a97e962e79774db9e1d548ab0d4"
hash: "0c5da16501d6a86e38a2b4fae1e5ed54f3ba9a932fd83da75b2710e0d2363bd9"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $1 + $1"
move: {"bills": [5, 1, 1]}
result: "f902364b51c69557140c74ada570593c"
hash: "612e75b31a05a73d444c6a73dad0a4d58f5e882945b3d57384660ab720d0aba4"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "6b7827ec536e2063e47f6d432e1efbe5"
hash: "e4d72a7231aea6e03997ce29fb62db224d5eb1f9c53c485b996e9177ca432317"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "bc6088d11bb16e098cdf2fe563dea492"
hash: "3ea8aaee92bd9603b293090c868eb6cbc98ef1743c8ba57aa897fbe063c1bc2e"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2"
move: {"bills": [2]}
result: "7464bf6569259882cdfdaa86276cfde6"
hash: "9dff1ccecf3d61e61c89d4a4c11553e7cff23812c01f2bb4f9041f673eef84e7"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "165789119dc06b3638e33c6690d733fc"
hash: "0a771772894f68b6e9768f144454121ee4794ef43e41da77497f227345047bb8"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "3062c108a0facb6cfdb33ed3ef9b63b7"
hash: "2bd6fe9ba05854080dedd9dfd8ab6800f04f4feb0cc4ac2ea399199941554e0b"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "f044435ed7b34e7fa99a8f3c69faa90b"
hash: "dbd759632dcb1b1715774c9d8c48efe7b13544ef5a07885341e59a2e68798add"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "66b2ab6bb8c4f3106e8c9a6f5bca62ec"
hash: "66d90627788d5b9915fd933888e59b2a240c7649153015dd2b9732452931ece3"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "668d0b1daaa7065567adc28b8c96f8de"
hash: "194c0c88ee63aacca4102bcad321529f763820ee39f6cb1bdf0a4f8b33564c0e"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "ce3e25aeae825ea07f95ef39dda9c2c9"
hash: "aeb205fc58b675063500995bfe9528a715b41c1361fb60d5194bd62a0d6ad4dd"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $1"
move: {"bills": [5, 1]}
result: "4f93174829139ded3e4a2d712ca0e9bd"
hash: "3fb46c76c75f084262a1c578de14274472112d563a6fe06b577abe8b1908c65b"
---
seq: 47
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2"
move: {"bills": [2]}
result: "06167b6203a4e054caa08b1d4303c4de"
hash: "590d0767f35cb39d3a71b5d7ff87617c0111a4eff32d30be9f2ba7ef3d6d3c6a"
---
seq: 48
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "ea0a657de33dda91293a537632644da9"
hash: "1a8635ebcc988b3d9e9d2a510fac8a582390cdfe6919f1e86205560f282e1372"
---
seq: 49
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "92df6f6eb7a5be71eea02fca282fde09"
hash: "065ac7aa0d3d461b395d8f4b55fca7531282e18594df4170f8599229e6dc88e1"
---
seq: 50
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "00e661760b5a8347de382666cae678a1"
hash: "2dbb02cf48e2b4fad87be04c65c0908c9e8c659c8512d8ceca1d1680d1df4c77"
---
seq: 51
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "1e1609b356cae2f085c711f8966de2e7"
hash: "02c094331c03792e523dc8bcd2a0b8531f744919d140a2515222e0e327d07348"
---
seq: 52
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "c2cb888aca83f1b8c68f13c2920b67b8"
hash: "03eaee1fe15dcdab80fcfbae4c1be8ee64c09003634b30d5520bf4d7f4cbbcd0"
---
seq: 53
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "30c878fb7d94b5575553424df1a6bfa6"
hash: "b1bbe66b3420ac7fd94ec4bbafdea73ec351a2e675d6f14852b6764fea1cb698"
---
seq: 54
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5"
move: {"bills": [5]}
result: "73db56657be0261ac6299674489c7ba1"
hash: "52d903d0b8cb8af4ed4dfde508e6955bcf219c3147dbef35accb228ece72d146"
---
seq: 55
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "6c3813f37e2615461c3c1e5e3d8dc4cc"
hash: "9d6c8a235fa4419976654f8bbc7b259514a40b4bb923c85c279ccc8fc0634634"
---
seq: 56
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "973c4bb7cd214a9db9d124bb213e989b"
hash: "84df8b8b4d3a2c70f613e409c4e7ef4309db39569160b281d259a6c355483735"
---
seq: 57
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "0884438b9a48f782929ec8542772ffff"
hash: "1071071011893bd59974229812ea9d3a367b5d768651816d7ca43696e330c702"
---
seq: 58
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $2 + $1"
move: {"bills": [5, 2, 2, 1]}
result: "c2df5fc32aed2160532b203dae629263"
hash: "418b1e319eea1de683ab5dc5ea37d63f8389a6e83e210e542c41fcdc8d1085eb"
---
seq: 59
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "d6706478d5783fa0c42dabfa39e92c40"
hash: "713fccd5ed4ec89bcc781b9d2317eb228cba110d8a36b0fe882d92f39cebf957"
---
seq: 60
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "bcea7c37cd86c60251a1a80bc85f4a23"
hash: "f0b17cf58238c36fb03b973c7b72793d693e84542e8c64f5c26bc31daec385dd"
---
seq: 61
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "0e6cca94f6232f02be62802d81cae2db"
hash: "50daf8b846cb5d4278a26d391b0358928859384de50b93a0d64273a0ea65496f"
---
seq: 62
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "3a42ff7caa9e927f64c64c03aab3d2f8"
hash: "3b05a624b9aabcda91cb964d33cbcf05460f373c5829a4aa11c932bd21ea8341"
---
seq: 63
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1 + $1"
move: {"bills": [2, 1, 1]}
result: "0043ac8afba25e33aae7f4935c413639"
hash: "f72bb89fac7c72742b5e6ebb56a22b4d03c73a3c309f7d5adc657209a8d1ff0c"
---
seq: 64
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1 + $1"
move: {"bills": [1, 1]}
result: "bf39559995dbdc78ad03063b41df1183"
hash: "07d2dc97a7d317c40db88166e1de3f90fbd97bbc30ddc5b5c1e7af46c7bc2db6"
---
seq: 65
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "d0ea3c96f6976b2ad6babb7f2ff3a753"
hash: "ed50e73be531d625f79f3721107f81592092551b5a601ba759259a63e6792298"
---
seq: 66
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "dc5d6bb9f2e381ce2a35763e4f1d873e"
hash: "7af1d46f235e9cca53fdb44e8bdf5ce853ba493c27dd1ef3faff8b246b74dbc3"
---
seq: 67
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$5 + $2"
move: {"bills": [5, 2]}
result: "fe65a3596771d30d68980de170b87243"
hash: "f3062743899a13d4442c1426a8e54ab2c82669775957c161772615703da0a5f0"
---
seq: 68
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2"
move: {"bills": [2]}
result: "2d9376dd7fbfa7619974e74cefd4d780"
hash: "0437cb2deeed0118cf21a0390ef679c9a4f725af1c6ffea7ef3107c6c70ac128"
---
seq: 69
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "01958f480f76c24abe4ea26e80295c4a"
hash: "3a564e24e8b0cbb8eb0e4e7f02f11e269c1a1d3a9fd486e9e7902857f9595a59"
---
seq: 70
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "19c007541b2a35db5e9b9ae024a44304"
hash: "c9ee765374284ca9ad59cee7f61d2838643901f8053ee24015996ab12fd3650b"
---
seq: 71
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "use Grudge Book on Cleo"
move: {"item": null, "player": "Cleo", "use": "Grudge Book"}
result: "ce034df486fc8c031a5b69939e777e6f"
hash: "21c8130836c22abf6f703feb939a7dbd732a982458713efacc60dedd0f05f2ae"
---
seq: 72
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5 + $5"
move: {"bills": [5, 5]}
result: "b8368292ef995e913ad860bade5f29ec"
hash: "b53ed43209f826daa62b051a1cd33ce01cbcff8ae34a598f48c3f9aecb71734d"
---
seq: 73
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "b3bf7b60693c6e21ac593dc2e4dd29b3"
hash: "efdabe775bd68a85330903e821fc7242ff6fd0dc5a69d9b682181140602bb3a6"
---
seq: 74
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "20236fb54f915edc8147a53b0abd3dee"
hash: "2649e73ddc7f16b6cea5acc047609f88fef33b9cd509df4bfe95f6a815a772e9"
---
seq: 75
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Forged Label"
move: {"item": null, "player": null, "use": "Forged Label"}
result: "8c60e49899f78dce3cb3bb539124728c"
hash: "836e4861d71f42972c8ce205ffddd8502b60f9f07555b14e975f089ea4b311f8"
---
seq: 76
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
result: "3d105c58170b686b67e7921ccd21cee5"
hash: "7a5a8d2b101353bf4100e1cbcc1f9da150430901199892e73f0a4216a1bd33d1"
---
seq: 77
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "3b3bcf16f395a1e2f919da7a66d510f1"
hash: "3a3a26d4debada4706a9501ebac9c2a29e5f2f95a3c6d289bdbcdfa874669f78"
---
seq: 78
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "6289b63b7ed250695a8217e8fa2f42f2"
hash: "369c4627964bbe7d3313cd038c44070952a57d417ec3ef43915a33c8712548ff"
---
seq: 79
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "2b9ea91ae4e949a46b5cced8bc18d98c"
hash: "1d1d15d5b357036beaa3f43c077c5772cf3e3a31ba4303c575a680e61039289d"
---
seq: 80
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "24a4569623f8f581c337dbd634406e22"
hash: "12d2bd20fe15c7e364dc620a8bf19d94d8048ec897555ecc253a6e669e99ee3b"
---
seq: 81
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "41242ca601c62cce5314aa79c6b86be0"
hash: "a96038551c1da5cd07c66ec2ead44cdaa1d0d16ff04b4a75f6b45bf4f443d6bf"
---
seq: 82
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "d779e4a8e679651c64594831e4d8e668"
hash: "2cabab5c7dc791e0ccb7759b4dcf0ba690cdcd971ec8f40df70377f23e42799d"
---
seq: 83
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Cleo"
move: {"item": null, "player": "Cleo", "use": "Regifting Box"}
result: "549adf329a0577ef591652591cce14f9"
hash: "bdea478bca688b13a3bbcfd4b914ad0709f48fc7c6e48c6578d0fbc5f9d2b90a"
---
seq: 84
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$5"
move: {"bills": [5]}
result: "b85ff532bbd6e875b745dd522334c4da"
hash: "273c51c4f4477192def39c5383808499238dff5cb7afc76326085ef680b39499"
---
seq: 85
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "2e89e4d578f5c7be48247c067603dca6"
hash: "5bb22b84025c78a6c86304517a26672cca45a59b594b5d1f709931a7035a0c0f"
---
seq: 86
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "d66b2658a134ec51b215bea9fb96635e"
hash: "df784652accb36a30f780a2ba322a29519503fa507fe2b719027351359595575"
---
seq: 87
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "8e369915e5d216a589b98b076c97fb53"
hash: "6cbed195038c95463f267e78190fa516a500f186eeaf123fdcd1a72d70d3a83e"
---
seq: 88
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "e9978f81a9a58cd5b205ab03d1686160"
hash: "d04cd516e3cb6e1041cd816d0077083d1c56b88ef3b43bfe7033017f21b615bf"
---
seq: 89
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "fd682ef88202ce883b6eb3d69763a2a0"
hash: "4cd6076688cc27c65585d1b0d6ff9161449150ae5b37d2e08a764cb364c71f12"
---
seq: 90
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "19906225d54411ce60e227c24203d53e"
hash: "77a9534207ece0349152366c988430ef147de3e0fe1f6116ed78cb78330514a5"
---
seq: 91
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "77ca8756bf01d1d837bb9e6b77bb34a1"
hash: "c6c4f987469d1106864734cb659ce7bb9ae6f1c9146c1973a8afdb22372d8d9c"
---
seq: 92
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$1"
move: {"bills": [1]}
result: "9a684adbd5245869e399fe953d5b6051"
hash: "f98c6d443919a9f862b50e2557cc49605846ca7dbb0a1548b4fa6a6400f136fd"
---
seq: 93
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5"
move: {"bills": [5]}
result: "e15d996d957e71e290c7a79cccde3df0"
hash: "fea87da8ec810db6b85b0ff1ac3b526f40d2220e1895cf9aeae6910688af0f11"
---
seq: 94
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
result: "c9009dd8e7b5cc99ab6642ee8056de01"
hash: "5b11e2fc75e7f161958fcb3ba446ae977f106205e0fe181c6b526891fcd429b2"
---
seq: 95
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "cfb48b88bfd93b4728e5ebc0d3fc298a"
hash: "8b69a26cbb5d31bf9ec9580dc521c261cad10b9d5467d10bf54983fe19e6cdd7"
---
seq: 96
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "657e9d066e587e438acbb99385ce1312"
hash: "210a1de641feee4f0417d15e6fcaaa916bb211d4e8fc040f4ab2b79aed520e57"
---
seq: 97
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "43ea3934e1cd95ef729d1adb4b4c2e50"
hash: "b9abf9b96837d31a302e1f7f2b96cc870fa9b0ff7d6fd16c00bd35917c2b12f6"
---
seq: 98
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1 + $1"
move: {"bills": [1, 1]}
result: "d7e3050efdd1ab130ab558a1fed0091c"
hash: "747c8b6495319ac124aed2578a7b8b13688b8633f76b39ef95da656d07aa6e6e"
---
seq: 99
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "62a45b047633f9067a12457c282d3bb4"
hash: "3d28941c84ca1eddc10864a81d7cdfc7833bc87b1fc830afd3ed7c9ec5fa95cc"
---
seq: 100
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
result: "0fd5d8de9bb438b0ee56ef5af96e836e"
hash: "8a9a00e08116eec5c7753099df688337981a9fa07874eef6fc10e25d8ebc4ae1"
---
seq: 101
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "1b684189493844705ff64de83001624a"
hash: "97aea6b2f2c517a76adfc3eb9870055ce61c9a59f105409a1f963f35593063d3"
---
seq: 102
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "d7f2ae579aee7fa5608b8c64a63d27bb"
hash: "5adc896060c7dd2bdc11c95ca9368ab9c3c24f6f193c4eef3ac8ed83648f11ec"
---
seq: 103
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "64f830c2599d11de9cc1a6df93851c39"
hash: "4847582dec125a6d3a22e7d552e2cd9e551cc014be56f750ae6f2a645974eaba"
---
seq: 104
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5"
move: {"bills": [5]}
result: "39f56011112db746dbd0e1270dddfb9f"
hash: "8cdf3f7c10262cb8b7010ba7eb32f355d96050101f689d88baa664ae708065f0"
---
seq: 105
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "fcb1ba18e193d3453dae0763bd1aec16"
hash: "a45e3503b08914cb5bcf2ce3b3b5078f23d1c87a0d0d1fe2c88f5f03d1aee98d"
---
seq: 106
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "43a14feba12a99645b52caed2a028498"
hash: "be17e938b28741f5bba490ed8df9200d21342879a69115f646ddc87c244f5176"
---
seq: 107
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "da18bc37e07ca13a6fa8a244f2324663"
hash: "ad5c03e2d3a4fc0d1010c7b0931ac4f10ed61dfe59765d27aa239dd2b0e23f32"
---
seq: 108
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "f13db14ed73e0c99d79ccd0d98f91c81"
hash: "b97a327161e96d2e0df13e06c937ec03e018a8101c3ca7dc9e78d6245b4ff96a"
---
seq: 109
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "d658fb86d170ad98010675989c20f459"
hash: "5b39cea24b4f5e4ce3c62193655020bc5d3329b98f7035faf33856ccf753dc12"
---
seq: 110
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "use Regifting Box on Dmitri"
move: {"item": null, "player": "Dmitri", "use": "Regifting Box"}
result: "3bcabfc5bd3676ef718b08164c4c1d7c"
hash: "70dd3294e1b053d79f3671eb293d25510a040d0dbebdb25220fb711f6f133671"
---
seq: 111
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "eeeb2aa7a23b366fb68e1aa84a2e0993"
hash: "d507c7b447a567d9c3d2c22bb956cb000877d18e143bdfb853ff63607c9135d3"
---
seq: 112
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "618f385d5eff18db07fce241736a651f"
hash: "c08878588cb57fdcdb68c047d9385ae5142bef032ee14803546e35b462add37b"
---
seq: 113
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "fe8c46b8da9f1a6bd813f503c97c6973"
hash: "ef21be487ca88677c470425174292d0019b68810bc6e3b946b0c8001e831608e"
---
seq: 114
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$5"
move: {"bills": [5]}
result: "5ee2f4ae687ce539a071fd9d588fca10"
hash: "aa27143a50c3de19984dffae7aec91bfedbc490bf3b0801d07956494f57e7151"
---
seq: 115
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "f05bf061c9904e38337db7c37bf27eee"
hash: "987fa294e3b0f2c1f8ad2dbc5e0d00136b9a521df7cedc7b4d56c7fcbeda39a5"
---
seq: 116
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "5c36a69ff96830b9f50bbae26a75677d"
hash: "6d8ef50d3b085a9ba6e0e426b892306314479040676ad5890f9a0fc0ffe0ec3a"
---
seq: 117
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "b09184a6b4268072c2322d35a7be55e9"
hash: "56d035872512470c8f392d25810fa8c4c6db3deac3a056386032ad82e9c966e2"
---
seq: 118
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "7a330d160d596143cd407ec066ba75d1"
hash: "3608abdace37079c46bfe2541e0b9b5405fe36ae8320139181e24251e42a13e8"
---
seq: 119
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "fd3a852e89809956f677f3471248d700"
hash: "0266471e7bec285d085fa05fedf53b14aa70b4f0b0b7ea782b8d2c0876ebadfe"
---
seq: 120
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "9d2af3524180cb3b5de4f40265a94ca6"
hash: "f3ffa91554314cc84ea0b259243a8ac1c7db965725961cd9838639b6bdef55a7"
---
seq: 121
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "bcd7182dfc88030645d3d04e6e1f3bbf"
hash: "f295bbd0eeafc1fafe3f9b185aab43751481428a8f2b1b930cea4ba6fcd11da0"
---
seq: 122
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "6c45252256bc1ce4fb72338965a15093"
hash: "7a6ce20428eea71c73e145931aef578699284a3ad158499c1a3ae9c0aa1206a2"
---
seq: 123
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
result: "151559cdf3e04873111fa0270a263ee4"
hash: "220f1e2ea1d7e65a61d9fdba93aa8ef73d85c0f46c4447dfcef79a0fb6d8d0fe"
---
seq: 124
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "325bcf47c55f53e0016902ce85687851"
hash: "5087beff4c98181d2b835d706cf0c1878348091c8719161620a9707eab9fc70c"
---
seq: 125
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$5 + $2 + $1"
move: {"bills": [5, 2, 1]}
result: "4775873648651c0fd33a5cfe2260085f"
hash: "acd58c558afcbe9ac82b65c50de79a4795240549a9b00291f8701607c280915a"
---
seq: 126
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "ba9ef6eb92ebd31556ef4b0682103c10"
hash: "390bab93b4c4dee06cbdb336218bb50dd93b0adc1ccf69e17cc653728553d9ea"
---
seq: 127
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $1"
move: {"bills": [2, 2, 1]}
result: "8ae3b7707fe92ca7b78042cc2f686259"
hash: "048154e52e1b69c6e4c7631a7ae525645aa30409103d622b121407c737dd24d2"
---
seq: 128
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "969e44b1f96be46a7922d0391e4ae8d4"
hash: "b8602136d2de7182cd5cf087861bc7d136cbec3b02ae6cc7c0c1743ac4b122c3"
---
seq: 129
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Rusty Padlock on Esme Sweet Tooth"
move: {"item": "Sweet Tooth", "player": "Esme", "use": "Rusty Padlock"}
result: "1b1de0e8e76f188f105cbdb16a03f108"
hash: "f6bd233ee6ceef0da6d34fe97b69f13b8f302ee15395cbd97445c7033b685180"
---
seq: 130
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Trapdoor Lever"
move: {"item": null, "player": null, "use": "Trapdoor Lever"}
result: "b1d6a4455b41e4827dcb8cdcf78d0b07"
hash: "e6b9e4067eaacd9e58fa235c3df3684fad1c21becef03828f54b20c43a8e7bfd"
---
seq: 131
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "c3767b4d243c11c22382bd34511e7324"
hash: "c9e927ef8cd78a37fbf4e06ebb5aaa3ea01cb5e26f5549e40dd36aab777749a5"
---
seq: 132
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "095a1f3869dc8330b858ed4e7c7213b7"
hash: "61c4e237647f04a2851435057d3f9c3127bd72276c5172ca704a4744db3bd439"
---
seq: 133
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "ef4941fb0d8c628227698d355b7e8a6b"
hash: "54128e9ad907e840cbb5774a31868c9a3b56b6108421b4543e3172d48616ae2b"
---
seq: 134
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $2 + $1 + $1"
move: {"bills": [2, 2, 1, 1]}
result: "93cacbebb9b98ad8fe3da5f473b43eb7"
hash: "d0de14ac0e670d2fd2ef7ebb0eb854b7970e51fdfa4785324c607c3e63e4db77"
---
seq: 135
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Padded Envelope"
move: {"item": null, "player": null, "use": "Padded Envelope"}
result: "8216c88bf7d621c6ce133330ac9f8859"
hash: "4c5002272ac5d4eec2d26a6a23de9449b4e63e822130d13cc55106876141b5a4"
---
seq: 136
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "use Padded Envelope"
move: {"item": null, "player": null, "use": "Padded Envelope"}
result: "88facc7d770781942634da723f6e3993"
hash: "08654307f5ca11adf7bcd73661d127bb916663148f29e0e63d475ed9aa4ca7d5"
---
seq: 137
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
result: "1cb599f4eadc4174d39a37d0bc2cc2b4"
hash: "96297b1eb4fd9d2932708d069860d74693846c87ab226e3d173072fa4930b2be"
---
seq: 138
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "dc606a4a1dd7a51783c0c74cdc1fc26e"
hash: "56d1b59a34e77f07ef536c17679dfcbfdb3ac478177d8a1fedbd31a0e29b3a2c"
---
seq: 139
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "929a341b7b15f38d8cd8b7f564cbb7bb"
hash: "c46845aff7f581495d4072cef9e66f86553747c8e8c88d772d3e81d2ab14b499"
---
seq: 140
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
result: "9420059db473c3e9f6fb8a852c703f94"
hash: "cc1ec99a65ce1a169e652387dde988a34b515240396b58cce900743f8f658fb1"
---
seq: 141
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "dab9ddf6ec5e28b4ae3bc7be4f88e1d3"
hash: "a74e9240deb8f99790fd8d3bb06374a2b2d254f43ea3a290b78d442a8c20f849"
---
seq: 142
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
result: "ae2a8b4ca2bb14d344c74646d65d3396"
hash: "358889b2587b83b4b6b601eb0443604b3ec24a358ca8bbde5f3802d12ee8a400"
---
seq: 143
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$2 + $2 + $2 + $1"
move: {"bills": [2, 2, 2, 1]}
result: "1d9c6b3653be7ca9396b200fdffd6113"
hash: "d9842ed927294ede795279abbb56db1f1a5cc915ed3f44780a6eb7a5bd8f687e"
---
seq: 144
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "2abeee7558abc9e3a5c82a62a2ec8718"
hash: "2274779f456ad48030e57c461f3f0700a3ab8d3dd92e80278bb991a426893490"
---
seq: 145
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2 + $1 + $1 + $1"
move: {"bills": [2, 1, 1, 1]}
result: "b3ca254ce9aab51f823992fbbc6e7c7f"
hash: "3128763ec28e7d7f65eaecf68e7e863434302b308c8cf8a7b85a03cad17e9a0c"
---
seq: 146
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "4c2bc8cc64b1dc73eccb73033a922612"
hash: "a83ee22fb4604369df198d2408c436e56c1cd059786a912efd275c345a69bf15"
---
seq: 147
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"bills": []}
result: "3bc057306b68163069351a75fad8b023"
hash: "c4822893fa070928a9fcee54301345774040016f4e80ac675f653136826a4590"
---
seq: 148
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "70112753b00697456e67ef5909a9ef52"
hash: "42ae19349631e23a3551071755cadad0f82b3cbc9eee7763afc62efa6dfc8ba0"
---
seq: 149
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "9d8b30d3a3501288343f410e2abd4448"
hash: "ef970f17a0beda9adc16009fff3332bd3735d4c45396137ac1afff33be4bb542"
---
seq: 150
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$1"
move: {"bills": [1]}
result: "da5285d8677c2e56593eda0a4c9cbc11"
hash: "1e2f83a6be077fcd646a078786c0b1022efbb7db6780846e95bad3577450f04a"
---
seq: 151
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "14397b04ab448385e7b16578da90653c"
hash: "80471323c787e5c88171850da5a8e957570f2a746c0456e04dac6eea03bdc8c3"
---
seq: 152
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "1664c749dcd9ea3a49655360b192e332"
hash: "1cf4c457c6f6819cc48444a71a65fe40a86793fdfc519faf2ab8836f9a5452cd"
---
seq: 153
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "c4117c81183d687a4ac7ec6f0cc94bce"
hash: "8637a6b396d68ab0a731ca90fe4d1d4bac6811e9d74bcf96d9a62ce03730a427"
---
seq: 154
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "16d23d604e7a6e0a7cf881c40c55d714"
hash: "d7a2d3544b4f9288534c91a3f69cd1563defa388be2fba2fa193cbcaa76870f0"
---
seq: 155
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "4574ca03b8c11620f3770451bd90f4d3"
hash: "8c17646d4b5daa5a2facc0853681ed68d0f58fb912cf7ee29484505a4e97e2bf"
---
seq: 156
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "e57b1b155e122e39e4a732d7ae7e0baa"
hash: "7969aa07e9fd9fb235514f6db672d66fb419432259c194f623909da4288e1dff"
---
seq: 157
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
result: "d85a82adb55948e760f1570db46b8759"
hash: "f895701de2b7fce010fe8a3afac0924644674d3786893f23dcc56ffa34f6cc78"
---
seq: 158
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "$1"
move: {"bills": [1]}
result: "d1be5ca58353dfdf285748d04224ba97"
hash: "e04bf97c3f18c632041e1261cb16fcc86348ac8fed61c4bd3b3a8e9368df86cd"
---
seq: 159
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "04e65786d32ee727e1314b8a1594080e"
hash: "5ef6dde7f4f036c29bcf598e9f4ee329fffb4fc781ec8f2020704b7c526a3a7b"
---
seq: 160
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "resolved"
force: true
result: "4f675efa48d4749b6f64ba79fe1889f8"
hash: "77b56b87f7be85ebd697293297ee42fd909371d9d64a3579cab259792e0e87a5"
---
seq: 161
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2 + $1"
move: {"bills": [2, 1]}
result: "075063240d7deeb917a673d037c74c19"
hash: "b4e94e8d3206a6a7138b8c385195848e7518bcd5473070386f116f63e5ec79fa"
---
seq: 162
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1 + $1"
move: {"bills": [1, 1]}
result: "8fd69096758a34ed5e96f9497236939a"
hash: "70e22776b0fc5a50ce61e5ab004b6dc79d696d6fca4ed8244155bed623260694"
---
seq: 163
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "c0101036d3b3cbfb801e3ee27885ae2d"
hash: "a979d796788c31e52ddc5418de77b7b27c166b1f742294eb564b5217cc668351"
---
seq: 164
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"bills": []}
result: "65087535b450e1d2580aed84c84cea4c"
hash: "ca0bf8751fdb5ea3b4dd8cb6dfe9e5ab98e4c6ff8b77a5120085bca9225633d8"
---
seq: 165
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"bills": []}
result: "eab5ff31f2479ce49242849438430d1e"
hash: "38dd8831d8177b9741b71b0be7b5ca0fd727b9944fcaa38d808ef1f0189460e1"
---
seq: 166
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "pass"
move: {"bills": []}
result: "f69737eeb6c2429fa9caff21ee359d81"
hash: "92bf96dd9eeb9f433145becd0da1b38766d32642b6fdb58770a05d639bfe3f91"
---
seq: 167
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$2"
move: {"bills": [2]}
result: "397b0ccaf10b74d8b0a51c9b59d2075f"
hash: "ca70c2a62c0c6f54028ee9b632fe95fd50aded75c3b032073668c88e6f761c39"
---
seq: 168
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "62b318c8d8dd9bcd5debd795364bcd66"
hash: "746585ed1fc6966d44ad6027b01edc96692b39bc8feefc7be793ce4b2c34ebd9"
---
seq: 169
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Boris"
text: "$1"
move: {"bills": [1]}
result: "a2340b1bfc2693316e89ea8ca6d1f682"
hash: "98652bce5bc71e9cc7d19c37bd3ef7a87f99b0aad293cae08ea811debbc6653b"
---
seq: 170
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Ada"
text: "$2"
move: {"bills": [2]}
result: "e9471c5250812ff138597f3130f14ff9"
hash: "9f592dc2ca87254a4e83e2fe424193abf7fa51880f60fe70e7645323a1fe2cef"
---
seq: 171
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Esme"
text: "$2"
move: {"bills": [2]}
result: "b68001349cc209321ad2bf000850e033"
hash: "1e6424d03967ad81a744b7ec0bf58a5e5dceb17d4c39e6b1bdaf838105e1f021"
---
seq: 172
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Dmitri"
text: "$1"
move: {"bills": [1]}
result: "576a9e96f5f6be81bdb7df6861462cbe"
hash: "86ae7b2a831da221f306a44a950651c6bbbc9f0b5dd08f1df1af9814f9bf1718"
---
seq: 173
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T05:03:37Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"bills": []}
result: "aced71758ede4937ec3c3cf9dfd76201"
hash: "a2962c1f927c9e794c2ca98532239c2798197b7e29cc7da7b016e8e00114095c"
