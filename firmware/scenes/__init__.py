"""What happens on each screen. How it looks is in `screens`."""
