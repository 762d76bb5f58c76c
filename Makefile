# Needs Python 3.11 or newer. Each target installs what it uses inside this folder. `make help` lists them.

PYTHON ?= python3
BIN := .venv/bin
SDK_BIN := build/tools/sdk/bin
PIP_INSTALL := -m pip install --quiet --disable-pip-version-check
UV_VERSION := 0.13.15
BIOME_VERSION := 2.6.11
BIOME := build/tools/biome-$(BIOME_VERSION)/node_modules/.bin/biome
REDOCLY_VERSION := 2.83.0
REDOCLY := build/tools/redocly-$(REDOCLY_VERSION)/node_modules/.bin/redocly
NPM_INSTALL := npm install --no-package-lock --no-audit --no-fund --ignore-scripts
LOCK := build/tools/uv/bin/uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command 'make lock'
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: help run discord test test-slow test-discord test-postgres test-browser test-contract test-sdk test-packaging \
	lint format openapi sdk sdk-python sdk-typescript sdk-typescript-fetch bench lock clean

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-20s %s\n", $$1, $$2 }' Makefile

run: .venv/runtime.installed ## Serve on http://127.0.0.1:8000. ARGS='--port 9000' goes to `referee serve`
	$(BIN)/referee serve $(ARGS)

discord: .venv/discord.installed ## Run the Discord bot, with a Referee of its own. ARGS goes to `referee discord`
	$(BIN)/referee discord $(ARGS)

test: .venv/dev.installed ## Run the quick tests, on SQLite. In every test target, ARGS goes to pytest
	$(PYTEST) $(ARGS)

test-slow: .venv/dev.installed ## Test real server processes, mutated rulesets, random play and long simulations
	$(PYTEST) -m 'slow and not postgres' $(ARGS)

test-discord: .venv/dev.installed ## Test the bot against a stand-in for Discord
	$(PYTEST) -m discord $(ARGS)

test-postgres: .venv/dev.installed ## Repeat the tests of storage on PostgreSQL. Needs TEST_POSTGRES
	@test -n "$$TEST_POSTGRES" || { echo "Set TEST_POSTGRES to a PostgreSQL server's URL." && false; }
	$(PYTEST) -m 'postgres and not (browser or contract or packaging or sdk)' $(ARGS)

test-browser: .venv/dev.installed ## Test the Table and the other pages. Needs Chromium
	$(BIN)/pytest -m browser tests/web $(ARGS)

test-contract: .venv/dev.installed ## Fuzz every route with schemathesis. FUZZ_EXAMPLES=100 makes it a long run
	$(BIN)/pytest --numprocesses 2 -m contract tests/api $(ARGS)

test-sdk: .venv/dev.installed $(REDOCLY) sdk sdk-typescript-fetch ## Lint the contract, and play through each client. Needs Node.js and Java
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(REDOCLY) lint --extends recommended-strict openapi/openapi.json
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

sdk: sdk-python sdk-typescript ## Generate the next two clients from openapi/openapi.json. Needs Node.js

# The generator formats its output with the first ruff on the PATH.
sdk-python: build/tools/sdk/installed ## Generate openapi/python/referee-client
	PATH="$(CURDIR)/$(SDK_BIN):$$PATH" $(SDK_BIN)/openapi-python-client generate --fail-on-warning \
		--path openapi/openapi.json --config openapi/python/config.yaml --meta uv \
		--output-path openapi/python/referee-client --overwrite

sdk-typescript: openapi/typescript/node_modules ## Generate openapi/typescript/referee.d.ts
	cd openapi/typescript && npm run --silent generate

sdk-typescript-fetch: build/tools/openapi-generator/installed openapi/typescript/node_modules ## Generate openapi/typescript/fetch/client. Needs Java
	rm -rf openapi/typescript/fetch/client
	build/tools/openapi-generator/bin/openapi-generator-cli generate --generator-name typescript-fetch \
		--input-spec openapi/openapi.json --output openapi/typescript/fetch/client \
		--additional-properties importFileExtension=.js --global-property apiDocs=false,modelDocs=false \
		>build/tools/openapi-generator/log || { cat build/tools/openapi-generator/log && false; }

bench: .venv/dev.installed ## Run the benchmarks
	$(BIN)/python -m benchmarks $(ARGS)

lock: build/tools/uv/bin/uv ## Pin what pyproject.toml asks for, in requirements/. ARGS=--upgrade takes the newest
	$(LOCK) $(ARGS) pyproject.toml --all-extras -o requirements/dev.txt
	$(LOCK) $(ARGS) pyproject.toml --constraint requirements/dev.txt -o requirements/runtime.txt
	$(LOCK) $(ARGS) pyproject.toml --constraint requirements/dev.txt --extra postgres -o requirements/postgres.txt
	$(LOCK) $(ARGS) pyproject.toml --constraint requirements/dev.txt --extra discord -o requirements/discord.txt
	$(LOCK) $(ARGS) --group sdk -o requirements/sdk.txt
	$(LOCK) $(ARGS) --group openapi-generator -o requirements/openapi-generator.txt
	$(LOCK) $(ARGS) --group hadolint -o requirements/hadolint.txt

clean: ## Remove what these targets installed or generated
	rm -rf .venv build dist openapi/python/referee-client
	cd openapi/typescript && rm -rf node_modules dist referee.d.ts fetch/client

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
	$(NPM_INSTALL) --prefix build/tools/biome-$(BIOME_VERSION) @biomejs/biome@$(BIOME_VERSION)

$(REDOCLY):
	$(NPM_INSTALL) --prefix build/tools/redocly-$(REDOCLY_VERSION) @redocly/cli@$(REDOCLY_VERSION)

openapi/typescript/node_modules: openapi/typescript/package.json
	cd openapi/typescript && $(NPM_INSTALL)
	@touch $@
