use crate::support::*;
use pocket565_core::timeline::Script;
use pocket565_replay::files::read_script;

const CLEAN: &str = "# café\nseed 7\nsave 0a00ff\nwait 10\npress a\nhold up+right 30\ncheck crashed\n";

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let typed = "\t# x # y\nSEED\t7  \n  Save 0A00FF # best\nWAIT  010\nPress A#go\nhold\tUp + RIGHT\t30\ncheck   crashed \n\n\n";
    let files: [Vec<u8>; 8] = [
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.chars().map(|letter| letter as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.trim_end().into(),
        typed.into(),
    ];
    let folder = Folder::new();
    for file in files {
        folder.write("a.play", file);
        assert_eq!(read_script(&folder.path("a.play")).unwrap(), Script::parse(CLEAN).unwrap());
    }
}
