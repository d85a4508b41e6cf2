#!/usr/bin/env python3
"""Runs clang-tidy on each unit of a finished build, skipping those whose inputs passed before."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-16"
root = Path(__file__).resolve().parent.parent
build = Path(sys.argv[1]).resolve()
passed = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "barylab-tidy"
settings = subprocess.check_output([TIDY, "--version"]) + (root / ".clang-tidy").read_bytes()


@cache
def content_hash(path):
    return hashlib.sha256((build / path).read_bytes().replace(bytes(root), b"")).digest()


def passes(unit):
    words = shlex.split(unit["command"])
    listing = subprocess.check_output(["ninja", "-t", "deps", words[words.index("-o") + 1]], cwd=build, text=True)
    inputs = [line.strip() for line in listing.splitlines()[1:] if line.strip()]
    key = hashlib.sha256(settings + unit["command"].replace(str(root), "").encode())
    for path in inputs:
        key.update(content_hash(path))
    stamp = passed / key.hexdigest()
    if inputs and stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", "-p", build, f"--config-file={root}/.clang-tidy", unit["file"]],
                         capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


passed.mkdir(parents=True, exist_ok=True)
units = [unit for unit in json.loads((build / "compile_commands.json").read_text())
         if "_autogen/" not in unit["file"] and "/.rcc/" not in unit["file"]]
with ThreadPoolExecutor(os.cpu_count()) as pool:
    results = list(pool.map(passes, units))
print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
sys.exit(0 if results and all(results) else 1)
