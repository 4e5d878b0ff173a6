//! What cargo is told.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

const TARGET: &str = "wasm32-unknown-unknown";

/// What a build is for.
#[derive(Clone, Copy)]
pub enum Profile {
    /// The cart's own release profile, for a small and fast ROM.
    Release,
    /// The same, but quick to build again, and with the names of its functions for crash reports.
    Live,
}

const LIVE: &[&str] = &[
    "inherits = 'release'",
    "incremental = true",
    "codegen-units = 256",
    "opt-level = 2",
    "lto = 'off'",
    "strip = 'debuginfo'",
    // It is built once, and then runs every tick that is caught up.
    "package.pocket565-sdk.incremental = false",
    "package.pocket565-sdk.codegen-units = 1",
    "package.pocket565-sdk.opt-level = 3",
];

/// Its standard output is for [`Report::read`](crate::Report::read).
pub fn cargo_build(cart: &Path, profile: Profile) -> Command {
    let mut cargo = cargo("build", cart, profile);
    let wants_color = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
    cargo.args(["--message-format", if wants_color { "json-diagnostic-rendered-ansi" } else { "json" }]);
    cargo.stdout(Stdio::piped());
    add_rustflags(&mut cargo, cart);
    cargo
}

/// Makes cargo forget what it built from one package.
pub fn cargo_clean(cart: &Path, profile: Profile, package: &str) -> Command {
    let mut cargo = cargo("clean", cart, profile);
    cargo.args(["--quiet", "--package", package]);
    cargo
}

fn cargo(verb: &str, cart: &Path, profile: Profile) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(cart).stdin(Stdio::null()).args([verb, "--target", TARGET]);
    match profile {
        Profile::Release => _ = cargo.arg("--release"),
        Profile::Live => {
            cargo.args(["--profile", "live"]);
            for setting in LIVE {
                cargo.args(["--config", &format!("profile.live.{setting}")]);
            }
        }
    }
    cargo
}

/// Cargo takes flags from only the first place that has any, so ours must join them there.
fn add_rustflags(cargo: &mut Command, cart: &Path) {
    let mut flags = vec!["-Ctarget-feature=+simd128".to_string()];
    flags.extend(hidden_folders(cart).map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display())));
    if let Ok(theirs) = env::var("CARGO_ENCODED_RUSTFLAGS") {
        flags.extend(theirs.split_terminator('\x1f').map(String::from));
    } else if let Ok(theirs) = env::var("RUSTFLAGS") {
        flags.extend(theirs.split_whitespace().map(String::from));
    } else {
        // A JSON list of strings is TOML too.
        cargo.args(["--config", &format!("target.{TARGET}.rustflags = {}", serde_json::json!(flags))]);
        return;
    }
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
}

/// A panic's place is kept in the ROM, and in a library it would name the author's own folders. The last match wins.
fn hidden_folders(cart: &Path) -> impl Iterator<Item = (PathBuf, &'static str)> {
    let home = env::home_dir();
    let tool = |variable: &str, usual: &str| {
        env::var_os(variable).map(PathBuf::from).or_else(|| Some(home.as_ref()?.join(usual)))
    };
    let folders = [
        (home.clone(), "home"),
        (cart.parent().map(PathBuf::from), "projects"),
        (tool("RUSTUP_HOME", ".rustup"), "rustup"),
        (tool("CARGO_HOME", ".cargo"), "cargo"),
    ];
    folders.into_iter().filter_map(|(folder, name)| Some((folder.filter(|folder| folder.is_absolute())?, name)))
}
