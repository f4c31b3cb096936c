# Each target sets up what it needs in .venv, from Python, make and a C++ compiler alone.
PYTHON ?= python3
BIN := .venv/bin
CORE := $(shell find core -name '*pp')
ARM := $(filter aarch64 arm64,$(shell uname -m))

.PHONY: setup tree site test test-page test-long lint format test-core test-neon test-site test-firefox test-install
.PHONY: wheel-tools wheels test-wheels test-windows

setup: $(BIN)/uv
	@$(BIN)/uv sync --quiet --compile-bytecode --locked --all-extras --inexact --python $(BIN)/python
	@$(BIN)/python -m compileall -q src

# Builds the optimal tree for the original game, and checks it.
tree: $(BIN)/uv
	@$(BIN)/uv sync --quiet --compile-bytecode --locked --no-dev --inexact --python $(BIN)/python
	@$(BIN)/python -m compileall -q src
	$(BIN)/wordsieve solve --list original --out tree.json
	$(BIN)/wordsieve verify tree.json

# Builds the page as static files, in build/site. Needs micromamba, mamba or conda.
# PAST=FILE gives its players a starting set of past answers.
site: $(BIN)/uv
	@$(BIN)/python -m website.toolchain
	@$(BIN)/uv sync --quiet --compile-bytecode --locked --no-dev --extra web --group site --inexact --python $(BIN)/python
	$(BIN)/python -m website $(if $(PAST),--past "$(PAST)")

test: setup
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal --ignore tests/web/page

# The server's page, in Chromium.
test-page: setup
	WORDSIEVE_REQUIRE_BROWSER=1 $(BIN)/pytest -q -n auto --maxprocesses 4 tests/web/page

# The proofs that take minutes, and thousands of games against brute force.
test-long: setup build/plain/core_test
	build/plain/core_test 3000
	WORDSIEVE_GAMES=3000 $(BIN)/pytest -q -n auto tests/solver/test_objectives_against_brute_force.py tests/solver/test_schedule.py tests/solver/test_absurdle.py tests/certificates tests/boards/test_exact.py tests/reviews/test_batch.py
	$(BIN)/pytest -q -m long

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	@$(BIN)/clang-format --dry-run --Werror $(CORE)

format: setup
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	@$(BIN)/clang-format -i $(CORE)

# The core's own tests under the sanitizers, with warnings as errors. Needs CMake.
# The thread sanitizer of older compilers cannot cope with address randomisation.
test-core: build/address/core_test build/thread/core_test
	build/address/core_test
	build/address/certificate_test
	$(shell setarch -R true 2>/dev/null && echo setarch -R) build/thread/core_test
	$(shell setarch -R true 2>/dev/null && echo setarch -R) build/thread/certificate_test

# The NEON kernel. Off Arm it needs Debian's g++-aarch64-linux-gnu and qemu-user.
test-neon: build/$(if $(ARM),plain,arm)/core_test
	$(if $(ARM),,qemu-aarch64 -L /usr/aarch64-linux-gnu) $< 30

# The built site on a plain file server, in Chromium and in WebKit.
# Needs Debian's webkit2gtk-driver and xvfb.
test-site: setup site
	WORDSIEVE_SITE=build/site WORDSIEVE_REQUIRE_BROWSER=1 $(BIN)/pytest -q -n auto --maxprocesses 4 tests/web/page

test-firefox: setup
	WORDSIEVE_BROWSER=firefox-esr WORDSIEVE_REQUIRE_BROWSER=1 $(BIN)/pytest -q tests/web/page

# Installs from a wheel made of the sdist and from a git URL, and runs each outside the checkout.
test-install: setup
	tests/install.sh $(abspath $(BIN))

# The wheels of every system, into dist/. Needs Linux, CMake and micromamba: see docs/install.md.
wheels: wheel-tools
	$(BIN)/python -m wheels.build

# The Linux wheels on each Python. Needs Debian's qemu-user and libc6-arm64-cross.
test-wheels: wheels
	$(BIN)/python -m wheels.linux

# The tests on the Windows wheel, and then its console. Needs Debian's wine and wine64.
test-windows: wheel-tools
	$(BIN)/python -m wheels.build --systems windows --pythons 3.12
	$(BIN)/python -m wheels.wine
	$(BIN)/pytest -q wheels/test_console.py

wheel-tools: $(BIN)/uv
	@$(BIN)/uv sync --quiet --locked --group wheels --no-install-project --inexact --python $(BIN)/python

# A failed attempt leaves nothing that would stand in the way of another Python.
$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10) and "wordsieve needs Python 3.10 or later; name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet uv

FLAGS_plain := -O2
FLAGS_arm := -O1
FLAGS_address := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
FLAGS_thread := -O1 -g1 -fsanitize=thread
CMAKE_arm := -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
	-DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++

build/%/core_test: CMakeLists.txt $(CORE)
	cmake -S . -B $(@D) --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
		-DCMAKE_CXX_FLAGS="$(FLAGS_$*) -Werror" $(CMAKE_$*)
	+cmake --build $(@D) $(if $(CMAKE_$*),--target core_test) -- -s
