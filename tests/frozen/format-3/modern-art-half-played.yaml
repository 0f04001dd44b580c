# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "opened"
round: 0
format: 3
game: "modern-art"
rules: 2
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_at": null, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "discord_channel": null, "early_buy": false, "forced_moves": false, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce"
pin: "4af77c65db-38d8446184-405a84febb"
private: []
salt: "aea0de8fb9c86618f5d6d64d7e7d29f1"
hash: "e059cbd7433b60266ff74ae2d56157b98f73477f440ce4a8e521d0e3110f5577"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "play f"
move: {"play": ["f"]}
pin: "4af77c65db-f101c7a880-e1f5a5b64f"
private: ["text"]
salt: "1ccf90a16b9cb0fb584c5cc8f21c4059"
hash: "f86d9dc24bb0c55998b0cb322e73afc22a46172c394016408d53dffa8bfc6eb7"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-853c34857a-055539df4a"
private: []
salt: "350990c9f265d3c4b0bd5d63b0435ef1"
hash: "3a9c8240998d08fbd033aabf76d2b50806b525079d4a0652529adea4e230f643"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "play c"
move: {"play": ["c"]}
pin: "4af77c65db-c0c841abd6-af3e9cc6ce"
private: ["text"]
salt: "1e73a14aa9259abcf09d8d3656b8a845"
hash: "f966f00a1653900e9b003120b6464492461fc65b78a89faed18d2cbcf4dbb6dc"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 30"
move: {"bid": 30}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "b602cea1b69ff7a20014fb8ea866f239"
hash: "f157ebbba6c3d0fe344c179fbfbe2a1ad04056ccfa3151ddddfbc7410909bf02"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "300457986a7168ccd152be57bb3a4cc8"
hash: "3f095bac32dba79b0a4078cdf889958c76a583cf747fe8a2e0149509f83f511e"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c0c841abd6-055539df4a"
private: ["text"]
salt: "40cb87bbc627aa32766af45b49c70032"
hash: "a7d5b918399891f991c99c6148e6e0a8bd61462ee4fb3bd0558083b004b9aee9"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-c65c053243-657a4df3cc"
private: ["text"]
salt: "9015bca1e6d45674211a7671780c3125"
hash: "c4fe4d3db5394243b971364f1a61187bb8f5d570b231bebfe72717d96ee22984"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "play i"
move: {"play": ["i"]}
pin: "4af77c65db-b549320d09-72c55fbb45"
private: ["text"]
salt: "a202e87062a1cd39ea209a38f810bb6a"
hash: "51057674cfe492ebd4ba545e06601473bd198f63fb1abbff36812b713fa7de08"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "0d7c9bed419ed0a1705af254662ebe3e"
hash: "58e360caedb53974c2915a954ef3e85ebdeb04b98c8b6c6fe00dc82f7e766cf8"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "max 4"
move: {"max": 4}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "11b3443f9ba329820d24aa8b2d40f2dd"
hash: "d487bc95db5bbb437eef18142cf802311964f206568b3ba43c010a7b9c3c8cd3"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "e76a080af72aaeb73b8715d2cda424d2"
hash: "f36d4e03a795e0dbaa1e4c713718c72ed20b67a6a3d8eff0f01ac33af7b8a45c"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 7"
move: {"bid": 7}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "5f9771b1d575f77e7be14f92b7deb5ce"
hash: "c6f44d09d197a71d432acf31e36a72989a23db2df2e808751f17298d7f1ae29c"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "74ac714c77b9930ee493fd92475bfc9a"
hash: "5ff198f7b9c97c8cf10134df68d5ff2074e8e535fea9cc8a82e19807b4845af9"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "7ce40d48a4573d2a325870bab4e720c6"
hash: "03d9e740cff5ac1141b50e0ec80e77bd3e56f48856e3669e90d8f4285c3e7536"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "8fe6de33e5970f6025410effa254671f"
hash: "00773182c47f20c4caffb9aa6a51066c665de95661592a7ed917ccc4e846178e"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "33f84ecb7420f9338672ee8c76623476"
hash: "b213c6abdf81e5d0275e5a2fe9b7cb9718d6b5fd4c000bdb5574e478ece8e1a1"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "dad9f4a29d74523ad0d4f75a6cae5455"
hash: "54812d2e4ed9644c1b27311447db3f23f6717b03ba216d947fb9d877c3fb4462"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "7fd683bbf0482dd1a667682d89dc09e6"
hash: "812640b78599a46843ea87e4430d82a0dc480e94c0024a7a6fb9e1c838e82e42"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "8d84cc7a1a7a43c3e193c4a68cbd574e"
hash: "6e6db0dd6fee85fd45a65435f6f1579bb2b1e7372f3cef32c6a5fe60701948ea"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "59e90182022ce1765bc88f4397530b8a"
hash: "95b2c82bbe56e55e31787de4b8816f89692261c22d84ef63fb06dc54c5e2b0d5"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b549320d09-055539df4a"
private: ["text"]
salt: "a2a0d8b205010296674d4fd83819428d"
hash: "0c40aea4185d6b25d69c2047f733f3bdf3f198cba74d231bb1f294729b5817f2"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "resolved"
round: 1
force: true
pin: "4af77c65db-bc9b675c31-c86fa581b0"
private: []
salt: "1732026f775c9438c60f3c47ff48350a"
hash: "595efd7c07d05ea4c941880d58f84299e7b0e5cdf30016ba3a4680ba990e1f0b"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "play c"
move: {"play": ["c"]}
pin: "4af77c65db-b257d715a6-e60889b1d1"
private: ["text"]
salt: "8b447a43100dbad7be2d9acf3aec4bc8"
hash: "6bb53cae1b2cdb863b63575f5bd13456dd1305cbfcfab1020a9dba92e9bcadef"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "2ca7eaa170bfe77f27b0e289682d509d"
hash: "47f28125d23c22e4012c44060c8016cd89e25f367bf29c6e98b8d2c035afd967"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "f56ca4269d51b5c5fa1c64a3a3337a70"
hash: "727d053005f5d438db0462f4d9b92eae1002e8249547d95bf47496ec1e9f4d8a"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 11"
move: {"bid": 11}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "de33f40583adf83ce63be6548896ae70"
hash: "91ea59533ee4987bd1411848333328adb73adf923928ea559de36c70b4cf9375"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "8fcc8d0649d9eb4cfa6ba2def0093ca8"
hash: "44d82253397a35b52145cce8e6c2637276cd7b5cdfae2a86d252f6e5646103ea"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "efdc2004921fbd3e0722a8dd20cce8ff"
hash: "0758cbebe0d34be4fe5358928403471b0598502361bd1a2f135507bf676d2374"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "e522444442c41f1b861b9b4cb0ce3148"
hash: "c28fb8085fd96c554317e72660be05912a2f804eceb29c011e54ad6887904637"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "8e4916be8b75b8d5a7f7c1017938188a"
hash: "797f34f132b1a482904d76083a41d213094e4f5de4dcd5599472278828c791e5"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "c486f70578ece30483c0a32becad4dec"
hash: "b50a3bfd300a653154f40111b553c832f92d441c8464ecad2167175d537f79ed"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "bid 12"
move: {"bid": 12}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "c819194528b95d6099ae511eacd2c270"
hash: "52c523018a21a504512deae124d133b887fb046a1b6e2e0aba3403470f2af37e"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "ce3eae0b31287f729fcfedf1186d6c35"
hash: "17f225ce378f09f5b77ad9afa8e18c2a1c1aa652236d1f5bf453ef09722bfd62"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "cfdee5ec9cd68dbd008479274bc886b7"
hash: "47d838c64d3c9a0eed78877cdd68f958494a62bfef0b42973584c46cecaef491"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "e469e66b07f0f9be4d799e35bcc6c90d"
hash: "f8313ffbbe82376d030338aa4c8f93102b735b287195da24db3c133a8bb9e407"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "d120c10d78e63ef149687b5850db5e5a"
hash: "d879198f14cd312b440d6271a5f2e254409958519da0ba7091bfaa01dd7ab69f"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "bid 21"
move: {"bid": 21}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "f4b156555270fe4d3c267af318da4a76"
hash: "d87425f6c9a8117ca1708fddf9d367825997d84730d7664d4aa24842845a2460"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "44b2587a0819783678a86eb84bc02605"
hash: "dde08cac4385b44697ffe49fcc83afdc170222d039f0dde39de4b36dba216e71"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "bid 22"
move: {"bid": 22}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "5b5b2d529ea3e96e6a81fc635030a815"
hash: "3654e2ccf32ae7e3d82ed4524148cae1f05ce6438fe98ddee89383db3f75f20e"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-03-02T13:30:00Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "pass"
move: {"action": "pass"}
pin: "4af77c65db-b257d715a6-055539df4a"
private: ["text"]
salt: "c3923fd95eab27c9e17023f6255dd1eb"
hash: "f4ab15f84f42b761dc4a836b4f13759a07395ebb5825e5cd5789f283bbf8d7be"
