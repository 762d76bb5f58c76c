import pytest

from app.common.names import with_article


@pytest.mark.parametrize("phrase", ["a Wizard", "an Assassin", "a Unicorn", "a 1", "an 8", "an 11", "an 18", "a 110"])
def test_an_article_follows_the_sound(phrase):
    assert with_article(phrase.split()[1]) == phrase
