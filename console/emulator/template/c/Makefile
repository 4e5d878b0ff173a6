# `make` builds game.wasm from src/ and assets/. Settings of your own go above the include.
CFLAGS = -O2 -Wall -Wextra
CXXFLAGS = $(CFLAGS) -std=c++20
# For the stack, the assets and the heap together, up to 16777216. A save state is this large.
MEMORY_BYTES = 2097152

include sdk/cart.mk
