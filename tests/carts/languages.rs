//! Carts in C, C++, Zig and AssemblyScript, each built by its real compiler.

use crate::support::{desktop::*, *};
use crate::{tour::Tour, wait_for_pixel};
use pocket565_core::timeline::Script;
use pocket565_engine::Machine;
use pocket565_sdk::{Cart, Color, Runner, registers::Registers};
use std::fs;

#[path = "../../console/sdk/examples/showcase.rs"]
#[expect(unused_attributes)]
mod showcase;

const SDK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/console/sdk");

fn c_cart(name: &str, source: &str) -> Folder {
    let folder = Folder::new();
    folder.start_c_cart(name, source);
    folder
}

/// A cart whose `cart_tick` is these statements.
fn run_c(headers: &str, tick: &str) -> Outcome {
    let includes: String = headers.split(' ').map(|name| format!("#include <{name}>\n")).collect();
    let source = format!(
        "{includes}#include \"assets.h\"\nP565_CART(\"\");\nvoid cart_boot(void) {{}}\nvoid cart_tick(void) {{ {tick} }}"
    );
    let folder = c_cart("game.c", &source);
    folder.build("make").expect(0, &[]);
    folder.write("one.play", "wait 1");
    folder.pocket565("run cart/game.wasm one.play")
}

#[track_caller]
fn assert_same_as<C: Cart>(folder: &Folder, script: &str) {
    folder.build("make").expect(0, &[]);
    let script = Script::parse(script).unwrap();
    let mut machine = Machine::new(&rom(&folder.read("cart/game.wasm")), 0).unwrap();
    let mut runner = Runner::<C>::default();
    let mut registers = Registers::ZERO;
    for tick in 0..script.ticks() {
        registers.buttons = script.buttons_at(tick);
        registers.log.length = 0;
        runner.tick(&mut registers);
        script.step(&mut machine).unwrap();
        assert_eq!(
            machine.log().as_bytes().escape_ascii().to_string(),
            registers.log.bytes().escape_ascii().to_string()
        );
        assert!(machine.registers().frame == registers.frame, "the pictures of tick {}", tick + 1);
        assert!(machine.registers().samples == registers.samples, "the sound of tick {}", tick + 1);
        assert_eq!(machine.registers().save, registers.save);
    }
}

#[test]
fn each_template_builds_and_works_with_every_command() {
    for (language, build) in [("c", "make"), ("zig", "zig build")] {
        let folder = Folder::new();
        let title = r#"Zoé's "best" \ game"#;
        outcome(folder.command(POCKET565).args(["new", title, "--lang", language])).expect(0, &[build]);
        fs::rename(folder.path(title), folder.path("cart")).unwrap();
        assert_eq!(folder.build(build).expect(0, &[]).stderr, "");
        let bytes = folder.read("cart/game.wasm");
        assert_eq!(rom(&bytes).title().as_deref(), Some(title));
        assert!(!String::from_utf8_lossy(&bytes).contains(folder.path("").to_str().unwrap()));
        assert!(pocket565_libretro::Game::load(&bytes, 0).unwrap().state_size() < 2_200_000);
        folder.pocket565("test cart/game.wasm cart/tests").expect(0, &[]);
        folder.pocket565("export cart/game.wasm game.html").expect(0, &[]);
        folder.pocket565("explore cart/game.wasm --seconds 1").expect(0, &["no crash"]);

        folder.pocket565("upgrade cart/src").expect(0, &["up to date"]);
        fs::remove_file(folder.path("cart/sdk/pocket565.o")).unwrap();
        folder.pocket565("upgrade cart").expect(0, &["Upgraded", build]);
        folder.build(build).expect(0, &[]);
        assert!(folder.read("cart/game.wasm") == bytes);
        folder.write("cart/sdk/pocket565.h", "mine");
        folder.pocket565("upgrade cart").expect(2, &["edited", "sdk/pocket565.h"]);
        folder.write("cart/sdk/version.txt", "99.0.0\r\n");
        folder.pocket565("upgrade cart").expect(2, &["newer"]);
    }
}

