//! The few lines of a source that a diagnostic shows.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Snippet};
use bindery_model::Location;

use super::clean::{clean, is_active};

/// How much of a line is kept on each side of a span: a dump may be a single line of many megabytes.
const MARGIN_BYTES: usize = 120;
const MAX_SPAN_BYTES: usize = 400;

/// The line where a location starts.
pub(crate) struct Excerpt {
    path: String,
    line: usize,
    /// The true column, if the start of the line is left out.
    cut_at: Option<usize>,
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    pub(crate) fn of(location: &Location) -> Self {
        let text = &location.source.text;
        let start = text.floor_char_boundary(location.span.start);
        let (line, line_start) = location.source.line_at(start);
        let rest = &text[start..text.floor_char_boundary(start + MAX_SPAN_BYTES + MARGIN_BYTES)];
        let rest = rest.split('\n').next().unwrap_or_default().trim_end_matches('\r');
        let (marked, after) = rest.split_at(rest.floor_char_boundary(location.span.len().min(MAX_SPAN_BYTES)));
        let before = &text[line_start..start];
        let is_cut = before.len() > MAX_SPAN_BYTES;
        let before = if is_cut { &before[before.ceil_char_boundary(before.len() - MARGIN_BYTES)..] } else { before };
        let [before, marked, after] = [before, marked, after].map(visible);
        Self {
            path: clean(location.path()).into_owned(),
            line,
            cut_at: is_cut.then(|| location.line_and_column().1),
            span: before.len()..before.len() + marked.len(),
            text: before + &marked + &after,
        }
    }

    pub(crate) fn annotated(self, kind: AnnotationKind, label: &str) -> Snippet<'static, Annotation<'static>> {
        let label = Some(clean(label).into_owned()).filter(|label| !label.is_empty());
        let snippet = Snippet::source(self.text).line_start(self.line).fold(false);
        let snippet = match self.cut_at {
            Some(column) => snippet.line_numbering(false).path(format!("{}:{}:{column}", self.path, self.line)),
            None => snippet.path(self.path),
        };
        snippet.annotation(kind.span(self.span).label(label))
    }
}

/// One character for one, so that columns stay right.
fn visible(text: &str) -> String {
    text.chars().map(|c| if is_active(c) && c != '\t' { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
