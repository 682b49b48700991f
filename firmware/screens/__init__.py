"""How each screen looks: plain values in, a Frame out. What happens on it is in `scenes`."""
