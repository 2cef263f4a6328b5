# Run as `make -C scripts TARGET`. `make -C scripts help` lists the targets.
# Paths stay relative, so that the checkout may have spaces in its own.

PROBLEMS := $(patsubst ../%/Cargo.toml,%,$(wildcard ../*/Cargo.toml))
EDITIONS := 2015 2018 2021 2024
# Not named RUSTC, which would reach Cargo too.
JUDGE_RUSTC := rustc
# Only make's command line sets these. The shell may have the same names for other purposes.
ONLY :=
OPTIONS :=
FROM :=

# Naming this machine's target overrides any other in Cargo's config.
export CARGO_BUILD_TARGET := $(shell rustc -vV | sed -n 's/^host: //p')

TOOL := ../target/tools/$(CARGO_BUILD_TARGET)/debug/tools
# Without make's own flags, since rustc warns that it cannot join their jobs.
ALONE := MAKEFLAGS= MFLAGS=
RUN := $(ALONE) PROJECT_ROOT="$$(cd .. && pwd)" $(TOOL)
# From there the tools print whole paths, which work wherever the user typed make.
RUN_IN_CRATE = cd ../$* && $(RUN)
PASSED := ../target/passed
TEST_TOOLS := cd tools && $(ALONE) cargo test -q --target-dir ../../target/tools

.PHONY: FORCE all $(PROBLEMS) test test-tools test-solutions editions test-c test-windows
.PHONY: lint submit fixtures pictures sync-io help

all: $(PROBLEMS) ## diff every problem that has changed; or name one, such as poj1067

$(PROBLEMS): %: $(PASSED)/%
	@$(RUN_IN_CRATE) stale $*

# Dates alone would miss an older file that is moved in, so each problem also has a
# list of checksums. It is rewritten only when it changes.
$(PASSED)/%.sums: FORCE
	@mkdir -p $(PASSED)
	@find -L ../$*/src ../$*/Cargo.toml ../fixtures/$* -type f -exec cksum {} + | sort >$@.new
	@cmp -s $@.new $@ || cp $@.new $@

$(foreach p,$(PROBLEMS),$(eval $(PASSED)/$p: ../$p/src/main.rs $(if $(wildcard ../fixtures/$p/*),../fixtures/$p/*)))

$(PROBLEMS:%=$(PASSED)/%): $(PASSED)/%: $(PASSED)/%.sums ../Cargo.toml $(TOOL)
	@$(RUN_IN_CRATE) check $*
	@touch $@

$(TOOL): tools/Cargo.toml $(shell find tools/src -name '*.rs')
	@./check --help >/dev/null
	@touch $@

# Several tests wait out a time limit, so more run at once than there are cores.
# Those named alone_ come last: in such a crowd, a busy machine may give them too little of the CPU
# before the ceiling of real time.
test: $(TOOL) ## every test that needs only Rust, make and a shell
	@$(MAKE) --no-print-directory -j2 test-tools test-solutions
	$(TEST_TOOLS) --test suite ::alone_ -- --test-threads 2
	cd tools && $(ALONE) ../check

test-tools:
	$(TEST_TOOLS) -- --test-threads 12 --skip ::alone_

test-solutions: editions
	cd .. && $(ALONE) cargo test -q --workspace

editions: $(TOOL) ## build each main.rs alone with bare rustc on each edition, and diff it
	@$(RUN) editions "$(JUDGE_RUSTC)" $(EDITIONS)

test-c: ## to-c, --source and the committed C; needs rust-src, the wasm target, tcc, and gcc and clang with -m32 and sanitizers
	$(TEST_TOOLS) --test c

test-windows: ## generated C on 32-bit Windows; needs rust-src, MinGW and wine
	$(TEST_TOOLS) --test windows

lint: ## rustfmt, clippy and shellcheck, with warnings denied
	cd .. && cargo fmt --all --check
	cd .. && cargo clippy -q --workspace --all-targets -- -D warnings -F clippy::float_arithmetic
	cd tools && cargo fmt --check
	cd tools && cargo clippy -q --all-targets --test c --test windows --target-dir ../../target/tools -- -D warnings
	rustfmt --edition 2021 --check $(PROGRAMS) $(SHIM)
	for file in $(PROGRAMS); do $(CLIPPY) $$file || exit; done
	$(CLIPPY) --crate-type rlib --cfg core_has_error --cfg old_panic $(SHIM)
	shellcheck -x check stress explain bench to-c tools/run ../.ci/run ../.ci/install

# Rust that Cargo does not see.
PROGRAMS := $(wildcard tools/tests/programs/*.rs)
SHIM := tools/src/to_c/shim/lib.rs
CLIPPY := clippy-driver --edition 2021 --emit metadata --out-dir ../target/lint -D warnings

# The shell only splits the two variables into words, so their text stays text.
submit: ## make each submit.c again, test it and write it; or ONLY=PROBLEM, with to-c's OPTIONS='...'
	@cd tools && set -f && $(ALONE) ./run submit $$ONLY $$OPTIONS

fixtures: ## write the generated fixtures again, from the references
	@tools/run fixtures

pictures: ## draw each crate's positions.svg again, from the references
	@tools/run pictures

sync-io: $(TOOL) ## copy the input and output block of FROM=PROBLEM to the other five
	@$(RUN) sync-io $(FROM)

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' Makefile
