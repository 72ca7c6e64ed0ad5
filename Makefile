# A thin front for the presets in CMakePresets.json.

JOBS ?= $(shell nproc)
FUZZ_SECONDS ?= 60

ifneq ($(shell command -v ccache),)
export CMAKE_C_COMPILER_LAUNCHER ?= ccache
export CMAKE_CXX_COMPILER_LAUNCHER ?= ccache
# So that a miss costs no extra run of the preprocessor.
export CCACHE_DEPEND ?= 1
endif

# Installs the missing packages of a group, then configures and builds a preset. All of it goes to
# standard error, which leaves standard output to the program.
build = @scripts/setup $(1) >&2 && cmake --preset $(2) --log-level=WARNING >/dev/null && \
        cmake --build --preset $(2) --parallel $(JOBS) >&2
build_wasm = @scripts/setup $(1) && \
             scripts/with emscripten emcmake cmake --preset $(2) --log-level=WARNING >/dev/null && \
             scripts/with emscripten cmake --build --preset $(2) --parallel $(JOBS)
npm = scripts/with node npm --prefix web

# Each recipe uses every core already, and several share a build folder.
.NOTPARALLEL:
.PHONY: all run quick test test-all native-test arm-build arm-test wasm wasm-kernels wasm-test \
        web serve web-test asan-build tsan-build asan tsan fuzz mutants rules lint bench \
        web-bench deb install-check clean

all:
	$(call build,build,release)

run: all
ifdef ARGS
	@build/bin/gabarito $(ARGS)
else
	build/bin/gabarito solve shower examples/shower.in
	build/bin/gabarito solve dice examples/dice.in
	build/bin/gabarito solve dice-any examples/dice.in
	build/bin/gabarito solve osu examples/osu.in
endif

quick:
	$(call build,test,test)
	ctest --preset quick --parallel $(JOBS)

test: native-test wasm-test web-test

# The whole of each slow set, where `test` takes a sample.
test-all:
	GABARITO_ALL=1 $(MAKE) test

native-test:
	$(call build,test,test)
	ctest --preset test --parallel $(JOBS) $(if $(GABARITO_ALL),--timeout 7200)

arm-build:
	$(call build,arm,arm)

arm-test: arm-build
	ctest --preset arm --parallel $(JOBS)

wasm:
	$(call build_wasm,build,wasm)

wasm-kernels:
	$(call build_wasm,build,wasm) --target kernels

wasm-test:
	$(call build_wasm,test,wasm-test)
	ctest --preset wasm-test --parallel $(JOBS)

web/node_modules: web/package-lock.json
	$(npm) ci --no-audit --no-fund
	@touch $@

web: wasm web/node_modules
	@scripts/setup site
	scripts/with emscripten $(MAKE) --silent -C web/sysroot -j $(JOBS)
	$(npm) run build

serve: web
	$(npm) run serve

# The page is also compared with the program, which keeps its build type if it has been built.
web-test: $(if $(wildcard build/bin/gabarito),,all) web
	@scripts/setup page
	@cmake --build build --target gabarito_program --parallel $(JOBS)
	$(npm) test

asan-build tsan-build:
	$(call build,check,$(@:-build=))

asan tsan: %: %-build
	ctest --preset $@ --parallel $(JOBS)

fuzz: asan-build
	mkdir -p build/asan/corpus
	cd build/asan && ./fuzz_readers -seed=1 -max_total_time=$(FUZZ_SECONDS) -max_len=2000 -verbosity=0 \
	  -print_funcs=0 -print_final_stats=1 corpus ../../tests/inputs ../../tests/cases

mutants:
	$(call build,test,release)
	for problem in $$(build/bin/gabarito show | cut -d ' ' -f 1); do \
	  echo "== $$problem"; build/bin/gabarito check $$problem --slip-time 900 || exit; done

rules:
	python3 scripts/rules.py docs

lint: web/node_modules
	$(call build,check,lint)
	JOBS=$(JOBS) scripts/lint

bench:
	$(call build,test,release)
	python3 bench/bench.py $(ARGS)

web-bench: web
	@scripts/setup page
	$(npm) run bench

deb: all
	cd build && cpack

install-check: deb
	tests/install_check

clean:
	rm -rf build web/node_modules
