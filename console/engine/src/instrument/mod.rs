//! The one pass that rewrites a ROM before any engine sees it, so that it ends the same way on all of them.
//!
//! The result counts its own work, asks for the time now and then, makes its NaNs canonical, cannot outgrow its
//! memory, and exports all its state as integers. [`interface`] says how to run it.

mod body;
mod charges;
mod globals;
mod layout;
pub(crate) mod marks;
pub(crate) mod meter;
mod names;
mod nans;
mod shelf;
mod stretches;

use crate::check::check;
use crate::outline::Outline;
use anyhow::Result;
use globals::Globals;
use layout::Layout;
use marks::Marks;
use pocket565_core::machine::{RomInfo, interface, limits};
use std::collections::BTreeSet;
use std::convert::Infallible;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    BranchHints, CodeSection, DataCountSection, DataSection, ElementSection, EntityType, ExportKind, ExportSection,
    FunctionSection, GlobalSection, ImportSection, MemorySection, MemoryType, Module, NameSection, TableSection,
    TypeSection,
};
use wasmparser::{ExternalKind, KnownCustom, Parser, Payload};

/// A ROM after the pass.
pub struct Instrumented {
    /// A WebAssembly 2.0 module.
    pub wasm: Vec<u8>,
    /// For the core.
    pub info: RomInfo,
    /// In bytes: the most that it can ever have.
    pub most_memory: usize,
}

/// Checks a ROM and rewrites it, or says how it breaks the ROM interface.
pub fn instrument(bytes: &[u8]) -> Result<Instrumented> {
    run_pass(bytes, None)
}

/// The same, with [`marks`]. The result has two memories, so it is past WebAssembly 2.0.
pub(crate) fn instrument_with_marks(bytes: &[u8]) -> Result<Instrumented> {
    run_pass(bytes, Some(Marks::default()))
}

fn run_pass(bytes: &[u8], marks: Option<Marks>) -> Result<Instrumented> {
    let outline = check(bytes)?;
    let mut pass = Pass::new(&outline, marks);
    for payload in Parser::new(0).parse_all(bytes) {
        pass.rewrite(payload?)?;
    }
    let info = RomInfo { title: outline.title.clone(), has_stack_pointer: pass.globals.has_stack_pointer() };
    Ok(Instrumented { wasm: pass.finish(), info, most_memory: outline.most_memory })
}

/// Copies what needs no change but for the numbers of functions, and the size to which memory can grow.
struct Copier;

impl Reencode for Copier {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, reencode::Error> {
        Ok(Layout::function(index))
    }

    fn memory_type(&mut self, memory: wasmparser::MemoryType) -> Result<MemoryType, reencode::Error> {
        let limit = (limits::MEMORY_BYTES / limits::PAGE_BYTES) as u64;
        let maximum = memory.maximum.map_or(limit, |maximum| maximum.min(limit));
        Ok(MemoryType { maximum: Some(maximum), ..reencode::utils::memory_type(self, memory) })
    }
}

struct Pass<'a> {
    outline: &'a Outline,
    layout: Layout,
    globals: Globals,
    marks: Option<Marks>,
    new: Sections,
}

#[derive(Default)]
struct Sections {
    types: TypeSection,
    functions: FunctionSection,
    tables: TableSection,
    memories: MemorySection,
    globals: GlobalSection,
    exports: ExportSection,
    elements: ElementSection,
    hints: BranchHints,
    code: CodeSection,
    data: DataSection,
    names: NameSection,
}

impl<'a> Pass<'a> {
    fn new(outline: &'a Outline, marks: Option<Marks>) -> Self {
        let globals = Globals::new(&outline.globals);
        Self { outline, layout: Layout::new(outline, globals.count()), globals, marks, new: Sections::default() }
    }

    /// What is not named here is left out: the start function runs at power-on, and custom sections do nothing.
    fn rewrite(&mut self, payload: Payload) -> Result<()> {
        let new = &mut self.new;
        match payload {
            Payload::TypeSection(section) => Copier.parse_type_section(&mut new.types, section)?,
            Payload::FunctionSection(section) => Copier.parse_function_section(&mut new.functions, section)?,
            Payload::TableSection(section) => Copier.parse_table_section(&mut new.tables, section)?,
            Payload::MemorySection(section) => Copier.parse_memory_section(&mut new.memories, section)?,
            Payload::GlobalSection(section) => self.globals.define(&mut new.globals, section)?,
            Payload::ElementSection(section) => Copier.parse_element_section(&mut new.elements, section)?,
            Payload::DataSection(section) => Copier.parse_data_section(&mut new.data, section)?,
            Payload::ExportSection(section) => {
                // Exporting a function is one way to let `ref.func` name it, so these must stay.
                let exports = section.into_iter().flatten().filter(|export| export.kind == ExternalKind::Func);
                for index in exports.map(|export| export.index).collect::<BTreeSet<_>>() {
                    new.exports.export(&format!("function{index}"), ExportKind::Func, Layout::function(index));
                }
            }
            Payload::CodeSectionEntry(body) => {
                let index = new.code.len();
                let parameters = &self.outline.parameters[index as usize];
                let rewritten = body::rewrite(&body, parameters, &self.layout, &self.globals, self.marks.as_mut())?;
                new.code.function(&rewritten.function);
                new.hints.function_hints(Layout::function(index), rewritten.hints);
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    new.names = names::readable_names(names, self.outline.parameters.len());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self) -> Vec<u8> {
        meter::add_to(&mut self.new, &self.layout, self.outline);
        self.globals.export(&mut self.new.exports);
        self.new.exports.export(interface::MEMORY, ExportKind::Memory, 0);
        if let Some(marks) = &self.marks {
            marks.add_to(&mut self.new);
        }
        let mut imports = ImportSection::new();
        imports.import(interface::CONSOLE, interface::IS_LATE, EntityType::Function(self.layout.gives_i32));

        let new = self.new;
        let mut module = Module::new();
        module.section(&new.types).section(&imports).section(&new.functions).section(&new.tables);
        module.section(&new.memories).section(&new.globals).section(&new.exports).section(&new.elements);
        module.section(&DataCountSection { count: new.data.len() }).section(&new.hints).section(&new.code);
        module.section(&new.data).section(&new.names);
        module.finish()
    }
}
