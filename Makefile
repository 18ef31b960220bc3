.PHONY: run reports rules nightly dist bench build test test-slurm trust lint setup llvm-24

# The cargo-fuzz targets are a workspace of their own.
MANIFESTS := Cargo.toml $(wildcard fuzz/Cargo.toml)

# Status 1 only says that the campaign found faults in LLVM.
run: build
	target/release/ldsmith fuzz --out out --time 60s || [ $$? -eq 1 ]

reports: build
	rm -rf reports/llvm-22
	target/release/ldsmith fuzz --out reports/llvm-22 --time 4m || [ $$? -eq 1 ]

# COUNT names more IR, such as LLVM's tests, that counts for the ranks and is never quoted.
rules: build
	rm -rf reports/rules target/seeds
	target/release/ldsmith gen --out target/seeds --cases 120 --seed 1 \
		--family i1 --family lds --family dot4 --family clamp
	target/release/ldsmith gen --out target/seeds/lds --cases 120 --seed 2 --family lds
	target/release/ldsmith rules $(filter-out corpus/r600%,$(wildcard corpus/*.ll)) target/seeds \
		$(addprefix --count ,$(COUNT)) --mcpu gfx900,gfx942,gfx1100,gfx1201 --mtriple amdgcn-amd-amdhsa -O2 \
		--depth 1 --most 80 --time 15m --out reports/rules $(FLAGS) || [ $$? -eq 1 ]

nightly: build
	scripts/setup.sh --nightly
	scripts/nightly.sh --accepted accepted.toml $(FLAGS)

dist: build
	scripts/dist.sh

bench: setup
	cargo bench --bench ratios
	cargo bench -p ldsmith-synth --bench search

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

llvm-24:
	scripts/setup.sh --llvm-24

setup:
	scripts/setup.sh
