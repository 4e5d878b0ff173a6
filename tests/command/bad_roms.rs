use crate::support::*;

#[test]
fn a_bad_rom_gets_one_line_with_its_name_and_the_cause_and_no_window() {
    let with = |item: &str| module(&[item, MEMORY, CONSOLE, TICK]);
    let registers_at = |address: i32| module(&[MEMORY, &CONSOLE.replace("const 0", &format!("const {address}")), TICK]);
    let table = "(table 1 funcref) (elem $e func) (data $d \"\")";
    let (zero, null) = ("(i32.const 0)", "(ref.null func)");
    let roms = [
        (Vec::new(), "empty"),
        (b"(module)".into(), "not a binary WebAssembly module"),
        (SNAKE[..5000].into(), "truncated"),
        ([SNAKE, &vec![0; 16 << 20]].concat(), "limit of 16 MiB"),
        (cart("", &"nop ".repeat(2 << 20)), "limit of 2 MiB"),
        (cart("", &"(loop)".repeat(40_000)), "function 1 is too complex"),
        (with(&format!("(func (local {}) {})", "i32 ".repeat(9000), "(block)".repeat(9000))), "too complex"),
        (
            with(&format!("(func (local {}) {})", "i32 ".repeat(9000), "(block)".repeat(900)).repeat(12)),
            "its functions",
        ),
        (with(&format!("(elem func {})", "0 ".repeat(70_000))), "element segments"),
        (with(&format!("(func (local {}))", "i32 ".repeat(49_996))), "over 49995 locals"),
        (with(&"(func)".repeat(40_000)), "40002 functions"),
        (with(&format!("(func (param {}))", "i32 ".repeat(65))), "over 64 values"),
        (module(&[CONSOLE, TICK]), "does not export `memory`"),
        (module(&[MEMORY, TICK]), "does not export `console_v1`"),
        (module(&[MEMORY, CONSOLE]), "does not export `tick`"),
        (
            module(&[MEMORY, CONSOLE, r#"(func (export "tick") (param i32))"#]),
            "`tick` must be a function of type () -> ()",
        ),
        (
            module(&[MEMORY, TICK, r#"(func (export "console_v1"))"#]),
            "`console_v1` must be a function of type () -> i32",
        ),
        (module(&[CONSOLE, TICK, r#"(func (export "memory"))"#]), "`memory` must be a memory"),
        (with(r#"(import "env" "\1bread" (func))"#), "imports `env.\\u{1b}read`"),
        (with(r#"(import "a" "b" (func)) (import "c" "d" (func))"#), "imports `a.b`, `c.d`, and"),
        (with(r#"(import "wasi_snapshot_preview1" "fd_write" (func))"#), "--lang c"),
        (with(r#"(import "__wbindgen_placeholder__" "__wbindgen_throw" (func))"#), "-i wasm-bindgen"),
        (with(&r#"(import "a" "b" (func))"#.repeat(103)), "and 3 more"),
        (with(&format!(r#"(@custom "pocket565.title" "{}")"#, "x".repeat(101))), "title of 101 bytes"),
        (with(r#"(@custom "pocket565.title" "\ff")"#), "title is not UTF-8"),
        (with("(table 40000 funcref) (table 40000 funcref)"), "80000 entries"),
        (with("(func (param externref))"), "not WebAssembly 2.0"),
        (with("(func return_call 0)"), "tail call"),
        (with("(memory 1)"), "multiple memories"),
        (with(r#"(data (i32.const 65536) "x")"#), "cannot be set up"),
        (module(&[r#"(memory (export "memory") 257)"#, CONSOLE, TICK]), "limit of 16 MiB"),
        (registers_at(20488), "outside its 65536 bytes of memory"),
        (registers_at(-8), "outside"),
        (registers_at(4), "multiple of 8"),
        (cart(table, &format!("(table.set {zero} {null})")), "`table.set`"),
        (cart(table, &format!("(drop (table.grow {null} {zero}))")), "`table.grow`"),
        (cart(table, &format!("(table.fill {zero} {null} {zero})")), "`table.fill`"),
        (cart(table, &format!("(table.copy {zero} {zero} {zero})")), "`table.copy`"),
        (cart(table, &format!("(table.init $e {zero} {zero} {zero})")), "`table.init`"),
        (cart(table, "(elem.drop $e)"), "`elem.drop`"),
        (cart(table, "(data.drop $d)"), "`data.drop`"),
        (
            cart(&format!("(global $g (mut funcref) {null})"), &format!("(global.set $g {null})")),
            "`global.set` on a `funcref`",
        ),
    ];
    let folder = Folder::new();
    folder.write("a.play", "wait 1\ncheck a");
    folder.pocket565("bad.wasm").expect(2, &["bad.wasm: ", "os error 2"]);
    for (rom, cause) in roms {
        folder.write("bad.wasm", rom);
        for args in ["bad.wasm", "run bad.wasm a.play", "test bad.wasm a.play", "export bad.wasm a.html --title A"] {
            assert_eq!(folder.pocket565(args).expect(2, &["bad.wasm: ", cause]).stderr.lines().count(), 1);
        }
    }
}

#[track_caller]
fn assert_crashes(rom: &[u8], words: &[&str]) -> Outcome {
    let folder = Folder::new();
    folder.write("a.play", "wait 9");
    folder.write("cart.wasm", rom);
    folder.pocket565("run cart.wasm a.play").expect(1, &["cart.wasm: the cart crashed"]).expect(1, words)
}

#[test]
fn a_trap_gets_its_tick_and_cause() {
    assert_crashes(&crashes_on_tick(3), &["on tick 3", "unreachable"]);
    assert_crashes(&cart("(func $f call $f)", "call $f"), &["on tick 1", "stack overflow", "\n    in f\n"]);
    assert_crashes(&cart("", "(i32.store (i32.const 65534) (i32.const 0))"), &["out of bounds"]);
    assert_crashes(&cart("", "(drop (i32.div_u (i32.const 1) (i32.const 0)))"), &["divide by zero"]);
    assert_crashes(&module(&[MEMORY, TICK, &CONSOLE.replace("i32.const 0", "unreachable")]), &["at power-on"]);
}

#[test]
fn a_panic_in_the_log_is_the_cause() {
    let rom = cart(r#"(data (i32.const 12) "\1f\00\00\00hi\npanicked at a.rs:1:2: oh no\n")"#, "unreachable");
    let expected = "hi\npocket565: cart.wasm: the cart crashed on tick 1: panicked at a.rs:1:2: oh no\n";
    assert_eq!(assert_crashes(&rom, &[]).stderr, expected);
}

#[test]
fn an_endless_loop_is_stopped() {
    assert_crashes(&cart("", "(loop br 0)"), &["on tick 1", "too much work"]);
    assert_crashes(
        &module(&[MEMORY, TICK, &CONSOLE.replace("i32.const 0", "(loop br 0) i32.const 0")]),
        &["at power-on"],
    );
}

#[test]
fn loops_of_fills_and_of_growing_are_stopped() {
    let fill = "(memory.fill (i32.const 65536) (i32.const 1) (i32.const 60000))";
    assert_crashes(&cart("", &format!("(drop (memory.grow (i32.const 1))) (loop {fill} br 0)")), &["too much work"]);
    assert_crashes(&cart("", "(loop (drop (memory.grow (i32.const 1))) br 0)"), &["too much work"]);
}

#[test]
fn long_work_without_any_loop_is_stopped() {
    let fills = "(memory.fill (i32.const 65536) (i32.const 1) (i32.const 1000000))".repeat(12_000);
    assert_crashes(&cart("", &format!("(drop (memory.grow (i32.const 255))) {fills}")), &["too much work"]);

    let doubling: String = (0..60).map(|level| format!("(func $f{level} call $f{0} call $f{0})", level + 1)).collect();
    assert_crashes(&cart(&(doubling + "(func $f60)"), "call $f0"), &["too much work"]);

    // Each of 7000 nested calls has a long way to go after the one within it has returned.
    let tail = format!("i32.const 50000 i32.const 50000 f64.load {} f64.store ", "f64.sqrt ".repeat(200)).repeat(500);
    let deep = format!(
        "(func $f (param i32) (if (local.get 0) (then (call $f (i32.sub (local.get 0) (i32.const 1))))) {tail})"
    );
    let start = "(f64.store (i32.const 50000) (f64.const 3)) (call $f (i32.const 7000))";
    assert_crashes(&cart(&deep, start), &["without returning"]);
}

#[test]
fn a_loop_of_cache_misses_meets_the_time_limit() {
    // Each word of 16 MiB holds the address of the next, in an order that jumps all over it.
    let chase = format!(
        "(func $chase (local $at i32) (drop (memory.grow (i32.const 255)))
            (loop (i32.store (local.get $at) (local.tee $at
                    (i32.and (i32.add (i32.mul (local.get $at) (i32.const 1664525)) (i32.const 4)) (i32.const 0xffffff))))
                (br_if 0 (local.get $at)))
            (loop local.get $at {} local.tee $at i32.const -1 i32.ne br_if 0))",
        "i32.load ".repeat(50)
    );
    assert_crashes(&cart(&chase, "call $chase"), &["ran for 5 seconds", "in chase"]);
}

#[test]
#[cfg(unix)]
fn a_long_tick_passes_however_little_of_the_computer_it_gets() {
    let folder = Folder::new();
    folder.write("a.play", "wait 1");
    folder.write("cart.wasm", busy(250_000_000));
    // It gets a hundredth of a second in each second for seven seconds, which is more than any limit by the clock.
    let starve = "\"$0\" run cart.wasm a.play & for turn in 1 2 3 4 5 6 7; do
        sleep 0.01; kill -STOP $!; sleep 1; kill -CONT $!; done; wait $!";
    outcome(folder.command("sh").args(["-c", starve, POCKET565])).expect(0, &[]);
}
