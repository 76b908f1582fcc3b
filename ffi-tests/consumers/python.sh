#!/usr/bin/env bash
# Usage: python.sh LIBRARY PYTHON
# Tests a wheel that carries LIBRARY, and an install from a git URL. PYTHON must have the package `build`.
library=$(realpath "$1") builder=$2
# shellcheck source=ffi-tests/consumers/common.sh
source "$(dirname "$0")/common.sh"

# install_into FOLDER REQUIREMENT...
install_into() {
  python3 -m venv --without-pip "$1"
  "$builder" -m pip --python "$1/bin/python" install --quiet --no-compile --disable-pip-version-check "${@:2}"
}

publish
git clone --quiet origin source
DAYBREAK_LIBRARY=$library "$builder" -m build --no-isolation --outdir dist source &>build.log ||
  fail "$(<build.log)"
install_into from-wheel dist/*.whl wgpu==0.33.0 pygfx==0.17.0 pillow pytest
from-wheel/bin/python -m pytest --quiet source/bindings/python/tests

install_into from-git "git+file://$scratch/origin"
counts_primes "pip, from git" from-git/bin/python source/bindings/python/examples/compute.py
