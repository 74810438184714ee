"""Every read: what one audience may see, as plain typed objects."""
