"""How long the host will wait for odds."""


class Deadline:
    """How long the host will wait. Each is called about once a millisecond, and returns False to stop."""

    def allows_exact(self) -> bool:
        return True

    def allows_sample(self) -> bool:
        return True
