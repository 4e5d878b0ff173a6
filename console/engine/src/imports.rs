//! Refuses a ROM's imports, and says what to do about the usual ones.

use anyhow::{Result, bail};
use pocket565_core::printable_line;
use wasmparser::{Import, ImportSectionReader};

const MAX_NAMED: usize = 100;
const MAX_NAME_LENGTH: usize = 80;

pub fn refuse_imports(section: ImportSectionReader) -> Result<()> {
    let mut names = Vec::new();
    let mut advice = Vec::new();
    let mut count = 0;
    for import in section.into_imports() {
        let Import { module, name, .. } = import?;
        count += 1;
        if count <= MAX_NAMED {
            names.push(printable_line(&format!("`{module:.MAX_NAME_LENGTH$}.{name:.MAX_NAME_LENGTH$}`")));
        }
        advice.extend(advice_for(module, name).filter(|new| !advice.contains(new)));
    }
    if count == 0 {
        return Ok(());
    }
    if count > MAX_NAMED {
        names.push(format!("and {} more", count - MAX_NAMED));
    }
    let advice: String = advice.iter().map(|advice| format!(". {advice}")).collect();
    bail!("it imports {}, and a ROM may have no imports{advice}", names.join(", "))
}

fn advice_for(module: &str, name: &str) -> Option<&'static str> {
    Some(match (module, name) {
        _ if module.starts_with("wasi") && (name.starts_with("clock") || name.starts_with("random")) => {
            "A cart has no clock and no randomness from WASI: count ticks, and start from the seed"
        }
        _ if module.starts_with("wasi") => {
            "A cart has no files or other WASI calls: build for wasm32-unknown-unknown or wasm32-freestanding, or in C \
             start from `pocket565 new DIR --lang c`, whose printf goes to the log"
        }
        ("env", "abort" | "trace" | "seed") => {
            "In AssemblyScript, build with `--use abort=` or name an abort of your own, and do without `trace` and an \
             unseeded `Math.random`"
        }
        _ if module.contains("wbindgen") || module == "wbg" || name.starts_with("__wb") => {
            "wasm-bindgen needs a browser: find the crate that uses it with `cargo tree --target wasm32-unknown-unknown \
             -i wasm-bindgen`, and turn off its `js` or `wasm_js` feature"
        }
        ("env", "memory") => "A ROM exports its memory: link without `--import-memory`",
        ("env", _) => "A name from `env` is one that nothing defined: link its library, and drop `--allow-undefined`",
        _ => return None,
    })
}