#[test]
fn dev_shows_changes_to_source_and_art_and_outlives_a_mistake() {
    for (language, source, build) in [("c", "cart/src/game.c", "make"), ("zig", "cart/src/game.zig", "zig build")] {
        let desktop = Desktop::new();
        let folder = &desktop.folder;
        folder.pocket565(&format!("new cart --lang {language}")).expect(0, &[]);
        // Zig's very first build can outlast the wait for a window.
        folder.build(build).expect(0, &[]);
        let mut command = desktop.command(POCKET565);
        let mut emulator = desktop.open(command.args(["dev", "cart", "--scale", "1"]).envs([carts::ZIG_CACHE]));
        wait_for_pixel(&desktop, 159, 40, Color::hex(0x182850));
        emulator.keys("p");
        folder.edit(source, "0x182850", "oops");
        emulator.expect("undeclared identifier 'oops'");
        wait_for_pixel(&desktop, 0, 0, Color::hex(0x901828));
        folder.edit(source, "oops", "0x00ff00");
        wait_for_pixel(&desktop, 159, 40, Color::GREEN);

        folder.edit(source, "p565_sprite(star_x, star_y", "p565_sprite(0, 0");
        emulator.skip_output();
        emulator.expect("reloaded");
        folder.write("cart/assets/star.png", pocket565_replay::encode_png(&[[Color::RED; 160]; 128], 1).unwrap());
        folder.edit(source, "star_y += 1", "star_y = -999");
        wait_for_pixel(&desktop, 159, 40, Color::RED);
        folder.write("cart/assets/star.png", pocket565_replay::encode_png(&[[Color::BLUE; 160]; 128], 1).unwrap());
        wait_for_pixel(&desktop, 159, 40, Color::BLUE);
        assert_eq!(emulator.quit(), 0);
    }
}

#[test]
fn the_c_showcase_gives_the_rust_showcases_goldens_and_samples() {
    let folder = c_cart("game.c", include_str!("../../console/sdk/examples/showcase.c"));
    for name in ["ships.png", "flag.png"] {
        folder.write(&format!("cart/assets/{name}"), fs::read(format!("{SDK}/examples/{name}")).unwrap());
    }
    assert_same_as::<showcase::Showcase>(&folder, "press start\nhold right+a 24\npress b\nhold left 60");
    let script = format!("{SDK}/examples/showcase.play");
    outcome(folder.command(POCKET565).args(["test", "cart/game.wasm", &script])).expect(0, &["switched on 1 times"]);
}

#[test]
fn maps_effects_fonts_and_songs_are_the_same_as_from_rust() {
    let folder = c_cart("game.c", include_str!("tour.c"));
    for (from, to) in [("examples/lamplight", "lamplight"), ("tests/maps", "maps")] {
        for entry in fs::read_dir(format!("{SDK}/{from}")).unwrap().map(Result::unwrap) {
            // Both folders have a tiles.png, which would clash if the pictures of maps became sprites.
            folder.write(&format!("cart/assets/{to}/{}", entry.file_name().display()), fs::read(entry.path()).unwrap());
        }
    }
    folder.write("cart/assets/flag.png", fs::read(format!("{SDK}/examples/flag.png")).unwrap());
    folder.write("cart/assets/flags.font-16x12.png", fs::read(format!("{SDK}/examples/ships.png")).unwrap());
    folder.write("cart/assets/flags.font-16x12.txt", "ab\r\n");
    let song = "\u{feff}t200 l8 w25 @envelope 5,100,40,80\r\n\r\nc e $ g > c\r\n--- \r\n@triangle o2 c g\r\n---\r\n@noise l16 c r c";
    folder.write("cart/assets/Theme.MML", song);
    assert_same_as::<Tour>(&folder, "wait 10\nhold right 90");
}

