"""Commands as a new user runs them: with nothing of the tests' own Python, make or settings."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress

import httpx

from tests.servers import ROOT, until

_OURS = ("REFEREE_", "PYTHON", "VIRTUAL_ENV", "MAKE", "GIT_")


def environment(**added):
    return {name: value for name, value in os.environ.items() if not name.startswith(_OURS)} | added


def run(command, folder, variables=None):
    done = subprocess.run(command, cwd=folder, env=variables or environment(), capture_output=True, text=True)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def clone_into(parent):
    """A repository of its own, with what a commit of the work tree would hold."""
    folder = parent / "clone"
    for name in run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT).split("\0"):
        if (ROOT / name).is_file() or (ROOT / name).is_symlink():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "All"]):
        run(["git", *step], folder)
    return folder


@contextmanager
def started(command, folder, variables):
    """A client of the server that this command starts on REFEREE_PORT."""
    url = f"http://127.0.0.1:{variables['REFEREE_PORT']}"
    with tempfile.TemporaryFile("a+") as log, httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        process = subprocess.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log, start_new_session=True)

        def is_ready():
            assert process.poll() is None, f"{command} ended"
            with suppress(httpx.TransportError):
                return client.get("/readyz").is_success

        try:
            until(is_ready, seconds=600)  # `make run` installs first
            yield client
        finally:
            _stop(process)
            log.seek(0)
            print(log.read())  # pytest shows it with a failure


def _stop(process):
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(20)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
