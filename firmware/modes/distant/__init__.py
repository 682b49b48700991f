"""The table at which two people play from their own devices. It has the game and nothing else."""
