# A dealer ledger, as published. Its private parts are withheld, and still hashed.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-03-03T12:00:00Z"
event: "opened"
round: 0
format: 3
game: "pot"
rules: 2
file: "title: Pot\nplayers: 2 to 8\nrounds: 2\ncarry: [gold]\ntrades: [gold]\ncolumns:\n  gold: {start: 10, seen: private}\n  points: {start: 0, seen: public}\nround:\n  - ask: Bid.\n    for:\n      bid: {number: 0 to gold, default: 0}\n  - public:\n      won: PLACE(bid, -seat) = 1\n  - set:\n      gold: gold - bid\n      points: points + won\nfinish:\n  - win: PLACE(points) = 1"
players: ["Ada", "Boris", "Cleo"]
season: "7b8b6703920a1e646f440ff89429adefa936e15d0cfb88a2f308159910099062"
units: {"gold": 1}
settings: {"deadline_at": null, "deadline_hours": null, "format": "plain", "proofs": true, "rounds": null, "timezone": "UTC", "wording": {}}
secret: "dc1177774e799c012f2dd7a236b719be40ce1e65619ea8a358e0e8e9459a8ca8"
pin: "4af77c65db-2bbae79f68-c52c059955"
origins: ["6588b1b4ef5a45e3a9559d31444ccc708eb4676c57ad84d7bb276439f9580984", "d6c3adba1aba01d6cfceedcdcedfd4cc129f4cdf483c9ab693cb9cbdf21d9eec"]
stand_in: {"gold": {"Ada": "4", "Boris": "9", "Cleo": "0"}}
withheld: "03bfb49a0a1d8d66d3525c1514d80d86bf105d1d4164edc83d3b08017c6c4846"
hash: "15caf0c06771dafb9a421e973292626d5c093ef20d652fdf41e53c98aab3f0ec"
---
seq: 2
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["f64b82b93a85df6b1a247cab3d79385a90848ebcf2c6de8cde6612ef6cdcffc3"]
withheld: "3018a204d9ef015a714332510f23ce24c510372c686279df479cf67fddae53cc"
hash: "ee43b085d9d5c452f95eb0dcc83aa462367d3f954ef637a5f641528d89dcde6f"
---
seq: 3
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["1c37c14334e0d7074d231fb1f1fa3c6cbbb45530b6d69b7e5293ef8483969532"]
withheld: "e20dd0fc53a3e41ed34229419b310357759c0eec3fc1dc611a6eac2dab7506f6"
hash: "40541688730bfab2c860268bf39e463e720229999d91c7e9751faabda2436eb0"
---
seq: 4
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["70960992f973cdef7823c78b8745944734158e4ab2d4b9f7a7f23ef8e41d4d9c"]
withheld: "2b5a490f381a8e9174f6843a3ee80e098c5b33b8de1a0dd0361e621c4f3187bc"
hash: "3fc2b72fc92e8406f3a98e4b169fae2569f0e7f93448ba119e6e7babf4876c84"
---
seq: 5
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "sent"
round: 1
formerly: ["ab6282850ea91edafad36c70c8ac85f52c3e0cecac973656c8a09cb296a18bef"]
withheld: "99d4e257788ca3a986b7ce6fca34dc66c30da60cd15212cc24985b3e7a2bc2a3"
hash: "3693e2b24dc63c628cf3d9a97e4fa1504bf2b230700ce88fed9099c21de11b41"
---
seq: 6
at: "2026-03-02T12:00:00Z"
logged: "2026-03-02T12:00:00Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
move: {"bid": 4}
formerly: ["dee43eed6572fc42590999bedd07c72f965d309b8791337d38ee5373f0330990"]
withheld: "242a3951b82d01d4a172597105a29678cc0ac1d6933b0a8773d48d716d99a3fe"
hash: "8a4b23bda47a155360ce0c755592ecbbda48987637789adf7daaf3f3055e2dd4"
---
seq: 7
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "dated"
round: 1
entry: 6
sent: "2026-03-02T11:00:00Z"
counts: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["09ababcdcc0063bda304ea3163fa3aca0242ac416bba60cb9270f36a61912548"]
withheld: "15692588fa0cf8220401d22c4c29cd142cfe8872237698b88988662824941fe7"
hash: "6997767b3eab67e9ab7a18c5364e18e259a5fbc80e07aa798ad54a48fdfe29cf"
---
seq: 8
at: "2026-03-02T11:05:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["70c2b1c1c62ede8910d63416a933461bd5e093c5c9e5118f14aa0db04873bcac"]
withheld: "350db763f580bc5932e34ec288b6e7cffcb98e7f3f3e9135c01de073211c106a"
hash: "ae6c997f6ce5d3d30c9e4fd43d028fd868ae8877b7e34c64d19091920610e6d2"
---
seq: 9
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:10:00Z"
event: "held"
round: 1
formerly: ["d1537fb74948aa8e01b9a3c03b9ae0abf6c313633772ae688886847c03d98435"]
withheld: "1ef813f2044981844e2c7af49aafdb7fd5abbc3b0d39e515fd1ba91677a57ab1"
hash: "d1c6d6d3630926a0411f1b9a6f6248f62dd1b7acbd305889d9e533e3cb1ce7bc"
---
seq: 10
at: "2026-03-02T12:10:00Z"
logged: "2026-03-02T12:20:00Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
move: {"bid": 3}
formerly: ["13f59cd49c6a78da559c0e3db37938e157a8fa01112af56f1a61c601d51335ef"]
withheld: "36d6e736fdff525ca4fec06cf007ca970c895390ef1db09ed2d72503743176e9"
hash: "9d6bfc3c0b9614470a1dae9e72358fc18bd279948f9853d875432498c46bef2c"
---
seq: 11
at: "2026-03-02T12:20:00Z"
logged: "2026-03-02T12:20:00Z"
event: "held"
round: 1
formerly: ["8435de7e071f6c922d67235d6b3574713be6b72fcd1d7e29d498fece0306a7fe"]
withheld: "42e75f0897c8dd1c5c51623191387b850777c33f2ddb324234bd0bcbe916291a"
hash: "50e2618d090b6f671383d11801a17127b0411560b1abb1fe3338f47c802d3fd8"
---
seq: 12
at: "2026-03-02T12:30:00Z"
logged: "2026-03-02T12:30:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["717b9b6b49edc0a0cc22bb809ae61f13de67288de76795ad54026bd27a308f02"]
withheld: "dd1a9e12e7577d0f88e7138a3e6635dff372478be200152a8d4c6d745c66f843"
hash: "01fc3a87781815abd70f06cd2d5862bc1698949a76ecbd94b62c28de855cdf19"
---
seq: 13
at: "2026-03-02T12:40:00Z"
logged: "2026-03-02T12:40:00Z"
event: "voided"
round: 1
entry: 12
undo: true
pin: "802202a87b-0faa33fe73-c167284525"
formerly: ["1efce321d4ec48eaf3ae90783966011420be182cff0cd9e8f0cbcf08e63c6bc9"]
withheld: "08aded1d362e39eb7e92546669a2c3d6b6f34ac1cfeae645a8bc6af89a0b0f8a"
hash: "f428ab6ea7951d271019067ee6250dc2a0d83e8b99123d3338e52d2ff4c1ede2"
---
seq: 14
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-b6dddfeb07-c52c059955"
formerly: ["f30517bd1a71b3f72e7813900f93ab791c4d9b90c96c9ea0a406db5976eb3f00"]
withheld: "597419b31a1e5042196e927b423889d17a606f9c4207b0b77d7b8e76ba11a494"
hash: "a14eeb557545ddfd5224efc3c0ccb908f702394064c332d8f54fecf0d4e254e8"
---
seq: 15
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["aeb239ac02d91842769181c05dc69421e8268d963cee9c1bcde4d94e6d3c9195"]
withheld: "5f3ef19fdfcc1596670c89e571d0e20d5c73452369e2dc439d8357605a316834"
hash: "28ef85aa2aba9459a9af561d0d017ff3d9ca173d2e9a891092e96e89ff9038f2"
---
seq: 16
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["3e13f61ff5469ed6c08dc3564a764f47e5a184a7ee35e2a101352774874be78c"]
withheld: "202456bbf449e0d9c4e76da186075eb34fcb0316b8c7fc8d86927f143593d650"
hash: "0cd408900893ef9ab54f6b3f07cf740b16319bf4fba7f4e621047574f290c034"
---
seq: 17
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["7f90bc367d3e3fda98bd5af933b00b0f810c0d5d5e918b9bea776d6cec6da4a4"]
withheld: "c3286f3715e61bd1fd6e034bddb63286addc7281dc319dd970223de5d5070615"
hash: "bb98072a34afb6d966bdef0b289972f5057835fb2a22fc7623b5f171e31826f5"
---
seq: 18
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["3da7d3fef356bd24e9a83e9b337e72a2256af89709693307205867df97c314f7"]
withheld: "0db81c138932f6fb9ddae60c24682f882b73e755300d857224976a27f01b3510"
hash: "95d851dd08b641b7c9413e1601708d9ca90cc593ac2cf69a82b16ebb8baa5280"
---
seq: 19
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["3cf7ca6ea09c759334a8720a507ab14b5b07304003ab220c740f1522217cfa3f"]
withheld: "b0a685c0daab133124c3de41363a705d034bdeeab0d5c7bf9c3d18ebdad0604b"
hash: "90cf72e5f8454cbfc21da1477f0100caaddee883e10a3814cb0dbfd839261a72"
---
seq: 20
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["68948f1827989a4d44ba7345281ae6b215acad56da2459fe49c2620b945c4c56"]
withheld: "0e8e00ed150742672ee1815a6e23cbe5ab331047df1519ef914069a0e3b5f6b6"
hash: "2b48b2f02581c545a840cfa23c0a99a49c6d2374975d308fc083761438f7fa70"
---
seq: 21
at: "2026-03-02T12:50:00Z"
logged: "2026-03-02T12:50:00Z"
event: "sent"
round: 2
formerly: ["7fdcc4b3f1123fc50b61753ca32ecea56a1f667cbb402e462351658a252c8ba9"]
withheld: "20271febf65f7eec4ff2730a5bfbd0be7c03d1f0a29a74c9c45895943a58ee4b"
hash: "11c5e35282078b4eea8142ebb06614b8cdbbabc389af4ab87c76022da29f14b2"
---
seq: 22
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "amended"
round: 2
entry: 10
move: {"bid": 9}
player: "Boris"
seat: "Boris"
pin: "557d263ba9-ad0644aadd-0a107a2142"
formerly: ["fb5361ea9c302d0ab92cb494eea89e6504f4c1859558a344c16ecf3d11358659"]
withheld: "dd1a514b5608373821a88e9ef605168b548381a167562dffdd459deeb236b181"
hash: "6ec32300b9b618c9e3a2b27e3fb5de4cdc63a9a4abf17cc4f3833a3e4e033545"
---
seq: 23
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "substituted"
round: 2
player: "Cleo"
seat: "Cleo"
by: "Zed"
formerly: ["507fc9b69cb62a5466cfb1606549f53bb7f99efd9727513111a5b155c0b2726e"]
withheld: "9e0f9f1f4489eb06df6ca98b83e189f7cb3e25afa8ee76a5bd42783b50f53f24"
hash: "266127a3e57b481af8ebc6a8a38d6d8239c0fccd978319ca3a784eade5dff367"
---
seq: 24
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "proposed"
round: 2
formerly: ["b645b9f723b09034ead400b775e42719d3866fd312a4a80b097af0a37ac0fedd"]
withheld: "c12b4f87b515984524dfa2ab209fd01747382a9e144b20991831ba17e196ba76"
hash: "137e0fc9c8999f92b10bba122640d71aa6c6859b82c71ef5c0fcab6d24290594"
---
seq: 25
at: "2026-03-02T13:00:00Z"
logged: "2026-03-02T13:00:00Z"
event: "transferred"
round: 2
player: "Boris"
seat: "Boris"
payments: [{"amount": "1", "giver": "Ada", "holding": "gold", "taker": "Boris"}]
pin: "6c12aa30e1-11d906f99c-9b5189a07d"
formerly: ["dec1e986f48a3cc4f521aca90b409e4cb4e1715ecea55d1ef65facc9c5bd119b"]
withheld: "b85fb7d6b03d4dfec713b79f38f110e49dab19cd21a7f287c032efbd8d7165e9"
hash: "654352f0a977ef86e777ae27dc9b9664ad1afec511a87a185a54252954367e75"
---
seq: 26
at: "2026-03-02T13:10:00Z"
logged: "2026-03-02T13:10:00Z"
event: "held"
round: 2
formerly: ["3e11e14ab96719f40ccee42ee8828001b458893eb73183bfa9148e7a8015ac30"]
withheld: "bbac1dd2b318e5aa34be0f50663ab3ba36c4e9390613e9191d7314b99ae908d3"
hash: "c1a92e744f91aafabba70b62a10cf009c62c0bea7eac77182e61ee7d0424f1be"
---
seq: 27
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "finished"
round: 2
reason: "Ada concedes."
winners: ["Boris"]
pin: "d9ca801e3a-11d906f99c-4f53cda18c"
formerly: ["ec1b8a85d6f34063bb6bf9c1892b2f3377fb8da5ee4fa2cd1f57088428ad064b"]
withheld: "5ad8db0e3f35b41f189edab7e47223f7d92e6ba2ccd3f8b9a0856bee58cae46e"
hash: "4cc77ac4903f18ce3bea79fe9dad52b4191b5f82f456574f82a6ff3e3dc62ec9"
---
seq: 28
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "noted"
round: 2
withheld: "72d19f372a2cbd803aec9de4fd6a7088d987f2b4e129526aca5e9b34d9c3405d"
hash: "db3159011eb03ae4358cebac826c0dd6965b5228565046185d720c226885dba5"
---
seq: 29
at: "2026-03-02T13:20:00Z"
logged: "2026-03-02T13:20:00Z"
event: "voided"
round: 2
entry: 25
pin: "0bd2e11c66-3dbe398520-7dd092c1f5"
withheld: "fac18860ecb0456ba9fa8ab20cd3736a98732a3b37bebaa87291d661bfc7fc29"
hash: "75c08a4cd8f2790b22f1910a62541ddbdfe4c9bc9619fc85215a06e718883f2f"
