//! Makes a random ROM, and checks that the pass changes none of its results, traps or memory.

use arbitrary::Unstructured;
use pocket565_core::machine::{Instance, TrapKind};
use pocket565_engine::{Wasmtime, instrument::instrument};
use std::sync::LazyLock;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    BlockType, ExportKind, ExportSection, Function, Instruction, InstructionSink, MemArg, MemArgTarget,
};
use wasm_smith::{InstructionKind, InstructionKinds};
use wasmparser::types::Types;
use wasmparser::{Operator, ValType};
use wasmtime::{Config, Engine, Module, Store, Trap};

/// Where the harness reads which function to call, and where it writes results and globals.
const SELECTOR: u64 = 65_532;
const RESULTS: u64 = 60_000;

/// How many calls ended in each way.
#[derive(Debug, Default)]
pub struct Tally {
    pub returned: u32,
    pub trapped: u32,
}

/// # Panics
/// If the two differ.
pub fn compare(randomness: &[u8], tally: &mut Tally) {
    static REFERENCE: LazyLock<Engine> =
        LazyLock::new(|| Engine::new(Config::new().cranelift_nan_canonicalization(true)).unwrap());

    let Some((rom, functions)) = random_rom(randomness) else { return };
    let mut store = Store::new(&REFERENCE, ());
    let original = wasmtime::Instance::new(&mut store, &Module::new(&REFERENCE, &rom).unwrap(), &[]);
    let program = Module::new(pocket565_engine::engine().unwrap(), instrument(&rom).unwrap().wasm).unwrap();
    let instrumented = Wasmtime::new(&program);
    assert_eq!(original.is_ok(), instrumented.is_ok(), "setting up");
    let (Ok(original), Ok(mut instrumented)) = (original, instrumented) else { return };
    let memory = original.get_memory(&mut store, "memory").unwrap();
    let tick = original.get_typed_func::<(), ()>(&mut store, "tick").unwrap();

    // The last selects no function, and so shows the globals even if every function traps.
    for selector in (0..functions).chain(0..=functions) {
        memory.write(&mut store, SELECTOR as usize, &selector.to_le_bytes()).unwrap();
        instrumented.write_memory(SELECTOR as usize, &selector.to_le_bytes());
        let expected = tick.call(&mut store, ()).err().map(|error| kind_of(*error.downcast_ref().unwrap()));
        // How deep an overflow is, and so what it leaves in memory, is the engine's business.
        if expected == Some(TrapKind::StackOverflow) {
            return;
        }
        assert_eq!(instrumented.tick().err().map(|trap| trap.kind), expected, "function {selector}");
        assert!(instrumented.memory() == memory.data(&store), "memory after function {selector}");
        match expected {
            None => tally.returned += u32::from(selector < functions),
            Some(_) => tally.trapped += 1,
        }
        instrumented = moved_to_new_instance(instrumented, &program);
    }
}

/// Any state that the pass failed to export is lost here, and the next comparison shows it.
fn moved_to_new_instance(mut old: Wasmtime, program: &Module) -> Wasmtime {
    let mut new = Wasmtime::new(program).unwrap();
    new.grow_memory((old.memory_size() - new.memory_size()) >> 16).unwrap();
    new.write_memory(0, old.memory());
    new.set_globals(&old.globals());
    new
}

fn kind_of(trap: Trap) -> TrapKind {
    match trap {
        Trap::UnreachableCodeReached => TrapKind::Unreachable,
        Trap::StackOverflow => TrapKind::StackOverflow,
        Trap::MemoryOutOfBounds => TrapKind::MemoryOutOfBounds,
        Trap::IntegerDivisionByZero => TrapKind::DivisionByZero,
        Trap::IntegerOverflow | Trap::BadConversionToInteger => TrapKind::IntegerOverflow,
        Trap::TableOutOfBounds | Trap::IndirectCallToNull | Trap::BadSignature => TrapKind::BadIndirectCall,
        other => panic!("the reference ended with {other}"),
    }
}

/// With how many functions its `tick` can call.
fn random_rom(randomness: &[u8]) -> Option<(Vec<u8>, u32)> {
    use InstructionKind::*;
    let mut random = Unstructured::new(randomness);
    let config = wasm_smith::Config {
        allowed_instructions: InstructionKinds::new(&[Numeric, Vector, Parametric, Variable, Memory, Control]),
        allow_start_export: false,
        // Most random code soon traps, so half of it is made not to.
        disallow_traps: random.arbitrary().ok()?,
        max_imports: 0,
        min_types: 1,
        min_funcs: 1,
        max_funcs: 12,
        max_globals: 12,
        max_instructions: 600,
        min_memories: 1,
        max_memories: 1,
        max_table_elements: 100,
        max_memory32_bytes: 4 << 16,
        bulk_memory_enabled: true,
        multi_value_enabled: true,
        simd_enabled: true,
        custom_page_sizes_enabled: false,
        exceptions_enabled: false,
        extended_const_enabled: false,
        gc_enabled: false,
        memory64_enabled: false,
        reference_types_enabled: false,
        relaxed_simd_enabled: false,
        tail_call_enabled: false,
        threads_enabled: false,
        wide_arithmetic_enabled: false,
        ..Default::default()
    };
    let mut module = wasm_smith::Module::new(config, &mut random).ok()?;
    module.ensure_termination(1000).ok()?;
    let module = module.to_bytes();

    let types = wasmparser::validate(&module).unwrap();
    let functions = types.as_ref().function_count();
    let mut rom = wasm_encoder::Module::new();
    Harness { types }.parse_core_module(&mut rom, wasmparser::Parser::new(0), &module).unwrap();
    Some((rom.finish(), functions))
}

