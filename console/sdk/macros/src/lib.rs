//! The build-time half of the Pocket565 SDK. Carts use it through the SDK's own macros, which supply the names that
//! these expand to.
#![forbid(unsafe_code)]

mod map;
mod pictures;
mod save_data;
mod song;

use pocket565_assets::Files;
use proc_macro::TokenStream;
use quote::quote;
use std::path::Path;
use syn::{LitStr, parse_macro_input};

#[proc_macro]
pub fn sprite(input: TokenStream) -> TokenStream {
    from_file(&parse_macro_input!(input), pictures::sprite)
}

#[proc_macro]
pub fn font(input: TokenStream) -> TokenStream {
    let font = parse_macro_input!(input as pictures::Font);
    from_file(&font.path, |path, files| font.expand(path, files))
}

#[proc_macro]
pub fn map(input: TokenStream) -> TokenStream {
    from_file(&parse_macro_input!(input), map::expand)
}

#[proc_macro]
pub fn song(input: TokenStream) -> TokenStream {
    song::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Lets a struct, or an enum with no fields, be saved.
#[proc_macro_derive(SaveData)]
pub fn derive_save_data(input: TokenStream) -> TokenStream {
    save_data::expand(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn from_file(
    name: &LitStr,
    expand: impl FnOnce(&Path, &mut Files) -> anyhow::Result<proc_macro2::TokenStream>,
) -> TokenStream {
    let Some(source) = name.span().unwrap().local_file() else {
        // An editor's analyser does not say which file it is in. It needs only a type, and this has any.
        return quote!(::core::panic!("the compiler does not say which source file this is")).into();
    };
    let mut files = Files::default();
    match expand(&source.with_file_name(name.value()), &mut files) {
        Ok(value) => {
            // Including the files makes cargo rebuild when one changes.
            let paths = files.read.iter().map(|path| path.display().to_string());
            quote!({ #(const _: &[u8] = ::core::include_bytes!(#paths);)* #value }).into()
        }
        Err(error) => syn::Error::new(name.span(), format!("{error:#}")).into_compile_error().into(),
    }
}
