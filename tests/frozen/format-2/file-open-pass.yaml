# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "opened"
round: 0
format: 2
game: "open-pass"
rules: 1
file: "title: Open, Pass\nsummary: Choose up to two packs. A pack opens only if an odd number of players chose it.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: 3 to 12\nrounds: 5\ncolumns:\n  points: {start: 0, seen: private}\ntables:\n  shelf:\n    rows: |\n      pack, worth\n      A, 8\n      B, 5\n      C, 3\n      D, 2\n      E, 1\n    columns:\n      worth: {seen: public}\nround:\n  - ask: Choose up to two packs, or pass.\n    for:\n      packs: {choice: shelf, pick: 0 to 2}\n    rule: All five packs are on the shelf every round. Ranking your two makes no difference.\n  - public:\n      opened: MOD(SUM(players.packs = row), 2) = 1\n    rule: A pack opens if an odd number of players chose it. Who chose it is not posted.\n  - private:\n      gain: SUM(IF(AND(shelf.opened, shelf.row = packs), shelf.worth, 0))\n    rule: You gain the full worth of each opened pack that you chose.\n  - set:\n      points: points + gain\n    rule: Your gains add up from round to round.\n  - post: \"Opened: {WHICH(shelf.opened)|nothing}.\"\n  - tell: You gained {gain}.\nfinish:\n  - public:\n      final: points\n    rule: The scores are revealed.\n  - post: \"Final scores: {final}.\"\n  - win: PLACE(final) = 1\n    rule: The most points wins. A tie is shared."
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-5d98b61f68-d8cd816a72"
hash: "58f848d5730d1b9968a52907eba83c58b5c2e5b0e853d56ce47a6611d83e8742"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"packs": []}
hash: "944ec0ffbcc06d936d206a1cc9961bbbb952b359b19443c26e7b5b61360e5ba1"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"packs": []}
hash: "8c4c7af8596da72641ba5c3e98ed322ee79aeb2a31856318fd23b9b83a124152"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "packs: A, C"
move: {"packs": ["A", "C"]}
hash: "e00c96743adb6c0b106d613b592f30f1ce9efbadd9cf6cd1166f0cf8655925c9"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-46648fb986-d8cd816a72"
hash: "a59bb587735746e5b17e7db4bfc0240e68d1f64801f8e895fc534d8a6b514ec9"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Esme"
seat: "Esme"
text: "pass"
move: {"packs": []}
hash: "33241b1120b31779e9a3bb85b64b5f3887575dae1a89a8d76784c47cbc125bfc"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "packs: B, C"
move: {"packs": ["B", "C"]}
hash: "685c6a534b73c7c3eaaaa604645049691b7980759bf42e47cdb37c612ab94d83"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"packs": []}
hash: "f37da5ab46f742fae2d861f2f02869f865ca0207e4c026db946f967923c428a9"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "packs: C, D"
move: {"packs": ["C", "D"]}
hash: "12e0169ee83525058a52e0255a388fe70c41465d0cf692fb17f572264dba340a"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-8071c0ae70-d8cd816a72"
hash: "96130a621dd1a814739bd91a45500b052b848d002087314780126fc3cbd9bf44"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "packs: D"
move: {"packs": ["D"]}
hash: "14b5fd7447653f4183e885de279fe54ef7616aab05f89773ab108c8a968add2a"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "packs: D"
move: {"packs": ["D"]}
hash: "c6a441a33616048c59d4437bc4bf40c2a5271ae01a52f9ef0d11e134edf4c49c"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "packs: E"
move: {"packs": ["E"]}
hash: "6dda2595586d3a838e71a2801b771b88d24ae1efb03f19e55f52c56e33d55177"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "packs: B"
move: {"packs": ["B"]}
hash: "c12741e3be5d9166c69bd35d19dc28e3226c5afd8fa2e2f6b03102e52d64fd14"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "packs: E, C"
move: {"packs": ["E", "C"]}
hash: "9120961131b60fa1edce1bca1774efb20cd475fbfe929a412bac84660c964bc5"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-91aebeaf52-d8cd816a72"
hash: "a08b72053af37f9695e6b4eb1f4fc2430fe273b1645c3c55e73080e756dc66c5"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"packs": []}
hash: "958ce8828f6ea1e82c7b3e5a5caeb4c219e1be17e27beb5d164daf64216be37b"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "packs: E, A"
move: {"packs": ["E", "A"]}
hash: "e57bc81d4cbc95d31bf8d02192bf918c62ff104f2160a9887d32deeabe755283"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"packs": []}
hash: "8e201e79f13145d26ba451e5507774b8ca42fa5078eba39a369d6e9631ff2d19"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "submitted"
round: 4
player: "Boris"
seat: "Boris"
text: "pass"
move: {"packs": []}
hash: "0f3023ff922a9f73f2e26ccf16daac9ef1c4470d3131cfcfcb84d1f437fbc5c3"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-91aebeaf52-d8cd816a72"
hash: "00140261df448fa9f240d6d0d2d974b8c51978552ddc0a16fd6079e88ad94051"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:26Z"
event: "resolved"
round: 5
force: true
pin: "3ddc6edc06-91aebeaf52-d8cd816a72"
hash: "76859203e3dae96835db774198f1a26653c037d9f181e4d2532ead5c2841b6f5"
