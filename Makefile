.PHONY: run reports nightly dist bench build test test-slurm trust lint setup

# The cargo-fuzz targets are a workspace of their own.
MANIFESTS := Cargo.toml $(wildcard fuzz/Cargo.toml)

# Status 1 only says that the campaign found faults in LLVM.
run: build
	target/release/ldsmith fuzz --out out --time 60s || [ $$? -eq 1 ]

reports: build
	rm -rf reports/llvm-22
	target/release/ldsmith fuzz --out reports/llvm-22 --time 4m || [ $$? -eq 1 ]

nightly: build
	scripts/setup.sh --nightly
	scripts/nightly.sh --accepted accepted.toml $(FLAGS)

dist: build
	scripts/dist.sh

bench: setup
	cargo bench --bench ratios

build: setup
	cargo build --release --locked

test:
	scripts/setup.sh --tests
	cargo test --workspace --locked

test-slurm: build
	LDSMITH=$(CURDIR)/target/release/ldsmith tests/slurm.sh

trust:
	scripts/setup.sh --tests
	scripts/trust.sh

lint: setup
	set -e; for manifest in $(MANIFESTS); do \
		cargo fmt --manifest-path $$manifest --all --check; \
		cargo clippy --manifest-path $$manifest --target-dir target --workspace --all-targets -- -D warnings; \
	done

setup:
	scripts/setup.sh