/// Gives a module the ROM interface, with a `tick` that calls one of its functions and stores all that comes out.
struct Harness {
    types: Types,
}

type Reencoded<T = ()> = Result<T, reencode::Error>;

impl Reencode for Harness {
    type Error = std::convert::Infallible;

    fn memory_type(&mut self, memory: wasmparser::MemoryType) -> Reencoded<wasm_encoder::MemoryType> {
        let memory = reencode::utils::memory_type(self, memory);
        Ok(wasm_encoder::MemoryType { minimum: memory.minimum.max(1), maximum: Some(6), ..memory })
    }

    fn instruction<'a>(&mut self, operator: Operator<'a>) -> Reencoded<Instruction<'a>> {
        match operator {
            Operator::DataDrop { .. } => Ok(Instruction::Nop),
            other => reencode::utils::instruction(self, other),
        }
    }

    fn parse_type_section(
        &mut self,
        new: &mut wasm_encoder::TypeSection,
        old: wasmparser::TypeSectionReader,
    ) -> Reencoded {
        reencode::utils::parse_type_section(self, new, old)?;
        new.ty().function([], [wasm_encoder::ValType::I32]);
        new.ty().function([], []);
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        new: &mut wasm_encoder::FunctionSection,
        old: wasmparser::FunctionSectionReader,
    ) -> Reencoded {
        reencode::utils::parse_function_section(self, new, old)?;
        let types = self.types.as_ref().core_type_count_in_module();
        new.function(types).function(types + 1);
        Ok(())
    }

    /// The module has globals, at least for its fuel, so that is where its exports follow.
    fn intersperse_section_hook(
        &mut self,
        module: &mut wasm_encoder::Module,
        after: Option<wasm_encoder::SectionId>,
        before: Option<wasm_encoder::SectionId>,
    ) -> Reencoded {
        if after == Some(wasm_encoder::SectionId::Global) && before != Some(wasm_encoder::SectionId::Export) {
            module.section(&self.exports());
        }
        Ok(())
    }

    fn parse_export_section(&mut self, new: &mut ExportSection, _: wasmparser::ExportSectionReader) -> Reencoded {
        *new = self.exports();
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut wasm_encoder::CodeSection,
        old: wasmparser::CodeSectionReader,
    ) -> Reencoded {
        reencode::utils::parse_code_section(self, new, old)?;
        let mut console_v1 = Function::new([]);
        console_v1.instructions().i32_const(0).end();
        new.function(&console_v1).function(&self.tick());
        Ok(())
    }
}

impl Harness {
    fn exports(&self) -> ExportSection {
        let functions = self.types.as_ref().function_count();
        let mut exports = ExportSection::new();
        exports.export("memory", ExportKind::Memory, 0);
        exports.export("console_v1", ExportKind::Func, functions).export("tick", ExportKind::Func, functions + 1);
        exports
    }

    fn tick(&self) -> Function {
        use wasm_encoder::ValType::*;
        let types = self.types.as_ref();
        let mut function = Function::new([I32, I64, F32, F64, V128].map(|val_type| (1, val_type)));
        let code = &mut function.instructions();
        // The last global is the fuel that makes every call end.
        code.i32_const(1000).global_set(types.global_count() - 1);
        let mut addresses = (RESULTS..).step_by(16);
        for index in 0..types.function_count() {
            let signature = types[types.core_function_at(index)].unwrap_func();
            code.i32_const(0).i32_load(at(SELECTOR)).i32_const(index as i32).i32_eq().if_(BlockType::Empty);
            for (place, &parameter) in signature.params().iter().enumerate() {
                push_argument(code, parameter, place);
            }
            code.call(index);
            for &result in signature.results().iter().rev() {
                store(code, result, addresses.next().unwrap());
            }
            code.end();
        }
        for index in 0..types.global_count() {
            store(code.global_get(index), types.global_at(index).content_type, addresses.next().unwrap());
        }
        code.end();
        function
    }
}

fn at(offset: u64) -> MemArg {
    MemArg { offset, align: 0, target: MemArgTarget::Memory(0), ordering: None }
}

/// Half of the floats are NaNs that are not canonical.
fn push_argument(code: &mut InstructionSink, val_type: ValType, place: usize) {
    let bits = if place.is_multiple_of(2) { 0xfff4_0001_ffa0_0001_u64 } else { 0x4009_0000_4040_0003 };
    match val_type {
        ValType::I32 => code.i32_const(place as i32 * 7),
        ValType::I64 => code.i64_const(bits as i64),
        ValType::F32 => code.i32_const(bits as i32).f32_reinterpret_i32(),
        ValType::F64 => code.i64_const(bits as i64).f64_reinterpret_i64(),
        _ => code.i64_const(bits as i64).i64x2_splat(),
    };
}

fn store(code: &mut InstructionSink, val_type: ValType, address: u64) {
    match val_type {
        ValType::I32 => code.local_set(0).i32_const(0).local_get(0).i32_store(at(address)),
        ValType::I64 => code.local_set(1).i32_const(0).local_get(1).i64_store(at(address)),
        ValType::F32 => code.local_set(2).i32_const(0).local_get(2).f32_store(at(address)),
        ValType::F64 => code.local_set(3).i32_const(0).local_get(3).f64_store(at(address)),
        _ => code.local_set(4).i32_const(0).local_get(4).v128_store(at(address)),
    };
}
