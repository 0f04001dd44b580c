"""Messages: wording facts, writing them in each site's format, and tracking what was sent."""
