//! Every visible or spoken phrase, which a language pack or a `text-*` attribute can replace.

use crate::text::slice;

/// The English names its values in braces. A replacement may use them in any order, or not at all.
#[derive(Clone, Copy)]
pub struct Phrase {
    /// `key=English`, in one string because that is the lightest to ship. Packs know it by this.
    pub source: &'static str,
    /// Its heading in a translator's file.
    #[cfg(not(target_arch = "wasm32"))]
    pub group: &'static str,
    /// Which of its key's wordings this is, if the key has several.
    #[cfg(not(target_arch = "wasm32"))]
    pub form: Option<&'static str>,
    /// The slot that takes a word, and each word. Translators get a whole sentence for each.
    #[cfg(not(target_arch = "wasm32"))]
    pub words: &'static [(&'static str, &'static [Phrase])],
}

macro_rules! phrase {
    ($group:literal $name:ident $(/ $form:ident)? = $english:literal $(, $slot:ident $($word:path),+)?) => {{
        const WRITTEN: &str = concat!(stringify!($name), "=", $english);
        const SOURCE: [u8; WRITTEN.len()] = $crate::dom::phrase::with_key_in_lower_case(WRITTEN);
        $crate::dom::phrase::Phrase {
            source: match str::from_utf8(&SOURCE) {
                Ok(source) => source,
                Err(_) => WRITTEN,
            },
            #[cfg(not(target_arch = "wasm32"))]
            group: $group,
            #[cfg(not(target_arch = "wasm32"))]
            form: [$(Some(stringify!($form)),)? None][0],
            #[cfg(not(target_arch = "wasm32"))]
            words: &[$((stringify!($slot), &[$($word),+]))?],
        }
    }};
}

/// Declares a file's phrases, and `PHRASES`, which lists them all. That list is dead code, and so
/// fails the lint, until an entry gives it to an element or a kind.
///
/// A phrase's one id is its name: `NEW_BOARD` is `text-new-board`, and `new-board` to a translator.
/// `FOUND of COIN_HEADING` is one of several wordings that `text-coin-heading` replaces.
macro_rules! phrases {
    (
        in $group:literal;
        $($visibility:vis $name:ident $(of $key:ident)? = $english:literal $(, $slot:ident: $($word:path)|+)?;)+
    ) => {
        $($visibility const $name: $crate::dom::phrase::Phrase =
            phrase!($group $($key /)? $name = $english $(, $slot $($word),+)?);)+

        // Spelt out again, so that a phrase which nothing says is still dead code.
        pub const PHRASES: &[$crate::dom::phrase::Phrase] =
            &[$(phrase!($group $($key /)? $name = $english $(, $slot $($word),+)?)),+];
    };
}

/// Turns `NEW_BOARD=New board` into `new-board=New board`, in the compiler.
pub const fn with_key_in_lower_case<const LENGTH: usize>(written: &str) -> [u8; LENGTH] {
    let mut source = [0; LENGTH];
    source.copy_from_slice(written.as_bytes());
    let mut index = 0;
    while source[index] != b'=' {
        source[index] = match source[index] {
            b'_' => b'-',
            letter => letter.to_ascii_lowercase(),
        };
        index += 1;
    }
    source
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
