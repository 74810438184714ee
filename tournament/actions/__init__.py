"""Every write. Each function here is one transaction."""
