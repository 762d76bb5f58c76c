"""Carries out a Dockerfile with no engine.

A folder stands for each stage's file system, and our Python for the base image. So this proves the file's commands,
paths and settings. It does not prove the base image, nor what the engine does with users, volumes and ports.
"""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path
from string import Template

from tests.packaging.shell import environment, run


def instructions(dockerfile):
    """Each as its word, its flags and the rest."""
    text = re.sub(r"(?m)^\s*#.*\n", "", dockerfile.read_text()).replace("\\\n", " ")
    for word, flags, rest in re.findall(r"(?m)^(\w+)((?: +--\S+)*) +(.+)$", text):
        yield word, dict(re.findall(r"--([\w-]+)=(\S+)", flags)), rest


def send_context(source, context):
    """Apply a .dockerignore, in which a file's last match decides."""
    files = set()
    for line in (source / ".dockerignore").read_text().splitlines():
        if line and not line.startswith("#"):
            matched = {one for top in source.glob(line.lstrip("!")) for one in (top, *top.rglob("*")) if one.is_file()}
            files = files - matched if line.startswith("!") else files | matched
    shutil.copytree(source, context, ignore=lambda folder, names: [one for one in names if Path(folder, one) in files])


class Rehearsal:
    """Afterwards, `root` is the last stage. The others, and the context, are gone."""

    def __init__(self, source, folder):
        self.root, self._scratch = folder / "root", folder / "scratch"
        self._context, self._stage = self._scratch / "context", None
        send_context(source, self._context)
        steps = list(instructions(source / "Dockerfile"))
        paths = [rest for word, _, rest in steps if word in ("WORKDIR", "VOLUME")]
        paths += [rest.split()[-1] for word, _, rest in steps if word == "COPY"]
        self._folders = "|".join({re.escape(path) for path in paths if path.startswith("/")})
        for word, flags, rest in steps:
            if word in ("USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"):
                self.declared[word] = rest
            else:
                getattr(self, f"_{word.lower()}")(self.rooted(rest), flags)
        shutil.rmtree(self._scratch)

    def rooted(self, text):
        """With each of the image's own folders moved under `root`."""
        return re.sub(rf"(?<![\w.])(?:{self._folders})\b", lambda path: f"{self.root}{path[0]}", text)

    @property
    def command(self):
        return json.loads(self.declared["ENTRYPOINT"]) + json.loads(self.declared["CMD"])

    @property
    def health_check(self):
        return json.loads(self.declared["HEALTHCHECK"].removeprefix("CMD"))

    def _from(self, rest, flags):
        # Every stage runs at one path, since a virtual environment remembers where it was made.
        if self._stage:
            self.root.rename(self._scratch / self._stage)
        self.root.mkdir()
        self._stage = rest.partition(" AS ")[2]
        self.workdir, self.declared, self.owners = self.root, {}, {}
        self.variables = {"PATH": "/usr/bin:/bin"}

    def _workdir(self, rest, flags):
        self.workdir /= rest
        self.workdir.mkdir(parents=True, exist_ok=True)

    def _env(self, rest, flags):
        self.variables |= dict(pair.split("=", 1) for pair in shlex.split(Template(rest).substitute(self.variables)))

    def _copy(self, rest, flags):
        *sources, target = rest.split()
        destination = self.workdir / target
        self.owners[destination] = flags.get("chown")
        for name in sources:
            source = self._context / name
            if "from" in flags:
                source = self._scratch / flags["from"] / source.relative_to(self.root)
            if source.is_dir():
                shutil.copytree(source, destination, symlinks=True, dirs_exist_ok=True)
            else:
                (destination if target.endswith("/") else destination.parent).mkdir(parents=True, exist_ok=True)
                shutil.copy(source, destination)

    def _run(self, rest, flags):
        # The base image calls it `python`, which ours may not. The machine's own variables tell pip where to look.
        script = f'python() {{ {shlex.quote(sys.executable)} "$@"; }}; {rest}'
        run(["/bin/sh", "-c", script], self.workdir, environment(**self.variables))
