# How a cart is built. It needs clang and lld with wasi-libc, and for C++ with libc++.
# With the WASI SDK, set CLANG to its bin/clang.
CLANG ?= clang
POCKET565 ?= pocket565
STACK_BYTES ?= 262144
MEMORY_BYTES ?= 16777216
# `pocket565 dev` empties this, so that a crash can name its functions.
STRIP ?= -Wl,--strip-all

# Without bulk memory there is no quick memset, and without SIMD the compiler's loops are slower than the SDK's.
TARGET_FLAGS = --target=wasm32-wasi -mbulk-memory -msimd128 -mnontrapping-fptoint -msign-ext
COMPILE = $(CLANG) $(TARGET_FLAGS) -Isdk -Ibuild -MMD -MP -c $< -o $@
# The stack comes first, so that an overflow is a crash and does not paint the screen.
LINK_FLAGS = -nostartfiles -Wl,--no-entry,--stack-first,-z,stack-size=$(STACK_BYTES),--max-memory=$(MEMORY_BYTES) $(STRIP)

sources_in = $(wildcard $(addprefix $1/*.,c cc cpp cxx)) $(foreach folder,$(wildcard $1/*/.),$(call sources_in,$(folder:/.=)))
SOURCES := $(call sources_in,src)
OBJECTS := $(patsubst %,build/%.o,$(SOURCES) sdk/libc.c) build/assets.o
CXX_LIBRARIES = $(if $(filter-out %.c,$(SOURCES)),-lc++ -lc++abi)

.PHONY: always clean
.DELETE_ON_ERROR:

# Linking takes a moment, and sees a file that is gone or a flag that has changed.
game.wasm: $(OBJECTS) always
	@$(CLANG) $(TARGET_FLAGS) $(LINK_FLAGS) $(LDFLAGS) $(OBJECTS) sdk/pocket565.o $(CXX_LIBRARIES) $(LDLIBS) -o build/game.wasm
	@cmp -s build/game.wasm $@ || mv build/game.wasm $@

build/%.c.o: %.c Makefile sdk/cart.mk | build/assets.h
	@mkdir -p $(@D)
	@$(COMPILE) $(CPPFLAGS) $(CFLAGS)

build/%.o: % Makefile sdk/cart.mk | build/assets.h
	@mkdir -p $(@D)
	@$(COMPILE) -fno-exceptions $(CPPFLAGS) $(CXXFLAGS)

build/assets.o: build/assets.c sdk/cart.mk
	@$(COMPILE)

# The command leaves a file alone unless it has changed.
build/assets.h: always
	@mkdir -p assets
	@"$(POCKET565)" assets build assets

build/assets.c: build/assets.h ;

clean:
	rm -rf build game.wasm

-include $(wildcard $(OBJECTS:.o=.d))
