"""`referee ruleset`: what an author does with no server."""

import sys
from pathlib import Path
from typing import Annotated

import typer
import yaml

from app.cases import CaseFile, Failure, run_case
from app.common.errors import Invalid
from app.common.json_text import parse_json
from app.common.validation import read
from app.integrations.five_e_database import convert
from app.loader import CASES, BrokenRuleset, add_rulesets, fault_lines, load_library, read_file

commands = typer.Typer(help="Check, test and convert rulesets.", no_args_is_help=True, rich_markup_mode=None)
Paths = Annotated[list[Path], typer.Argument(exists=True, help="Files or folders.")]


@commands.command("check")
def check_rulesets(paths: Paths) -> None:
    """Report every error in some rulesets, with no server. They may extend one another."""
    library = load_library()
    for ref in add_rulesets(library, *paths, is_new=True):
        print(f"{ref} is sound: {len(library.get(ref).rules)} rules.")


@commands.command("test")
def test_rulesets(paths: Paths) -> None:
    """Run cases under the last of some rulesets. They are in any of these files that has `cases`."""
    files = [one for path in paths for one in _case_files(path)]
    library = load_library()
    refs = add_rulesets(library, *paths, is_new=True)
    if not (refs and files):
        raise BrokenRuleset("Name a ruleset, and a file of its cases.")
    failed, passed, cited = 0, 0, set[str]()
    for path in files:
        parsed = read_file(path)
        try:
            cases = read(CaseFile, parsed.data).cases
        except Invalid as error:
            raise BrokenRuleset("\n".join(fault_lines(path, parsed, error.errors))) from None
        for index, case in enumerate(cases):
            try:
                cited = cited.union(*(step.cited for step in run_case(library, refs[-1], case)))
                passed += 1
            except Failure as failure:
                print(f"{path}:{parsed.line_of(f'/cases/{index}') or 1}: {case.name}: {failure}")
                failed += 1
    print(f"{passed} passed, {failed} failed.")
    if unproved := [
        one for one in library.get(refs[-1]).vocabulary.handle_by_id if one not in cited and not one.endswith(".sheet")
    ]:
        print(f"No passing case cites: {', '.join(unproved[:20])}{' and more' * (len(unproved) > 20)}.")
    raise typer.Exit(1 if failed else 0)


@commands.command("convert")
def convert_monsters(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A monsters file of the 5e-database.")],
) -> None:
    """Print a house ruleset for srd5 with a stat line for each monster. What each leaves to the GM goes to stderr."""
    library = load_library()
    rules, left = convert(parse_json(file.read_bytes()), library.get("srd5@1.0.0").rules)
    document = {"id": "srd5-monsters", "version": "1.0.0", "extends": "srd5@1.0.0", "rules": rules}
    library.compose(document, is_new=True)
    print(yaml.safe_dump(document, sort_keys=False, default_flow_style=None, width=120), end="")
    for name, parts in left.items():
        print(f"{name}: {'; '.join(parts) or 'nothing is left to the GM'}", file=sys.stderr)


def _case_files(path: Path) -> list[Path]:
    return [
        one for one in (sorted(path.rglob("[!.]*.y*ml")) if path.is_dir() else [path]) if CASES in read_file(one).data
    ]
