"""Code that only ledgers of earlier formats need. It is frozen, so that they replay as they did."""
