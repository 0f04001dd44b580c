# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "numfield"
rules: 1
players: ["Ada", "Boris", "Cleo"]
settings: {"bonus": 1, "count_self": true, "deadline_at": null, "deadline_hours": 24, "discord_channel": null, "format": "plain", "limit": 100, "proofs": true, "rounds": null, "stall_rounds": 10, "start": 200, "timezone": "UTC", "wording": {}}
secret: "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
pin: "4af77c65db-9e1a74727f-055539df4a"
private: []
salt: "31248a7acc2fedd3ec9b225717226dcd"
hash: "70ab9fa15adb3b77905990823b3a5440e65a0cf8b479df90bf54629214687b26"
---
seq: 2
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bet 5"
move: {"bet": 5}
private: ["text"]
salt: "0937539c9111809e9244cd7719a30c40"
hash: "28f7e09e6e06f0bb0dc0d665c190b0eb34105255d49881e9636d876fa43ab7e4"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-5373d050cd-055539df4a"
private: []
salt: "ad4c623e05ea7b1cb761ba0f2538fdb1"
hash: "8ffce829a16afb1b469c8e5d6cdc79daa87029b9a78a87be94b82fd6bc05cd22"
---
seq: 4
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "amended"
round: 2
reason: "Misread."
corrects: []
entry: 2
text: "bet 7"
move: {"bet": 7}
player: "Ada"
seat: "Ada"
pin: "557d263ba9-11465396c8-aaaf6a683f"
private: ["corrects", "reason", "text"]
salt: "f4a531705cd652ac3c27a9ecb778b4f9"
hash: "fd6efb60980e9e216b5413f3382a3ce893c5b1aa02f8f685264ae1fa72979542"
---
seq: 5
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 1
message: "344667d2d6f15bfa8abf"
digest: "05a0c9f6403437bf9e0e9c5d4d4d234e"
formerly: ["5d13dc4d8b5726ec0cf260bb5cd9ff534e25431f80e4034a363f3ad9ab47d680"]
private: ["digest", "entry", "message"]
salt: "bdb48d17f2a05efee718315df923b781"
hash: "43762c8ebafb4f1958c08343c5839d2338de5fb780915b04972317f8083b6732"
---
seq: 6
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
was: "sent"
formerly: ["cc863bacaa38a49c7eaa46c879328c657cd49082383f2fce1b0b1a776dbdb6e0"]
private: ["copy", "was"]
salt: "cd05b97ac96f13b86c90e7b7969a117b"
hash: "bcffab9a832da55b5010e44ecc432211c227a0edd0fad7c8bffc162dc7694c27"
---
seq: 7
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 3
message: "720a982e58dac81b62cf"
digest: "bbb7602b478be23a27a2b2b1cb5ec5d7"
stale: true
formerly: ["36361d484d2134f74d40f9ac41505d36efbb7d0656c775b3ab4efab5e9f2fddc"]
private: ["digest", "entry", "message", "stale"]
salt: "5124a5b9f2cf413d34b8a993606ce49e"
hash: "6046ca2568664c79acc8e730b2568256f59b4b9a1ef2f4e8591ac90553745c06"
---
seq: 8
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
same: {"d4dfbabffe944fb24a4c8688773aaa52361c46e3d50f6c18a4a6e53792510705": 3}
private: ["copy"]
salt: "a50471503f76109708e3a4b16fac2c6b"
hash: "d2b610b0fd86f013a02fc715e99024772de3942232252a291cd4d192f15377bf"
