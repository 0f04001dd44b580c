# A dealer ledger. It holds every secret of the game: show it to nobody until the end.
---
seq: 1
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "opened"
round: 0
format: 2
game: "human-auction"
rules: 1
players: ["Ada", "Boris", "Cleo", "Dmitri", "Esme", "Farid"]
settings: {"bank": {}, "beaten_points": "1", "buying_hours": 24, "buying_limit": 500, "cash": 150, "certificate_points": "1", "deadline_hours": 48, "format": "plain", "inactivity_limit": 3, "inactivity_points": "1", "income_cap": 20, "loan": 100, "proofs": true, "repeat_points": "0.5", "rounds": 10, "set_points": "5", "timezone": "UTC", "unit_points": "0.9", "unit_price": 100, "waiver_size": 5, "winners": 3, "wording": {}}
secret: "d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35"
pin: "4af77c65db-de28a9b4d8-3e093205be"
hash: "37d9e7aee4d7eaf3d85bc9bf6acb6d27595a66e5fe42e7393b9b02d126c0b61d"
---
seq: 2
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Cleo"
seat: "Cleo"
text: "Boris 5m, Ada 2m, Cleo 200m, Farid 0m, Esme 5m, Dmitri 0m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 2, "target": "Ada"}, {"amount": 200, "target": "Cleo"}, {"amount": 0, "target": "Farid"}, {"amount": 5, "target": "Esme"}, {"amount": 0, "target": "Dmitri"}]}
hash: "1bc6f3e9859412afb06f0ca91ba9cd971b1ae5431e4727815d3ab70d205fb691"
---
seq: 3
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Esme"
seat: "Esme"
text: "Dmitri 45m, Ada 45m, Cleo 5m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 45, "target": "Ada"}, {"amount": 5, "target": "Cleo"}]}
hash: "a93db020dcc85e4a5683a365506c0d1e159d30cf5b562d25170e02a3edb0740f"
---
seq: 4
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Farid"
seat: "Farid"
text: "Farid 5m, Cleo 2m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 2, "target": "Cleo"}]}
hash: "835f40f2c45d5c2912627a35f6e920d7d2d37e84ab1181a7ecd2c72650b4ecc1"
---
seq: 5
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Ada"
seat: "Ada"
text: "Cleo 200m"
move: {"bids": [{"amount": 200, "target": "Cleo"}]}
hash: "a3b930b675939c45fc26de158ea6ed943be468f3728f7a15900cf20a85987c20"
---
seq: 6
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Boris"
seat: "Boris"
text: "Dmitri 5m, Cleo 200m"
move: {"bids": [{"amount": 5, "target": "Dmitri"}, {"amount": 200, "target": "Cleo"}]}
hash: "598f759c74c213dcb3f47e37c97039cdd6fef469fd9234bd0c1d278caf98f063"
---
seq: 7
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 1
player: "Dmitri"
seat: "Dmitri"
text: "Farid 12m, Boris 5m, Esme 200m, Cleo 12m, Dmitri 12m, Ada 5m"
move: {"bids": [{"amount": 12, "target": "Farid"}, {"amount": 5, "target": "Boris"}, {"amount": 200, "target": "Esme"}, {"amount": 12, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Ada"}]}
hash: "6ec6e3254cd6266d3f2e8759f04bbf018a84d32e95c70708325fae9351e3fd48"
---
seq: 8
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 1
force: true
pin: "6c12aa30e1-291d3ddbe5-3e093205be"
hash: "faa05e72e5acfb7475f7432c8ff3e38220e819f7caa34d66d13480314d381337"
---
seq: 9
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Ada"
seat: "Ada"
text: "Dmitri 45m, Boris 200m, Esme 0m"
move: {"bids": [{"amount": 45, "target": "Dmitri"}, {"amount": 200, "target": "Boris"}, {"amount": 0, "target": "Esme"}]}
hash: "b9029425cb337a6062c55159239a77a4a8b44ddf7814f9dffa437ba59c4b93a7"
---
seq: 10
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Cleo"
seat: "Cleo"
text: "Boris 45m"
move: {"bids": [{"amount": 45, "target": "Boris"}]}
hash: "88c7129d5538d555ca7fa505f835f8ea61a95e254d22680f2fd1801c0c963f77"
---
seq: 11
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 2
player: "Farid"
seat: "Farid"
text: "Boris 2m, Farid 0m, Dmitri 12m, Ada 5m, Esme 2m, Cleo 12m"
move: {"bids": [{"amount": 2, "target": "Boris"}, {"amount": 0, "target": "Farid"}, {"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Ada"}, {"amount": 2, "target": "Esme"}, {"amount": 12, "target": "Cleo"}]}
hash: "087e7ddc55adbd54410769e9c362a525fa6f09bc26a6abd296c3bf5912bbd3f7"
---
seq: 12
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 2
force: true
pin: "560c3408b7-fc7a2f8ce0-3e093205be"
hash: "51a87b1ae91e099fe04c09cd227b9cc954a3581448321ebb50368518ffb801f2"
---
seq: 13
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Cleo"
seat: "Cleo"
text: "Esme 5m"
move: {"bids": [{"amount": 5, "target": "Esme"}]}
hash: "f043be05f22b606d5d61cc8ae3e594039c0c891aa012e5eb0d8fb7693b2d233e"
---
seq: 14
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Farid"
seat: "Farid"
text: "Dmitri 12m"
move: {"bids": [{"amount": 12, "target": "Dmitri"}]}
hash: "4fa19779c94ab8c787b4d8a8fb73c8c5542816a461023d61bcd8bb9ab5719570"
---
seq: 15
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Ada"
seat: "Ada"
text: "Boris 5m, Cleo 21m, Esme 200m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 21, "target": "Cleo"}, {"amount": 200, "target": "Esme"}]}
hash: "9644e3ca12cebfeb873e45d438ef9bdf8787cad8ecd6595235f404f96e45236e"
---
seq: 16
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Boris"
seat: "Boris"
text: "Ada 12m, Dmitri 5m, Boris 21m, Esme 200m, Cleo 2m, Farid 5m"
move: {"bids": [{"amount": 12, "target": "Ada"}, {"amount": 5, "target": "Dmitri"}, {"amount": 21, "target": "Boris"}, {"amount": 200, "target": "Esme"}, {"amount": 2, "target": "Cleo"}, {"amount": 5, "target": "Farid"}]}
hash: "51ccfe7863347d132e5dc8358a12b758c92f90a8c08c1c5e9b776393a9e2f74d"
---
seq: 17
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Esme"
seat: "Esme"
text: "Boris 2m, Ada 12m, Dmitri 0m, Cleo 12m, Esme 0m"
move: {"bids": [{"amount": 2, "target": "Boris"}, {"amount": 12, "target": "Ada"}, {"amount": 0, "target": "Dmitri"}, {"amount": 12, "target": "Cleo"}, {"amount": 0, "target": "Esme"}]}
hash: "3655016efd5b4a6e90af71db85c40cfed9654b6e590e429ede63216cd7d3cece"
---
seq: 18
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 3
player: "Dmitri"
seat: "Dmitri"
text: "Ada 2m, Boris 45m, Dmitri 5m, Cleo 5m, Esme 0m"
move: {"bids": [{"amount": 2, "target": "Ada"}, {"amount": 45, "target": "Boris"}, {"amount": 5, "target": "Dmitri"}, {"amount": 5, "target": "Cleo"}, {"amount": 0, "target": "Esme"}]}
hash: "cf9f03b3e41bf741d605b3904e8c51110b479113ab0ab933f8dcb8edd01c4e5e"
---
seq: 19
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 3
force: true
pin: "228fe5a7b8-1423cffa59-3e093205be"
hash: "b671cf4aa10a540960b70bc17d02eb01170c894be48826f69a38f10426aa1973"
---
seq: 20
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 4
player: "Cleo"
seat: "Cleo"
text: "Esme 45m, Boris 5m, Farid 2m, Ada 0m, Cleo 45m, Dmitri 12m"
move: {"bids": [{"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Boris"}, {"amount": 2, "target": "Farid"}, {"amount": 0, "target": "Ada"}, {"amount": 45, "target": "Cleo"}, {"amount": 12, "target": "Dmitri"}]}
hash: "eb3ed137e1e893a6d76d0763bcc6fa2b1639345ee27eaa4fd188890b8c169961"
---
seq: 21
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 4
player: "Boris"
seat: "Boris"
text: "Ada 5m, Cleo 5m, Boris 2m"
move: {"bids": [{"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 2, "target": "Boris"}]}
hash: "ad5a05afa87db2da39f35c2b1b6e6812d35d55cc50f0e0bf6ef7fb8c4249d695"
---
seq: 22
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 4
player: "Farid"
seat: "Farid"
text: "Boris 5m, Ada 200m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 200, "target": "Ada"}]}
hash: "02e1005180141c958ae300c43302b59923db316ec5d346606a03723bd60b66f3"
---
seq: 23
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 4
force: true
pin: "f7eefc8489-710a5fde53-3e093205be"
hash: "0cb71e5fcc40d814138725b10c5e0652e1c1ed130a0b7438542ab0d14662bcbd"
---
seq: 24
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "Esme 5m, Farid 2m, Ada 5m, Boris 200m, Dmitri 21m, Cleo 12m"
move: {"bids": [{"amount": 5, "target": "Esme"}, {"amount": 2, "target": "Farid"}, {"amount": 5, "target": "Ada"}, {"amount": 200, "target": "Boris"}, {"amount": 21, "target": "Dmitri"}, {"amount": 12, "target": "Cleo"}]}
hash: "07203144d0890947f8f149173f4c11309917178ebe9889a0ccf707024fe7d5be"
---
seq: 25
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Ada"
seat: "Ada"
text: "Esme 45m, Cleo 2m, Dmitri 45m"
move: {"bids": [{"amount": 45, "target": "Esme"}, {"amount": 2, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}]}
hash: "000a407ce9d23860d6529ac7c4f8967976f728863b887c2ca7f16b75f87d27c6"
---
seq: 26
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Esme"
seat: "Esme"
text: "Esme 21m, Farid 45m, Dmitri 5m, Ada 21m, Cleo 5m, Boris 5m"
move: {"bids": [{"amount": 21, "target": "Esme"}, {"amount": 45, "target": "Farid"}, {"amount": 5, "target": "Dmitri"}, {"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Boris"}]}
hash: "ace287b27f94a0a2528e3d115602f8089c6ec39e154407b6826bea41a69ca8da"
---
seq: 27
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Farid"
seat: "Farid"
text: "Boris 5m, Cleo 5m, Dmitri 5m"
move: {"bids": [{"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}]}
hash: "1b2866cf8f7e6693dd392f144d0e20d7bf80227ab82413fefcaebcb048b35bc0"
---
seq: 28
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
text: "Boris 45m, Farid 0m, Dmitri 12m, Cleo 5m, Esme 5m, Ada 0m"
move: {"bids": [{"amount": 45, "target": "Boris"}, {"amount": 0, "target": "Farid"}, {"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Esme"}, {"amount": 0, "target": "Ada"}]}
hash: "4e3310e47502a83fa74408199a5c2883eb05a592f0d9d4139e1babd687c02a41"
---
seq: 29
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Dmitri"
seat: "Dmitri"
text: "Dmitri 21m, Cleo 200m, Boris 45m, Farid 45m, Esme 0m"
move: {"bids": [{"amount": 21, "target": "Dmitri"}, {"amount": 200, "target": "Cleo"}, {"amount": 45, "target": "Boris"}, {"amount": 45, "target": "Farid"}, {"amount": 0, "target": "Esme"}]}
hash: "0aab9f93db7521cfc634abc6d57daedc5569b08b8f371b3152d1b8283a1d114d"
---
seq: 30
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Cleo"
seat: "Cleo"
text: "Farid 5m, Esme 2m, Ada 21m, Cleo 5m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 2, "target": "Esme"}, {"amount": 21, "target": "Ada"}, {"amount": 5, "target": "Cleo"}]}
hash: "e895a2b69fa5255f48ea0ede13e5db930d955a3a4c99114d7f6745897ca5d02f"
---
seq: 31
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Farid"
seat: "Farid"
text: "Esme 12m, Farid 5m, Ada 2m"
move: {"bids": [{"amount": 12, "target": "Esme"}, {"amount": 5, "target": "Farid"}, {"amount": 2, "target": "Ada"}]}
hash: "063b2d5422b84505e522ce448e3c2ceb456ed753a3ccbb8afbe9a7635b00aad8"
---
seq: 32
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 5
player: "Boris"
seat: "Boris"
text: "Boris 200m, Farid 200m, Cleo 12m, Esme 12m, Ada 0m, Dmitri 21m"
move: {"bids": [{"amount": 200, "target": "Boris"}, {"amount": 200, "target": "Farid"}, {"amount": 12, "target": "Cleo"}, {"amount": 12, "target": "Esme"}, {"amount": 0, "target": "Ada"}, {"amount": 21, "target": "Dmitri"}]}
hash: "6551e40d43000346267396f3b9d6fd8313b7cdc608f3bd35e9626b846e7358f9"
---
seq: 33
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 5
force: true
pin: "395913895b-688a3ba328-3e093205be"
hash: "a017ca74907a2bbca446daf23c0f054ff366a9ee4cc407262faa40934685eb12"
---
seq: 34
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 6
player: "Dmitri"
seat: "Dmitri"
text: "Boris 12m"
move: {"bids": [{"amount": 12, "target": "Boris"}]}
hash: "bb763470920cc5d228da8e76de14c829fb866be1a2c011bf01e3fb4fab63fbf2"
---
seq: 35
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 6
player: "Cleo"
seat: "Cleo"
text: "Esme 12m, Ada 45m, Cleo 5m, Farid 200m, Boris 5m, Dmitri 5m"
move: {"bids": [{"amount": 12, "target": "Esme"}, {"amount": 45, "target": "Ada"}, {"amount": 5, "target": "Cleo"}, {"amount": 200, "target": "Farid"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Dmitri"}]}
hash: "0382adb5fc4b4b56c850819cf97d8de08a365a4b7778fe12bd1acd18971b62c0"
---
seq: 36
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 6
force: true
pin: "a9e28e8dd3-b9b08242f8-3e093205be"
hash: "9ef895959c23cb6a08b111bc3b7a0b61bc9da73ef3c84f39135ad8b6299a002d"
---
seq: 37
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 7
player: "Ada"
seat: "Ada"
text: "Dmitri 2m, Esme 45m, Cleo 0m"
move: {"bids": [{"amount": 2, "target": "Dmitri"}, {"amount": 45, "target": "Esme"}, {"amount": 0, "target": "Cleo"}]}
hash: "b9c54d3e222fb27370b4bbfa397aee185b46f892699a9d4477a1b14d81b308a4"
---
seq: 38
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 7
player: "Cleo"
seat: "Cleo"
text: "Farid 5m, Esme 200m, Ada 200m"
move: {"bids": [{"amount": 5, "target": "Farid"}, {"amount": 200, "target": "Esme"}, {"amount": 200, "target": "Ada"}]}
hash: "c7cba6631dbda4c57c118dab4b2aefc6347409d6465e0db99c328b9f28f673ca"
---
seq: 39
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 7
player: "Dmitri"
seat: "Dmitri"
text: "Boris 12m, Farid 45m, Esme 200m, Cleo 5m, Dmitri 45m"
move: {"bids": [{"amount": 12, "target": "Boris"}, {"amount": 45, "target": "Farid"}, {"amount": 200, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 45, "target": "Dmitri"}]}
hash: "b10d5451c6591638cc268eb63f8018ce2acb4c8e06397c10fae4ad227df59b48"
---
seq: 40
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 7
player: "Farid"
seat: "Farid"
text: "Ada 0m, Farid 21m, Esme 2m, Dmitri 0m, Cleo 200m, Boris 200m"
move: {"bids": [{"amount": 0, "target": "Ada"}, {"amount": 21, "target": "Farid"}, {"amount": 2, "target": "Esme"}, {"amount": 0, "target": "Dmitri"}, {"amount": 200, "target": "Cleo"}, {"amount": 200, "target": "Boris"}]}
hash: "885676cf781f51fd80e87f98ac43521b73b551cd9aa913e8ba99c9aa4878e33c"
---
seq: 41
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 7
player: "Boris"
seat: "Boris"
text: "Boris 21m, Esme 12m"
move: {"bids": [{"amount": 21, "target": "Boris"}, {"amount": 12, "target": "Esme"}]}
hash: "69278a8613ce5e805d67a15d3a710e3f1b54f358911ae5ed14ab11834e4d2c2c"
---
seq: 42
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "resolved"
round: 7
force: true
pin: "e5b581ea02-468d446303-f35dbe3d23"
hash: "9f28b407325479e799933a1b7c53d0b1d154d5049a1b835e6b1ca30c0b458330"
---
seq: 43
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 8
player: "Dmitri"
seat: "Dmitri"
text: "Esme 12m, Farid 2m, Cleo 5m, Ada 5m, Boris 2m, Dmitri 2m"
move: {"bids": [{"amount": 12, "target": "Esme"}, {"amount": 2, "target": "Farid"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 2, "target": "Boris"}, {"amount": 2, "target": "Dmitri"}]}
hash: "38ac88204b22ac64814c29052ea2a014901524244fc774c2d1e63208ae4e0d4f"
---
seq: 44
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 8
player: "Farid"
seat: "Farid"
text: "Ada 2m, Cleo 200m, Dmitri 5m, Farid 0m"
move: {"bids": [{"amount": 2, "target": "Ada"}, {"amount": 200, "target": "Cleo"}, {"amount": 5, "target": "Dmitri"}, {"amount": 0, "target": "Farid"}]}
hash: "355404d532285150620ceabc1d7a298e603eacfe0fc2ea695def4aa9d3130b2f"
---
seq: 45
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 8
player: "Ada"
seat: "Ada"
text: "Esme 45m, Cleo 5m, Farid 21m, Dmitri 12m, Boris 5m, Ada 2m"
move: {"bids": [{"amount": 45, "target": "Esme"}, {"amount": 5, "target": "Cleo"}, {"amount": 21, "target": "Farid"}, {"amount": 12, "target": "Dmitri"}, {"amount": 5, "target": "Boris"}, {"amount": 2, "target": "Ada"}]}
hash: "869bd117a5929a3a6064a555925ec20f4353f45b10060784746e6f7227da2477"
---
seq: 46
at: "2026-03-01T18:00:00Z"
logged: "2026-12-25T09:12:25Z"
event: "submitted"
round: 8
player: "Cleo"
seat: "Cleo"
text: "Esme 0m, Boris 5m, Cleo 5m, Ada 5m, Farid 5m"
move: {"bids": [{"amount": 0, "target": "Esme"}, {"amount": 5, "target": "Boris"}, {"amount": 5, "target": "Cleo"}, {"amount": 5, "target": "Ada"}, {"amount": 5, "target": "Farid"}]}
hash: "6c23b7859a10d60a81ebc68c8bfe3e93d94b08f570f64707b92e3cf5098d69fb"
