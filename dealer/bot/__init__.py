"""The Discord bot and the webhook, which are further doors to a ledger. See docs/discord.md.

`client` connects, and passes each event on. A player's message goes to `inbox`, and is answered by
`player_conversation`. A slash command goes to `slash_commands`, and a button to `interactions`.
For each of the `hosted_games`, a `scheduler` keeps play going and `outbox_delivery` sends the
ledger's messages. All that reaches a person in private goes through `messenger`.
"""
