# A match dealt by hand. Change a setting for one game with --set KEY=VALUE.
holdings: {}       # What each player begins with, such as {cash: 100, garnets: 1}.
score:             # Of several holdings, the one that decides who wins. Empty leaves that to you.
deadline_hours: 24
