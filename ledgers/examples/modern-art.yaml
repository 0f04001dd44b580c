# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-12-23T04:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "opened"
format: 1
game: "modern-art"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri"]
settings: {"artists": [{"double": 2, "fixed": 2, "name": "Flurf", "once_around": 3, "open": 3, "sealed": 2}, {"double": 2, "fixed": 3, "name": "Bringle", "once_around": 2, "open": 3, "sealed": 3}, {"double": 2, "fixed": 3, "name": "Quillow", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Morrab", "once_around": 3, "open": 3, "sealed": 3}, {"double": 3, "fixed": 3, "name": "Tansy", "once_around": 3, "open": 4, "sealed": 3}], "awards": [30, 20, 10], "cash": 100, "deadline_hours": null, "deals": [{"cards": [10, 6, 6, 0], "players": 3}, {"cards": [9, 4, 4, 0], "players": 4}, {"cards": [8, 3, 3, 0], "players": 5}], "deck_order": null, "format": "plain", "free_once_around": false, "last_card_ends": false, "lone_double": false, "proofs": true, "round_ends_at": 5, "timezone": "UTC", "wording": {}}
secret: "b98ded00b15bdae443910c84350c1b5aae6f2cc1ce6987583cc86650c36c0a14"
result: "7222e843d3eb5ef9c842f5e9d4ea0f77"
hash: "1d174f47e8d3cdaab3b89ac9bfdfc1767c1e7f923c010d50b7db0ffa647285d7"
---
seq: 2
at: "2026-12-23T04:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play a,b"
move: {"play": ["a", "b"]}
strategy: "appraiser"
result: "6a255da834bd7fbabdea909276065e0c"
hash: "9563f1ff375572cd3b2987700e6bcc8cddd6b5b46e33847b7db4795900665e86"
---
seq: 3
at: "2026-12-23T04:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 20"
move: {"bid": 20}
strategy: "appraiser"
result: "29f1a08fc8efdcf47df7c57381733dc3"
hash: "b114ccf142c3d9b508e38b5f9e0f339461f899309ce9f32b581d229882618d00"
---
seq: 4
at: "2026-12-23T04:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "004e2b941ed2988ad42c09dd849459a6"
hash: "cccdf3a8523f5587c1d7aef3941e7c83c833c678e890e4d6ca93ce68da33cb75"
---
seq: 5
at: "2026-12-23T04:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9e04536f14787bdb39b311c7a66193c7"
hash: "1a05f5d1eff9872981f844f7526c3f013f36cd192d1c5ce49f16cd2968c85713"
---
seq: 6
at: "2026-12-23T05:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "57f354cb6f885906523f1ac18bc69bfe"
hash: "66a2e355b8bfa946212ea516020f4b1653cb9533d52d4ef64fcb9f28d971b4d2"
---
seq: 7
at: "2026-12-23T05:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play g"
move: {"play": ["g"]}
strategy: "random"
result: "c492ad0ec9dc558a349e5294185b57e8"
hash: "a7907b6e2888c92fc171ebeb58ad75d2d1cdc16a52cdec2c010a6fa7ab33ec24"
---
seq: 8
at: "2026-12-23T05:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "d60a887f3d78106f35b4273fcd89eaba"
hash: "0e8c647271eadaae06e083d2684206cb4617d163a446793b104de8c18febb122"
---
seq: 9
at: "2026-12-23T05:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8fcd8838352dbb05eea7f8ebcb91b790"
hash: "8dd8a242f2cbb96b3b70eab1c7e1cb148af9fce285f2a21b26f074f83b095cb2"
---
seq: 10
at: "2026-12-23T05:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 4"
move: {"bid": 4}
strategy: "appraiser"
result: "6bc47d183a498e985e80d95ce706de8a"
hash: "71f624903e8c4a1b378b7b8dec30464703fa5615974b05bb3c0d16949d5223a3"
---
seq: 11
at: "2026-12-23T05:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7b1ff39e716100067fdd9bd9af5f4b57"
hash: "99c39685c72aa29124f857f216b33521395ceba7bedd1d4fc50fd6dcd0402e12"
---
seq: 12
at: "2026-12-23T05:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play g,d"
move: {"play": ["g", "d"]}
strategy: "appraiser"
result: "a0f957ca0bba794615d9ce18140f271c"
hash: "cdc301e7ce3f393a142012033ecf9e8a339830d331e480f08dfdaf680b8fe597"
---
seq: 13
at: "2026-12-23T05:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 18"
move: {"bid": 18}
strategy: "random"
result: "aa6befa3cbb50a7f8b388eeb56d10298"
hash: "e8e27b7630302d25cb686feba1d31dbd424a992e680d6dd3029242551fdec261"
---
seq: 14
at: "2026-12-23T06:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 19"
move: {"bid": 19}
strategy: "appraiser"
result: "764a7bbd1f67d99a425cdc2e36177080"
hash: "82e61a7311db654737be83cb744f850f00e2322a1867f7e41ea528e1eff7ebd5"
---
seq: 15
at: "2026-12-23T06:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3693fa41f071511289cad07e8316d687"
hash: "9cd35fb388d190936938ed0af371d1a919956f1a2088f674576517f83c22205d"
---
seq: 16
at: "2026-12-23T06:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "5ac7027434135695b06ff8326cb26426"
hash: "ec1ec93c4a2c4d796516db35cd682763b0fb50e83e9411a24902b04f42256dbd"
---
seq: 17
at: "2026-12-23T06:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play f,a"
move: {"play": ["f", "a"]}
strategy: "random"
result: "fd52fe0540eba893d709f631356014ba"
hash: "0e148403d746a65a377c36899303e05b0303193f4821a648264b373eb7b09469"
---
seq: 18
at: "2026-12-23T06:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 23"
move: {"bid": 23}
strategy: "appraiser"
result: "d9049513f2bbad5789cb0c07035c4338"
hash: "080d3fc67ac56fede4d96182735b589eb0df22fb0403c6aa4adad7e533610406"
---
seq: 19
at: "2026-12-23T06:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 8"
move: {"bid": 8}
strategy: "random"
result: "1d84f372518b71665e5255b7db6e0c95"
hash: "3aa406c9999ac842c89e556ba6de942ece81af4bb41dccee34425a0e4f715f83"
---
seq: 20
at: "2026-12-23T06:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
strategy: "appraiser"
result: "dc80eaed017ec65838169418c769f304"
hash: "a4d8f275a14811e5b9a3fd385b5f95dc7166db85b04681441f77a4d24a043ab0"
---
seq: 21
at: "2026-12-23T06:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ed6f281780166b360c06b76f07efc095"
hash: "4ffd3fb5dc41095e10ee19588657a70fc316026261955fe66d8c422e9af726f5"
---
seq: 22
at: "2026-12-23T06:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play c"
move: {"play": ["c"]}
strategy: "appraiser"
result: "21035f64c2134be1bb9dfbbfb809f866"
hash: "c7512ebce64e78d71b120551764caf54e3686cf58aac44f1c1a5e045859ed447"
---
seq: 23
at: "2026-12-23T07:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "50e3a2d2d441ff775182349202d8fae0"
hash: "8f28a463b424b8a3d72908dbdc77eceee0a0278f488714c18df7a3fd99a04794"
---
seq: 24
at: "2026-12-23T07:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 14"
move: {"bid": 14}
strategy: "random"
result: "08d4ac644524b146ea586b490dcf2af0"
hash: "d00b4befdda2a55927bbbf4513175b3148046f32dd68dcffc72e08bdb80bd573"
---
seq: 25
at: "2026-12-23T07:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "cd73e1a0a5c98eeccdc6efe236f9725e"
hash: "b2a619c141dba349f0ca218ea3a71ea731d83f00548ce54e3631d9dfa103dab9"
---
seq: 26
at: "2026-12-23T07:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e72ab189c495963cf95d18ac823b1913"
hash: "1dc845073e3f0b58b5a1bb60a5820f34a714b37b3c267bcda6b9a069e44d5440"
---
seq: 27
at: "2026-12-23T07:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play e"
move: {"play": ["e"]}
strategy: "random"
result: "15eb504da5719dd399b1c324b3254db8"
hash: "c8aa0826ad94cd3415226bfcfdd1937d9b2987689bf0c1eb562bc00df326c37c"
---
seq: 28
at: "2026-12-23T07:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "70fc56c63a88131e4df489fcf0356254"
hash: "4efc027d0bca31946b0552c755982296af4c6a3a73259583cd67c7164d5ff779"
---
seq: 29
at: "2026-12-23T07:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 22"
move: {"bid": 22}
strategy: "random"
result: "67958fadfe83427f2b9cadf7fb6cf743"
hash: "fe2515aa0e0b8f262680acf44f51a74e2fe7fd860249f7fb4d8c4dcfc71406ce"
---
seq: 30
at: "2026-12-23T07:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "ed7822d249355485854bd62b5ffd1419"
hash: "904e8dc242f325987f54f17027079890c072300dccba2422d37101f2bd036a26"
---
seq: 31
at: "2026-12-23T08:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 6"
move: {"bid": 6}
strategy: "random"
result: "778275a0c2d11f9a22aedaa737004b11"
hash: "ab74d3863cd469fb61b83ca4982c1cca74fb796a83a9bde79ba2069a670e01e6"
---
seq: 32
at: "2026-12-23T08:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play a"
move: {"play": ["a"]}
strategy: "appraiser"
result: "de9ebe1058957ab8e38e600042180afd"
hash: "70180b4a89546778784a391347e3ce3e4abcd581838a066008e89727dc7c2c06"
---
seq: 33
at: "2026-12-23T08:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 17"
move: {"bid": 17}
strategy: "appraiser"
result: "c0e72acf29b888e0e03965a6a1426326"
hash: "c8d061a9bff1e200efa400535d46572854b554cde48188194c0586121c239e9d"
---
seq: 34
at: "2026-12-23T08:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 23"
move: {"bid": 23}
strategy: "random"
result: "bfb9cf798a22fb792f62aa6982b7a05e"
hash: "e16380653875458dc8011bfc049f1eaae383eb63b4c36d7fc6da944f5e422875"
---
seq: 35
at: "2026-12-23T08:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "8d34d7e8d7f0d3a06f28bb0ad81d1061"
hash: "1a32d10ce821100040e1ce2af945d440867ea4b100aa30f2f29d0b83cb6637b7"
---
seq: 36
at: "2026-12-23T08:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3c12349200371dc4c5d10e2ec7739581"
hash: "5f2ecde754459f088639d24383e78114dbd783efaa3a7bd71a6c9f9f4a6a31f9"
---
seq: 37
at: "2026-12-23T08:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play e,h"
move: {"play": ["e", "h"]}
strategy: "random"
result: "a0adef58157de73c92cc244732805688"
hash: "61d68f3b86f98c52ca406637e85f8d5839428e1a1ba1e3c233b783ca40c59af0"
---
seq: 38
at: "2026-12-23T08:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play d"
move: {"play": ["d"]}
strategy: "appraiser"
result: "dcd084f6afa30e420df037d472511398"
hash: "31bb95749980509a7b3c9ec58e8abc73084a75ae2e0fa7ba79b963c334e60ae3"
---
seq: 39
at: "2026-12-23T08:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7f48a665b78d4180ffa46fe753e26254"
hash: "3ce05e2585ca014ec945ac12712a9e326a78919a7cc9b2729a059842baf2fd40"
---
seq: 40
at: "2026-12-23T09:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "901e17be0fb3b4d52d6bd731691a5847"
hash: "ca3db635f6ddc58c2697897ea2cfc349fc06656e0202b056e9b3f99793752401"
---
seq: 41
at: "2026-12-23T09:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 9"
move: {"bid": 9}
strategy: "random"
result: "fb8a5d8f7c34fc2256bce18825f1e1b7"
hash: "392dbf790e89352e7abcbed6255d748b853af63159cdc364a2950d15a97783b8"
---
seq: 42
at: "2026-12-23T09:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
strategy: "appraiser"
result: "d29b6c9454bf3533dc3763d8f12805c9"
hash: "b0d401fe7f67562b7c394220b3dec2ce9b54dad204fa3032c2bda3f42f8c0580"
---
seq: 43
at: "2026-12-23T09:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8cea0976e89c9d5621c8e34d2814436f"
hash: "354faf6ebc749c159dc423054aa109ccd5daff9d023e6652c00ebcda7aac3ebc"
---
seq: 44
at: "2026-12-23T09:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 15"
move: {"bid": 15}
strategy: "random"
result: "30857440ebc1f50669950f8815beed95"
hash: "dca946234d490964a823c67f253869b1c76de9a8b33be083740403ab1e2c9549"
---
seq: 45
at: "2026-12-23T09:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3f013775ff87f7c66e54da8e0c3d8cb2"
hash: "778c545c68198bee22d1fcff21f5ae4e6a834a910a5241784dc888289afc0df4"
---
seq: 46
at: "2026-12-23T09:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "cd0523ebff6897e715051960bb379d6a"
hash: "e5f29c569422094bb94b14f3a51e5f4baa7c4e55117eda27b0d221385eb2fa00"
---
seq: 47
at: "2026-12-23T09:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "db4f6c7dda2649edae47e8966013b37c"
hash: "efbd2ce23ceab590a6e42a1614e46aa436d863846da5854cba3565eab4810652"
---
seq: 48
at: "2026-12-23T10:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 26"
move: {"bid": 26}
strategy: "random"
result: "6b196138584cf3ba51a1b16e82931751"
hash: "be2c6796dcd12b9c2f1846d0671d2d9b96af0f0a3245a2c0d53def65d145e8a5"
---
seq: 49
at: "2026-12-23T10:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 36"
move: {"max": 36}
strategy: "random"
result: "476cd60fdd6874318521cdd0a4d4ad22"
hash: "087d0c34d627221445c19d017b2615e58c7d35a57f98f4d0a11e453161ead181"
---
seq: 50
at: "2026-12-23T10:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "6d8ae67d9af73d4db8b07bab06b8aee9"
hash: "30f4251eb157db4e98836f5cd8a2bbe0332c5ef3fb0b918d164f359c0f9c61e7"
---
seq: 51
at: "2026-12-23T10:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 28"
move: {"bid": 28}
strategy: "random"
result: "a6eb1527ccbbc2b94cf048cd26be22fa"
hash: "23a4a6047c89848cecbb36a41b9b155f6d46185a4b28dd298a5993f61a045662"
---
seq: 52
at: "2026-12-23T10:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8d8a20443429fb774b209db774f97e07"
hash: "0cfd9eecb7cb433b7f7e9dbda0a5b6d45afe19e9e4bd521a0d931f53a884259d"
---
seq: 53
at: "2026-12-23T10:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "max 40"
move: {"max": 40}
strategy: "random"
result: "bffac92826966f8e7ece1182a1f67d8c"
hash: "f55a4382595ec9ef2d0fc48e31925d2876bf9b44048715b84bb69e43407d0751"
---
seq: 54
at: "2026-12-23T10:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0fe363e0162d62e9dd6a276390826a91"
hash: "4e5b314eae456d7cf785ed9b339d2fbbc9498cd24ce48b458b0491830d2db3b8"
---
seq: 55
at: "2026-12-23T10:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9201dba862496ea224fc3167a10b1ab4"
hash: "574427fdf9dad6271a9119f0a241dd5117b774a8e3dc1039558f5b13e8bdcf68"
---
seq: 56
at: "2026-12-23T10:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "e147632f292b597de37cff57b9aeb9da"
hash: "87bd619e532e8a2913f42a57692ff12426923035096e72e862041f57db656481"
---
seq: 57
at: "2026-12-23T11:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play d"
move: {"play": ["d"]}
strategy: "random"
result: "7242597b37850e3a8907c948b76ef4f6"
hash: "0a6929438bdd828daaa455d3458bc87e6f46c5551555763f42389d5e040c5657"
---
seq: 58
at: "2026-12-23T11:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "286acab789ca54b6d92b7fcab4928238"
hash: "039f1775f810312fab6a2f8a8a112a395c26db62537ac34ed2c94f195b4f0630"
---
seq: 59
at: "2026-12-23T11:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4ef2e9e02a07f42c20ed1797ea45d378"
hash: "c378ca2e7478f317acc623ba19fcd7a04a0ec17f3752efe3781bbb55df4a2e10"
---
seq: 60
at: "2026-12-23T11:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "6f85b5916f3cde1bbfbaade998e5b11f"
hash: "c8c81d3b894759c3b356fbc71c7dd2c2cb576ec13685150018a4307543803311"
---
seq: 61
at: "2026-12-23T11:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "64136b47d5662db4afed02a052b10894"
hash: "0e0b6b6357ac0c14af4eb8eafc64e408f198e69f998df81dcc67fc727ab2a1c0"
---
seq: 62
at: "2026-12-23T11:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2ca846ba83d4572041f6f5c6c2256078"
hash: "23414618b81b33b93a4d18a2b920158c5681074ffd13b033ac513378a15ebd61"
---
seq: 63
at: "2026-12-23T11:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "096d98b2b4687071ccabb63a6b2cd8ef"
hash: "d69c33afff5e08e1148fffe6092c31fa8cb68f711d0d99d8d961e437f4eea1d3"
---
seq: 64
at: "2026-12-23T11:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "662ba292d1af61d0a5850b4f4a1ea9d30e19954fe94745a03a8519f8aa58feb0"
---
seq: 65
at: "2026-12-23T11:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "4e9da289c4406cc754da03ceee1d23d2a42c37392824ac73902a6ca0846b82d6"
---
seq: 66
at: "2026-12-23T12:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "97907ac1689227834ec15f568836c8b88128f5ae5d465a8b4477a7ba69fb13c0"
---
seq: 67
at: "2026-12-23T12:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "fe0dc67eb83fb867eb0dd26ef36dc70e3b422f59908c620ca7a20102bc3509d1"
---
seq: 68
at: "2026-12-23T12:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 17"
move: {"max": 17}
strategy: "random"
result: "53c7b8d99e0a741713bbff2f4b78eff5"
hash: "c294ada37a7bded78ca44a1791bcbbbe213a28b643069ce052f380221592893b"
---
seq: 69
at: "2026-12-23T12:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "bd41b0a5c370c070f5f84368fc24f8a7"
hash: "2c6b9cf7e96c08176b896f47e22743c031527500c4d8d3a0cd4469295cbbe3f9"
---
seq: 70
at: "2026-12-23T12:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "6e1913671b4c0c61a408274de38c8ed0"
hash: "8c96d9616d896eaefc464001b2f5b30f8e6fcf22c4efd83992d0bc943f7d0940"
---
seq: 71
at: "2026-12-23T12:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c1a3dc2286504c4c143a954803b6721c"
hash: "dc34ea0f2b5ccb58e6c28b18b9b22d1e4372d749ee8cb6e5c855d68debeb29fd"
---
seq: 72
at: "2026-12-23T12:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "19a8f99a929a6812600395ca360d7f20"
hash: "a7d1edb883c175c46b5fd671bc68de70d69bdfd7b8312401f6b71d8d491f34f8"
---
seq: 73
at: "2026-12-23T12:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2cacfa9ebba9757b91ce27ac9edde70e"
hash: "d5aebd0c5d2d9702e8d1c1a540080c2533fdc290b69bbc57960287dcb839be8b"
---
seq: 74
at: "2026-12-23T13:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ad5ac606aaa3f46fb7bee3975d89f5db3e5c8947761d4ab28e7e0269e525c90c"
---
seq: 75
at: "2026-12-23T13:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b06664226f820801a7642c38a4879b431fd28bf20376159f67732eebaa4e159c"
---
seq: 76
at: "2026-12-23T13:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 17"
move: {"bid": 17}
strategy: "random"
result: "077573135ec250a15ceed2003918a83e"
hash: "34a581ead886344d4dd9e62d3dad693e7d128611875318fca8541f30de035cab"
---
seq: 77
at: "2026-12-23T13:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "e4b5e5fa7b71e1894332d0b93fbe6783"
hash: "7e6fc97d2d1f50cdd5ac91213f002b0d7787fb2b081b32d073729c2e898a1d7f"
---
seq: 78
at: "2026-12-23T13:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a62a4b9ec421ab0c129cc932b274c17d"
hash: "39d2d8ea9d40f69260eb6b461cdc2ae90e8526d4b6a0ffd48b73d589d982e148"
---
seq: 79
at: "2026-12-23T13:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1a6a9385d96c71556d7d3376910ffdc5"
hash: "114b7a89f103f95a47fd4a19a9eae15d5f6cefe3f5ed6bda01901e7cd1727ca9"
---
seq: 80
at: "2026-12-23T13:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c21eaa76b1a7f25d78516575ba2e2517"
hash: "7c04c64da8aec6fdb5fc03ca96f9cb18159196b5efbf6cfc34b2f81f1ee0fbe9"
---
seq: 81
at: "2026-12-23T13:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "d145d14fe5e07fe6bfed1791597f210a985f52babb065c341176e8ad68623dac"
---
seq: 82
at: "2026-12-23T13:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9edf078c538ebc51880628e00f69415a48c380f00524d01025ae051138e959b9"
---
seq: 83
at: "2026-12-23T14:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 25"
move: {"bid": 25}
strategy: "random"
result: "9149192cdceec35b2baac1681a28233a"
hash: "da191b0e2a23e7d8cea082a85f9e8c5e2031faabe55b0a439e51e2955e39bd41"
---
seq: 84
at: "2026-12-23T14:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "54e354540052c51208448167fe307a38"
hash: "6be7718960c1650f97174dba4ec8add47befc77863a3be9859ae2e0f602087f0"
---
seq: 85
at: "2026-12-23T14:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "32d8d21fedeef3eca9032ae2f4175084"
hash: "bf78aa53b23c4a8562997da85a6de2315e14af2801bb52bd2b7a0bbefc083841"
---
seq: 86
at: "2026-12-23T14:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9b4d4fb4912011f0f2f4dcb044e944e7"
hash: "7bdde11d6ecb337a6867124c932777a3f4f86f89c1218cc910c0650992e7b11c"
---
seq: 87
at: "2026-12-23T14:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "74f4d66afdf6c1c18be1620950a5edc9"
hash: "7eb918428c37e63fd0531fbfa3bd6563a5927ef063af02473e33b85f77d96b3a"
---
seq: 88
at: "2026-12-23T14:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b0dfe4c872134d0e6ba96f5155885808f76cccb18272eab815eb0b1b98b2056e"
---
seq: 89
at: "2026-12-23T14:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7d50d3e312e017301e07ae06b3e22b9017dad0cc17fa2b49491bf744c0974e08"
---
seq: 90
at: "2026-12-23T14:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "6bbdceca1132762b4274cbd2806c4dfc"
hash: "1293e3dbdaf8cafd5f27f24658620a747ec6970e5c557bb4e8efef69494e5eb4"
---
seq: 91
at: "2026-12-23T15:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play b"
move: {"play": ["b"]}
strategy: "appraiser"
result: "a5fe41a814b71603e3d4ea78c6dc99e1"
hash: "8de7a90df11ddaeeb4928c3d6854b3ab585c1dbd4398e1c17bc40af72c22ac10"
---
seq: 92
at: "2026-12-23T15:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "70fc56c63a88131e4df489fcf0356254"
hash: "96cd478c7a78b7512e19b8f9f69d81d73629fd578c311ef182fc5016c2491cbd"
---
seq: 93
at: "2026-12-23T15:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "67958fadfe83427f2b9cadf7fb6cf743"
hash: "402def4d389735d5518d6f3b2049601547318ae4f61d1a27bd12b2c729ccdae3"
---
seq: 94
at: "2026-12-23T15:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 8"
move: {"bid": 8}
strategy: "appraiser"
result: "ed7822d249355485854bd62b5ffd1419"
hash: "86c15788386e8671a81f601f261e0fa1604c8d9dad1b625c786e13a7ee32ddf3"
---
seq: 95
at: "2026-12-23T15:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 8"
move: {"bid": 8}
strategy: "random"
result: "cde15bdb8c668b33a34046d44689dd6f"
hash: "8019651be4a6eeb149e33c5446c608e6f250163e3f11ab7f7c12cbe24d241c59"
---
seq: 96
at: "2026-12-23T15:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play b"
move: {"play": ["b"]}
strategy: "random"
result: "5d645e6e257d223a0cb79b38fb8635b4"
hash: "81f0b1f29b91490c956626586d73631415e9be7d16d9f1cc99154754c933b823"
---
seq: 97
at: "2026-12-23T15:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 1"
move: {"bid": 1}
strategy: "random"
result: "3748c7b925bce92dbac883c714edd2e4"
hash: "50a81fca1ef510f82e888d5378de028713e8ad47e10b9cd1680546825c8f12d3"
---
seq: 98
at: "2026-12-23T15:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "5e722eb34401bdc41925db7bb684c199"
hash: "af54e613ffe502e44c20076a8680d62e43f509f041d9192bf30c83ef268918ee"
---
seq: 99
at: "2026-12-23T15:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play f"
move: {"play": ["f"]}
strategy: "appraiser"
result: "b9d074c95748e40ea1b85add2296b1cb"
hash: "bf5081deed9d5f9105e928bb2fba2fa60978e65ea945dfc8c41954d6e1743191"
---
seq: 100
at: "2026-12-23T16:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5c0fbfbc93c6f27dcbf3362f29fa05c6"
hash: "a555bf3f9df0383d0b613e6b10d2519ba3748121c1053f4636fc3c6a327ff08c"
---
seq: 101
at: "2026-12-23T16:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "a5a631e069a546badc09537099cdc888"
hash: "ab949d0f63fab3da4e11cef5aa8b93b4a38fa1920d7598d3237f6c7dea9a1f54"
---
seq: 102
at: "2026-12-23T16:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4bba17c13a61c8661231d892bd56c16b"
hash: "a17f7546b91330cd32448956f411b4ebc429cfe440fa03d3b4c283a3ee2bf6da"
---
seq: 103
at: "2026-12-23T16:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "max 11"
move: {"max": 11}
strategy: "random"
result: "22787612052015aa82d3000f11532e53"
hash: "32025182a840a0b757e91bd5f4b1c610a02989a4fec0b99e02b72ed1685fa573"
---
seq: 104
at: "2026-12-23T16:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "88d352105057c8581cbe7fade62a090e"
hash: "208eaad5a53a6cb243dd7a497b07498e2984a4e3deccc4fd6f43520208cfe0be"
---
seq: 105
at: "2026-12-23T16:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "0e8e67b8e15892a247874e91bca09dad"
hash: "fd13f74fa07580b1dd9e58cc5e4dd02f16a71069ec56be086915166e1634f067"
---
seq: 106
at: "2026-12-23T16:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "c0fe90dc6fde2ac98683aaa4e49e6cbf"
hash: "b0beb5b620078c2a6d3510264ad052987bc57bf30a75b043980459550e831503"
---
seq: 107
at: "2026-12-23T16:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 10"
move: {"bid": 10}
strategy: "appraiser"
result: "9304a5e8b0d196bf1de693d363130340"
hash: "75512b7d2510313e6dde8f116aff67b628b488ff9a7aed9a7b5d56b21fd99675"
---
seq: 108
at: "2026-12-23T17:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "cb70f3e76a70e73d6dba56fe90b7671b"
hash: "27d5cb9fbadbbed3b80dc7743dfe939de6a0679eabd29391720d92e417901434"
---
seq: 109
at: "2026-12-23T17:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "905437b4f7b79b1ce232f1db8e557ffd"
hash: "6a9286cb3b5c82e3d192bc2235d4ad89ab75a6786c20deafe9dfc6282c2f6ce8"
---
seq: 110
at: "2026-12-23T17:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "a8ac103245c9187a98a2047dca2205a1"
hash: "d74b7e5b7949ed60809c1a2f7e09ea87593302ec963d33d7c887799d0ed35626"
---
seq: 111
at: "2026-12-23T17:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play k,l"
move: {"play": ["k", "l"]}
strategy: "random"
result: "e4d4c79d665de8c6ae4f6b43ef56e5d1"
hash: "1b68fd0640fa3b887c85bd8f98330a0caffafadb49f14a730b0c0e73adf72991"
---
seq: 112
at: "2026-12-23T17:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "a6a5ca8f63406d68b3206a75d3b06358"
hash: "f5db54131c3b8173e6835d7997ad38df6c17f1c6c292b7b926bb3680b0f85e8d"
---
seq: 113
at: "2026-12-23T17:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 17"
move: {"bid": 17}
strategy: "random"
result: "66a576490dd79dcfe5e819ce16824ff8"
hash: "289ec3897b60aaee3c32e43533c7cda81f717df25cc86d265d331bbcfaf1c2da"
---
seq: 114
at: "2026-12-23T17:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 24"
move: {"bid": 24}
strategy: "appraiser"
result: "22a9bc02ea95f23f3eacae65636f34d6"
hash: "392c7f7fb5d4896c55e7926c3c98e652381a46783232aff95da5be89730b9164"
---
seq: 115
at: "2026-12-23T17:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 30"
move: {"bid": 30}
strategy: "random"
result: "855f293001db3ee0ad85d8568d1a52d9"
hash: "98d92b835e856eeb90ae35771bc40b675d246ca10f96869538af97d3e1c4bee5"
---
seq: 116
at: "2026-12-23T17:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8ee01ea41eccb5c00925f3a041f67f93"
hash: "9e4523f28f6d65ab4332a0d3178e6f6d06ac05cd0130e50d1c57ee1694928fa5"
---
seq: 117
at: "2026-12-23T18:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "317d0bb4f08274128acb13627b3ebfc1"
hash: "1c2b77f6f9ca7582b7cafc45b965c282d58e15fc14d932e70606691960d07926"
---
seq: 118
at: "2026-12-23T18:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "573ff4af5fa5e82976cfc1fdf2f1ac37"
hash: "74eda7c776d395111f8b93fdc17e90f1e2b5b4e358988ea54627c1d2e9d1693a"
---
seq: 119
at: "2026-12-23T18:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "04572c46e8a6f4f09656ed6091d03a31b56e21c7921c7c2fa20130b43162a294"
---
seq: 120
at: "2026-12-23T18:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9dd083edf727b4dd111fe18a186975880f241d311bb37f179e77357865086d63"
---
seq: 121
at: "2026-12-23T18:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9ffd60e11d287418053eddb2336337f519aff100514e329e7fcf89e237ca9dd8"
---
seq: 122
at: "2026-12-23T18:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "56c7a1adfd9803eafaf972fd5c8ffa42"
hash: "e42268cd25a18f1d41123b84b96de78c0a4e006dd2d71d87110850cf77ae2476"
---
seq: 123
at: "2026-12-23T18:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "c6f73d3f7505ec1cd6ca18e96fafcd5b"
hash: "5949f7bd670f538bed473cde3e7401c59349abf3076be0711eb3d1cdd38e3c1b"
---
seq: 124
at: "2026-12-23T18:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "10c288ecff47580d1ceb0eb67034f685"
hash: "086edd801b1de5d1606e455b5f2405db66a284afa1e94823fdc2216b1444105a"
---
seq: 125
at: "2026-12-23T18:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "cc883b2623fce758026c873ebd441d3e"
hash: "8bc6b181d544d2ca8160795202ab16db18443d194855dd928d7c5380e9894a67"
---
seq: 126
at: "2026-12-23T19:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b246d36a0d2f6be02b158efb44cc8c53"
hash: "6bf1f5ae3593d9190ba8000ceeea0f4851c3bb9fd64d9411660b61d8391f8fcc"
---
seq: 127
at: "2026-12-23T19:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "20cd13691ebdd8df9591a2f8c7009261ebfa4a33a80260115197ea7345eaa39d"
---
seq: 128
at: "2026-12-23T19:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "760bc112c31077cceb67b7cbd6d4db34cef5bf6467b3a2126f079f80c542a697"
---
seq: 129
at: "2026-12-23T19:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "52b7b090d7b9478151e79e6a179ac48296ac1d18f544374478244b51d7bb514d"
---
seq: 130
at: "2026-12-23T19:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "5d8ed2bbdc31da33e0b2922662d1730313ab271c4e7090bc2abc3dd2e757d675"
---
seq: 131
at: "2026-12-23T19:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 38"
move: {"max": 38}
strategy: "random"
hash: "f2336df147fc4cefc094bf7f91a2f17af7f455b3c4a9d29e3a88b4ace4a4129c"
---
seq: 132
at: "2026-12-23T19:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "c76128d47e68206cfec59aa0604cd5eaf952f32118cf98751b417cb1adbeabe8"
---
seq: 133
at: "2026-12-23T19:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "554cbeb30fc4451b8f58985f06badec41fbc65fad761f1769e03397d3435088f"
---
seq: 134
at: "2026-12-23T20:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a891e14059cda2ac77727acbb143c9e11d7a2206643734011c2d5ed9e17348db"
---
seq: 135
at: "2026-12-23T20:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "847264b66b7d245f55ccc01d34d0267fe80654cd2b9cb8ec00ecf99da60c2588"
---
seq: 136
at: "2026-12-23T20:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "dc2beafff3f91078be601b2a264a7b379228bb74b07c54285e4c361bc39f6809"
---
seq: 137
at: "2026-12-23T20:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "7a806d36920897500b0ace5528ba99501ff3067198a811b26bb27423124b823d"
---
seq: 138
at: "2026-12-23T20:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "d547feb49baa54adf24b3a8a1327a7bf"
hash: "d6a9e6808cfc486d8915b218a5246ee1656ef529bf0963b12f5909be1eb4128d"
---
seq: 139
at: "2026-12-23T20:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play c"
move: {"play": ["c"]}
strategy: "appraiser"
result: "c31d9cc96e5addcd678bfe931fd87265"
hash: "3a89375a9a0a2c8702b999853959c8b67a84b719ff8dd056238dbb7a5dc615ce"
---
seq: 140
at: "2026-12-23T20:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "de9057be442f4325492bb51e253af583"
hash: "598879435e34fc22cb9d1d62c6e45e635df8858933f71e2933d6225309057a4e"
---
seq: 141
at: "2026-12-23T20:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 3"
move: {"bid": 3}
strategy: "appraiser"
result: "d228c1d6073b691950ccbcfdc5ac1f64"
hash: "091f69823f37a236182e4981a0b2ff1cf207022c71d8d1f29fa70b4588ab8d6a"
---
seq: 142
at: "2026-12-23T20:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "111f72436e29073ae59602af4c97f2d4"
hash: "5d4353ce2b297972517f90f695b0a227fde0600469d64752dae85e4b7e4fb900"
---
seq: 143
at: "2026-12-23T21:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "d01ab95421c44e36294fac7915fbccdc"
hash: "fe51e95ac104677d88dfbcbb6ac2ff0741539ff71d242e657d9ca412e1c79dba"
---
seq: 144
at: "2026-12-23T21:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "24ee5482efa8ccf972d10a5ce419c0ee"
hash: "bd142c1a9a0fab52e9ae90a0f6185a8acfb616b207cfc7a706d5ee54241583fa"
---
seq: 145
at: "2026-12-23T21:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play g"
move: {"play": ["g"]}
strategy: "random"
result: "52024e788f8ed1b8e752337815f3660f"
hash: "15aa084b0bf942cab24b64d9f6a7cc885b64f35b15b46b4c47874efc71866787"
---
seq: 146
at: "2026-12-23T21:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 5"
move: {"bid": 5}
strategy: "appraiser"
result: "912fcbbf2343e5a0b8ba0a0202f8a054"
hash: "0cae99d61843b711d85b2e6c1d7143adffc8dfc7436ee03476b677baf21dcb23"
---
seq: 147
at: "2026-12-23T21:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e1ca1bf7e8629ff7daa88cbcb59db8"
hash: "6c6cfcb274ca888cb205bb31676c420ce739ed0704965e70f4cf0b6ec8a308d9"
---
seq: 148
at: "2026-12-23T21:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 7"
move: {"bid": 7}
strategy: "appraiser"
result: "b2fe166477238cd804e22c145d0edc55"
hash: "088a5df2ce0aca01506f94e41e2a52696cafc4ca5f8a7ca2cdb16b4ec00f472b"
---
seq: 149
at: "2026-12-23T21:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e37c577009ccbce007b84f97b68949e8"
hash: "152b58fe8e24dfd61bca8acf43efcc71e1704bfcd835bd0314d8fd3d411e2043"
---
seq: 150
at: "2026-12-23T21:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play g,m"
move: {"play": ["g", "m"]}
strategy: "appraiser"
result: "4664dc5d8e372b3bea26640ee253dcb9"
hash: "8d80c0f94b79f3c720787e9c0b3f2a3fa05288ec84f14127c8af707491167d2b"
---
seq: 151
at: "2026-12-23T22:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play f"
move: {"play": ["f"]}
strategy: "random"
result: "2ec45c6d942bbe9e4e124dd857d3ed57"
hash: "e8b895b330aa9b97bc90e842758ea4e1ceb8abab6770c1ccabaa6a28a7ff115d"
---
seq: 152
at: "2026-12-23T22:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "df687a04d281072c19bd066f06d146f4"
hash: "affc414c0993b26dec338c6790a768ce8a336f6ba8d9ea218b6e33dd6b3474e6"
---
seq: 153
at: "2026-12-23T22:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "387180d1ba1dfa3d742ce6f32faa7941"
hash: "5d268f2f5846ecca0cbe38e9d2df6043fd62f8698fc338987fbe7c755643fa2d"
---
seq: 154
at: "2026-12-23T22:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "buy"
move: {"action": "buy"}
strategy: "random"
result: "86fb7a8361ffb12ad1e3c9358bdab97f"
hash: "8b9e78c92f7ccd9996c3136377f85b400b4246bd3ffab0c3695725384d3ce373"
---
seq: 155
at: "2026-12-23T22:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play e"
move: {"play": ["e"]}
strategy: "appraiser"
result: "158d937fb961ecace81cee04203946c3"
hash: "933c03d4640184c644ed657fcba1bd66817eef3b5a93356f1a9e68298f90009f"
---
seq: 156
at: "2026-12-23T22:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 9"
move: {"bid": 9}
strategy: "random"
result: "d966c6aec3d1ce30b5c8ade0998db057"
hash: "3429b4f97f5fd465c9f69a7c8bd0bf4dd60999a8febeced75b3e051e48b46b09"
---
seq: 157
at: "2026-12-23T22:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 12"
move: {"bid": 12}
strategy: "appraiser"
result: "c3c2a5a9b0ae6323efe27e5614f0eca9"
hash: "8781fd353e6a45819e975d929ce7474e81eab37a33b93f751fa617ad9d91569c"
---
seq: 158
at: "2026-12-23T22:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "912409fcc17d2decff499109ea17baac"
hash: "c1a4a6583320413f60d8bdd76e9bf3102fed90fedf97ccfdaaeda20172722f87"
---
seq: 159
at: "2026-12-23T22:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "b589b815b2da6891b655aa6c109e1a20"
hash: "d163df2702ecc7542af0543931e72563994d63b1982692e4575b3301e398afb3"
---
seq: 160
at: "2026-12-23T23:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play i"
move: {"play": ["i"]}
strategy: "random"
result: "5a0fcde1dffc70650ad76c4ad5447363"
hash: "55a76044ede4862d56744fb9a3e5c5b20e28e7546ecb51d0f419e0563f2b1e85"
---
seq: 161
at: "2026-12-23T23:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 6"
move: {"bid": 6}
strategy: "appraiser"
result: "8ba12c5d5bd9c30501cdfb08f0c42660"
hash: "b789642bca64eaa9d6e12a5c078c929bbdeeb8d445dd432f88e930ccb96e6e3f"
---
seq: 162
at: "2026-12-23T23:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 15"
move: {"max": 15}
strategy: "random"
result: "ccd9bf168f6238a62d7390dedb88b67a"
hash: "67a715404e47f97b70dc30eb86fa50a357dc2db19578d6035ffd5f84bd7b356e"
---
seq: 163
at: "2026-12-23T23:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "9f1ffdcde198f9c9856563f3ffed1c70"
hash: "38c8b838e2529954fe1bb8a871d3b1f7a49a19ce14b7300366b595bb1319871d"
---
seq: 164
at: "2026-12-23T23:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "a39ebfc9d35def1c7806352f273e3a50"
hash: "dbc5a51d062e90c12a829c554e0763ad5cd789bfe3d9069bcecd878efda77ee0"
---
seq: 165
at: "2026-12-23T23:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 22"
move: {"bid": 22}
strategy: "random"
result: "220d0634f6245826b7c860dccb13cc42"
hash: "feb4d1d9e030f7de87363b06e8af91f847adb83b8ca6f8b52a5963cec8d34582"
---
seq: 166
at: "2026-12-23T23:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "688f7eaf4bc6074899894ff93f226c7c"
hash: "6cb9dce689a18ca4463b2a27b792ec8a12629b8a1a0acb4867eb06db1dae545c"
---
seq: 167
at: "2026-12-23T23:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "3ccb0209dccfbdf6de7d10221a4c6cb2"
hash: "a2fd3692b38a80ccfc98cdb22be5fa13998453b65c3a3b90576cad3fd0289c8b"
---
seq: 168
at: "2026-12-24T00:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "91e0a39f0b1e40eded25f4a8c00ff155"
hash: "eab78510ecb3e66f4a07c1fe45c8b6b3175a7d1a635b8aba66b2074b4d1c0689"
---
seq: 169
at: "2026-12-24T00:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "09f2f5d517e7e4aa671a6c1c512f1594c76d08675add0a99cef1dab893e7682d"
---
seq: 170
at: "2026-12-24T00:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "fd9280eb41dfe17b59dcb833547f58e3c0a41c84fde7b63aea46913d868d7a44"
---
seq: 171
at: "2026-12-24T00:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 23"
move: {"bid": 23}
strategy: "random"
result: "5ea29eca4c8bc0fbebbfb922751cbf61"
hash: "f9766920344337d3f8a8fd2100a1f5a93e01dbfe2008c4f84c2d45db3a174950"
---
seq: 172
at: "2026-12-24T00:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "5e301cde64ece1ec8020ba492f282792"
hash: "62ba1d3c4330b2cd18a4cf2d8142bb726452bbfc73d3e88596d2b174245cac06"
---
seq: 173
at: "2026-12-24T00:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8b6a46dcd166e8860371000a04a145b8"
hash: "b9904427b0bf11985cd70bc2d5ff30b05769498ad45c91084abbd673efbceee2"
---
seq: 174
at: "2026-12-24T00:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1be349313dfbd3b6e756b855afe2a797"
hash: "edf00380e41cad91635bcd46aff4b26aceb6929208f634a55a54b341ecf09703"
---
seq: 175
at: "2026-12-24T00:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "max 30"
move: {"max": 30}
strategy: "random"
hash: "2117e3caf2fbef182f0e9838fbc3f1ed168d31e2a2eb21f39fe65048342cb5a1"
---
seq: 176
at: "2026-12-24T00:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "203fc2d6e81965b13b83a11685c839b0"
hash: "bd78fe71dc96595dee70ccf3f9da9b005bf1a42b49560f3042fbb2a4087857f8"
---
seq: 177
at: "2026-12-24T01:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 31"
move: {"bid": 31}
strategy: "random"
result: "c729f44f33285a9cd7f8bad6a3710edb"
hash: "4d3db5811c6874e17ae1233833c1dbbd2b4b6ee8befb434e472da3d73bb04122"
---
seq: 178
at: "2026-12-24T01:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "69630894cc5596af52e2a723684b537d"
hash: "c31aeb9a1a2dcb130ce5e97fc855f3dc3ff7fa1e6ed82db93edb8397a53b2f38"
---
seq: 179
at: "2026-12-24T01:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "14222e79f1663921ff4b5e9c209eee7e"
hash: "16342f6a28b4e272bba2c2976a67de4960ebb042c9a75011e77ed929a6ccaed0"
---
seq: 180
at: "2026-12-24T01:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "0eebeedd9b67c355d39a5cf0a2c19294"
hash: "7b7384e804727a4184c80200cbcf6add670c259e76915e529eb79aab0f8d7d01"
---
seq: 181
at: "2026-12-24T01:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f4642f371d829bb926869e1a71d0f576"
hash: "177bbcb2d9c1a8b7431e46775845fae1fc57d52b8502b7a5a687c07a74631caf"
---
seq: 182
at: "2026-12-24T01:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "10f18962dbb29aaa8995953f71cf9979"
hash: "b260a0eeabd746dd1ee8e50771031d632877825ee207cfcf9405cd30ca6485bc"
---
seq: 183
at: "2026-12-24T01:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play h"
move: {"play": ["h"]}
strategy: "appraiser"
result: "6c956a8515420b372fb4de56923d0661"
hash: "aa4738ab7da66aa56a1a77b25806b3c475eee7942d1ad8b1aa1e7dc67b86db10"
---
seq: 184
at: "2026-12-24T01:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "16c1ca3234cd2aca3172dd25441b48a8"
hash: "68003bc42eec84575bf24374528ab8fe2196e0a4338bd1542ec3889690e36d03"
---
seq: 185
at: "2026-12-24T01:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "abac0495d3cce9ebd6ae4f03254a3573"
hash: "97b6f636d43cc0de8d6b1b7cb79aa4d6c33e58c813df2858d636fd6b330560b8"
---
seq: 186
at: "2026-12-24T02:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4058e646e3b37378866e5bb437e2b07e"
hash: "0408589c4c02c93930c288f29744d2312b1d6fe339945b05fc947ad7bde37e3c"
---
seq: 187
at: "2026-12-24T02:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "efbf20aa27b95a0811e94989475d31e1"
hash: "6b1cba2f83811ae4f570960c88014c89860533c5fb9f48c0e058fd603b8de13d"
---
seq: 188
at: "2026-12-24T02:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "eeec886575c24bcd48f150576a9bb57e"
hash: "083fba8f77a53bfa0aa4864e973dc0bca8995d639e2db7745ce1eb6f3a09dfe8"
---
seq: 189
at: "2026-12-24T02:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play o,i"
move: {"play": ["o", "i"]}
strategy: "random"
result: "10eaad0503c92a177bc01068eb8fda88"
hash: "ba3655e8dea308e1bfeac86aa5995b3e0a992bba94037f319d6c7029d0da80d3"
---
seq: 190
at: "2026-12-24T02:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 15"
move: {"bid": 15}
strategy: "random"
result: "7d48c29e8dbd5866014e364b52df805c"
hash: "e33082d428b567c30bae74e5830c182c795fca2a66aa25abb8e0da511266aa07"
---
seq: 191
at: "2026-12-24T02:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "db7d546744d145eb84e27ceb3d14a9e6"
hash: "27166c712b8c7b7a6b4b7bc582ff826a6cb6744e474fbf82294b7ccc0dc9577c"
---
seq: 192
at: "2026-12-24T02:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play m"
move: {"play": ["m"]}
strategy: "appraiser"
result: "c2d47a80a0f9fb1989f2532758c9cb4f"
hash: "a8fa99f4db9dc60022ebc25bee112afb270324f49556b8ec543c88127ffdaa96"
---
seq: 193
at: "2026-12-24T02:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "7db94dd79110541222148dda2911dcd9"
hash: "3687c05762c2bea3db916686c1e54b7c787e63d20ba807193cccada599389bdd"
---
seq: 194
at: "2026-12-24T03:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "08801a2c48ed97815f16af32a11d5604"
hash: "32dbfae0231aad5b7a41ad67ab87cad39d76bf420fc3c032a181c9dd7e2b54f2"
---
seq: 195
at: "2026-12-24T03:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "794a90e7693d318dec895d9334965579"
hash: "159c7c6eac125dac166b5eba1cf5cb53ae877f4f382e67dc19026bb40931eab9"
---
seq: 196
at: "2026-12-24T03:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a534056703884257d409fe08c5faebb1"
hash: "18de56dd88a6c660a07a132fbd87ed18b9f85dcd211991f905804545b756a3b9"
---
seq: 197
at: "2026-12-24T03:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play j"
move: {"play": ["j"]}
strategy: "random"
result: "1003e4f199b01551ebc2bf88f5e619b3"
hash: "511a8f2eee583e61135a54e83ebcc9bda3db24ac652d0a61024f8bdd356993cb"
---
seq: 198
at: "2026-12-24T03:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "6bee40f3ddd5936729039a56561401b4"
hash: "23924bcec9422f0c6e92348e9f67569d0f419fdb2c7d09926514315dbb97694f"
---
seq: 199
at: "2026-12-24T03:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "27c67e0bdfa71bf7a2f54df56434a595"
hash: "34922f8ffce24e4a2686c61be3b03555fbfa0a8f7aee73e29a40daa396d8a496"
---
seq: 200
at: "2026-12-24T03:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play i,k"
move: {"play": ["i", "k"]}
strategy: "appraiser"
result: "ec33f1fc5b295a2deaf01ffc385b3438"
hash: "d5ea603378d467cc82c66712e0211c2327c1132a311ad1406f17d3ac693524bb"
---
seq: 201
at: "2026-12-24T03:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "d615420a583642ba61a04bf5fba254dc"
hash: "9320ccd327e0699845c74d5eb9125762478eebf8e265b7fda80e47fedb4ca908"
---
seq: 202
at: "2026-12-24T03:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "b06308e802b94f47b6489549a4065826"
hash: "406c3476254f04d02fcb3416f892bc087e257621e05272d3f4fbf6a9cd9c1ea6"
---
seq: 203
at: "2026-12-24T04:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "eb8cf9bbff87566b0cd9d71eaaa79e6e"
hash: "fa8bc358694b37f413a1700c4e3e9b76fe5b663be4eac6fd7534cbd6e8bf8d1b"
---
seq: 204
at: "2026-12-24T04:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "ac5c25ad39a997d8e33b266edd7d1855"
hash: "3aa2d00a937c048a76a1094931aa0f3763c739eb122b4c41a7af82870a309a74"
---
seq: 205
at: "2026-12-24T04:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ff4513bbc16776b95a9142bab0e30124"
hash: "924c4be1eb406ccb8f3e7cfa10c0b686ef936c0d626379eaaa892e851cada26b"
---
seq: 206
at: "2026-12-24T04:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 44"
move: {"bid": 44}
strategy: "appraiser"
result: "565464562dbe4b9e66169904c1f6d7ee"
hash: "40af003b1873bc9866d3219417b4f232725965f4b90c7ad6092cccfe722f3e0b"
---
seq: 207
at: "2026-12-24T04:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "279962a4f75b4c157d92c50114215425"
hash: "373fb28d9486e41d9a54c483c6932df5e7eecf0bba5ee1d57c30c0f5ff82a270"
---
seq: 208
at: "2026-12-24T04:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "533303dba0322517252a6ff88c8eb1e3"
hash: "e40e2030f35804f3994b8701cbaa0c76fc2e9ee4f2f607f22f7a68e33715db72"
---
seq: 209
at: "2026-12-24T04:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "c1c02ac57508aeaf5c3723bd22fa0dd8"
hash: "6e1c5147ecf72b28b67fc85213a486aca16d75d379e8e17639651abda67083f4"
---
seq: 210
at: "2026-12-24T04:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play a"
move: {"play": ["a"]}
strategy: "random"
result: "113644e450f4860d3f5e13b61b0286bb"
hash: "184207707766c1baedab091880b6c39c0ba28fcf580f26814aec960093e964c8"
---
seq: 211
at: "2026-12-24T05:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 14"
move: {"bid": 14}
strategy: "appraiser"
result: "5caa2028362b11b71655b3b696dcd5ac"
hash: "2029b1457fb468b5601230864e1dd5c143b01eac8f81c4481cae1c86aa634363"
---
seq: 212
at: "2026-12-24T05:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "13625e918fe8d60c27cc05501267936b"
hash: "ad59770eb603b3adfbb2350120d3f19fe3acfa3283d6abe983340d18600024cf"
---
seq: 213
at: "2026-12-24T05:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 23"
move: {"bid": 23}
strategy: "appraiser"
result: "2531d9262f5575ced4b89e9094c38423"
hash: "cdb26e2046c88abcda886600ecb938fc6468efb9ed6013bd69ff3e49b6ec739b"
---
seq: 214
at: "2026-12-24T05:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 34"
move: {"bid": 34}
strategy: "appraiser"
result: "1571cebb66e1fe4b7556f32daae5a181"
hash: "5336fc53a1ffc611cfd7db9e9a1f4b4757b8d104ba67b0b752c96b0e91bfc8e3"
---
seq: 215
at: "2026-12-24T05:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8631855add20cf7b98ea9435baaa5b25"
hash: "1b189f73f24114040af756ad92dcec49f3d4cb726a99f56761738f9815c93949"
---
seq: 216
at: "2026-12-24T05:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "7d032771d5a3626db48d7f5e8161fde3"
hash: "57a003f7ba848d0cfc65f1bf59ac2c538c66701cca126ea9a2cdbd2ddf72e449"
---
seq: 217
at: "2026-12-24T05:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9ad9cd2cefc376f347a0a38be6ba5609"
hash: "8c132e5e8d87b13741363e23fdf4b0c9eaab2729cfadf4e973206c985fd715f4"
---
seq: 218
at: "2026-12-24T05:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 42"
move: {"bid": 42}
strategy: "random"
result: "aaed94f3a1d7cb969e5b27cffcef593a"
hash: "86625a974f6d36100ad8d259b93a7d23fefd0adc7d3607c1b143921b319b1086"
---
seq: 219
at: "2026-12-24T05:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "79d5e7e09b4b40ae9fd1e5636f38d8c7"
hash: "a895d58366a624639c16eec8c0de8e1f5898656f4fa36cf941f8d4a446e5710a"
---
seq: 220
at: "2026-12-24T06:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9407ae2144009b52c77465581086b977"
hash: "9611d05d4eeea7c48bb5862324ef64a5724b63b5d30d0f78af10a646d0445e5b"
---
seq: 221
at: "2026-12-24T06:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1cf1d9244cec1dcd2c9b990a61c9bcdb"
hash: "e3b635cbd4bd98874239045ec637badc8d6d38484597fac3645de2def00a324a"
---
seq: 222
at: "2026-12-24T06:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "e172431c05b7aaf9f78c454ea86a6d6c"
hash: "d587c05bd6c5d18ebab3204601bad6e041d826b88d2835cc1c436aff51dfdf74"
---
seq: 223
at: "2026-12-24T06:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "fdd8a9412e0b93d05654b4000cb0c48fb10f5e2534b1a2af183d18dd1e82a567"
---
seq: 224
at: "2026-12-24T06:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b0e9054562d81406cb0dadba4435d2d746cf5ed1fc6debad60e8d7fcd7bb52f3"
---
seq: 225
at: "2026-12-24T06:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "d52aa60e3a8586fcef92fea99aea2536ab0a00f1adcb995f8fd85b6da2f8f035"
---
seq: 226
at: "2026-12-24T06:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "5bac7126348b57262865d25762511f1930eefa597af9f6e19d46d9c6e0ab21eb"
---
seq: 227
at: "2026-12-24T06:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "3d3ce5e879ed29fe77c57fe4e877a777c7b72269715a64f8fdaebcd2c89ce785"
---
seq: 228
at: "2026-12-24T07:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 50"
move: {"max": 50}
strategy: "random"
hash: "178f9f053093f6319400a184fd775757682e55b80414da26edbcce8e9b2e935d"
---
seq: 229
at: "2026-12-24T07:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "d608c336248560ee48b85549df521000ddd06ba66973e9815f730a245d93b757"
---
seq: 230
at: "2026-12-24T07:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "b3a6ce46a46df5b9c89bdb6f7a93bfa78ace167df94c341a77c646fd4e259dbd"
---
seq: 231
at: "2026-12-24T07:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 43"
move: {"bid": 43}
strategy: "random"
result: "f1945894d3a42e2156c3faa3eb369633"
hash: "dfc325eddca6af356e484f5f62628bcba908a3d0d85a77c14d96acbc13e242a4"
---
seq: 232
at: "2026-12-24T07:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "35eb603582e50e314fcbfef9a64ff226"
hash: "3acc32cf34d56b78a5d9269ca5de58ddef1a311c4b99caf778808ef05752aec0"
---
seq: 233
at: "2026-12-24T07:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97ce2484b7b1f250abba852649c79021"
hash: "bf0a517e36de56e18c91c364de0363f623a53a0659288abd3f9c7bcfa14fe198"
---
seq: 234
at: "2026-12-24T07:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "de166d8e2f776a72582fa0766a263a02"
hash: "be8b5e4e80a614409ce0166cea229bcb9ab0a1b377bc2e02374c8c4b58935eca"
---
seq: 235
at: "2026-12-24T07:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "57bdc2d8742d7c4d166f869a8b8836ad"
hash: "4e3820886fe116569909eb8b5a26c091598053645c1364d107c18f726ddbd456"
---
seq: 236
at: "2026-12-24T07:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "ac5e274bf2e1e702a72fcd7c969f79cff75429b5093b85443eebe62e8b978791"
---
seq: 237
at: "2026-12-24T08:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 52"
move: {"bid": 52}
strategy: "random"
result: "38c0077b741c7e0fb44de2e87df41eb1"
hash: "ef4775f9b05b757bccfc47931ab34d1dbc7fdace2ab49d3679e4f79d5d280528"
---
seq: 238
at: "2026-12-24T08:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "c10668f8ff3fd3bb243ee4196ee1db3a"
hash: "72e9a3d68f91d0513ca366668c6438de137ab3e501f7fa058f94a60373834d60"
---
seq: 239
at: "2026-12-24T08:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0f1f1fc2dc1e6858818386077ee17440"
hash: "5be2fbd241df292c26ef8a7e68481ba53c74e295ed087c2bb4cf48af1e2d6bcb"
---
seq: 240
at: "2026-12-24T08:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "30a2901d64a475b8f86276c8a27bb81d"
hash: "cb6b3538bdf175aede60669d09c8c82397f2fa34c74dfe52cbb80305302d935e"
---
seq: 241
at: "2026-12-24T08:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 60"
move: {"bid": 60}
strategy: "random"
result: "1378b80ab7a7b4d36ce1e3b257934410"
hash: "2cdfcb5fa9db22b93ee8b5853e11333bf6516c4377b8f54d2bd9def50a26b739"
---
seq: 242
at: "2026-12-24T08:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "76d8ad463174ce6354f0ec30cbc121b6"
hash: "dd87c312162aa48cad7abac3fbd495437bcc4d88ca0c999ab6ff99a3ad480dee"
---
seq: 243
at: "2026-12-24T08:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7b0dc4ad05fafec24aa96d62934a28fc"
hash: "347eda34a1d33f43e3909cc558c9b381bd3faa05eda2c92450dd978bb8e1cf0a"
---
seq: 244
at: "2026-12-24T08:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a4e9725d206c9ad31ad8432955979bd2"
hash: "d7b930fa04400ef4b29b48a66d285090e22c89a847a7b063f575eb7f0ce2aa88"
---
seq: 245
at: "2026-12-24T08:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 61"
move: {"bid": 61}
strategy: "random"
result: "1d4c433ece9f0889fb140ecee3b98b4c"
hash: "824bded5fa1afadb4fbecb9f9e1bc9d5cfb51bf25b731f06f6403090e3c3a2aa"
---
seq: 246
at: "2026-12-24T09:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "4d3500f7fad3afaebee2e4562daf2c17"
hash: "44bcedb8cf1b22b584d5e2d9b3c5a33d193542ebc10fc79633b757a2d139c469"
---
seq: 247
at: "2026-12-24T09:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5f73cc0047ade4fcaf70d539fc273760"
hash: "cdec9542ede1a992b9b7b68ed4546f325ff3aebc380228e6cbfcbe2db22ebc90"
---
seq: 248
at: "2026-12-24T09:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "7e1bafb88d3e871716580ce090fe6ac8"
hash: "ea98f992466bf67b180a5e71d1ab8ba80ddbeee9db0567e9533df0be6fd1f406"
---
seq: 249
at: "2026-12-24T09:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "1d512e9bdb3dcfc959d9d05cfc5c95fc"
hash: "93e4705751c8b16e2afc790e07e95b135cc1eb093b0ed52e996b331a4e983ef7"
---
seq: 250
at: "2026-12-24T09:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "0da9f5e676d145506357ce8f34c1cffa048ecbe35450a52b61159871e79d36c8"
---
seq: 251
at: "2026-12-24T09:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "69f5b6dbc11db183d7815316e75fd3d6e1548da9ba4efa56e5fb25079e335ddf"
---
seq: 252
at: "2026-12-24T09:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "67e5887e9d1f06f3babe4b02e0ab37897923f7b410941366236936f09292327b"
---
seq: 253
at: "2026-12-24T09:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 72"
move: {"max": 72}
strategy: "random"
hash: "56eedd39b0527518591e1cc8e29695a014be87608e6c098def7cd4f6dfdf554e"
---
seq: 254
at: "2026-12-24T10:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "84382b3f0523123b5e57e0221c068df7"
hash: "173bf8e96e6805ea690e001904f56f296f9e24f80656376af5a9f20790f701d5"
---
seq: 255
at: "2026-12-24T10:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play f"
move: {"play": ["f"]}
strategy: "appraiser"
result: "834180c8bc1fcd5536e95cabb48bf1d7"
hash: "aa509890823e4f5761e29646c569228473c1257ffb1c963b595ab13f8439ce04"
---
seq: 256
at: "2026-12-24T10:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play n"
move: {"play": ["n"]}
strategy: "random"
result: "b16818a87143e048ba48ed6725017374"
hash: "c17a73a5f414f04661b5fcd4652c4944ce4a348029d4aa5cf190c876c60f75a4"
---
seq: 257
at: "2026-12-24T10:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 12"
move: {"bid": 12}
strategy: "random"
result: "ba957c4fb7e1227b7fdfbd331a8e5cfe"
hash: "2ee5e4d10fa185411bf53ae8568b77631d0c6463ef4b2a35bee0e6c7c308a38e"
---
seq: 258
at: "2026-12-24T10:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "797e599676a6161c6369ee5b959d9205"
hash: "5944fb31fa183dbd3a55d42cebbe6b14973e2e38d6ad1029e5862314c2601686"
---
seq: 259
at: "2026-12-24T10:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play j"
move: {"play": ["j"]}
strategy: "appraiser"
result: "243ce72b9c3935866fd4d2592dc73021"
hash: "88db03ada398fc32b4ffa1242bfbc5d38fba14384d9612d7bd326215d68b612d"
---
seq: 260
at: "2026-12-24T10:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 25"
move: {"bid": 25}
strategy: "appraiser"
result: "c0e72acf29b888e0e03965a6a1426326"
hash: "9fc88decff7cc8dd5c19621e7ec36e23a759c17fd1f7ac2d45b9fef865ce94c8"
---
seq: 261
at: "2026-12-24T10:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "bfb9cf798a22fb792f62aa6982b7a05e"
hash: "b0bdfeef30f70a73ba8fc94d20aa7cca80ae930a15f7ef337a0fee539cadb434"
---
seq: 262
at: "2026-12-24T10:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 16"
move: {"bid": 16}
strategy: "appraiser"
result: "8d34d7e8d7f0d3a06f28bb0ad81d1061"
hash: "4f5e0bce4643ce0bfe7a176dce5d00336849b8084896da59042d50cea9f56bcd"
---
seq: 263
at: "2026-12-24T11:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 20"
move: {"bid": 20}
strategy: "random"
result: "c716d44e1ff8bb9b203a1c0ad70e63ef"
hash: "e63a5125761054d7ad0438ee34e6d0b00efab6bd5b460722078d4fb64b80f057"
---
seq: 264
at: "2026-12-24T11:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play h"
move: {"play": ["h"]}
strategy: "random"
result: "bf2d790457595d63e633a9237513762c"
hash: "273968ea34349438febae0721863addcd138a8b16ab4045aad8428405088f9ef"
---
seq: 265
at: "2026-12-24T11:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 8"
move: {"bid": 8}
strategy: "appraiser"
result: "ae06fe9b77b89da6ff0d13e4dcdda3ed"
hash: "c3fb1872d1f81cda7fff1495bbc00dc87abe5d56869b5e9a037b1fdaa395172f"
---
seq: 266
at: "2026-12-24T11:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "425128e84deb2379284f7b8d531e049d"
hash: "783fd7e4dee461f61984c9daa3065cf62486e1b10a8102a437c94637fdddba73"
---
seq: 267
at: "2026-12-24T11:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 12"
move: {"bid": 12}
strategy: "appraiser"
result: "24c5137aa1a6ea30ed0572c89c02f021"
hash: "9b4fda65a36b69e54a8a6747e74dc4fdf5a28e5c7a87a255cba460abd5a3bf51"
---
seq: 268
at: "2026-12-24T11:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 26"
move: {"bid": 26}
strategy: "random"
result: "69f61ba9e170e2281ad07192950ee3d9"
hash: "3b62cbc2303acd0332716f002fe2d6232e5329af41974bb27d0c2d0e1d24de65"
---
seq: 269
at: "2026-12-24T11:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play h,j"
move: {"play": ["h", "j"]}
strategy: "appraiser"
result: "6bb308532a539d2b087288f201818199"
hash: "afdcf6c40596872f01deacf1cd9c4043225521567f335080aa5b4e6393c38825"
---
seq: 270
at: "2026-12-24T11:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 30"
move: {"bid": 30}
strategy: "random"
result: "ca1455403499c235f61a60710b252eda"
hash: "f7b854412df19310c26325f2f13f84142edf5859a2f67c955bf174d3d1db8aa9"
---
seq: 271
at: "2026-12-24T12:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "698389260cf27bd63baa640bff87e86a"
hash: "dfc708696bcbb5759bed0b8e49ee1e39ee1295665a829e788d9bb077119dbf91"
---
seq: 272
at: "2026-12-24T12:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "24efff7c6d95b4ed25a228604a0b7f83"
hash: "fc9e49ed3cf12ffcaa6b6e534ce2fefc6dce38e223d3c9eb1e1944888e72fe4c"
---
seq: 273
at: "2026-12-24T12:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 42"
move: {"bid": 42}
strategy: "appraiser"
result: "cfc21738abd23bdc2d9e950276b23cfa"
hash: "291f4a088b31645b05a63c13dd71a696cc89cabeb1cfbea820c39c983a2dfdd3"
---
seq: 274
at: "2026-12-24T12:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play k"
move: {"play": ["k"]}
strategy: "random"
result: "ef03cb8c5e92e4786bfa210e2f88e58b"
hash: "823d45a258d1c5b9f51e0101288761cb818474be7a1c65f80a43e34c3d85e1cb"
---
seq: 275
at: "2026-12-24T12:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 9"
move: {"bid": 9}
strategy: "appraiser"
result: "95718b3f585b03fd8bc7fb3ce3358459"
hash: "6066673afe89b219a5648aad841483de6d0a8ebb08be5d95c5df28936ac951a1"
---
seq: 276
at: "2026-12-24T12:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "b2b9399606f38673e565a79e599ae4d7"
hash: "92474a65838dd5eb6552ab59b7b3ea092d00b9ba0248502a5f07e71512e1e0c6"
---
seq: 277
at: "2026-12-24T12:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 21"
move: {"bid": 21}
strategy: "appraiser"
result: "b3d02313a2e31524a1f4a5ca4d5a40ea"
hash: "d709d33f67711ebcc8849b5838287be01f48c32f033b62af7d9203fdad716556"
---
seq: 278
at: "2026-12-24T12:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b97d0a798cb04adce5a3b5cd0e6bdaef"
hash: "8f70e9b73ff30d345ef8522b3cce8bcc1609ebaf418342ba434ef81e3574156d"
---
seq: 279
at: "2026-12-24T12:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play n,q"
move: {"play": ["n", "q"]}
strategy: "appraiser"
result: "e6ec5e1da972ba3b8a0b3ee91f537371"
hash: "c064f35421c132c5ae1fb2978ae90a09f1ab07fd33231e14b1cb915753b3b2de"
---
seq: 280
at: "2026-12-24T13:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 7"
move: {"bid": 7}
strategy: "random"
result: "42b00d7dfd2d5cdfea577e5e07943eaa"
hash: "ffffb4c10e55be4414e1f9e2797634ddeb29c8205fc2458b0fd153f8d6b301ed"
---
seq: 281
at: "2026-12-24T13:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "5ae02360f476e475fa2f2dac05c2ab8e"
hash: "9a18992ce3766cc794d11ae2e3cf21948d294975007bbdf62bd4285116268a55"
---
seq: 282
at: "2026-12-24T13:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "b1728721c87ed88c3119e8d9e98a8c4b"
hash: "99dc4f6c786c7c4fde73bef19335329fa0e0a1a88017a7e5b275264b48ad5589"
---
seq: 283
at: "2026-12-24T13:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "671497b53620f5c1d492a80aeb6b73a5"
hash: "90a36a426ff20867cb3264b46588329dbbdcfda9bcac1d7af921bf5a8be58847"
---
seq: 284
at: "2026-12-24T13:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play c"
move: {"play": ["c"]}
strategy: "random"
result: "2ad3e92d342c68d72ec76601dc4dfe1f"
hash: "71b6bc625efd65b427bb5c8d2b49048f861cc9bbc9de8f26b2bd6dfa68a351ff"
---
seq: 285
at: "2026-12-24T13:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 11"
move: {"bid": 11}
strategy: "appraiser"
result: "5d6ff802da92d23b5b71f3c14a75aaeb"
hash: "33fd0bbe046872145d1da7e003caacf12541a3c42e6dcfab868a7f31d4860057"
---
seq: 286
at: "2026-12-24T13:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "ced48ff6fbd96e6636342fd19882a730"
hash: "97423b6b707e4191207cb2496aba9289e6850a922522bbaeb57bf83116a1c382"
---
seq: 287
at: "2026-12-24T13:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 18"
move: {"bid": 18}
strategy: "appraiser"
result: "d670fbbc35a7e077ff49930f06e2f28e"
hash: "9216e9cb0a89363225d684f169bac3c5a17c6c962bd7800d18fde4139cecc435"
---
seq: 288
at: "2026-12-24T14:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 22"
move: {"bid": 22}
strategy: "appraiser"
result: "697a88bfa4a6f647f1aec7731b4d9b46"
hash: "4d43291c85d6fc6747f83f8a9794d7f6b7dfa8552ac3ec3c22eaf6375d95a43a"
---
seq: 289
at: "2026-12-24T14:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "max 25"
move: {"max": 25}
strategy: "random"
result: "b0b1a4218fba6a40f5f8e837903754e7"
hash: "cc866fbbe4bd26716ca35f5b3f7aa8e2babb38d3d6e4daf87dc7c5ceabc978ec"
---
seq: 290
at: "2026-12-24T14:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 28"
move: {"bid": 28}
strategy: "appraiser"
result: "04476ddafe91e286b46af7252724daa4"
hash: "13fa286a92d528fe42e5d7660bedd2fc83c74e6aac53c3de0d4dc6ffda6226b5"
---
seq: 291
at: "2026-12-24T14:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8bf67055fc5975dd01f11b8b2183cd22"
hash: "5c1bb2ae5cbf7276d82cb2a1906e2e9a5a0d04fc4a253892ee9aba5fbcbf91be"
---
seq: 292
at: "2026-12-24T14:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "fd8d9cbd817a117dbbda5a07899c9885"
hash: "62c54c5a31cb3680d5e091a5214c6c4f7afc3be0f6ba49d426811666839b8401"
---
seq: 293
at: "2026-12-24T14:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "61b75550dae424f4c4dbaea26db12613"
hash: "fa24aaf73b112082f061ba60523c0ab22da7352e4694dbf3fccd1e1bb0076aad"
---
seq: 294
at: "2026-12-24T14:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 32"
move: {"bid": 32}
strategy: "random"
result: "4c48fef2773c5d5ef9ec792973029d06"
hash: "b5cc909dcb3b5ebf786d86ede5163b2180133d8331d214de8f69ebeca00c9346"
---
seq: 295
at: "2026-12-24T14:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "64c82cda5e06ed9a70c3125f035f3d67"
hash: "ef6c6f121c315a66ab0ed5d80a35fa77fa63d830113bc95c866950b969d7f488"
---
seq: 296
at: "2026-12-24T14:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "2ba44fcebe99f86efbfdac9e331fb877"
hash: "5e6884bee603f962c2a83e4a4f057c74636a15eec13ef37546253152a332935c"
---
seq: 297
at: "2026-12-24T15:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "2b317814753684adfe6e1f10e3a4d2b7"
hash: "c5d35113592f539378d8b4d47bd4431a1de9d96b4ce593c5aac0c33f97333438"
---
seq: 298
at: "2026-12-24T15:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "80b78749647182759ed45f3b8d5ecd76"
hash: "ca4c03b6dbd216e28ab525db4a3ed3245dd00db75a0c7482ebb49539ca001cac"
---
seq: 299
at: "2026-12-24T15:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "12a4c61f2743773e35163689fc8222dff49137b93607417206890b12aef55362"
---
seq: 300
at: "2026-12-24T15:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "2ba5627a1583b184716adc996e7ae2d040ec591e493348a1044ba5d1438f4130"
---
seq: 301
at: "2026-12-24T15:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8dcce0dcf0ccbbc4b19a55cb1da87b587be0f3e9d08c285cd4507bae2cd311e3"
---
seq: 302
at: "2026-12-24T15:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "c632a3e1c2262425ff1ec26f88f8c29caf4994147c857f7e7e05eeea0b4a6673"
---
seq: 303
at: "2026-12-24T15:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "870c8afc4ff12564ca76bb1edc57bf60317c59782ae037497202c35b2b150fcf"
---
seq: 304
at: "2026-12-24T15:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 36"
move: {"bid": 36}
strategy: "random"
result: "af8b20c5652074bf643bcd0e2d7d1bf6"
hash: "d4e0fb3b269802f4e9ed1894a160ee27e4e248f639119c3c3a63a9d9b9e23000"
---
seq: 305
at: "2026-12-24T15:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "8e7dcb23c8286be4ed7f2bf23e6e4471"
hash: "6600023837006b15dbc75daaf79d586d93a78304dbc1d2ea2ab8f153d323176c"
---
seq: 306
at: "2026-12-24T16:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9704c427e133abbde15c810c16912321"
hash: "ef2faebdd52d14f08564a3524f1f95e13fa1b4dfda86acf4b44812ae42a7dc1a"
---
seq: 307
at: "2026-12-24T16:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "910441f304b02fc5e420a7dca96effd7"
hash: "679281c4cae5759b773fd2949c09d5f20c64b9dbe51ef768f0701faf92311f5e"
---
seq: 308
at: "2026-12-24T16:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "6e789ace87ca67a0fb1e305323b19d8b"
hash: "b70e72bdebd23e3635f42a0005e048916fcb38b667bd2d6f5821ff41223ff4a7"
---
seq: 309
at: "2026-12-24T16:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 42"
move: {"max": 42}
strategy: "random"
hash: "f044a80d3f15a89926fcf9e9b621392574e75c0049761bb9e27f6ebf2bb5481e"
---
seq: 310
at: "2026-12-24T16:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "05b2a5a2231d9c063a1b86b5ed71d2cf13eccf7e3d8ac4aec4d7c4728e36e0e6"
---
seq: 311
at: "2026-12-24T16:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "399ef206b8959dfd4e356b6142fe50a65c0895f8843c84f76afb0dca92315d49"
---
seq: 312
at: "2026-12-24T16:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "615c96d318042a62b4f44950b4473046c4b2ddad9833dbb5314f378a4bdf0aee"
---
seq: 313
at: "2026-12-24T16:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a7bc286fdb233bb4be9c042cde13a4a3e53468213f63b772c6dc681e4663d064"
---
seq: 314
at: "2026-12-24T17:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "09b75c5f04518956722501bfd87344682db70b5cb3d4504d06bf6b9cdc29f50b"
---
seq: 315
at: "2026-12-24T17:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "6e626523d010a191c0d7dc1bb2792601d17f61072db38843787d834c31bd4598"
---
seq: 316
at: "2026-12-24T17:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "78c179393569f5425badd563dd9836d6651e071e75891a915f21c65f6c466a82"
---
seq: 317
at: "2026-12-24T17:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "41f4fd4aca757a7e497f42f1aff22ca605617966047c98608a9eb85f52f1c897"
---
seq: 318
at: "2026-12-24T17:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "12856f4717da7cd191de5a136d76e0e805617951d564faa950dc6aaa8557080a"
---
seq: 319
at: "2026-12-24T17:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 37"
move: {"bid": 37}
strategy: "random"
result: "7e32edf8052aa1f9f182615f796c3fa4"
hash: "2060b1e3991b23f4f7fc6383d12c4288979aa556ef8d6a4bb4f83ae3d031bdb7"
---
seq: 320
at: "2026-12-24T17:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "cad3e15afde0642d86345ce86aa68d3c"
hash: "c68595275ba2e6b23ef182b5fdad3035068dddf9170fbbb53cc31c50aad2229c"
---
seq: 321
at: "2026-12-24T17:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0175b101990909b250db19b285a2de54"
hash: "99e66e638820486e8ed4ffc8c280dde0bba1dd38133e653de70e1b0da5a01247"
---
seq: 322
at: "2026-12-24T17:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "298149ba0300c303173ecfe30da648d2"
hash: "876938f540c540f272999662fb1e4f16cdfefd4623551aa8c79ca61515a7bf82"
---
seq: 323
at: "2026-12-24T18:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 42"
move: {"max": 42}
strategy: "random"
hash: "922536ef0e10113be69d59532ef310c27d8667fa737b42969e1278288642243c"
---
seq: 324
at: "2026-12-24T18:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "66840faa63ef04d84eb549340b03fb92"
hash: "d144bffc81d3157560abc4dcd6eec23d27d21e1b9f59f5304ae6f23d1b5c2f08"
---
seq: 325
at: "2026-12-24T18:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "39718510cf87171901e907919157dba4e46b2571560ace4cc2aae620160daef0"
---
seq: 326
at: "2026-12-24T18:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "e83ba34200d2855bc04216d824f6d64b891970da729a099477e85c44dcb7c9d0"
---
seq: 327
at: "2026-12-24T18:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 42"
move: {"bid": 42}
strategy: "random"
result: "e7f5efd98ceb6586f841d179fb0a0b6a"
hash: "f725c754e3773756d4c809546dd6a67af9be257337ab8d30b00a2057c7064433"
---
seq: 328
at: "2026-12-24T18:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "0aa4a2d29f6a1e3b500493047cdc59c9"
hash: "4b709e89d1c1e0601328c64bc683de8548977182d1b2ce5991a0c01065f3be0f"
---
seq: 329
at: "2026-12-24T18:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "93dc02399a7e5138d0cbd790d8b8af56"
hash: "eafa4604061d240ad100d2fa06ecc163648937cba71a4d53ff5e3d336b5b3ddd"
---
seq: 330
at: "2026-12-24T18:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "3e7c22fd243112f2883a9ef560328232"
hash: "416e6c8a48851dd8631b37b4121c2d70cb7c5f556c456da70b32d740f0329f1e"
---
seq: 331
at: "2026-12-24T19:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "8a10ff676ad7c16b958fc9a7ade6d42d"
hash: "3501da54afc209f5fc4e14adc7f76a6013a6a68f9461971838102f735c550a42"
---
seq: 332
at: "2026-12-24T19:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "2229e54f043685c7a0fc82145281c598ef6ecaf468b7aefb751d2aab6ca30188"
---
seq: 333
at: "2026-12-24T19:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 50"
move: {"bid": 50}
strategy: "random"
result: "0d20ec45067e2f0b4fb5f05f0db540c5"
hash: "12f7fe3f36c259765e61039f0611a9536a05053dd3ffbf76e18b5cd0b81509f1"
---
seq: 334
at: "2026-12-24T19:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "bf53f01552f31c4b5908a450e2784191"
hash: "1281e45b118250403b0b76826c9d3c96ad6bf8d674ee92c0ee1c1062c9de2e40"
---
seq: 335
at: "2026-12-24T19:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "9316501d7a2cf8fbc4be263f8a3b3210"
hash: "fb4a418ed203ad5abd2aa7697efcf654ad10e580b475db4d550a6334eb6732c9"
---
seq: 336
at: "2026-12-24T19:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "d59a9d94c52bc4d9b5d1e4edb01521db"
hash: "5db623fd01a88b93b05fce9553391da3c8b2a0c070aaa237da4a201b83ba4e49"
---
seq: 337
at: "2026-12-24T19:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "50d2477aaecd14f8601085db4a8c69b3"
hash: "fa43c41c2a216583ac7550f999f468fa68167a209500dccf03d244c83f7b0028"
---
seq: 338
at: "2026-12-24T19:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "8a9b1d0b34bc85925c1afdbf20d650d34ef87ff89eb1509fade56b69089fd2c6"
---
seq: 339
at: "2026-12-24T19:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 58"
move: {"max": 58}
strategy: "random"
hash: "8b032db590f3d55194977904925a066f550e4c31cac54bdaeffb702f1a148ec8"
---
seq: 340
at: "2026-12-24T20:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "91a94b599773f160b384c2933e01bbaabfb1e197880258ca85a4bad6c2256faf"
---
seq: 341
at: "2026-12-24T20:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9604a76ac5320da68361ae6f9b7106bbc5f54a624592eafebffe8bc4a3349eb8"
---
seq: 342
at: "2026-12-24T20:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "0a69c9cc9f1e50e3adbe69eae25d426307be8166e30d2b1e0da1ad9da453f825"
---
seq: 343
at: "2026-12-24T20:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "9fc3962edeb3d878ee0b7947360cca057d446f6c80f3f869cf98bccfb373d2f5"
---
seq: 344
at: "2026-12-24T20:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 62"
move: {"max": 62}
strategy: "random"
hash: "de33711461c094534c363caea148751cf4481752c6408bb54d9b316afd1a862d"
---
seq: 345
at: "2026-12-24T20:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "750d76be2a875c93c2c6bd7df79d90e336da16208b2179d048b684b524d2cf81"
---
seq: 346
at: "2026-12-24T20:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "fee563547f4961e5724f1515e37ecb3d7e80be88a38f5f3d1ea5883ff6130aa7"
---
seq: 347
at: "2026-12-24T20:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "0c4762e6792970393a7537b57d284bee9630ac7ebab029e6fd2e6198c6e6b4b1"
---
seq: 348
at: "2026-12-24T21:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 60"
move: {"bid": 60}
strategy: "random"
result: "77b6d6fe07d27958f8797209b80c8564"
hash: "1cd4ae9816ce81d138949ba8553e894324d543a0a3a791fac3acb48da10a5914"
---
seq: 349
at: "2026-12-24T21:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "038ff58d607c5d970101907c51b392ab"
hash: "4d45994d7c7899578095ddca28c06854291d594561807dca496c8088f338eaae"
---
seq: 350
at: "2026-12-24T21:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "92f4e82224474c3f0469d004e3234a92"
hash: "b365cdd87d03c07947b527a8d8c106e887afad04792ff88b4806ee3d43110025"
---
seq: 351
at: "2026-12-24T21:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "831c9d5862cfc8682a3145ae4327c619"
hash: "e1d3ffb4d874e62af7d9b091a9eeade7aad17d6aad79ed479c737d293893d1b2"
---
seq: 352
at: "2026-12-24T21:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "0436b5d399f4bc451e15e71457313a35"
hash: "c7a12b120a575b91b16d5ceb9f59acd656dd6cac4a637ef2282cde03d033f5c0"
---
seq: 353
at: "2026-12-24T21:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 67"
move: {"bid": 67}
strategy: "random"
result: "4c41d908ac7016fc78508be72ecf0b58"
hash: "514dff318b01925ee666b82f1e0be19a59656e87196c4e71c7a19b2396f1059e"
---
seq: 354
at: "2026-12-24T21:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a7bd2c3ad6fce4c6e6c380ed81cb0c3c"
hash: "3fe75f82da852f05e94bb5b19a47a555d6a81e5e4ff867d598c47d6cb0cd025c"
---
seq: 355
at: "2026-12-24T21:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "77921ace879d3fd96a0a9c990c99e87b"
hash: "f0b66a00099ed39101e96589ba59798f1167acabe6e62b32d67e8e07345146c7"
---
seq: 356
at: "2026-12-24T21:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "1d2220e7e424fbd2c4864fbc2a0cfc80"
hash: "4fd6ae9c7baf799c311afd0abc6078615408057579d64fbffcc930211cdbb8e3"
---
seq: 357
at: "2026-12-24T22:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 78"
move: {"bid": 78}
strategy: "random"
result: "65b5f95c1a6a57c9c8d346b5adcf3593"
hash: "21d0703161c41ea05ec96450f516634b39b8617e5f1ff9426f31f4e5d717fed3"
---
seq: 358
at: "2026-12-24T22:10:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "ff630390b4899c752ea0a0afd1529877"
hash: "b8041ac8f87db7110be4078d3f784790c1ea535b9e2b2dcde6aa6421bb9d5304"
---
seq: 359
at: "2026-12-24T22:17:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "691bb07712ddc232596e217c0394bba5"
hash: "6271bff8fc48e7afed8bfb484e66bd918b02050cd351f87b26ed2b1e5c1e6be5"
---
seq: 360
at: "2026-12-24T22:24:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "9b3c3ed3554c8dd29e77ffba11d52e68"
hash: "77752d5d947fa69b65c664f3ad50049f160feb2a9e662ccebab91c5494d53459"
---
seq: 361
at: "2026-12-24T22:31:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "fc253d14c0c522516d40f78717882afa"
hash: "2529369039d411ac0022ca7d1e1d1832f53c63bc1c91461db022259e36842af6"
---
seq: 362
at: "2026-12-24T22:38:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 80"
move: {"max": 80}
strategy: "random"
hash: "feed0be111dc976c7f648eec539d87f1042e9f8207f77c28555c2272410ee150"
---
seq: 363
at: "2026-12-24T22:45:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 86"
move: {"max": 86}
strategy: "random"
hash: "47f2224686844e290a2bf8fe8377e8a1977edfb5f86163fa7043738f264c5cf5"
---
seq: 364
at: "2026-12-24T22:52:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "f150215bfc1848b6418650e8e5a453c834daf0233386152af6713b1df9e5230a"
---
seq: 365
at: "2026-12-24T22:59:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "96f936fb09299dab85f48b7df35962f03bc1d9b051743bf694c7d339ea7b6e21"
---
seq: 366
at: "2026-12-24T23:06:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "86d2cd45b6e590cb1d4e924f4d3e08cd4c8d9fb5ba4f963c1dc301e61437fdf5"
---
seq: 367
at: "2026-12-24T23:13:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 86"
move: {"max": 86}
strategy: "random"
hash: "79b9d2dd5eeee04407eba2ce37012b4eb2429e8627b79512f7cd2957e8081a92"
---
seq: 368
at: "2026-12-24T23:20:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 90"
move: {"max": 90}
strategy: "random"
hash: "3b007d4ed9060425577e72346ac427ec725d2af5f324f723e20f7dc82a8fd320"
---
seq: 369
at: "2026-12-24T23:27:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "2353c06a92d74e49b84ab71e70b568d350346a325036fd7df074fe465a9bddeb"
---
seq: 370
at: "2026-12-24T23:34:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "d044d7d86b4033f1b20a733e6f89bb03a57bfcc4e588c5a85a337dcbe7c73f1e"
---
seq: 371
at: "2026-12-24T23:41:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "f6b7ee41f00253f54662a7ec41fa25cfcd2fc73e6407ee5b9b3cc19bed6443fd"
---
seq: 372
at: "2026-12-24T23:48:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "a7a667344a11123a79df205a78c648f1e3b7711857ba746e9fd476c725e73938"
---
seq: 373
at: "2026-12-24T23:55:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 80"
move: {"bid": 80}
strategy: "random"
result: "0e6a2d4314ec75acb80601878d5d7095"
hash: "6e44c434b84d2ac79df4eb29dcc5f72b339fb5a3453b1740d7bc09e7e1b8e87e"
---
seq: 374
at: "2026-12-25T00:02:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "d13466baef9bce4a8a217c9fed4cd341"
hash: "4fe01f5d6b54b467d75b1c2154cacf2d44965c1337a4d87a82a525fa0bf1c5de"
---
seq: 375
at: "2026-12-25T00:09:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 87"
move: {"bid": 87}
strategy: "random"
result: "92680f15cf38057b7c36a8beeb87db66"
hash: "566fd5fc9e8adf21c8d7dd306a02c54a4a59b735bebc8d56e2e763b87ec26f5d"
---
seq: 376
at: "2026-12-25T00:16:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "f451cf4c6302dcf772d52fd242761682"
hash: "c8baf287fd16fc0ce926116d16f19291b7abc8fe0c780f432762e8694b816c69"
---
seq: 377
at: "2026-12-25T00:23:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "61bceecfff2dca5f98bb9f0aca1b3b7b"
hash: "b89a5e322153a60ec38be6e3a717327db6c70f8926e5aa7b0169c75c0be6de2e"
---
seq: 378
at: "2026-12-25T00:30:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "a31eb5e5874b34d6bf6ac0504920d66b"
hash: "11f29458ff415ddbd3742aa49dabd16bc0eaa8acf325ce0c68c65e998471233b"
---
seq: 379
at: "2026-12-25T00:37:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "da5f849d47160d22a5507f022a880e0a"
hash: "f5e55861b7e469e8ce703947d66c9244291a0f146e445f2f3fdb63d709946f28"
---
seq: 380
at: "2026-12-25T00:44:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "77b46476346543f597c1138de1ff3b38993acba844f933ef5a9805c08231b8a3"
---
seq: 381
at: "2026-12-25T00:51:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "95cf6a9e3349eac7a1c86510452ce2e1e4c3758e43be94a1a4e8ad419dc8a8b6"
---
seq: 382
at: "2026-12-25T00:58:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "max 88"
move: {"max": 88}
strategy: "random"
hash: "36586390c9ffbd75805bf62a55797b1260217fbd39e2b002c76704e6f4138d20"
---
seq: 383
at: "2026-12-25T01:05:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "32ef28e0244ab305bad80e6b90505b9ed60ad99698e459b6b75b4f8cb766fdfe"
---
seq: 384
at: "2026-12-25T01:12:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "051d5a3f94947bb80a0648dbb73e3a7d34acf992ddaebfabbdf25ca476e61606"
---
seq: 385
at: "2026-12-25T01:19:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "97e6b400b476aa3be1602ab99afa567a"
hash: "389b26376d2e339202713adb4bc45f1a64654b346eb052a8432ae3db12a7e4b6"
---
seq: 386
at: "2026-12-25T01:26:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "676d67ec4e457b0621f9940eebe3e0a1"
hash: "6e13c50270b334fbc8f4ea4c577b658f940fa97c88ec1df439585460d4171547"
---
seq: 387
at: "2026-12-25T01:33:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play i"
move: {"play": ["i"]}
strategy: "appraiser"
result: "522752aa56b07ed50cb776ec0719ca70"
hash: "24b348c1a1f8f739fd7cd9e518af2c456b46d75aa930e868beffd94d3d508810"
---
seq: 388
at: "2026-12-25T01:40:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "1cee5aae4a4e091c5e92584b4b46e682"
hash: "3c054f94167e875268f453f164a15098786f27ffa2ce4fb1d1ee82dd967c9880"
---
seq: 389
at: "2026-12-25T01:47:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "fb1feeee7e386ad3391ffb3ad8b50e31"
hash: "a3f98f83515f16923430d877857272cad10202c866bfda446525d8defa128154"
---
seq: 390
at: "2026-12-25T01:54:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 27"
move: {"bid": 27}
strategy: "appraiser"
result: "be0ece2c40ed7547f5b0c20adc736b51"
hash: "6578e0f38bdaa2698db8e2adfc3894d9d656aa03611233c27a521f32ec62f762"
---
seq: 391
at: "2026-12-25T02:01:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 27"
move: {"bid": 27}
strategy: "random"
result: "13f4eb26a6afda3a2930cf8e51e701ef"
hash: "8203ee6d9739d9f776dfd5503d06811e0f752e9dd405401e69e3d76f58b6dc79"
---
seq: 392
at: "2026-12-25T02:08:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play q"
move: {"play": ["q"]}
strategy: "random"
result: "f2d524544c008a88602a06178326f6d6"
hash: "c995971afb11e46f3ba36d3d9969ec584a54f7469e2068f20ea068d173afc6af"
---
seq: 393
at: "2026-12-25T02:15:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 13"
move: {"bid": 13}
strategy: "appraiser"
result: "2a3d0c9b9f4b458ac81f2de11a90b8c3"
hash: "bded3f3a2b95c578d3411b9f6e7505757b054fda8e35fc7fff8d854c94d820ee"
---
seq: 394
at: "2026-12-25T02:22:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "a3fccd32a456fc7e8abe2651808865b2"
hash: "e2edbf1a16bf0308be46ecbbf41bcf21f978b74bc368a9ada5e03bdfeeb39286"
---
seq: 395
at: "2026-12-25T02:29:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 17"
move: {"bid": 17}
strategy: "appraiser"
result: "418861f75520f796059ed182e3e9a2ac"
hash: "a21b2caff30e24bd02b145fe50431ccd887f986b93bd592d1181de089d1898fa"
---
seq: 396
at: "2026-12-25T02:36:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 26"
move: {"bid": 26}
strategy: "appraiser"
result: "bccea7360f2b7f474c9c22153634ed6e"
hash: "8ff4c49e2085f7a0997c4ea762931406d88f899ee1115790aa358c56cfe3e321"
---
seq: 397
at: "2026-12-25T02:43:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "7f2c6a18a41b908c1473fb477459d9e0"
hash: "fbff44173c4b219c66a1020e9d07627ff949da3a26d7641cfa4f861d2494c8d1"
---
seq: 398
at: "2026-12-25T02:50:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "pass"
move: {"action": "pass"}
strategy: "appraiser"
result: "373c3ceee314cff2992b48462a98fe72"
hash: "fb4720cbdff74b0c4bb0dfe48c0d06039db8f712c7295f43ee6e7b4a46e06e87"
---
seq: 399
at: "2026-12-25T02:57:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "4c2e45ed7b87283aaacfae10c2597ce4"
hash: "979912cc4a39f47dc0ad1717aec74d55c698a23411ada1a0192855466c109c9a"
---
seq: 400
at: "2026-12-25T03:04:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "8bbe83fabd60cb3b2e1843f13b5d7a654c74925ff79c932374a18b933268f1da"
---
seq: 401
at: "2026-12-25T03:11:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "f5b31273c8b86b4a0b226943af241860"
hash: "650e21683df60e2ee433bd5f7a77c6e367bed7451cc936f0b4b578f7658b954f"
---
seq: 402
at: "2026-12-25T03:18:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "close"
move: {"action": "close"}
strategy: "random"
result: "e80c7d1519d1391df5f5a066ae2f31cc"
hash: "82c893318d3d72ec19020c0235a00982b8787df3a16f937db0ab9697973ab7ff"
---
seq: 403
at: "2026-12-25T03:25:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "play p,e"
move: {"play": ["p", "e"]}
strategy: "appraiser"
result: "1c11f5d85c9134d993d8063a012ef8e3"
hash: "304dc5305e869b0b70f062787dad4ed70ef853647af6fd78f1a1eeb27f923228"
---
seq: 404
at: "2026-12-25T03:32:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "da849ffbc42732c5e10b96efb9e95063"
hash: "5e17b078af5259dd1909930ed4788cbfaf5bb6a6d29be312ea89d7e43f47d72a"
---
seq: 405
at: "2026-12-25T03:39:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "bid 27"
move: {"bid": 27}
strategy: "appraiser"
result: "486d1e45e52492e9dcc0d0e3b04e2d6f"
hash: "64326cb47c93828d6c3b63546677c8905ae4a22ef52655782f23aaf336fda4b8"
---
seq: 406
at: "2026-12-25T03:46:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "3b80f6cc7ac1c73ce26548c490e23286"
hash: "e52a76111494ff19f8fe90056032df6a29b150db24dc76ad094ad1b50f495692"
---
seq: 407
at: "2026-12-25T03:53:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 36"
move: {"bid": 36}
strategy: "appraiser"
result: "c8c50eed8887cbe1c921257fdd72c6e5"
hash: "5ed8c767d0576f45bf8d325656192dd9ebc4fbbcab2f6035e9cd59e035541d0a"
---
seq: 408
at: "2026-12-25T04:00:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "play n"
move: {"play": ["n"]}
strategy: "random"
result: "eb986a8480d628cf35a7d01c04043859"
hash: "b9c41e379ae991482a7ee4695a210698f2df1e695381fe5dba2b99350d673a8d"
---
seq: 409
at: "2026-12-25T04:07:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "bid 16"
move: {"bid": 16}
strategy: "random"
result: "66a561622e537d467e576697c060624b"
hash: "9a5ed8ba1675d013aa147bf7cb19a9423ba384bb700aaae5d8cdec4824df1924"
---
seq: 410
at: "2026-12-25T04:14:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "buy"
move: {"action": "buy"}
strategy: "appraiser"
result: "3394c098778ad0583e46c3650a84390f"
hash: "a57116a9a6c168e2c1409637a68139edd298f596ec5b9ddc3fc1833e3ad887a9"
---
seq: 411
at: "2026-12-25T04:21:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "play k"
move: {"play": ["k"]}
strategy: "appraiser"
result: "69f1705df3fb0fce8c5769bf165fadf1"
hash: "948f6cb401c10c21138100fcb708bf5001a9fe108b336a2a0687a21b0bbe1bb1"
---
seq: 412
at: "2026-12-25T04:28:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "bid 1"
move: {"bid": 1}
strategy: "random"
result: "b9ff554c1aea72f32cf421f84c6f0d2f"
hash: "69b52389c317d0a78709a56a55b43a0533344243ce69a2c0b9b88cfbf52f2c4c"
---
seq: 413
at: "2026-12-25T04:35:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Ada"
text: "bid 20"
move: {"bid": 20}
strategy: "appraiser"
result: "c18e9b2febc0622baf3f74f4246d8942"
hash: "47afc7129da0b0972ff47fe3c04e55751ccd993e0f8224c59780670d39e7ee7b"
---
seq: 414
at: "2026-12-25T04:42:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "6a095ef7a986c679c4c1167030de434a"
hash: "fc5b243d87d1a8ada31e170c5c24266f87c4685827c4def812778f81bfecc6b5"
---
seq: 415
at: "2026-12-25T04:49:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Boris"
text: "pass"
move: {"action": "pass"}
strategy: "random"
result: "5b45af2c4ce15ffd85c1c11ccec53899"
hash: "c243355df5a84c81d82b470bc0f0b44b4310b3b34fde347d7a2373a5ae09bb79"
---
seq: 416
at: "2026-12-25T04:56:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Cleo"
text: "close"
move: {"action": "close"}
strategy: "appraiser"
result: "76c5c9a76c07fa6eeb5394c495fd6d9e"
hash: "63f42b7bcf168548af18ed1741f98da899dce902dddadd864f231ffcc1c30f53"
---
seq: 417
at: "2026-12-25T05:03:00Z"
logged: "2026-12-25T05:03:39Z"
event: "submitted"
player: "Dmitri"
text: "play l"
move: {"play": ["l"]}
strategy: "random"
result: "d785a47c95c0184d1bd9150d001e69db"
hash: "ae3377ace271df2a34f921b8169b3e1ab8346e51b05e36e8d8fb9ac5e76479bf"
