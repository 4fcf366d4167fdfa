//! Keeps users' text as text, in terminals, JSON and shell commands.

use std::borrow::Cow;

/// A noncharacter, which Unicode keeps for a program's own use. Cleaned text never holds it.
pub(super) const END_OF_HEADING: char = '\u{fdd0}';

/// Whether a terminal or an editor would act on it: control characters, line separators and bidirectional controls.
pub(super) fn is_active(c: char) -> bool {
    c.is_control()
        || c == END_OF_HEADING
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escape(text: &str, wanted: impl Fn(char) -> bool, escaped: impl Fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(&wanted) {
        return text.into();
    }
    let mut result = String::with_capacity(text.len());
    for c in text.chars() {
        if wanted(c) { result.push_str(&escaped(c)) } else { result.push(c) }
    }
    result.into()
}

/// One line, with every control character written out, as in `\n` and `\u{1b}`.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    escape(text, is_active, |c| c.escape_default().to_string())
}

/// As [`clean`], but keeps line feeds and tabs.
pub(crate) fn clean_lines(text: &str) -> Cow<'_, str> {
    escape(text, |c| is_active(c) && !matches!(c, '\n' | '\t'), |c| c.escape_default().to_string())
}

/// The same JSON, with escapes also for the control characters that JSON lets stand in a string.
pub(crate) fn clean_json(json: &str) -> Cow<'_, str> {
    if json.is_ascii() && !json.contains('\u{7f}') {
        return json.into();
    }
    escape(json, |c| is_active(c) && c != '\n', |c| format!("\\u{:04x}", u32::from(c)))
}

/// One word of a shell command, fit to be printed.
pub(crate) fn quote(word: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "%+,-./:=@_".contains(c);
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        return word.into();
    }
    if !word.contains(is_active) {
        return format!("'{}'", word.replace('\'', r"'\''")).into();
    }
    let octal = |c: char| c.to_string().bytes().map(|byte| format!("\\{byte:03o}")).collect();
    format!("$'{}'", escape(word, |c| is_active(c) || matches!(c, '\'' | '\\' | '!'), octal)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_are_written_out() {
        assert_eq!(clean("a\u{1b}[2J\n\u{202e}é"), r"a\u{1b}[2J\n\u{202e}é");
        assert_eq!(clean_lines("a\r\n\tb"), "a\\r\n\tb");
        assert_eq!(clean_json("[\n\"\u{9b}é\u{7f}\"]"), "[\n\"\\u009bé\\u007f\"]");
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_reads_a_quoted_word_back() {
        for word in ["pvc/data", "", "a b", "it's", "$(id) `id` \"x\" \\", "~", "*", "a\n'\u{1b}7\u{9b}\\!"] {
            let quoted = quote(word);
            assert!(!quoted.contains(is_active));
            let script = format!("printf '<%s>' {quoted}");
            let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("<{word}>"));
        }
    }
}
