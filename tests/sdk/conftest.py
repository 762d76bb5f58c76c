import json

import pytest

from tests.servers import ROOT, serving


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("sdk")) as server:
        yield server


@pytest.fixture
def token(server):
    return server.client.post("/v1/campaigns", json={"name": "The Sunken Keep"}).json()["token"]


@pytest.fixture(scope="session")
def published():
    """Each operation of the file that the clients are generated from."""
    document = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
    return {one["operationId"]: one for item in document["paths"].values() for one in item.values()}
