//! Sprites and fonts, as code.

use anyhow::{Context, Result};
use pocket565_assets::image::{Image, padded};
use pocket565_assets::{Files, font};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use std::path::Path;
use syn::parse::{Parse, ParseStream};
use syn::{LitInt, LitStr, Token};

pub fn sprite(path: &Path, files: &mut Files) -> Result<TokenStream> {
    let image = Image::read(path, files)?;
    let pixels = padded(&image.pixels).with_context(|| path.display().to_string())?;
    let length = pixels.len();
    let array = array(&pixels, quote!(Color));
    let width = image.width;
    Ok(quote!({
        static PIXELS: [Color; #length] = #array;
        Grid::new(&PIXELS, #width).sprite()
    }))
}

/// The compiler reads one string of bytes many times faster than a list of numbers.
pub fn array(items: &[u16], item_type: TokenStream) -> TokenStream {
    let bytes: Vec<_> = items.iter().flat_map(|item| item.to_le_bytes()).collect();
    let bytes = Literal::byte_string(&bytes);
    let length = items.len();
    quote!(must_cast::<_, [#item_type; #length]>(*#bytes))
}

pub struct Font {
    pub path: LitStr,
    width: usize,
    height: usize,
    letters: Option<String>,
}

impl Parse for Font {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let path = input.parse()?;
        let size = || {
            input.parse::<Token![,]>()?;
            input.parse::<LitInt>()?.base10_parse()
        };
        let width = size()?;
        let height = size()?;
        let letters = match input.parse::<Option<Token![,]>>()? {
            Some(_) => Some(input.parse::<LitStr>()?.value()),
            None => None,
        };
        Ok(Self { path, width, height, letters })
    }
}

impl Font {
    pub fn expand(&self, path: &Path, files: &mut Files) -> Result<TokenStream> {
        let Self { width, height, letters, .. } = self;
        let sheet = Image::read(path, files)?;
        let face =
            font::face(&sheet, *width, *height, letters.as_deref()).with_context(|| path.display().to_string())?;
        let columns = Literal::byte_string(&face.columns);
        let runs = face.runs.iter().map(|font::Run { first, count }| quote!(Run { first: #first, count: #count }));
        Ok(quote!({
            static FACE: Face = Face { width: #width, height: #height, columns: #columns, runs: &[#(#runs),*] };
            FACE.font()
        }))
    }
}
