//! Gives a ROM a limit on its memory. A save state has room for all the memory that a ROM may ever have, which with no
//! limit is 16 MiB.

const HEADER_BYTES: usize = 8;
const MEMORY_SECTION: u8 = 5;
/// Room for a heap of about 2 MiB, and for the copies that a large state makes on its own stack.
const GROWTH: usize = 7;
const CONSOLES_PAGES: usize = 256;

/// `None` if it has a limit already, or is not as a linker writes it.
pub fn with_memory_limit(rom: &[u8]) -> Option<Vec<u8>> {
    let mut rest = rom.get(HEADER_BYTES..)?;
    loop {
        let before = &rom[..rom.len() - rest.len()];
        let id = *rest.split_off_first()?;
        let length = read_number(&mut rest)?;
        let section = rest.split_off(..length)?;
        if id == MEMORY_SECTION {
            // One memory, with no maximum.
            let pages = read_number(&mut section.strip_prefix(&[1, 0])?).filter(|&pages| pages <= CONSOLES_PAGES)?;
            let limits =
                [pages, CONSOLES_PAGES.min(GROWTH * pages)].map(|pages| [pages as u8 | 0x80, (pages >> 7) as u8]);
            return Some([before, &[MEMORY_SECTION, 6, 1, 1], limits.as_flattened(), rest].concat());
        }
    }
}

/// LEB128.
fn read_number(bytes: &mut &[u8]) -> Option<usize> {
    let digits = bytes.split_off(..=bytes.iter().position(|&byte| byte < 0x80)?)?;
    Some(digits.iter().rev().fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)))
}
