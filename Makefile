.PHONY: bench build check test test-thorough test-oracle test-browser test-installs fuzz demo docs clean

NANOPAS = node dist/nanopas.js

# Every test follows a build, so it need not compile the runtime again.
VITEST = NANOPAS_JUST_BUILT=1 npx vitest run

build: node_modules
	npm run --silent build

node_modules: package.json package-lock.json
	npm ci --ignore-scripts
	touch node_modules

check: build
	npm run --silent lint
	npm run --silent typecheck

test: build
	$(VITEST)

# What would make `make test` slow: most builds of the golden programs, most mutants, and the course.
test-thorough: build
	$(VITEST) --mode thorough

# Needs fpc and gm2. Compares the golden programs, and 100 portable programs; NANOPAS_RUNS and NANOPAS_SEED choose others.
test-oracle: build
	LC_ALL=C.UTF-8 $(VITEST) golden/oracle.test.ts properties/generator/oracle.test.ts --mode oracle

# Fresh programs each time. A failure is saved as a golden program.
fuzz: build
	$(NANOPAS) fuzz --time-limit 600 --jobs $$(node -p 'os.availableParallelism()') --save golden/regressions

# Needs chromium and firefox-esr on PATH, or their paths in CHROMIUM and FIREFOX.
test-browser: build
	$(VITEST) --mode chromium

# Needs git and the npm registry. Installs from a git URL, and runs that under the oldest and the newest Node.
test-installs: build
	$(VITEST) --mode installs

demo: build
	$(NANOPAS) show docs/examples/tour.pas --after elaborate
	$(NANOPAS) show docs/examples/tour.pas --after rewrite-threadvars --diff
	$(NANOPAS) show docs/examples/tour.pas --after apply-encoding-divisor --diff
	$(NANOPAS) show docs/examples/tour.pas --after order-blocks --routine Note
	$(NANOPAS) verify docs/examples/tour.pas </dev/null
	$(NANOPAS) run docs/examples/tour.pas

# Rewrites the generated reference, the listings in docs/ and the dumps in golden/.
docs: build
	NANOPAS_UPDATE=1 $(VITEST) docs golden/dumps --update
	$(VITEST) docs --mode thorough --update

# Needs fpc, gcc and GNU time.
bench: build
	npx tsx tools/bench/bench.ts $(PARTS)

clean:
	rm -rf dist languages/generated
