"""Reading what people type and save: names, times, YAML and inboxes."""
