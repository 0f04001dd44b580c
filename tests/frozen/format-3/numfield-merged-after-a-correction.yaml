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
salt: "45d776fb2591ad0959f73edef9376ea5"
hash: "8b554db7990be30a7c29cfa8d8521d66d60d5d2a0a2f58ae2de8a208a4d93833"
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
salt: "81d08c3a36a41d522f29ea4b64b8542b"
hash: "ecdb18a9431bb7388755b6b73efc3dc9f3386f4079a5c953ad0362bd163d7847"
---
seq: 3
at: "2026-03-01T19:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-5373d050cd-055539df4a"
private: []
salt: "25d4e917e5edf7c89707d43b023c52de"
hash: "cd7d1240206482745cbb983ec25a11842c654d4b0098bf27bd29b4a44c621905"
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
salt: "244dece3f2f134479b27561494c083b0"
hash: "b26418b1f5b0bded15d78168ab6d1d49300a84bbaae36fe1bbea26aed56e1204"
---
seq: 5
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 1
message: "188e7febb93cb40d1807"
digest: "18d16d455c49969f8ffbba1ac260030c"
formerly: ["12738a0618c1b5ccbf57b15b527fd3dde4bafaaa89bd290f178ea4f207f47ff9"]
private: ["digest", "entry", "message"]
salt: "ba857ed0f92ee929d10b53a9f48534a0"
hash: "441cc5f814d066c912d0c73a45130732de140e3b4afbe44343132a1c8ffb61b8"
---
seq: 6
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
was: "sent"
formerly: ["c7c7932495de1e3e43e2a2a8496666e02ba5ea51ae60e77b960d7ea43750dafa"]
private: ["copy", "was"]
salt: "94c1b549e0949bce48accc80e6ff0bec"
hash: "f9b50de301867ab2c0c8f1afe17e2702e2b4edf3024e03600ad467bfbf853776"
---
seq: 7
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "sent"
round: 2
entry: 3
message: "fdd8141d550d97624a54"
digest: "942978a24f791e2c7d7ce40818810a45"
stale: true
formerly: ["bacda2ece28d9a0014030ceac28805a92eaccda3709888d3ff6f1d9720a175ae"]
private: ["digest", "entry", "message", "stale"]
salt: "4f2444d2e0d74eed85abdd81c294381d"
hash: "4e20b05e8a60915c204c30d8599bf793099ec74bf5259aba3ff4eb74e63ccce8"
---
seq: 8
at: "2026-03-02T13:30:00Z"
logged: "2026-03-02T13:30:00Z"
event: "merged"
round: 2
copy: "copy.yaml"
same: {"ea9e62c974d1d01ae1d37e4ed8c8aa1c63fb33792d6f8d5de5128544f37ebe56": 3}
private: ["copy"]
salt: "e345192a243984f3fd7a3bb51093a0dd"
hash: "180742e4f9b7ae314fb36d50433db7e0735b285eebcd052db257db9e7af0e3ab"
