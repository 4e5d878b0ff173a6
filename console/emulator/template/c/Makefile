# `make` builds game.wasm from src/ and assets/. Settings of your own go above the include.
CFLAGS = -O2 -Wall -Wextra
CXXFLAGS = $(CFLAGS) -std=c++20

include sdk/cart.mk
