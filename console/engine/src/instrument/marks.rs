//! For exploring: each stretch of code sets a byte of its own as it begins, in a second memory that the cart cannot see.

use super::Sections;
use pocket565_core::machine::limits::PAGE_BYTES;
use wasm_encoder::{ConstExpr, ExportKind, GlobalType, InstructionSink, MemArg, MemArgTarget, MemoryType, ValType};

/// The second memory.
pub const MARKS: &str = "marks";
/// An `i32` global: how many bytes of it are marks, in whole words.
pub const MARK_COUNT: &str = "mark_count";

const MEMORY_INDEX: u32 = 1;

#[derive(Default)]
pub struct Marks {
    count: u32,
}

impl Marks {
    pub fn write_next(&mut self, code: &mut InstructionSink) {
        let place =
            MemArg { offset: self.count.into(), align: 0, target: MemArgTarget::Memory(MEMORY_INDEX), ordering: None };
        code.i32_const(0).i32_const(1).i32_store8(place);
        self.count += 1;
    }

    pub(super) fn add_to(&self, new: &mut Sections) {
        let pages = u64::from(self.count).div_ceil(PAGE_BYTES as u64);
        let memory =
            MemoryType { minimum: pages, maximum: Some(pages), memory64: false, shared: false, page_size_log2: None };
        new.memories.memory(memory);
        new.exports.export(MARKS, ExportKind::Memory, MEMORY_INDEX);

        new.exports.export(MARK_COUNT, ExportKind::Global, new.globals.len());
        let constant = GlobalType { val_type: ValType::I32, mutable: false, shared: false };
        new.globals.global(constant, &ConstExpr::i32_const(self.count.next_multiple_of(4) as i32));
    }
}
