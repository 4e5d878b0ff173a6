//! What the page does for the player. `Imports` in `page/player.ts` is the other side.

/// Which entry of a cart to call.
#[derive(Clone, Copy)]
pub enum Entry {
    PowerOn,
    Tick,
}

/// Bytes that the page is handed.
#[derive(Clone, Copy)]
pub enum Output {
    /// RGBA.
    Picture,
    Sound,
    Log,
    /// Something wrong, to be said in the page as well as in its console.
    Problem,
    Save,
    /// To be downloaded.
    Script,
    /// No bytes.
    Fullscreen,
}

/// Text about the last call that failed.
#[derive(Clone, Copy)]
pub enum Failure {
    Message,
    /// One name on each line.
    Functions,
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns its number, or 0 if it failed.
    pub safe fn cart_new() -> u32;
    pub safe fn cart_drop(cart: u32);
    /// Returns the entry's result, or -1 if it failed.
    pub safe fn cart_call(cart: u32, entry: u32, milliseconds_allowed: u32) -> i64;
    pub safe fn cart_stop_reason(cart: u32) -> i32;
    pub safe fn cart_memory_size(cart: u32) -> usize;
    /// Returns whether it could.
    pub safe fn cart_grow(cart: u32, pages: usize) -> bool;
    pub safe fn cart_global_count(cart: u32) -> usize;
    pub safe fn cart_global(cart: u32, index: usize) -> u64;
    pub safe fn cart_set_global(cart: u32, index: usize, bits: u64);
    fn cart_read(cart: u32, address: usize, to: *mut u8, length: usize);
    fn cart_write(cart: u32, address: usize, from: *const u8, length: usize);
    /// Returns how many bytes it wrote.
    fn failure_text(part: u32, to: *mut u8, room: usize) -> usize;
    fn output(kind: u32, from: *const u8, length: usize);
}

pub fn read_memory(cart: u32, address: usize, bytes: &mut [u8]) {
    // SAFETY: the page writes only within the slice.
    unsafe { cart_read(cart, address, bytes.as_mut_ptr(), bytes.len()) }
}

pub fn write_memory(cart: u32, address: usize, bytes: &[u8]) {
    // SAFETY: the page only reads the slice.
    unsafe { cart_write(cart, address, bytes.as_ptr(), bytes.len()) }
}

pub fn failure(part: Failure) -> String {
    let mut bytes = [0; 4096];
    // SAFETY: the page writes only within the array.
    let length = unsafe { failure_text(part as u32, bytes.as_mut_ptr(), bytes.len()) };
    String::from_utf8_lossy(&bytes[..length]).into()
}

pub fn send(kind: Output, bytes: &[u8]) {
    // SAFETY: the page only reads the slice, and does not keep it.
    unsafe { output(kind as u32, bytes.as_ptr(), bytes.len()) }
}
