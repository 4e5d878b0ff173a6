//! The C that holds packed assets, and gives each a name.

use super::pack::FORMAT;
use super::{Asset, Kind};
use std::fmt::Write;

const NOTICE: &str = "// Written by `pocket565 assets`. Edit the assets, and not this.\n";
const BYTES_PER_LINE: usize = 64;

impl Kind {
    fn c_type(self) -> &'static str {
        match self {
            Self::Sprite => "P565Sprite",
            Self::Font { .. } => "P565Font",
            Self::Map => "P565Map",
            Self::Song => "P565Song",
        }
    }

    fn loader(self) -> String {
        self.c_type().replace("P565", "p565_load_").to_lowercase()
    }
}

pub fn is_generated(text: &[u8]) -> bool {
    text.starts_with(NOTICE.trim_end().as_bytes())
}

pub fn header(assets: &[Asset]) -> String {
    let names: String =
        assets.iter().map(|asset| format!("extern {} {};\n", asset.kind.c_type(), asset.name)).collect();
    format!(
        r#"{NOTICE}#pragma once
#include "pocket565.h"

#ifdef __cplusplus
extern "C" {{
#endif
{names}#ifdef __cplusplus
}}
#endif
"#
    )
}

pub fn code(assets: &[Asset], packed: &[u8]) -> String {
    let mut code = format!(
        r#"{NOTICE}#include "pocket565.h"

#if P565_ASSET_FORMAT != {FORMAT}
#error "This cart's SDK is of another release than the pocket565 that packed its assets. Run `pocket565 upgrade`."
#endif

__attribute__((aligned(4), unused)) static const uint8_t packed[] = """#
    );
    // A compiler reads one string many times faster than a list of numbers.
    for line in packed.chunks(BYTES_PER_LINE) {
        code.push_str("\n    \"");
        line.iter().for_each(|byte| _ = write!(code, "\\{byte:o}"));
        code.push('"');
    }
    code.push_str(";\n\n");
    let mut loads = String::new();
    for Asset { name, kind, start } in assets {
        code += &format!("{} {name};\n", kind.c_type());
        loads += &format!("    {name} = {}(packed, {}, {start});\n", kind.loader(), packed.len());
    }
    format!(
        "{code}\n// Before the cart's own constructors.\n__attribute__((constructor(102))) static void load(void) {{\n{loads}}}\n"
    )
}
