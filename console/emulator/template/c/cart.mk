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

files_in = $(wildcard $(addprefix $1/*.,$2)) $(foreach folder,$(wildcard $1/*/.),$(call files_in,$(folder:/.=),$2))
SOURCES := $(call files_in,src,c cc cpp cxx)
HEADERS := $(call files_in,src,h hh hpp inc) sdk/pocket565.h
$(if $(filter-out src/% sdk/%,$(SOURCES) $(HEADERS)),$(error make cannot build a file with a space in its name; rename it))
OBJECTS := $(patsubst %,build/%.o,$(SOURCES) sdk/libc.c) build/assets.o
CXX_LIBRARIES = $(if $(filter-out %.c,$(SOURCES)),-lc++ -lc++abi)

.PHONY: always clean
.DELETE_ON_ERROR:

# Linking takes a moment, and sees a file that is gone or a link flag that has changed.
game.wasm: $(OBJECTS) always
	@$(CLANG) $(TARGET_FLAGS) $(LINK_FLAGS) $(LDFLAGS) $(OBJECTS) sdk/pocket565.o $(CXX_LIBRARIES) $(LDLIBS) -o build/game.wasm
	@cmp -s build/game.wasm $@ || mv build/game.wasm $@

# Dates alone would miss a new flag, and a file that was replaced by an older one.
export POCKET565_FLAGS = $(CLANG) $(TARGET_FLAGS) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS)
$(patsubst %,build/%.sum,$(SOURCES) sdk/libc.c): build/%.sum: % always
	@mkdir -p $(@D)
	@sum="$$POCKET565_FLAGS $$(cat $< $(HEADERS) | cksum)"; [ "$$sum" = "$$(cat $@ 2>/dev/null)" ] || printf %s "$$sum" >$@

build/%.c.o: %.c build/%.c.sum | build/assets.h
	@$(COMPILE) $(CPPFLAGS) $(CFLAGS)

build/%.o: % build/%.sum | build/assets.h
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
