//! Works out values as far as the files alone decide them.

mod encode;
mod expression;
mod functions;
mod part;
mod template;
mod tree;
mod value;

pub(crate) use encode::yaml;
pub(crate) use part::Part;
pub(crate) use tree::{Declared, Tree};
pub(crate) use value::{Phrase, Reference, Shape, Value};