#[test]
fn make_sees_a_new_flag_and_a_file_that_is_replaced_by_an_older_one() {
    let source = "#include \"assets.h\"\n#include \"word.h\"\nP565_CART(\"\");\nvoid cart_boot(void) {}\nvoid cart_tick(void) { p565_log(WORD MARK, 4); }";
    let folder = c_cart("game.c", source);
    folder.write("cart/older.h", "#define WORD \"old\"");
    folder.write("cart/src/word.h", "#define WORD \"new\"");
    folder.write("one.play", "wait 1");
    for (before, mark, log) in [("", "!", "new!"), ("", "?", "new?"), ("mv older.h src/word.h &&", "?", "old?")] {
        folder.build(&format!(r#"{before} make CPPFLAGS='-DMARK=\"{mark}\"'"#)).expect(0, &[]);
        folder.pocket565("run cart/game.wasm one.play").expect(0, &[log]);
    }
    folder.write("cart/src/game copy.c", "");
    folder.build("make").expect(2, &["a space in its name"]);
}

#[test]
fn libc_and_cpp_work() {
    let source = r#"
        #include "assets.h"
        #include <cmath>
        #include <cstdio>
        #include <cstdlib>
        #include <iostream>
        #include <map>
        #include <string>
        P565_CART("C++");
        static int constructed;
        static struct Early {
            Early() { std::printf("constructor %d\tstar %d\n", ++constructed, p565_sprite_width(SPRITE_STAR)); }
        } early;
        static std::map<std::string, float> waves;
        void cart_boot() { std::fputs("boot\n", stderr); }
        void cart_tick() {
            char *name = static_cast<char *>(std::malloc(100000));
            std::snprintf(name, 20, "é%.1f", p565_tick_number() / 2.0);
            waves[name] = sinf(p565_tick_number());
            p565_new_picture(8, 8);
            std::cout << name << ' ' << waves[name] << ' ' << waves.size() << ' ' << constructed << std::endl;
        }"#;
    let folder = c_cart("more/game.cpp", source);
    folder.build("make").expect(0, &[]);
    folder.write("two.play", "wait 2");
    let log = folder.pocket565("run cart/game.wasm two.play").expect(0, &[]).stderr;
    assert_eq!(log, "constructor 1\tstar 7\nboot\né0.5 0.841471 1 1\né1.0 0.909297 2 1\n");
}

#[test]
fn a_bad_argument_or_a_full_stack_is_a_crash_with_a_message() {
    for (tick, message) in [
        ("P565Sprite none = {0}; p565_sprite(0, 0, none);", "p565_sprite: the sprite was never set"),
        ("p565_text(0, 0, P565_FONT_SMALL, 0, NULL);", "p565_text: a pointer is null"),
        ("p565_stop(-1);", "p565_stop: there is no voice -1"),
        ("p565_play(0, (P565Tone){.wave = 9});", "9 is not a wave"),
        ("p565_held(P565_A | P565_B);", "48 is not one button"),
        ("P565Tone tone = {0}; p565_play_tune(0, &tone, -1);", "there is no list of 4294967295"),
        ("p565_new_picture(161, 1);", "at most 160×128"),
        ("printf(\"last words\"); assert(p565_seed() == 5);", "src/game.c:7: assertion failed: p565_seed() == 5"),
        ("for (;;) p565_new_picture(1, 1);", "a call of the SDK: out of memory"),
        ("abort();", "panicked at abort"),
        ("exit(0);", "a cart cannot end"),
        ("volatile char large[300000]; for (int i = 0; i < 300000; i++) large[i] = 1; (void)large;", "stack overflow"),
    ] {
        run_c("assert.h stdio.h stdlib.h", tick).expect(1, &[message]);
    }
    run_c("time.h stdio.h", "printf(\"%p\", (void *)fopen(\"a\", \"r\") + time(0));")
        .expect(2, &["clock_time_get", "path_open", "count ticks"]);
}

#[test]
fn a_failed_safety_check_in_zig_is_a_crash_with_a_message() {
    let folder = Folder::new();
    folder.pocket565("new cart --lang zig").expect(0, &[]);
    let fault = r#"pocket565.log("é\t{d}", .{score}); score -= c.p565_tick_number(); update();"#;
    folder.edit("cart/src/game.zig", "    update();", fault);
    folder.build("zig build").expect(0, &[]);
    folder.pocket565("run cart/game.wasm cart/tests/first.play").expect(1, &["é\t0\n", "tick 1", "integer overflow"]);
}

#[test]
fn the_assemblyscript_recipe_makes_a_cart_that_allocates() {
    let source = include_str!("../../console/sdk/examples/trail.ts");
    let recipe = source.lines().nth(1).unwrap().trim_start_matches(['/', ' ']);
    assert!(include_str!("../../docs/languages.md").contains(recipe));
    let folder = Folder::new();
    folder.write("cart/trail.ts", source);
    folder.build(&format!("{recipe} --pedantic")).expect(0, &[]);
    let mut machine = Machine::new(&rom(&folder.read("cart/trail.wasm")), 0).unwrap();
    // Far more dots than would fit, if none were ever collected.
    Script::parse("hold right 1000000").unwrap().play_until(1_000_000, &mut machine, |_| {});
    assert_eq!(machine.registers().frame[64].iter().filter(|&&pixel| pixel != Color::BLACK).count(), 64);
    assert_eq!(machine.tick(32).unwrap_err().cause, "panicked at trail.ts:46:3: B, with 64 dots");

    folder.build("asc trail.ts -o plain.wasm").expect(0, &[]);
    folder.pocket565("export cart/plain.wasm a.html").expect(2, &["`env.abort`", "--use abort="]);
}
