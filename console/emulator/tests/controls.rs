use crate::controls::{Control, Controls};
use pocket565_sdk::Button;
use winit::keyboard::KeyCode;

#[test]
fn every_control_has_a_default_key() {
    assert!(Controls::load(None).unwrap().list().all(|(_, keys)| !keys.is_empty()));
}

#[test]
fn a_file_changes_only_what_it_names() {
    let mut controls = Controls::load(None).unwrap();
    controls.apply("[keys]\nA = ['w', '1']\nmute = []\n[pad]\npause = 'NORTH'").unwrap();
    let keys = [KeyCode::KeyW, KeyCode::Digit1, KeyCode::KeyZ, KeyCode::KeyM].map(|key| controls.of_key(key));
    assert_eq!(keys, [Some(Control::Button(Button::A)), Some(Control::Button(Button::A)), None, None]);
    assert_eq!(controls.keys_of(Control::Button(Button::Up)), "Up");
    assert_eq!(controls.of_pad_button(gilrs::Button::North), Some(Control::Pause));
}

#[test]
fn a_mistake_gets_its_line() {
    for (line, expected) in [
        ("jump = 'J'", "found `jump`"),
        ("b = 'Banana'", "found `Banana`"),
        ("b = 'é'", "found `é`"),
        ("b = 'Q'", "`Q` is used twice"),
        ("b = 7", "in quotes"),
        ("b = Q", "quoted"),
        ("[mouse]", "`mouse`"),
    ] {
        let error = Controls::default().apply(&format!("[keys]\na = 'Q'\n{line}\n")).unwrap_err().to_string();
        assert!(error.starts_with("3: ") && error.contains(expected), "{error}");
    }
}
