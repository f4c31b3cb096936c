name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:
    inputs:
      publish_site:
        description: Publish the site on GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Every check
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: debian:12
      # The thread sanitizer turns address randomisation off, which Docker's profile forbids.
      options: --init --shm-size 1g --security-opt seccomp=unconfined
    steps:
      - name: Install what the next two steps need
        run: apt-get update -qq && apt-get install -y -qq bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run the checks
        run: |
          git config --global --add safe.directory '*'
          .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build/site
          if-no-files-found: error

  wheels:
    name: Build and audit the wheels
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: make wheels
      - uses: actions/upload-artifact@v4
        with:
          name: wheels
          path: dist/*.whl
          if-no-files-found: error

  try-wheels:
    name: Try the wheel on ${{ matrix.os }}, Python ${{ matrix.python }}
    needs: wheels
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v4
        with:
          name: wheels
          path: dist
      - name: Install the wheel that pip picks for this system
        run: |
          python -m pip download --no-index --no-deps --find-links dist --dest picked wordsieve
          wheel=$(echo picked/*.whl)
          python -m pip install "${wheel}[report]"
      - name: Prove a tree, and check its certificate
        run: |
          wordsieve solve --list original --opener salet --out tree.json --certificate tree.cert
          wordsieve verify tree.json --certificate tree.cert --json | grep '"total": 7920'
      - name: Stop a search at its time limit
        run: |
          wordsieve solve --list nyt-all --time-limit 1 --json | grep '"proven": false'
      - name: Resume from a checkpoint
        run: |
          wordsieve rank --list medical-7 --checkpoint saved
          wordsieve rank --list medical-7 --checkpoint saved --json | grep 'resumed from'
      - name: Write a report and its bundle, and build a tree with that
        run: |
          wordsieve report --list sparse-100 --no-ablation --bundle --out report
          words=report/submission/wordlist/sparse-100-answers.txt
          python report/submission/main.py --answers "$words" --check | grep 'total: 252'

  publish-site:
    name: Publish the site
    if: inputs.publish_site
    needs: checks
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4

  attach-wheels:
    name: Attach the wheels to the release
    if: github.event_name == 'release'
    needs: [checks, try-wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: wheels
          path: dist
      - run: gh release upload "$TAG" dist/*.whl --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
