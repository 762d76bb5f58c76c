# Needs Python 3.11 or newer. Each target installs what it uses inside this folder. `make help` lists them.

PYTHON ?= python3
BIN := .venv/bin
SDK_BIN := build/tools/sdk/bin
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check
UV_VERSION := 0.13.15
BIOME_VERSION := 2.6.11
BIOME := build/tools/biome-$(BIOME_VERSION)/node_modules/.bin/biome
LOCK := build/tools/uv/bin/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command 'make lock'

.PHONY: help run test test-browser test-contract test-sdk test-packaging lint format openapi sdk sdk-python sdk-typescript \
	bench lock clean

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile

run: .venv/runtime.installed ## Serve on http://127.0.0.1:8000. ARGS='--port 9000' goes to `referee serve`
	$(BIN)/referee serve $(ARGS)

test: .venv/dev.installed ## Run the tests that need only Python. ARGS goes to pytest
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

test-browser: .venv/dev.installed ## Test the playground. Needs Chromium
	$(BIN)/pytest -m browser tests/web $(ARGS)

test-contract: .venv/dev.installed ## Fuzz every route with schemathesis. FUZZ_EXAMPLES=100 makes it a long run
	$(BIN)/pytest --numprocesses 2 -m contract tests/api $(ARGS)

test-sdk: .venv/dev.installed sdk ## Type-check both clients, and play through them. Needs Node.js
	$(BIN)/pytest -m sdk tests/sdk $(ARGS)

test-packaging: .venv/dev.installed build/tools/hadolint/installed ## Try each way to install. Needs TEST_POSTGRES
	build/tools/hadolint/bin/hadolint Dockerfile
	$(BIN)/pytest -m packaging tests/packaging $(ARGS)

lint: .venv/dev.installed $(BIOME) ## Check style, types and the layers of imports. Needs Node.js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIOME) ci --error-on-warnings
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev.installed $(BIOME) ## Mend the style. Needs Node.js
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIOME) check --write

openapi: .venv/runtime.installed ## Write openapi/openapi.json from the code
	$(BIN)/python -m app.write_contract

sdk: sdk-python sdk-typescript ## Generate both clients from openapi/openapi.json. Needs Node.js

# The generator formats its output with the first ruff on the PATH.
sdk-python: build/tools/sdk/installed ## Generate openapi/python/referee-client
	PATH="$(CURDIR)/$(SDK_BIN):$$PATH" $(SDK_BIN)/openapi-python-client generate --fail-on-warning \
		--path openapi/openapi.json --config openapi/python/config.yaml --meta uv \
		--output-path openapi/python/referee-client --overwrite

sdk-typescript: openapi/typescript/node_modules ## Generate openapi/typescript/referee.d.ts
	cd openapi/typescript && npm run --silent generate

bench: .venv/dev.installed ## Run the benchmarks
	$(BIN)/python -m benchmarks $(ARGS)

lock: build/tools/uv/bin/uv ## Pin what pyproject.toml asks for, in requirements/. ARGS=--upgrade takes the newest
	$(LOCK) $(ARGS) pyproject.toml --all-extras -o requirements/dev.txt
	$(LOCK) $(ARGS) pyproject.toml --constraint requirements/dev.txt -o requirements/runtime.txt
	$(LOCK) $(ARGS) pyproject.toml --constraint requirements/dev.txt --extra postgres -o requirements/postgres.txt
	$(LOCK) $(ARGS) --group sdk -o requirements/sdk.txt
	$(LOCK) $(ARGS) --group hadolint -o requirements/hadolint.txt

clean: ## Remove what these targets installed or generated
	rm -rf .venv build dist openapi/python/referee-client
	cd openapi/typescript && rm -rf node_modules dist referee.d.ts

# A stamp is written last, so an install that was cut short is tried again.
.venv/created:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Referee needs Python 3.11 or newer. Name one: make PYTHON=python3.11 ...")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/%.installed: requirements/%.txt pyproject.toml .venv/created
	$(BIN)/python $(PIP_INSTALL) --requirement $<
	$(BIN)/python $(PIP_INSTALL) --no-deps --editable .
	@touch $@

build/tools/%/installed: requirements/%.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(PIP_INSTALL) --requirement $<
	@touch $@

build/tools/uv/bin/uv:
	$(PYTHON) -m venv build/tools/uv
	build/tools/uv/bin/python $(PIP_INSTALL) uv==$(UV_VERSION)

$(BIOME):
	npm install --prefix build/tools/biome-$(BIOME_VERSION) --no-package-lock --no-audit --no-fund --ignore-scripts \
		@biomejs/biome@$(BIOME_VERSION)

openapi/typescript/node_modules: openapi/typescript/package.json
	cd openapi/typescript && npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@
