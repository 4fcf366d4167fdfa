//! Writes values as YAML that kubectl reads back with the same types.

use crate::{Style, Value, resolve_plain};

/// A whole document in block style.
pub fn to_yaml(document: &Value) -> String {
    block(document, 0) + "\n"
}

fn is_spread(value: &Value) -> bool {
    !value.entries().is_empty() || !value.items().is_empty()
}

/// The caller has written the indentation of the first line.
pub(super) fn block(value: &Value, indent: usize) -> String {
    let lines: Vec<String> = match value {
        Value::Map(entries) if is_spread(value) => entries.iter().map(|(key, it)| entry(key, it, indent)).collect(),
        Value::List(items) if is_spread(value) => items.iter().map(|it| item(it, indent)).collect(),
        _ => return inline(value),
    };
    lines.join(&new_line(indent))
}

pub(super) fn entry(key: &str, value: &Value, indent: usize) -> String {
    format!("{}:{}", string(key, Style::Plain), after_colon(value, indent))
}

pub(super) fn item(value: &Value, indent: usize) -> String {
    format!("- {}", block(value, indent + 2))
}

/// What follows the colon of a key at `indent`.
pub(super) fn after_colon(value: &Value, indent: usize) -> String {
    match value.as_str().filter(|text| fits_literal(text)) {
        Some(text) => {
            let header = if text.ends_with('\n') { "|" } else { "|-" };
            format!(" {header}{}{}", new_line(indent + 2), literal(text, indent + 2))
        }
        None if is_spread(value) => new_line(indent + 2) + &block(value, indent + 2),
        None => format!(" {}", inline(value)),
    }
}

pub(super) fn fits_literal(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.strip_suffix('\n').unwrap_or(text).ends_with(char::is_whitespace)
        && text.chars().all(|c| c == '\n' || is_printable(c))
}

/// The body of a `|` scalar, from its first character to its last.
pub(super) fn literal(text: &str, indent: usize) -> String {
    let indented = |line: &str| if line.is_empty() { String::new() } else { " ".repeat(indent) + line };
    text.lines().map(indented).collect::<Vec<_>>().join("\n").trim_start().to_owned()
}

pub(super) fn new_line(indent: usize) -> String {
    format!("\n{}", " ".repeat(indent))
}

/// On one line, in flow style.
pub(super) fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => string(text, Style::Plain),
        Value::List(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Map(entries) => {
            let entries = entries.iter().map(|(key, it)| format!("{}: {}", string(key, Style::Plain), inline(it)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// In that style if it can hold the text, else in double quotes.
pub(super) fn string(text: &str, style: Style) -> String {
    match style {
        Style::Plain | Style::Block if is_plain(text) => text.to_owned(),
        Style::SingleQuoted if text.chars().all(is_printable) => format!("'{}'", text.replace('\'', "''")),
        _ => {
            let escape = |c| if is_printable(c) { String::from(c) } else { format!("\\u{:04x}", u32::from(c)) };
            Value::from(text).to_string().chars().map(escape).collect()
        }
    }
}

fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn is_plain(text: &str) -> bool {
    let first = text.trim_start_matches('-').chars().next();
    first.is_some_and(|c| c.is_ascii_alphanumeric() || c == '/')
        && !text.starts_with("---")
        && !text.ends_with(':')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:=@+".contains(c))
        && matches!(resolve_plain(text), Some(Value::String(_)))
}
