#!/usr/bin/env bash
# Installs the project from a wheel made of its sdist and from a git URL, and runs each outside the checkout.
set -euo pipefail
tools=$1
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# The builds of the core take half the time unoptimised, and the packaging is the same.
export SKBUILD_CMAKE_ARGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0

# This makes the sdist, and then the wheel from that alone.
"$tools/uv" build --quiet --python "$tools/python" --out-dir dist "$checkout"
for source in dist/*.whl "git+file://$checkout"; do
  "$tools/uv" venv --quiet --clear --python "$tools/python" env
  "$tools/uv" pip install --quiet --python env/bin/python "$source"
  env/bin/wordsieve solve --list sparse-100 --out tree.json --json | grep '"total": 252' >/dev/null
  env/bin/wordsieve export tree.json --format bundle --out bundle
  env/bin/python bundle/main.py --check | grep 252 >/dev/null
  env/bin/wordsieve suggest --time-limit 0 --json | grep '"total": 34016' >/dev/null
  echo "installs and runs from $source"
done
