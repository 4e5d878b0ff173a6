# Everything shares the release profile, because wasmtime and wgpu take minutes to build in each.
TARGET := $(or $(CARGO_TARGET_DIR),target)
WASM := $(TARGET)/roms/wasm32-unknown-unknown/rom
POCKET565 := $(TARGET)/release/pocket565
EXAMPLES := console/sdk/examples

# Paths are remapped so that a ROM is the same bytes on every machine.
REMAP := --remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo
COMPACT := -Clink-arg=--compress-relocations $(REMAP)
ROM_FLAGS := -Ctarget-feature=+simd128 $(COMPACT)
BUILD_ROM := RUSTFLAGS="$(ROM_FLAGS)" .ci/with-rom-toolchain cargo rustc --locked --profile rom \
	--target wasm32-unknown-unknown --target-dir $(TARGET)/roms --crate-type cdylib
STACK := -- -Clink-arg=-zstack-size=

.PHONY: play libretro test lint built roms template c web browsers carts site example-roms examples bench fuzz

play:
	@.ci/packages play
	cargo run --locked --release

# ALONE= builds it with the rest of the project, and so without compiling wasmtime again if that is built already.
ALONE := -p pocket565-libretro
libretro:
	cargo build --locked --release $(ALONE)
	cd $(TARGET)/release && for built in libpocket565_libretro.so libpocket565_libretro.dylib; do \
		[ ! -f $$built ] || install -m 644 $$built $${built#lib}; done
	install -m 644 console/libretro/pocket565_libretro.info $(TARGET)/release

# The second run has overflow checks on, and builds neither wasmtime nor wgpu.
test:
	@.ci/packages test
	cargo test --locked --release
	cargo test --locked -p pocket565-sdk -p pocket565-core -p cart-snake --tests

lint:
	.ci/built-once
	! cargo tree --locked -p pocket565-libretro | grep -E ' (winit|wgpu|gilrs|cpal) '
	cargo fmt --all --check
	rustfmt --edition 2024 --check console/emulator/template/*.rs
	cargo clippy --locked --workspace --all-targets -- -D warnings
	.ci/with-rom-toolchain cargo clippy --locked -p pocket565-web --target wasm32-unknown-unknown --target-dir $(TARGET)/roms \
		-- -D warnings
	.ci/with-rom-toolchain cargo clippy --locked -p pocket565-sdk --features std --example lamplight \
		--target wasm32-unknown-unknown --target-dir $(TARGET)/roms -- -D warnings
	.ci/with-rom-toolchain cargo clippy --locked -p pocket565-c --target wasm32-unknown-unknown --target-dir $(TARGET)/roms \
		-- -D warnings
	.ci/npm lint
	@.ci/packages languages
	.ci/with-compilers zig fmt --check console/emulator/template/zig
	@.ci/packages peers
	.ci/with-python ruff check --quiet --no-cache tests
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --no-deps

# Every committed file that is built from others.
built: roms template c web

roms:
	$(BUILD_ROM) -p cart-snake $(STACK)32768
	install -m 644 $(WASM)/cart_snake.wasm roms/snake.wasm
	$(BUILD_ROM) -p pocket565-sdk --features std --example lamplight $(STACK)65536 -Clink-arg=--max-memory=1048576
	install -m 644 $(WASM)/examples/lamplight.wasm roms/lamplight.wasm
	$(BUILD_ROM) -p pocket565-sdk --example drawing-cart
	install -m 644 $(WASM)/examples/drawing_cart.wasm tests/library/drawing.wasm

# The SDK's sources, which `new` and `upgrade` copy into a cart.
template:
	cd console/sdk && find src assets/src builder/src macros/src -name '*.rs' | LC_ALL=C sort | tar --create --files-from - \
		--format=ustar --mtime=@0 --owner=0 --group=0 --numeric-owner --mode=644 --file ../emulator/template/sdk-sources.tar

# The SDK as one object and its header, for carts in C, C++ and Zig.
c:
	RUSTFLAGS="$(ROM_FLAGS)" .ci/with-rom-toolchain cargo rustc --locked --profile rom -p pocket565-c \
		--target wasm32-unknown-unknown --target-dir $(TARGET)/roms --crate-type staticlib -- --emit=obj=$(WASM)/pocket565.o
	install -m 644 $(WASM)/pocket565.o console/emulator/template
	.ci/with-cbindgen cbindgen --quiet --config console/sdk/c/cbindgen.toml --output console/emulator/template/pocket565.h \
		console/sdk/c/src/lib.rs

# The player and the page that `export` embeds.
web:
	RUSTFLAGS="$(COMPACT)" .ci/with-rom-toolchain cargo rustc --locked --profile web -p pocket565-web \
		--target wasm32-unknown-unknown --target-dir $(TARGET)/roms --crate-type cdylib
	PLAYER=$(abspath $(TARGET))/roms/wasm32-unknown-unknown/web/pocket565_web.wasm .ci/npm build

# Exported pages in three real browsers. ONLY picks tests by name.
browsers:
	@.ci/packages browsers
	.ci/with-geckodriver cargo test --locked --release --test browsers -- $(ONLY)

# `dev`, `upgrade`, and carts in each language, with the real compilers.
carts:
	@.ci/packages test
	@.ci/packages languages
	.ci/with-rom-toolchain true
	.ci/with-compilers cargo test --locked --release --test carts -- $(ONLY)

example-roms:
	@.ci/packages examples
	cargo build --locked --release
	$(BUILD_ROM) -p pocket565-sdk --example showcase
	clang --target=wasm32 -O2 -Wall -Wextra -Werror -mbulk-memory -msimd128 -nostdlib -Wl,--no-entry,--stack-first \
		-o $(WASM)/sketch.wasm $(EXAMPLES)/sketch.c

# The goldens of the example carts. UPDATE=--update rewrites them.
examples: example-roms
	$(POCKET565) test $(WASM)/examples/showcase.wasm $(EXAMPLES)/showcase.play $(UPDATE)
	$(POCKET565) test $(WASM)/sketch.wasm $(EXAMPLES)/sketch.play $(UPDATE)

# The project's carts as a folder for any static host.
site: example-roms
	mkdir -p $(TARGET)/site
	cp console/web/site.html $(TARGET)/site/index.html
	$(POCKET565) export builtin $(TARGET)/site/snake.html
	$(POCKET565) export roms/lamplight.wasm $(TARGET)/site/lamplight.html
	$(POCKET565) export $(WASM)/examples/showcase.wasm $(TARGET)/site/showcase.html --title Showcase --tools
	$(POCKET565) export $(WASM)/sketch.wasm $(TARGET)/site/sketch.html --title Sketch --tools

# BENCH names the parts to run; `quick` runs each measurement once, to show that it works. ONLY picks scenes.
bench:
	@.ci/packages test
	@.ci/packages browsers
	@.ci/packages peers
	@.ci/packages languages
	$(BUILD_ROM) -p bench-scenes --lib
	cargo build --locked --profile rom -p bench-scenes --example baseline
	SCENES_ROM=$(WASM)/bench_scenes.wasm BASELINE=$(TARGET)/rom/examples/baseline ONLY="$(ONLY)" \
		.ci/with-python cargo bench --locked --bench bench -- $(BENCH)

# FUZZ is pass, differential, script, song or state. What it has learnt and what it finds stay in target/fuzz.
FUZZ := pass
SECONDS := 600
fuzz:
	RUSTC_WORKSPACE_WRAPPER=$(CURDIR)/tests/fuzz/with-coverage cargo build --locked --release --workspace --example fuzz-$(FUZZ)
	mkdir -p $(TARGET)/fuzz/$(FUZZ)
	$(TARGET)/release/examples/fuzz-$(FUZZ) -max_total_time=$(SECONDS) -max_len=40000 -timeout=20 -artifact_prefix=$(TARGET)/fuzz/ \
		$(TARGET)/fuzz/$(FUZZ) roms tests/snake
