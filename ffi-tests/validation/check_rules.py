#!/usr/bin/env python3
"""Checks that every rule id in the library is asserted by a C test, and that the tests assert no other.

A rule id is a string literal of the form "area/name", or the start of one that goes on with a colon.
"""

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

# The rules that no test asserts. One that a test does assert, or that has gone, fails the check.
EXCUSED = {
    "device/out-of-memory": "drivers overcommit, so no allocation within the limits is sure to fail",
    "internal/panic": "only a bug in the library raises it",
}

# Comments and character literals are matched so that what they hold is not taken for a string.
TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|'(?:\\.|[^\\'])'|"((?:\\.|[^\\"])*)\"""", re.DOTALL)
RULE = re.compile(r"[a-z][a-z0-9-]*/[a-z][a-z0-9-]*(?=$|: )")


def rules_in(paths: Iterable[Path]) -> set[str]:
    strings = (text for path in paths for text in TOKEN.findall(path.read_text(encoding="utf-8")))
    return {match[0] for text in strings if (match := RULE.match(text))}


def fault(rule: str, raised: set[str], asserted: set[str]) -> str | None:
    if rule not in raised:
        return "the library has no such rule"
    if rule in asserted and rule in EXCUSED:
        return "a test asserts it, so it needs no excuse"
    if rule not in asserted and rule not in EXCUSED:
        return "no test asserts it"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, nargs="?", default=Path(__file__).resolve().parents[2], help="the project")
    parser.add_argument("--list", action="store_true", help="only print the library's rule ids")
    arguments = parser.parse_args()
    root: Path = arguments.root
    raised, asserted = rules_in(root.glob("src/**/*.rs")), rules_in(root.glob("ffi-tests/*/*.[ch]"))
    if arguments.list:
        print(*sorted(raised), sep="\n")
        return 0
    rules = sorted(raised | asserted | EXCUSED.keys())
    faults = {rule: reason for rule in rules if (reason := fault(rule, raised, asserted))}
    for rule, reason in faults.items():
        print(f"FAIL {rule}: {reason}")
    excused = EXCUSED.keys() - faults.keys()
    for rule in sorted(excused):
        print(f"excused {rule}: {EXCUSED[rule]}")
    print(f"{len(rules) - len(faults) - len(excused)} passed, {len(faults)} failed")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
