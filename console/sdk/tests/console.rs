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

/// Notes what a cart can tell of its sound and its screen. It reads the picture while A is held.
struct Listener {
    heard: Vec<(bool, Option<u32>, (i32, i32))>,
}

impl Cart for Listener {
    fn boot(console: &mut Console) -> Self {
        const TUNE: &[Tone] = &[Tone::square(440, 5), Tone::noise(200, 7)];
        console.sound.play_tune(0, TUNE);
        console.sound.play_song(song!("t240 c e g").once());
        Self { heard: Vec::new() }
    }

    fn tick(&mut self, console: &mut Console) {
        console.screen.set_camera(3, 4);
        console.screen.set_clip(0, 0, 80, 64);
        console.screen.clear(Color::RED);
        console.screen.reset_clip();
        console.screen.text(90, 90, "Hi", Font::REGULAR, Color::WHITE);
        console.screen.fill_circle(120, 40, 9, Color::BLUE);
        if console.buttons.held(Button::A) {
            console.screen.pixel(0, 0);
        }
        self.heard.push((console.sound.is_playing(0), console.sound.song_position(), console.screen.camera()));
    }
}

#[test]
fn a_dry_run_makes_no_picture_or_sound_and_the_cart_cannot_tell() {
    let [full, dry] = [0, 1].map(|dry_run| {
        let mut runner = Runner::<Listener>::default();
        let mut registers = Registers::ZERO;
        registers.dry_run = dry_run;
        runner.tick(&mut registers);
        assert_eq!([registers.frame == BLANK_FRAME, registers.samples == [0; _]], [dry_run == 1; 2]);
        (0..100).for_each(|_| _ = runner.tick(&mut registers));
        runner.tick(&mut registers).heard.clone()
    });
    assert_eq!(dry, full);
    assert!(matches!(full[..], [(true, Some(0), _), .., (false, None, _)]));
}

#[test]
#[should_panic = "no dry runs"]
fn reading_the_picture_refuses_a_dry_run() {
    let mut registers = Registers::ZERO;
    registers.dry_run = 1;
    registers.buttons = Button::A.bit();
    Runner::<Listener>::default().tick(&mut registers);
}
