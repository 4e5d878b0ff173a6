//! `#[derive(SaveData)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DataEnum, DeriveInput, Error, Fields};

struct Parts {
    size: TokenStream,
    read: TokenStream,
    write: TokenStream,
}

pub fn expand(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Parts { size, read, write } = match &input.data {
        Data::Struct(data) => of_struct(&data.fields),
        Data::Enum(data) if is_plain(data) => of_enum(data),
        _ => {
            return Err(Error::new(
                input.ident.span(),
                "only a struct, or an enum of 1 to 256 bare names, can be saved",
            ));
        }
    };
    let name = &input.ident;
    let (generics, arguments, bounds) = input.generics.split_for_impl();
    Ok(quote! {
        impl #generics ::pocket565_sdk::SaveData for #name #arguments #bounds {
            const SIZE: usize = #size;
            fn read(bytes: &mut &[u8]) -> Self { #read }
            fn write(&self, bytes: &mut &mut [u8]) { #write }
        }
    })
}

fn of_struct(fields: &Fields) -> Parts {
    let types: Vec<_> = fields.iter().map(|field| &field.ty).collect();
    let members: Vec<_> = fields.members().collect();
    Parts {
        size: quote!(0 #(+ <#types as ::pocket565_sdk::SaveData>::SIZE)*),
        read: quote!(Self { #(#members: <#types as ::pocket565_sdk::SaveData>::read(bytes)),* }),
        write: quote!(#(::pocket565_sdk::SaveData::write(&self.#members, bytes);)*),
    }
}

fn is_plain(data: &DataEnum) -> bool {
    (1..=256).contains(&data.variants.len()) && data.variants.iter().all(|variant| variant.fields.is_empty())
}

fn of_enum(data: &DataEnum) -> Parts {
    let names: Vec<_> = data.variants.iter().map(|variant| &variant.ident).collect();
    let numbers: Vec<_> = (0..=u8::MAX).take(names.len()).collect();
    let first = names[0];
    Parts {
        size: quote!(1),
        read: quote!(match <u8 as ::pocket565_sdk::SaveData>::read(bytes) {
            #(#numbers => Self::#names {},)*
            _ => Self::#first {},
        }),
        write: quote!(::pocket565_sdk::SaveData::write(&match self { #(Self::#names {} => #numbers),* }, bytes)),
    }
}
