"""Each seat's home, and what it leads to: the menus, an unfinished match, the logo and the demo."""
