# Set PYTHON to choose among several installs of QGIS, and ARGS to pass options on.
export QT_QPA_PLATFORM ?= offscreen

.PHONY: demo test lint scan zip docs benchmarks translations live-check

demo:
	@python=$$(tools/find-qgis) && "$$python" tools/demo.py

# conda's PROJ would download datum grids, and the results would depend on the network.
test:
	@python=$$(tools/test-python) && PROJ_NETWORK=OFF "$$python" -m pytest $(ARGS)

# mypy needs the package under its own name, whatever this folder is called.
lint:
	@python=$$(tools/test-python) && links=$$(mktemp -d) && trap 'rm -r "$$links"' EXIT && \
	"$$python" -m ruff check . && "$$python" -m ruff format --check . && \
	ln -s "$$PWD" "$$links/nichecast" && MYPYPATH="$$links" "$$python" -m mypy -p nichecast

# PyQt6 must not meet the PyQt5 of QGIS 3, so the scan has an environment of its own.
scan: .venv-scan/requirements-scan.txt
	@.venv-scan/bin/python tools/scan.py

.venv-scan/requirements-scan.txt: requirements-scan.txt
	$(or $(PYTHON),python3) -m venv --clear .venv-scan
	.venv-scan/bin/python -m pip install --quiet -r requirements-scan.txt
	cp requirements-scan.txt .venv-scan

zip:
	@python3 tools/build_zip.py

docs:
	@python=$$(tools/find-qgis) && "$$python" tools/reference.py

benchmarks:
	@python=$$(tools/find-qgis) && "$$python" benchmarks/run.py $(ARGS)

translations:
	@python3 tools/translations.py $(or $(LOCALE),es) $(ARGS)

# The only target that asks the real services. No test calls it without --server.
live-check:
	@python=$$(tools/find-qgis) && "$$python" tools/live_check.py $(ARGS)
