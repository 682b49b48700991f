"""`speedbox-setup`, which only the Debian package has."""
