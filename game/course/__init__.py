"""The course: challenges in order, and the stars that results earn in them."""
