"""The files in a release's folder."""

import gzip
import json


def pack(file, text):
    """Compressed, so that nobody edits one, and a search of the code does not find them."""
    file.write_bytes(gzip.compress(text.encode(), mtime=0))


def unpack(file):
    return gzip.decompress(file.read_bytes()).decode()


def recorded(release, name):
    return json.loads(unpack(release / f"{name}.json.gz"))
