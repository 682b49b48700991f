"""The review of a hand or a sprint: what cost most, a second try, and the answer."""
