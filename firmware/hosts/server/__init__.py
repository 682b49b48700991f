"""`serve`: a web page for each seat, over a WebSocket."""
