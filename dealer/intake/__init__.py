"""Reading what people type and save: names, amounts, times, YAML and inboxes."""
