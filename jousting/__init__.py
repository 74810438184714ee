"""What happens between two knights. This app has no tables."""
