# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-02T05:00:00Z"
logged: "2026-12-29T11:17:37Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 2, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "f089ee5350bc271c142030f9c600cf66a5c0f6eb1d8c999161c21b2d5237e82b"
pin: "4af77c65db-4f4431e2ad-405a84febb"
hash: "5a3c771d0d4bbbc0901826c7ed227feccd6a831f35e638620e143fa8014a7db5"
---
seq: 2
at: "2026-03-02T05:05:00Z"
logged: "2026-12-29T11:17:38Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Boris 2m"
move: {"bids": [{"amount": 2, "target": "Boris"}]}
hash: "e5ee7d266e1af57d67661c1e881ac89ecddb867ccd821b5a013ae6e89fdf9fd6"
---
seq: 3
at: "2026-03-02T05:10:00Z"
logged: "2026-12-29T11:17:39Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Boris 9m"
move: {"bids": [{"amount": 9, "target": "Boris"}]}
formerly: ["4b397e79b388d463f2bf42396a962f7e2386b64160b805f9ecfc53e78bbc2729"]
hash: "0f361b5bd9fff8d466480e907993fc21df7e466995c612f790c674e4fe01d397"
---
seq: 4
at: "2026-03-02T05:10:00Z"
logged: "2026-12-29T11:17:42Z"
event: "lost"
round: 1
hash: "6bfad92b387e2be7528d8d3ed08a17061d763da9fb2a336988bde56925476807"
---
seq: 5
at: "2026-03-02T05:20:00Z"
logged: "2026-12-29T11:17:40Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-13b564791a-405a84febb"
formerly: ["45effa96c18237db44c60915bb4cb983da5efef16b9ce97b9dd8c752495feaef"]
hash: "b35a3127fdfe8e33cad2cd66439767c5fc95bd9b84c68a6660e6b1c5e4f20e62"
---
seq: 6
at: "2026-03-02T05:25:00Z"
logged: "2026-12-29T11:17:41Z"
event: "sent"
round: 2
entry: 1
message: "eeac5f30bffc048c29ec"
digest: "9f5219873b3d0d720d0ca16a7d7403a7"
formerly: ["b4721a200b92dd2c39acfa72277a15404f186940cab9c54ea2c25c516fed20b0"]
hash: "f213b232fd58498e426e0f0d767a7f79c3b679405b6586473f54ed99134b4670"
---
seq: 7
at: "2026-03-02T05:25:00Z"
logged: "2026-12-29T11:17:41Z"
event: "sent"
round: 2
entry: 1
to: "Ada"
seat: "Ada"
message: "eeac5f30bffcb2b68b72"
digest: "aaa176ac9a747ca1393fbca2667a11fb"
formerly: ["4bb993cdcfdece0283c636cf928ae4a2abce51eae3be6bde55eb251cf9fbce24"]
hash: "35bb09e3f8d4f7e19838d9a5c2e4ee5f64f8708d98996804d7b77a73cc7ad61b"
---
seq: 8
at: "2026-03-02T05:30:00Z"
logged: "2026-12-29T11:17:41Z"
event: "submitted"
round: 2
player: "Boris"
seat: "Boris"
text: "Ada 1m"
move: {"bids": [{"amount": 1, "target": "Ada"}]}
formerly: ["a9955cccb20507e871782fc82b20d201714f68bd3e750ee7069db6a36602d2c5"]
hash: "e17639f7d30e1b1058d00c0ccf247c96c7238f330e8badcc24234c86df00ad82"
---
seq: 9
at: "2026-12-29T11:17:42Z"
logged: "2026-12-29T11:17:42Z"
event: "noted"
round: 2
salt: "f5e77ddba9e4c1f1b1e428da04a2b130"
text: "Recovered from human-auction-recovered.yaml.\nCheck: entry 2 does not match its hash. It is kept as 2, which reads as Ada: Boris 2m.\nLost: entry 4, as it is missing. Amend entry 4 of human-auction-recovered.yaml with what was sent.\nCheck: entry 5 now gives other results than the players were told. The messages of entry 5 can be shown again."
hash: "015ec0abd716abdd384efb21988ceb7fa8cbfecb9f5ea615e5c59a27cb295e65"
---
seq: 10
at: "2026-12-29T11:17:43Z"
logged: "2026-12-29T11:17:43Z"
event: "amended"
round: 2
reason: "From the PM."
tells: ["Dmitri", "Ada"]
entry: 4
text: "Ada 3m"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
player: "Dmitri"
seat: "Dmitri"
pin: "557d263ba9-828932579e-6f37b13c6b"
hash: "eb1d23b2a26f51c6d882546cbbec1f573edc1cbc61515262c5031ddf6b64b636"
---
seq: 11
at: "2026-03-02T05:35:00Z"
logged: "2026-12-29T11:17:44Z"
event: "resolved"
round: 2
force: true
pin: "6c12aa30e1-f295c386d2-405a84febb"
hash: "12a86acb4137d5291a6c94168241d81026206c8de6688f7c82e096aa6f7ca6dc"
---
seq: 12
at: "2026-03-02T05:40:00Z"
logged: "2026-12-29T11:17:44Z"
event: "resolved"
round: 2
force: true
pin: "70a0519751-fc9b0e112e-405a84febb"
hash: "eb13caf1d870f9e3d8dfce8737fa8a53d7f23c1c2e644a766b57e2966979c957"
