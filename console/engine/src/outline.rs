//! What the pass needs to know about a ROM as a whole.

use anyhow::{Context, Result, ensure};
use pocket565_core::machine::limits::{MEMORY_BYTES, PAGE_BYTES};
use wasmparser::types::{EntityType, TypesRef};
use wasmparser::{GlobalType, ValType};

/// Functions go by their indexes in the ROM.
pub struct Outline {
    pub type_count: u32,
    /// For each function.
    pub parameters: Vec<Vec<wasmparser::ValType>>,
    pub globals: Vec<GlobalType>,
    /// The start function and then `_initialize`, if it has them.
    pub start_up: Vec<u32>,
    pub console_v1: u32,
    pub tick: u32,
    pub title: Option<String>,
    /// In bytes: the most that it can ever have.
    pub most_memory: usize,
}

/// What only the sections themselves tell, noted while they are checked.
#[derive(Default)]
pub struct Notes<'a> {
    pub exports: Vec<wasmparser::Export<'a>>,
    pub start: Option<u32>,
    pub grows_memory: bool,
    pub title: Option<String>,
}

impl Outline {
    /// Refuses a ROM that lacks one of the interface's exports.
    pub fn new(types: TypesRef, notes: Notes) -> Result<Self> {
        let signature = |function: u32| types[types.core_function_at(function)].unwrap_func();
        let export = |name: &str| {
            let export = notes.exports.iter().find(|export| export.name == name);
            let hint = if name == "console_v1" { "; with the SDK, `cart!` or `P565_CART` does that" } else { "" };
            let export = export.with_context(|| format!("it does not export `{name}`{hint}"))?;
            anyhow::Ok((export.index, types.entity_type_from_export(export)))
        };
        let entry = |name: &str, results: &[ValType], wanted: &str| {
            let (index, kind) = export(name)?;
            let fits = matches!(kind, Some(EntityType::Func(_)))
                && signature(index).params().is_empty()
                && signature(index).results() == results;
            ensure!(fits, "its export `{name}` must be a function of type {wanted}");
            Ok(index)
        };
        ensure!(matches!(export("memory")?, (_, Some(EntityType::Memory(_)))), "its export `memory` must be a memory");
        // Anything else of that name is the cart's own business.
        let initialize = entry("_initialize", &[], "() -> ()").ok();
        let mut start_up: Vec<_> = notes.start.into_iter().chain(initialize).collect();
        start_up.dedup();
        let memory = types.memory_at(0);
        let pages = if notes.grows_memory { memory.maximum.unwrap_or(u64::MAX) } else { memory.initial };
        Ok(Self {
            most_memory: pages.saturating_mul(PAGE_BYTES as u64).min(MEMORY_BYTES as u64) as usize,
            type_count: types.core_type_count_in_module(),
            parameters: (0..types.function_count()).map(|index| signature(index).params().to_vec()).collect(),
            globals: (0..types.global_count()).map(|index| types.global_at(index)).collect(),
            start_up,
            console_v1: entry("console_v1", &[ValType::I32], "() -> i32")?,
            tick: entry("tick", &[], "() -> ()")?,
            title: notes.title,
        })
    }
}
