"""The commands and settings of Dockerfile and compose.yaml, read from those files. No image is built."""

import re
import subprocess
from pathlib import Path

import pytest
import sqlalchemy
import yaml

from tests.conftest import POSTGRES
from tests.packaging.dockerfile import Rehearsal
from tests.packaging.shell import clone_into, started
from tests.packaging.tour import take_the_tour
from tests.servers import ROOT, free_port

pytestmark = pytest.mark.packaging


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    return Rehearsal(clone_into(folder), folder)


def test_it_listens_beyond_the_container_as_a_user_who_owns_the_volume(image):
    assert image.variables["REFEREE_HOST"] == "0.0.0.0"
    assert image.variables["REFEREE_PORT"] == image.declared["EXPOSE"]
    assert re.fullmatch(r"[1-9]\d*:[1-9]\d*", image.declared["USER"])
    assert image.owners[_volume(image)] == image.declared["USER"]


def test_it_serves_and_writes_only_to_the_volume(image):
    before, variables = set(image.root.rglob("*")), _on_loopback(image)
    take_the_tour(lambda: started(image.command, image.workdir, variables))
    written = {path.parent for path in set(image.root.rglob("*")) - before if "__pycache__" not in path.parts}
    assert written == {_volume(image)}


def test_the_health_check_passes_only_while_it_serves(image):
    variables = _on_loopback(image)

    def is_healthy():
        return subprocess.run(image.health_check, env=variables, capture_output=True).returncode == 0

    with started(image.command, image.workdir, variables):
        assert is_healthy()
    assert not is_healthy()


@pytest.fixture
def _needs_postgres():
    assert POSTGRES, "Set TEST_POSTGRES to a PostgreSQL server's URL."


@pytest.mark.usefixtures("_needs_postgres")
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_compose_runs_several_workers_on_postgresql(image, database_url):
    ours = sqlalchemy.make_url(database_url)
    services = _compose(POSTGRES_PASSWORD=ours.password or "unused")["services"]
    settings, postgres = services["referee"]["environment"], services["postgres"]["environment"]
    url = sqlalchemy.make_url(settings["REFEREE_DATABASE_URL"])
    assert (url.host, url.username, url.database) == ("postgres", postgres["POSTGRES_USER"], postgres["POSTGRES_USER"])
    assert services["referee"]["ports"][0].endswith(":" + image.declared["EXPOSE"])
    assert int(settings["REFEREE_WORKERS"]) > 1

    url = url.set(host=ours.host, port=ours.port, username=ours.username, database=ours.database)
    settings["REFEREE_DATABASE_URL"] = url.render_as_string(hide_password=False)
    variables = _on_loopback(image) | settings
    take_the_tour(lambda: started(image.command, image.workdir, variables))
    with sqlalchemy.create_engine(ours, poolclass=sqlalchemy.NullPool).connect() as connection:
        assert connection.exec_driver_sql("SELECT name FROM characters").scalars().all() == ["Grom"]


def _compose(**given):
    def value(variable):
        name, sign, default = variable.groups()
        return given[name] if sign == "?" else given.get(name, default)

    text = re.sub(r"\$\{(\w+):([-?])(.*?)\}", lambda one: repr(value(one)), (ROOT / "compose.yaml").read_text())
    return yaml.safe_load(text)


def _volume(image):
    return Path(image.rooted(image.declared["VOLUME"]))


def _on_loopback(image):
    """The image's variables and no others."""
    return image.variables | {"REFEREE_HOST": "127.0.0.1", "REFEREE_PORT": str(free_port())}
