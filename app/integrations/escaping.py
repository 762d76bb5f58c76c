"""Keeping a caller's words from acting as markup in somebody else's chat window."""

import re

# Lookalikes, not entities, because some clients show the same text as HTML and others as it is.
# U+FF1E is what BCDice clients split a result on.
_LOOKALIKES = str.maketrans('<>\uff1e&"@[]', "\u2039\u203a\u203a\uff06\u201d\uff20\uff3b\uff3d")
# A slash after a colon or a word starts a link or an invitation.
_MARKDOWN = re.compile(r"[\\*_~`|<>\[\]#]|(?<=[:a-z])/", re.IGNORECASE)
_ZERO_WIDTH_SPACE = "\u200b"


def inert(text: str) -> str:
    """Text with no HTML tag or entity, no mention, and no Foundry inline roll or link."""
    return text.translate(_LOOKALIKES)


def discord_text(text: str) -> str:
    """One line that Discord shows as written, and that notifies nobody."""
    line = _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))
    # Mentions are found in the raw message, so a backslash does not stop them.
    return line.replace("@", "@" + _ZERO_WIDTH_SPACE)
