//! A song, as code.

use pocket565_assets::song::{Instrument, Note, Score, Wave, score};
use proc_macro2::TokenStream;
use quote::quote;
use syn::{LitStr, Token, parse::Parser, punctuated::Punctuated};

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let literals = Punctuated::<LitStr, Token![,]>::parse_terminated.parse2(input)?;
    let texts: Vec<_> = literals.iter().map(LitStr::value).collect();
    let score = score(&texts).map_err(|mistake| syn::Error::new(literals[mistake.voice].span(), mistake))?;
    let instruments = score.instruments();
    let Score { voices, loop_start, end } = score;

    let note = |Note { start, length, step, instrument }: &Note| {
        let index = instruments.partition_point(|other| other < instrument);
        quote!(Note { start: #start, length: #length, step: #step, instrument: &INSTRUMENTS[#index] })
    };
    let voices = voices.iter().map(|notes| {
        let notes = notes.iter().map(note);
        quote!(&[#(#notes),*])
    });
    let count = instruments.len();
    let instruments = instruments.iter().map(instrument);
    Ok(quote!({
        static INSTRUMENTS: [Instrument; #count] = [#(#instruments),*];
        static SCORE: Score = Score { voices: &[#(#voices),*], loop_start: #loop_start, end: #end };
        SCORE.song()
    }))
}

fn instrument(Instrument { wave, pulse_width, volume, attack, decay, sustain, release }: &Instrument) -> TokenStream {
    let wave = match wave {
        Wave::Square => quote!(Wave::Pulse { width: #pulse_width }),
        Wave::Triangle => quote!(Wave::Triangle),
        Wave::Noise => quote!(Wave::Noise),
    };
    quote!(Instrument { wave: #wave, volume: #volume, attack: #attack, decay: #decay, sustain: #sustain, release: #release })
}
