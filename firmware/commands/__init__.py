"""One module for each `speedbox` command, which it offers as `command`."""
