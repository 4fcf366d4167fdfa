//! The smallest changes that turn one document into another.

use crate::{FieldPath, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub path: FieldPath,
    /// `None` if the field or item is new.
    pub old: Option<Value>,
    /// `None` if it is removed.
    pub new: Option<Value>,
}

impl Difference {
    pub fn apply(&self, document: &mut Value) {
        match &self.new {
            Some(value) => document.set(&self.path, value.clone()),
            None => drop(document.remove(&self.path)),
        }
    }
}

/// In an order in which they can be applied one by one.
pub fn differences(before: &Value, after: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    compare(FieldPath::default(), Some(before), Some(after), &mut found);
    found
}

fn compare(path: FieldPath, old: Option<&Value>, new: Option<&Value>, found: &mut Vec<Difference>) {
    match (old, new) {
        _ if old == new => {}
        (Some(old @ Value::Map(_)), Some(new @ Value::Map(_))) => {
            let added = new.entries().iter().filter(|(key, _)| old.get(key).is_none());
            for (key, _) in old.entries().iter().chain(added) {
                compare(path.clone().key(key), old.get(key), new.get(key), found);
            }
        }
        (Some(Value::List(old)), Some(Value::List(new))) => {
            for (index, partner) in partners(old, new).into_iter().enumerate().rev() {
                compare(path.clone().index(index), old.get(index), partner, found);
            }
            for (index, item) in new.iter().enumerate().skip(old.len()) {
                compare(path.clone().index(index), None, Some(item), found);
            }
        }
        _ => found.push(Difference { path, old: old.cloned(), new: new.cloned() }),
    }
}

/// What becomes of each old item. Items pair by position, unless some were merely taken out.
pub(super) fn partners<'a>(old: &[Value], new: &'a [Value]) -> Vec<Option<&'a Value>> {
    let mut rest = new.iter().peekable();
    let survivors: Vec<_> = old.iter().map(|item| rest.next_if(|next| *next == item)).collect();
    if rest.peek().is_none() { survivors } else { (0..old.len()).map(|index| new.get(index)).collect() }
}
