.PHONY: run reports rules nightly dist bench build test test-slurm trust lint setup llvm-24

# The cargo-fuzz targets are a workspace of their own.
MANIFESTS := Cargo.toml $(wildcard fuzz/Cargo.toml)

# Status 1 only says that the campaign found faults in LLVM.
run: build
	target/release/ldsmith fuzz --out out --time 60s || [ $$? -eq 1 ]

reports: build
	rm -rf reports/llvm-22
	target/release/ldsmith fuzz --out reports/llvm-22 --time 4m || [ $$? -eq 1 ]

TIME := 10m
RULES := target/release/ldsmith rules --later target/llvm-24/iree-lld --time $(TIME) $(FLAGS)

# COUNT names more real kernels, which count for the ranks and are never quoted.
rules: build llvm-24
	scripts/setup.sh --tests
	scripts/hip.sh
	rm -rf reports/rules target/seeds
	$(RULES) target/hip $(addprefix --count ,$(COUNT)) --most 30 --out reports/rules || [ $$? -eq 1 ]
	target/release/ldsmith gen --out target/seeds --cases 120 --seed 1 \
		--family i1 --family lds --family dot4 --family clamp
	$(RULES) $(filter-out corpus/r600%,$(wildcard corpus/*.ll)) target/seeds --opt -O2 \
		--mcpu gfx942,gfx1100 --mtriple amdgcn-amd-amdhsa --most 20 --out reports/rules/seeds || [ $$? -eq 1 ]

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
