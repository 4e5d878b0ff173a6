//! controls.toml is read before a window is needed.
#![cfg(target_os = "linux")]

use crate::support::*;

#[test]
fn a_mistake_in_the_controls_gets_its_line_and_its_cause() {
    let folder = Folder::new();
    for (lines, expected) in [
        ("jump = 'J'", "3: expected one of up, down"),
        ("b = 'Banana'", "3: expected a key, such as Z, 1, Up, Space, ShiftLeft or F4, found `Banana`"),
        ("b = 'é'", "found `é`"),
        ("b = 'Q'", "3: `Q` is used twice"),
        ("b = 1.5", "3: expected a name in quotes"),
        ("b = Q", "quoted"),
        ("[mouse]", "3: unknown field `mouse`"),
        ("b\u{a0}= 'X'", "3: found a no-break space (U+00A0)"),
        ("b =\u{a0}'X'", "3: found a no-break space (U+00A0)"),
        ("\u{a0}", "3: found a no-break space (U+00A0)"),
        ("b = “X”", "3: found a curly quote (U+201C)"),
        ("[pad]\nb = 0", "4: expected a pad button"),
    ] {
        folder.write("pocket565/controls.toml", format!("[keys]\na = 'Q'\n{lines}\n"));
        folder.pocket565("").expect(2, &["controls.toml:", expected]);
    }
}
