"""docs/sdks.md shows the programs that the tests run."""

import pytest

from tests.sdk.fight import FIGHT
from tests.servers import ROOT

PAGE = (ROOT / "docs/sdks.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "file"), [("python", "fight.py"), ("typescript", "fight.ts")])
def test_it_shows_each_program_whole(language, file):
    assert f"```{language}\n{(ROOT / 'openapi' / language / file).read_text(encoding='utf-8')}```" in PAGE


def test_the_guide_shows_its_client_whole():
    client = (ROOT / "openapi/python/any_game.py").read_text(encoding="utf-8")
    assert f"```python\n{client}```" in (ROOT / "docs/any-game.md").read_text(encoding="utf-8")


def test_it_shows_what_they_print():
    assert f"```text\n{FIGHT}```" in PAGE
