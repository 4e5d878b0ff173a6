//! `pocket565 export`: writes a cart and the web player as one page.

use super::outputs::{Format, Outputs};
use super::{Status, rom_source::RomSource};
use anyhow::{Context, Result, bail, ensure};
use base64::prelude::*;
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use indicatif::DecimalBytes;
use pocket565_core::{machine::limits, printable_line};
use pocket565_engine::instrument::{Instrumented, instrument};
use pocket565_replay::{files::has_extension, stderr::say};
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::io::Write;
use std::path::PathBuf;

/// `make web` builds these from console/web.
const TEMPLATE: &str = include_str!("../web/page.html");
const GZIPPED_PLAYER: &[u8] = include_bytes!("../web/player.wasm.gz");

const HTML: Format = Format { extension: "html", magic: b"<!doctype html>" };
const ZIP: Format = Format { extension: "zip", magic: b"PK" };

#[derive(clap::Args)]
pub struct Export {
    /// A .wasm file, or `builtin`
    rom: RomSource,
    /// A .html file, or a .zip that holds it as index.html
    out: PathBuf,
    /// Names the page and its save [default: the ROM's own title]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Allow rewind, fast-forward, step, quick save and the meter
    #[arg(long)]
    tools: bool,
}

impl Export {
    pub fn run(&self) -> Result<Status> {
        let is_zip = has_extension(&self.out, "zip");
        let is_html = has_extension(&self.out, "html") || has_extension(&self.out, "htm");
        ensure!(is_zip || is_html, "expected a name that ends in .html or .zip, found {}", self.out.display());
        let bytes = self.rom.read()?;
        let title = self.title(self.rom.compile(&bytes)?.title())?;
        let page = self.page(&title, &instrument(&bytes)?)?;
        let file = if is_zip { zipped(&page)? } else { page.into_bytes() };

        let mut outputs = Outputs::sparing(self.rom.path());
        let output = outputs.open(&self.out, if is_zip { &ZIP } else { &HTML })?;
        outputs.clean_up_on_signal();
        output.write_all(&file)?;
        output.publish()?;
        let size = DecimalBytes(file.len() as u64);
        say(format_args!("pocket565: wrote {} ({size}); it saves under its title, “{title}”", self.out.display()));
        Ok(Status::Success)
    }

    fn title(&self, roms_own: Option<String>) -> Result<String> {
        let Some(given) = &self.title else {
            return roms_own.with_context(|| {
                format!("{} has no title, which names the page and its save; give one with --title", self.rom)
            });
        };
        match given.trim() {
            "" => bail!("the title is empty"),
            title if title.len() > limits::TITLE_BYTES => {
                bail!("the title of {} bytes is over the limit of {}", title.len(), limits::TITLE_BYTES)
            }
            title => Ok(printable_line(title)),
        }
    }

    fn page(&self, title: &str, cart: &Instrumented) -> Result<String> {
        Ok(TEMPLATE
            .replace("{{tools}}", &self.tools.to_string())
            .replace("{{stack-pointer}}", &cart.info.has_stack_pointer.to_string())
            .replace("{{player}}", &BASE64_STANDARD.encode(GZIPPED_PLAYER))
            .replace("{{cart}}", &packed(&cart.wasm)?)
            // Last, since a title may look like one of the others.
            .replace("{{title}}", &html_escape::encode_double_quoted_attribute(title)))
    }
}

fn packed(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(BASE64_STANDARD.encode(gzip.finish()?))
}

fn zipped(page: &str) -> Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    let (mut entry, config) = archive.new_file("index.html").compression_method(CompressionMethod::DEFLATE).start()?;
    let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::best()));
    writer.write_all(page.as_bytes())?;
    let (encoder, descriptor) = writer.finish()?;
    encoder.finish()?;
    entry.finish(descriptor)?;
    Ok(archive.finish()?)
}
