# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T08:48:34Z"
event: "opened"
format: 1
game: "lowball"
rules: 1
source: "287e1f6c9338460a"
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"coins": 20, "deadline_hours": 24, "format": "plain", "proofs": true, "rounds": 5, "timezone": "UTC", "wording": {}}
secret: "7a67e940632634e3287093c16d03e67481392714c5900d732a055d1be24fff9f"
result: "bfcb03a207a0caa5dd6b09a112e70576"
hash: "d481c0c21024c50d2a4f3016e2c34bc69a5a253e16a9150a1d3b9a357bf1960b"
---
seq: 2
at: "2026-03-01T18:01:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "1"
move: {"amount": 1}
hash: "20ac078dab27ddc30236608220ee0e6aa9973b3273b3fe79b71936def168bb89"
---
seq: 3
at: "2026-03-01T18:02:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "2"
move: {"amount": 2}
hash: "6d206919371ac14666d6b56e015aaaaa681040234bb4e9cc4967fb4d46ca3c15"
---
seq: 4
at: "2026-03-01T18:03:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "4"
move: {"amount": 4}
hash: "017bb9e168535101f182433803fa58cda298546d5c3e79767f04c8f308ab26d0"
---
seq: 5
at: "2026-03-01T18:04:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "1"
move: {"amount": 1}
hash: "5b287408913c3c5e2d363044e76d42c0320a08888cba31fdbb8a040529d7607c"
---
seq: 6
at: "2026-03-01T18:05:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "46dfacdd097b62fc72ff065381da0bd5"
hash: "4d4a60d1fc60aa36e4e59e0991b9e4e26171adf44d3c376287058f284be33bef"
---
seq: 7
at: "2026-03-01T18:06:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "6"
move: {"amount": 6}
hash: "af8ddf1e728a5043591f42709809222a78cd8ca2eccfbd4bc35444f5bc6dd4e3"
---
seq: 8
at: "2026-03-01T18:07:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "4"
move: {"amount": 4}
hash: "bdc160c59386d22e5ee955e9762e08463e16eef0e6c60a76c31e7e442739e984"
---
seq: 9
at: "2026-03-01T18:08:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "1"
move: {"amount": 1}
hash: "37725ed1071d510a4b486216c3b302dde4de50e20231f605462cca46bc5fac9e"
---
seq: 10
at: "2026-03-01T18:09:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "1"
move: {"amount": 1}
hash: "d8f3eff06a719ac083cddacaf846e3bd121a711d30aa445ad0b17714133db8ea"
---
seq: 11
at: "2026-03-01T18:10:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "67c64742dc52921575f26b325f7a46e7"
hash: "fc3b56d5fea8e649a5dd9e0bc30ce75bacd61a2730dd8d4e19174a3f50242eef"
---
seq: 12
at: "2026-03-01T18:11:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "6"
move: {"amount": 6}
hash: "ed21d1de0658e2db2d6e09b271847a98844187430336919d2bca9fdb2c3adae8"
---
seq: 13
at: "2026-03-01T18:12:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "7"
move: {"amount": 7}
hash: "3cf745e3b570b33b7285e0f84ccb39d41a936b0dfb547c87685d55c0e82c243d"
---
seq: 14
at: "2026-03-01T18:13:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "5"
move: {"amount": 5}
hash: "ca72f066a95873677f3bcd55c465da47e07f4cb8ec4e633c29e142b62961ead2"
---
seq: 15
at: "2026-03-01T18:14:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "2"
move: {"amount": 2}
hash: "416b9e0cd97e4fa3f655818d32c1acbb30cb137f3957e2f5efcc54efad9ede76"
---
seq: 16
at: "2026-03-01T18:15:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "aa6da53bf3a5aee3b2d2255d132d2a15"
hash: "ae8f29a004a517aa66287b04a1b1d0df31eaa8f830ebace9ff808e7f379d16d9"
---
seq: 17
at: "2026-03-01T18:16:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "3"
move: {"amount": 3}
hash: "07647c5375c20246c13ea9bf8ddc694b34dd5dad162072034a45ff5630d95a5f"
---
seq: 18
at: "2026-03-01T18:17:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "6"
move: {"amount": 6}
hash: "d2cd714f0b0e9ab27562d14d9aa4b5e43a84a9c760afcbd2541db79e71c4c469"
---
seq: 19
at: "2026-03-01T18:18:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "6"
move: {"amount": 6}
hash: "37a6967d75d53227ac5f6065fff4f96d3012b8cb3a3f57b52c1b83f93c5e9f71"
---
seq: 20
at: "2026-03-01T18:19:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "0"
move: {"amount": 0}
hash: "640cbda0fa76513837387d733458e1cb357fef6ed54b809e8e7a1485fe35212c"
---
seq: 21
at: "2026-03-01T18:20:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "3541b3e710d14f533778e93e850d8b98"
hash: "788ecd2c41a792a852e489bc8a100371018208887b06681037f70e7dede0171c"
---
seq: 22
at: "2026-03-01T18:21:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Ada"
text: "3"
move: {"amount": 3}
hash: "b294fe597111fb4f0702b3da856a1ac011eb57d23de684f3e2295abb2d2df11b"
---
seq: 23
at: "2026-03-01T18:22:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Boris"
text: "4"
move: {"amount": 4}
hash: "a721992642b2bf700927b7636c414708284c922344e121646be68449bbc7b46b"
---
seq: 24
at: "2026-03-01T18:23:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Cleo"
text: "4"
move: {"amount": 4}
hash: "96a43d41bbf2ab92c9ae78da55049c83d67e6aedac11119cfa96600cd2fb64f1"
---
seq: 25
at: "2026-03-01T18:24:00Z"
logged: "2026-12-25T08:48:34Z"
event: "submitted"
player: "Dmitri"
text: "7"
move: {"amount": 7}
hash: "ae9f9fd6bb8b6c192be02c27311979c3c2c6b1db4159d9cbab2fbeef759e4869"
---
seq: 26
at: "2026-03-01T18:25:00Z"
logged: "2026-12-25T08:48:34Z"
event: "resolved"
result: "0e4264dfee956d0b1bf42741bc153b60"
hash: "7ee6186ef9d908f295305d9e7b48b54444980ccb6e06f3503c0fde21fc7f431d"
