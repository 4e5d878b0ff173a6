//! A new cart's files.

use super::{Language, sdk_copy};
use anyhow::{Result, ensure};
use pocket565_core::{machine::limits, printable_line};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Manifests and dot-files are stored under other names, or cargo and git would act on them here.
struct Template {
    game_name: &'static str,
    /// Its title is `"Game"`.
    game: &'static str,
    /// For git, besides what every cart ignores.
    ignored: &'static str,
    files: &'static [(&'static str, &'static [u8])],
}

const RUST: Template = Template {
    game_name: "src/lib.rs",
    game: include_str!("../template/lib.rs"),
    ignored: "/target\n",
    files: &[
        (".cargo/config.toml", include_bytes!("../template/cargo-config.toml")),
        ("build.rs", include_bytes!("../template/build.rs")),
        ("Cargo.toml", include_bytes!("../template/cart.toml")),
        ("README.md", include_bytes!("../template/README.md")),
    ],
};

const C: Template = Template {
    game_name: "src/game.c",
    game: include_str!("../template/c/game.c"),
    ignored: "/build\n!/sdk/pocket565.o\n",
    files: &[
        ("assets/star.png", include_bytes!("../template/star.png")),
        ("compile_flags.txt", b"--target=wasm32-wasi\n-Isdk\n-Ibuild\n"),
        ("Makefile", include_bytes!("../template/c/Makefile")),
        ("README.md", include_bytes!("../template/c/README.md")),
    ],
};

const ZIG: Template = Template {
    game_name: "src/game.zig",
    game: include_str!("../template/zig/game.zig"),
    ignored: "/.zig-cache\n/build\n/zig-out\n!/sdk/pocket565.o\n",
    files: &[
        ("assets/star.png", include_bytes!("../template/star.png")),
        ("build.zig", include_bytes!("../template/zig/build.zig")),
        ("README.md", include_bytes!("../template/zig/README.md")),
    ],
};

const IGNORED: &str = "/game.html\n/game.wasm\n/game.wasm.sav*\n/game-*.gif\n/game-*.play\n/game-*.png\n";
/// The three games look alike up to the last check, before their random numbers differ.
const TESTS: &[(&str, &[u8])] = &[
    ("tests/first.play", include_bytes!("../template/first.play")),
    ("tests/first/falling.png", include_bytes!("../template/first/falling.png")),
    ("tests/first/caught.png", include_bytes!("../template/first/caught.png")),
];

/// A failure leaves nothing behind to block the next try.
pub fn start(dir: &Path, language: Language) -> Result<()> {
    if dir.exists() {
        for entry in dir.read_dir()? {
            ensure!(entry?.file_name() == ".git", "the folder is not empty");
        }
    }
    let mut created = Vec::new();
    let written = write_files(dir, language, &mut created);
    if written.is_err() {
        for path in created.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
    Ok(written?)
}

/// Notes each file and folder in `created` before making it.
fn write_files(dir: &Path, language: Language, created: &mut Vec<PathBuf>) -> io::Result<()> {
    let Template { game_name, game, ignored, files } = match language {
        Language::Rust => RUST,
        Language::C => C,
        Language::Zig => ZIG,
    };
    let game = game.replace(r#""Game""#, &literal(&title(dir)?));
    let ignored = [ignored, IGNORED].concat();
    let template = [files, TESTS, &[(game_name, game.as_bytes()), (".gitignore", ignored.as_bytes())]].concat();
    let template = template.into_iter().map(|(name, bytes)| (dir.join(name), bytes));
    let sdk = sdk_copy::files(language)?;
    let sdk = sdk.iter().map(|file| (dir.join("sdk").join(&file.name), &file.bytes[..]));
    for (path, bytes) in template.chain(sdk) {
        let missing: Vec<_> = path.ancestors().take_while(|path| path.symlink_metadata().is_err()).collect();
        created.extend(missing.into_iter().rev().map(PathBuf::from));
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// The folder's own name, even if it was given as `.`.
fn title(dir: &Path) -> io::Result<String> {
    let dir = std::path::absolute(dir)?;
    let name = printable_line(&dir.file_name().unwrap_or_default().to_string_lossy());
    Ok(name[..name.floor_char_boundary(limits::TITLE_BYTES)].into())
}

/// Of printable text, the same in all three languages.
fn literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}
