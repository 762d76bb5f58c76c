"""The files that ship with the code."""

from importlib.resources import files
from pathlib import Path

_PACKAGE = Path(str(files("app")))

WEB = _PACKAGE / "web"
# In a checkout these three are links to the top of the repository. A wheel holds the files themselves.
RULESETS = _PACKAGE / "data" / "rulesets"
MIGRATIONS = _PACKAGE / "data" / "migrations"
CONTRACT = _PACKAGE / "data" / "openapi.json"
