# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_at": null, "deadline_hours": 48, "discord_channel": null, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 1, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-d90fa8f749-405a84febb"
stand_in: {"bank": {"Ada": "300", "Boris": "500", "Cleo": "0", "Dmitri": "0"}}
played_until: 8
withheld: "0709ccabb32ef64fc14bd9e2140a71efc3161316ea8a31db90ca7a452868b5a1"
hash: "71b58d3b3c130ab87dca24f3ebb9e9579e5b8576b5621ed6e26e50a39357e3e8"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bids": [{"amount": 5, "target": "Boris"}]}
withheld: "7690f32d391aa2526c40515e22590c7be01dfa572fc2342c71e4396e89adc01d"
hash: "f599afd9998945325e0d1054bcac619ad13a3a475b32432a54ce2c9dbdf19dc9"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bids": [{"amount": 5, "target": "Cleo"}]}
withheld: "9018e4170f98cfd4ea5749c5cbae979957e22e405793699488f7f81b46bc6202"
hash: "5c1146d2d31322cdd31ff6db78d11976709b35893cbdd5df30ddaa095656d5e8"
---
seq: 4
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
move: {"bids": [{"amount": 3, "target": "Ada"}]}
withheld: "228c3eb9e4509cadf490c24a319133f2bb20dca9ac4f7d2404be174be8edd9fa"
hash: "bd49f1f04250059f5502c152c921390a50527c10920e1c695f3744a40d7e369d"
---
seq: 5
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-5fe5f884c0-405a84febb"
withheld: "99105fab1c960c9ada6b87787143f2a74a0bf0dd333a8f5499f65d1890c1b62e"
hash: "cebcf7165b0562eab37ce746269755efbef12752e8b6941f16db1b2a7e7d399a"
---
seq: 6
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"buy": 300}
withheld: "fcf826a0b0b587b7997823cdc7dce50ba6a8918dd42d82abf083f5a4f55b56c7"
hash: "3517c44ebaf35cfc299ff30a74af21ce66778b4429c77f7cc60b288baafa943d"
---
seq: 7
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"buy": 500}
withheld: "7ef8c0e69b6823591905d8b7aee124f28a861c2329ba17eba91b868162ec5782"
hash: "81158674bffab7707e3a6fb30523413c17d4a2b6d65886b3b213ff19792503dc"
---
seq: 8
at: "2026-03-01T19:00:00Z"
event: "resolved"
round: 1
force: true
unproven: true
hash: "9e40c9d0e0af8b5b19c1f9b28bb5390bf55e118e26db18aaf159a6794afee2ad"
