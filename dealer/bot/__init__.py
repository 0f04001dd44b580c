"""The Discord bot and the webhook: further doors to the same ledger. See docs/discord.md."""
