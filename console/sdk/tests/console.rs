//! Key repeat, the log and save data.

use pocket565_sdk::{registers::Registers, *};

#[derive(Debug, Default, PartialEq, SaveData)]
enum Mode {
    #[default]
    Easy,
    Hard,
}

#[derive(Debug, Default, PartialEq, SaveData)]
struct Seconds(f32);

#[derive(Debug, Default, PartialEq, SaveData)]
struct Progress {
    best: u16,
    keys: [bool; 2],
    mode: Mode,
    time: Option<Seconds>,
    initial: char,
}

/// Counts repeats of Down. On A it saves, and on B it logs what it loads.
struct Menu {
    repeats: Vec<u32>,
}

impl Cart for Menu {
    fn boot(_: &mut Console) -> Self {
        Self { repeats: Vec::new() }
    }

    fn tick(&mut self, console: &mut Console) {
        if console.repeated(Button::Down) {
            self.repeats.push(console.tick);
        }
        if console.buttons.held(Button::A) {
            console.store(&Progress {
                best: 0x0102,
                keys: [false, true],
                mode: Mode::Hard,
                time: Some(Seconds(2.0)),
                initial: 'é',
            });
        }
        if console.buttons.held(Button::B) {
            console.log(format_args!("tick {}", console.tick));
            log!("{:?}", console.load::<Progress>());
        }
    }
}

fn press(button: Button, registers: &mut Registers) -> String {
    registers.buttons = button.bit();
    registers.log.length = 0;
    Runner::<Menu>::default().tick(registers);
    String::from_utf8(registers.log.bytes().into()).unwrap()
}

#[test]
fn a_held_button_repeats_after_a_pause_and_starts_over_when_let_go() {
    let mut runner = Runner::<Menu>::default();
    let mut registers = Registers::ZERO;
    for tick in 1..60 {
        registers.buttons = if tick == 1 || tick == 35 { Button::Up.bit() } else { Button::Down.bit() };
        runner.tick(&mut registers);
    }
    assert_eq!(runner.tick(&mut registers).repeats, [2, 22, 27, 32, 36, 56]);
}

#[test]
fn save_data_has_a_fixed_layout_and_leaves_the_rest_alone() {
    let mut registers = Registers::ZERO;
    assert_eq!(press(Button::B, &mut registers), format!("tick 1\n{:?}\n", Progress::default()));
    registers.save.fill(0xff);
    assert!(
        press(Button::B, &mut registers)
            .contains(r"best: 65535, keys: [true, true], mode: Easy, time: Some(Seconds(NaN)), initial: '\0'")
    );

    press(Button::A, &mut registers);
    assert_eq!(registers.save[..Progress::SIZE + 1], [2, 1, 0, 1, 1, 1, 0, 0, 0, 0x40, 0xe9, 0, 0, 0, 0xff]);
    assert!(
        press(Button::B, &mut registers)
            .contains("best: 258, keys: [false, true], mode: Hard, time: Some(Seconds(2.0)), initial: 'é'")
    );
}
