//! The build-time half of the Pocket565 SDK. Carts use it through `include_sprite!`.
#![forbid(unsafe_code)]

use proc_macro::TokenStream;
use quote::quote;
use std::{error::Error, io::Cursor, path::Path};

/// No more than this fits a ROM, at two bytes each.
const MAX_PIXELS: u64 = 2 << 20;

/// Expands a path to `(pixels, width, transparent)`: RGB565 pixels, and the colour that stands for holes.
#[proc_macro]
pub fn decode_png(input: TokenStream) -> TokenStream {
    let name = syn::parse_macro_input!(input as syn::LitStr);
    let source = name.span().unwrap().local_file().unwrap_or_default();
    let path = source.with_file_name(name.value());
    match decode(&path) {
        Ok(Picture { pixels, width, transparent }) => {
            let file = std::path::absolute(&path).unwrap_or(path).display().to_string();
            // Including the file makes cargo rebuild when it changes.
            quote!({ const _: &[u8] = include_bytes!(#file); (&[#(#pixels),*], #width, #transparent) }).into()
        }
        Err(error) => syn::Error::new(name.span(), format!("{}: {error}", path.display())).to_compile_error().into(),
    }
}

struct Picture {
    pixels: Vec<u16>,
    width: usize,
    transparent: u16,
}

fn decode(path: &Path) -> Result<Picture, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(std::fs::read(path)?));
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(format!("{width}×{height} pixels do not fit a ROM").into());
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut bytes)?.color_type.samples();

    let mut used = vec![false; 1 << 16];
    let mut pixels = Vec::new();
    for pixel in bytes.chunks(channels) {
        let (&alpha, color) = pixel.split_last().ok_or("a pixel has no channels")?;
        // Grey has one channel, which serves for all three.
        let [red, green, blue] = [0, 1, 2].map(|channel| u16::from(color[channel % color.len()]));
        let color = (red >> 3) << 11 | (green >> 2) << 5 | blue >> 3;
        if alpha >= 128 {
            used[usize::from(color)] = true;
            pixels.push(Some(color));
        } else {
            pixels.push(None);
        }
    }
    let transparent = used.iter().position(|used| !used).ok_or("a sprite can use at most 65,535 colours")? as u16;
    let pixels = pixels.iter().map(|color| color.unwrap_or(transparent)).collect();
    Ok(Picture { pixels, width: width as usize, transparent })
}

/// Expands to the text of this file, which the SDK cannot include from outside its own package.
#[proc_macro]
pub fn own_source(_: TokenStream) -> TokenStream {
    let source = include_str!("lib.rs");
    quote!(#source).into()
}
