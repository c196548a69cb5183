# Set PYTHON to choose among several installs of QGIS, and ARGS to pass options on.
export QT_QPA_PLATFORM ?= offscreen

.PHONY: demo test lint zip docs benchmarks translations

demo:
	@python=$$(tools/find-qgis) && "$$python" tools/demo.py

test:
	@python=$$(tools/test-python) && "$$python" -m pytest $(ARGS)

# mypy needs the package under its own name, whatever this folder is called.
lint:
	@python=$$(tools/test-python) && links=$$(mktemp -d) && trap 'rm -r "$$links"' EXIT && \
	"$$python" -m ruff check . && "$$python" -m ruff format --check . && \
	ln -s "$$PWD" "$$links/nichecast" && MYPYPATH="$$links" "$$python" -m mypy -p nichecast

zip:
	@python3 tools/build_zip.py

docs:
	@python=$$(tools/find-qgis) && "$$python" tools/reference.py

benchmarks:
	@python=$$(tools/find-qgis) && "$$python" benchmarks/run.py $(ARGS)

translations:
	@python3 tools/translations.py $(or $(LOCALE),es) $(ARGS)
