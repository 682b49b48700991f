"""The built site, hosted on loopback and visited in Chromium."""
