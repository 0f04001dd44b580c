# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "opened"
round: 0
format: 2
game: "contraband"
rules: 1
file: "title: Contraband\nsummary: Smuggle money past a rival from the other team, and guess what they carry.\ncredit: After a published match of this name; the gaps are filled by us.\ndeadline_hours: 24\nplayers: [4, 6, 8, 10, 12, 14]\nrounds: 7\nteams: side\ncolumns:\n  side: {seen: public}\n  swiss: {start: 100m, seen: private}\n  vault: {start: 300m, seen: private}\nsetup:\n  - deal: {side: [North, South]}\n    rule: You are drawn into two equal teams, North and South.\n  - public:\n      size: COUNT(players.seat) / 2\n      desk: SUM(AND(players.side = side, players.seat <= seat))\n    rule: Each member of a team gets a numbered desk.\n  - post: \"Teams: {side}\"\nround:\n  - public:\n      booth: MOD(desk + IF(side = \"North\", round - 1, 0), size)\n      rival: WHO(AND(players.booth = booth, players.side <> side))\n    rule: You face a rival from the other team. North moves along one desk each round.\n  - ask: You face {rival}. How much do you smuggle?\n    for:\n      case: {choice: [0, 50m, 75m, 100m], default: 0}\n    require:\n      case <= vault: Your vault holds only {vault}.\n  - set:\n      vault: vault - case\n    rule: Your case leaves your vault, whether or not it gets through.\n  - ask: Inspect {rival}. Name a sum, or pass.\n    for:\n      call: {choice: [0, 50m, 75m, 100m], default: 0}\n  - public:\n      caught: AND(case > 0, rival.call >= case)\n    rule: You are caught if your case holds money and your rival calls at least that much.\n  - private:\n      kept: IF(caught, 0, case + rival.call / 2)\n      seized: IF(rival.caught, rival.case, -call / 2)\n    rule: If you are caught, your rival seizes your case. If not, you keep it, and your rival\n      pays you half of what they called.\n  - set:\n      swiss: swiss + kept + seized\n    rule: All of this goes into, or comes out of, your Swiss account.\n  - team:\n      total: SUMIF(players.side, side, players.swiss)\n    rule: Your team is told the total of its Swiss accounts.\n  - post: \"Caught: {WHO(players.caught)|nobody}.\"\n  - tell: Your Swiss account has {swiss}. Your team has {total}.\nfinish:\n  - public:\n      final: total\n    rule: That total is your team's score.\n  - post: \"Final scores: {final}\"\n  - win: final = MAX(players.final)\n    rule: The team with more wins. If they are level, both do."
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-0588d70a1d-405a84febb"
hash: "717ba7927b096090d2791680930e3bb40382370df0a1ef5c57ffa64d9aca6a8c"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "case: 0"
move: {"case": 0}
hash: "d40e72622c8d5d057460922a17135e5e0098e0d4496e4032fe43376252ef44d7"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "case: 0"
move: {"case": 0}
hash: "88f369e557f8f7cc824fe9e006062eb55d37619c30418d2dbedaeec6f2430a99"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "case: 75m"
move: {"case": 75000000}
hash: "e0b8f2c453e8b8a410078e9489f460ec3e7d5c495edcc8bd9e8f07ad49e362a0"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "case: 0"
move: {"case": 0}
hash: "cabf373f788172598d11dd7977c76624480f250f9ce16ac2ce5c6bcb8766a1d0"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-d9d42b49ba-405a84febb"
hash: "2d197a3b9e98fc7addfee2ea88f02a1f7290f6361f993a094df3df2332b421a4"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "call: 0"
move: {"call": 0}
hash: "8fa06708ecf506d34ebe29dc50baa0204572f9a542ce4c4692991e8f051d4b54"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "call: 75m"
move: {"call": 75000000}
hash: "d5d9c917f32718048969e449b0496c00ddeea483af6e014e68384fb214ec9a4b"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "call: 50m"
move: {"call": 50000000}
hash: "de2c9ae38bfff8e2dc5bf68e86a3fd4ebd7bfc282aceec978ee6eb5e540621d8"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "call: 75m"
move: {"call": 75000000}
hash: "0602f9e61ed8fb8942f15119af0135c55736537eb1b3ec450c5ab468a027194d"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-74f9a9bfdb-405a84febb"
hash: "fb203a38f549c09dfae22a29a328f2f7a51d4dcb5d53668efbbaa8506c111c71"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "case: 75m"
move: {"case": 75000000}
hash: "f9ec955c2df0b3baf774038628b7f10e7d920e7fb98162942cfc707b9b9e2694"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "case: 75m"
move: {"case": 75000000}
hash: "f70d071f3fbabb13c5c0714b22a91049803bfc1455d1d22ba9ba376c2a096fef"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "case: 0"
move: {"case": 0}
hash: "f5f64b19a2461e8cbcbf682eae9af5806551afe3b5c152ea617f2beaea6a1be8"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "case: 75m"
move: {"case": 75000000}
hash: "c4cf6936ca5c68b9a4c0a8b3cf76443a2661e028ac4ce292d0dd185a003cc971"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 2
force: true
pin: "6c12aa30e1-3ed9c9f0e0-405a84febb"
hash: "436dc58e7982be170cd63492481cdf8762360565073c8a1d289a7965966965e7"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "call: 75m"
move: {"call": 75000000}
hash: "63203c09e7264d1d341122abaca42302dbeaec99d89694c6538a4e51f9f8d10d"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Dmitri"
seat: "Dmitri"
text: "call: 75m"
move: {"call": 75000000}
hash: "1f51b5b53e29bbc5a3b04e377649a1c459442f3bbb2edbc4a8d4520566be80bf"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "call: 75m"
move: {"call": 75000000}
hash: "c5c607871560eb30ca51f2d00e2ecaab007d65a7c7ac9f4b29f89e60cd2c4977"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "call: 0"
move: {"call": 0}
hash: "3cfa734996a29c5322c23e94581837d46d86defe8fe464fd8b7fa6ef8f25b9d0"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-ee94aac8f0-405a84febb"
hash: "81ccf20638ace991fa9cf35b383e6f12d3373bada6dae83f31d3bdc52479a8d7"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "case: 0"
move: {"case": 0}
hash: "e2c6cae6c19c6f8483ac732fe5de353d25a67cf94eb2c4e48cdd676f2611b515"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "case: 0"
move: {"case": 0}
hash: "2e121df5bd00ad44b7dae9f778868481e2195fe98792d305434b62bddeaa34c4"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "case: 100m"
move: {"case": 100000000}
hash: "0825b05da7323ae675d76341e26a904ecafad09444eb0592f8509db64fb8f27a"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "case: 75m"
move: {"case": 75000000}
hash: "962f072c116c85311cf48dbf728619cc3570aa5604355be022b47c02b6ff08e0"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "560c3408b7-95dc0a1289-405a84febb"
hash: "e205a528018d2c4d4b77657d4d90f2275e64101d6a77df2df4ed9832a372cc38"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "call: 75m"
move: {"call": 75000000}
hash: "cb4aa297172e4ae5ed1db953affde57988df08e7d14bf27b2f12b1bf34881f69"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "call: 50m"
move: {"call": 50000000}
hash: "b403038eb3e3554a5a40e6f0febaabb587fc6685893b7e7ace9f6e6b4d90e92a"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "call: 75m"
move: {"call": 75000000}
hash: "969b26b8e89b09763915c1973fbf36eb1fb8df6e956385ba8c9e49a72d6a9fbc"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "call: 100m"
move: {"call": 100000000}
hash: "14c8d7f85bd7dc9d7d9d39187602903ea97a7bdc4f21f28efb122533cd44036d"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T10:32:25Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-219ef824c2-405a84febb"
hash: "2283be2cd477e4cc2440df5ea7d04a86db2d8f9cb8a69c177ee9763229fa7880"
