"""The odds of a whole fight, from playing it many times by the real rules. It names no game, and stores nothing."""
