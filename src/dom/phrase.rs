//! Every visible or spoken phrase, which an author can replace with a `text-*` attribute.

use crate::text::slice;

/// `key=English`, in one string because that is the lightest to ship.
///
/// The English names its values in braces. A replacement may use them in any order, or not at all.
#[derive(Clone, Copy)]
pub struct Phrase(pub &'static str);

/// Declares a file's phrases, and `PHRASES`, which lists them all. That list is dead code, and so
/// fails the lint, until the catalogue gives it to an element or a kind.
macro_rules! phrases {
    ($($visibility:vis $name:ident $key:literal = $english:literal;)+) => {
        $($visibility const $name: $crate::dom::phrase::Phrase =
            $crate::dom::phrase::Phrase(concat!($key, "=", $english));)+

        // Spelt out again, so that a phrase which nothing says is still dead code.
        pub const PHRASES: &[$crate::dom::phrase::Phrase] =
            &[$($crate::dom::phrase::Phrase(concat!($key, "=", $english))),+];
    };
}

impl Phrase {
    /// The key and the English.
    pub fn split(self) -> (&'static str, &'static str) {
        let equals = self.0.bytes().take_while(|&byte| byte != b'=').count();
        (
            slice(self.0, 0, equals),
            slice(self.0, equals + 1, self.0.len()),
        )
    }
}
