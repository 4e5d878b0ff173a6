use crate::support::*;
use pocket565_engine::Machine;
use pocket565_sdk::{Runner, registers::Registers};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus};

#[test]
fn the_rom_fits_32_kib() {
    assert!(SNAKE.len() <= 32 * 1024, "{} bytes", SNAKE.len());
}

#[test]
fn the_rom_and_the_native_cart_agree_on_every_pixel_sample_and_saved_byte() {
    let rom = rom(SNAKE);
    for seed in 0..4 {
        let (mut machine, mut random) = (Machine::new(&rom, seed).unwrap(), Xoshiro128PlusPlus::seed_from_u64(seed));
        let (mut native, mut registers) = (Runner::<cart_snake::Snake>::default(), Registers::ZERO);
        (registers.seed, registers.save) = (seed, [(); _].map(|()| random.random::<u8>() % (1 + 80 * seed as u8)));
        machine.set_save(&registers.save);
        for tick in 0..50_000 {
            registers.buttons =
                (0..8).map(|bit| u8::from(random.random_ratio(1, if bit < 4 { 25 } else { 150 })) << bit).sum();
            registers.samples = [0; _];
            machine.tick(registers.buttons).unwrap();
            native.tick(&mut registers);
            // Only a ROM keeps the SDK's own state there.
            registers.scratch = machine.registers().scratch;
            assert!(
                bytemuck::bytes_of(&registers) == bytemuck::bytes_of(machine.registers()),
                "seed {seed}, tick {tick}"
            );
        }
    }
}

#[test]
fn the_rom_of_the_first_release_still_plays_a_whole_game_alike() {
    let script = pocket565_replay::files::read_script("tests/snake/win.play".as_ref()).unwrap();
    let released = rom(include_bytes!("../released/snake-0.1.0.wasm"));
    let mut old = Machine::new(&released, script.seed).unwrap();
    script.play_until(script.ticks(), &mut Machine::new(&rom(SNAKE), script.seed).unwrap(), |new| {
        script.step(&mut old).unwrap();
        let (before, after) = (old.registers(), new.registers());
        // Square waves now have softer edges, which moves a few samples of each cycle.
        let moved = before.samples.iter().zip(&after.samples).filter(|&(old, new)| old.abs_diff(*new) > 4).count();
        assert!(before.frame == after.frame && before.save == after.save && moved < 250, "tick {}", new.ticks());
    });
    assert_eq!(old.ticks(), 232_462);
}
