//! Every public path and signature of the released crate, as rustdoc lists them for commit 6afc2fe.
//! The test is that this compiles. Never change or remove a line.

#![allow(
    dead_code,
    deprecated,
    unused_imports,
    clippy::type_complexity,
    reason = "the names are only held"
)]

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn holds<T: $($bounds)+>() {}
            holds::<$type>()
        };
    };
}

/// Without `..` at the end, the struct may have no other field, so that callers can still build one.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),+ }) => {
        const _: fn($($type),+) -> $name = |$($field),+| $name { $($field),+ };
    };
    ($name:ident { $($field:ident: $type:ty,)+ .. }) => {
        $(const _: fn(&$name) -> &$type = |it| &it.$field;)+
    };
}

macro_rules! variants {
    ($name:ident: $($variant:ident $(($($type:ty),+))? $({ $($field:ident: $named:ty),+ })?),+) => {
        const _: fn() = || {
            use $crate::released::any;
            $(let _: $name = $name::$variant $(($(any::<$type>()),+))? $({ $($field: any::<$named>()),+ })?;)+
        };
    };
}

fn any<T>() -> T {
    unreachable!("only compiled")
}

mod figures;
mod puzzle;
mod widgets;

/// The traits can still be implemented with these items alone.
mod traits {
    use coin_puzzle::model::{Model, attributes::Change};
    use coin_puzzle::puzzle::text::{Show, Text};
    use coin_puzzle::puzzle::{Chance, Error, Position};

    struct Theirs;

    impl Chance for Theirs {
        fn bits(&mut self) -> u32 {
            0
        }
    }

    impl Show for Theirs {
        fn after(self, text: Text) -> Text {
            text
        }
    }

    impl Model for Theirs {
        type Action = ();

        fn new(_: &mut dyn Chance) -> Self {
            Self
        }

        fn configure(&mut self, _: &Change, _: &mut dyn Chance) -> Result<(), Error> {
            Ok(())
        }

        fn apply(&mut self, (): (), _: &mut dyn Chance) {}
    }

    implements!(fn() -> u32: Chance);
    implements!(Error: Into<wasm_bindgen::JsValue>);
    const _: fn(&mut dyn Chance, usize) -> usize = |chance, bound| chance.below(bound);
    const _: fn(Theirs) -> Text = Theirs::text;
    const _: fn(&Theirs) -> Option<&Position> = Theirs::position;
    const _: fn(&mut Theirs, &Position) -> Result<(), Error> = Theirs::set_position;
}
