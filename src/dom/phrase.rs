//! Every visible or spoken phrase, which a language pack or a `text-*` attribute can replace.

use crate::text::slice;

/// The English names its values in braces. A replacement may use them in any order, or not at all.
#[derive(Clone, Copy)]
pub struct Phrase {
    /// `key=English`, in one string because that is the lightest to ship. Packs know it by this.
    pub source: &'static str,
    /// Its module and its constant, which name it in a translator's file.
    #[cfg(not(target_arch = "wasm32"))]
    pub path: &'static str,
    /// The slot that takes a word, and each word. Translators get a whole sentence for each.
    #[cfg(not(target_arch = "wasm32"))]
    pub words: &'static [(&'static str, &'static [Phrase])],
}

macro_rules! phrase {
    ($name:ident $key:literal $english:literal $($slot:ident $($word:path),+)?) => {
        $crate::dom::phrase::Phrase {
            source: concat!($key, "=", $english),
            #[cfg(not(target_arch = "wasm32"))]
            path: concat!(module_path!(), "::", stringify!($name)),
            #[cfg(not(target_arch = "wasm32"))]
            words: &[$((stringify!($slot), &[$($word),+]))?],
        }
    };
}

/// Declares a file's phrases, and `PHRASES`, which lists them all. That list is dead code, and so
/// fails the lint, until the catalogue gives it to an element or a kind.
macro_rules! phrases {
    ($($visibility:vis $name:ident $key:literal = $english:literal $(, $slot:ident: $($word:path)|+)?;)+) => {
        $($visibility const $name: $crate::dom::phrase::Phrase =
            phrase!($name $key $english $($slot $($word),+)?);)+

        // Spelt out again, so that a phrase which nothing says is still dead code.
        pub const PHRASES: &[$crate::dom::phrase::Phrase] =
            &[$(phrase!($name $key $english $($slot $($word),+)?)),+];
    };
}

impl Phrase {
    /// The key and the English.
    pub fn split(self) -> (&'static str, &'static str) {
        let source = self.source;
        let equals = source.bytes().take_while(|&byte| byte != b'=').count();
        (
            slice(source, 0, equals),
            slice(source, equals + 1, source.len()),
        )
    }
}
