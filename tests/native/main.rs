//! The mathematics and the notation, through the crate's API. Each widget's tests are in its folder.

mod conversions;
mod notation;
mod oracle;
mod strategy;
mod support;
