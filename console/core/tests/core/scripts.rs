use crate::fake::{LIGHT, counter};
use crate::seeded;
use pocket565_core::machine::Machine;
use pocket565_core::timeline::Script;
use proptest::{collection::vec, prelude::*};

const CLEAN: &str = "# café\nseed 7\nsave 0a00ff\nwait 10\npress a\nhold up+right 30\ncheck crashed\n";

#[test]
fn a_script_means_what_it_says() {
    let script = Script::parse(CLEAN).unwrap();
    let mut machine = Machine::new(&counter(LIGHT), 7).unwrap();
    let mut buttons = Vec::new();
    script.play_until(script.ticks(), &mut machine, |machine| buttons.push(machine.registers().buttons));
    assert_eq!(buttons, [&[0; 10][..], &[16, 0], &[9; 30]].concat());
    assert_eq!((script.seed, &machine.registers().save[..4]), (7, &[10, 0, 255, 0][..]));
    assert_eq!((script.checks()[0].ticks, script.checks()[0].line), (42, 7));
}

#[test]
fn a_mistake_gets_its_line_and_what_was_expected() {
    let long_save = format!("save {}", "00".repeat(1025));
    for (line, expected) in [
        ("jump 3", "seed, save, wait, press, hold or check, found `jump`"),
        ("seed 1", "before any tick"),
        ("wait", "a number of ticks, up to 100000000, found nothing"),
        ("wait -1", "a number of ticks"),
        ("wait 1.5", "a number of ticks"),
        ("wait 1 2", "a number of ticks"),
        ("wait 99999999999", "a number of ticks"),
        ("wait 100000000", "at most 100,000,000 ticks"),
        ("press a b", "joined with `+`"),
        ("press up+", "start or select, found nothing"),
        ("hold up", "buttons and ticks"),
        ("hold 3 up", "start or select, found `3`"),
        ("save 0", "bytes in hex"),
        (&long_save, "1 to 1024 bytes"),
        ("check ../up", "a name"),
        ("check FIRST", "`FIRST` is taken"),
        ("\x1b[2J", "`\\u{1b}[2J`"),
    ] {
        let error = format!("{:#}", Script::parse(&format!("wait 1\n\ncheck first\n{line}")).unwrap_err());
        assert!(error.starts_with("4: expected ") && error.contains(expected) && error.len() < 150, "{error}");
    }
    assert_eq!(Script::parse("wait 100000000").unwrap().ticks(), 100_000_000);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_a_script_or_an_error_on_one_of_its_lines(
        lines in vec("(seed|save|wait|press|hold|check|#|\\PC{0,4})[ \t]?(up|a|\\+| |[0-9]{1,11}|[^\r\n]){0,5}", 0..6)
    ) {
        if let Err(error) = Script::parse(&lines.join("\n")) {
            prop_assert!((1..=lines.len()).contains(&error.to_string().parse().unwrap()));
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_script(seed: u64, steps in vec((0..5, any::<u8>(), 0..4u32, vec(0..3u8, 0..4)), 0..30)) {
        let mut script = Script::new(seed);
        for (index, (kind, buttons, ticks, bytes)) in steps.into_iter().enumerate() {
            match kind {
                0 => script.set_save(&bytes),
                1 => script.check(&format!("Check_{index}")),
                2 => script.truncate(script.ticks().saturating_sub(ticks)),
                _ => script.hold(buttons >> (buttons % 8), ticks),
            }
        }
        // Only the line numbers of the checks are new.
        let without_lines = |script: &Script| format!("{script:?}").split("line: ").map(|part| part.trim_start_matches(char::is_numeric)).collect::<String>();
        prop_assert_eq!(without_lines(&Script::parse(&script.to_string()).unwrap()), without_lines(&script));
    }
}
