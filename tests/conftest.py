import pytest

pytest.register_assert_rewrite("tests.cases.runner", "tests.playing")
