"""Human Auction."""
