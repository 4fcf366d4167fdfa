//! A text that was read, and places in it.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceKind {
    /// YAML, JSON or Terraform.
    Structured,
    /// A log, a post or the like, which may quote documents.
    Prose,
    /// An API server's answer, in which a position would mean nothing to the user.
    Cluster,
}

pub struct Source {
    /// What reports call it: mostly the path as the user gave it.
    pub name: String,
    pub kind: SourceKind,
    pub text: String,
    /// The file that a repair may replace. `None` for standard input, rendered or encrypted text and the like.
    pub file: Option<PathBuf>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: impl Into<String>, kind: SourceKind, text: String, file: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), kind, text, file, line_starts: OnceLock::new() })
    }

    /// The line, counted from 1, that holds the byte at `offset`, and where that line starts.
    pub fn line_at(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(memchr::memchr_iter(b'\n', self.text.as_bytes()).map(|end| end + 1)).collect()
        });
        let line = starts.partition_point(|start| *start <= offset);
        (line, starts[line - 1])
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Source").field(&self.name).finish()
    }
}

/// A stretch of a source, in bytes.
#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Location {
    /// The path that reports show.
    pub fn path(&self) -> &str {
        &self.source.name
    }

    /// The template that Helm rendered this part of a saved file from.
    pub fn template(&self) -> Option<&str> {
        let before = self.source.text.get(..self.span.start)?.lines().rev();
        before.take_while(|line| !line.starts_with("---")).find_map(|line| line.strip_prefix("# Source: "))
    }

    /// Line and column, both counted from 1; the column in characters.
    pub fn line_and_column(&self) -> (usize, usize) {
        let (line, start) = self.source.line_at(self.span.start);
        (line, self.source.text.get(start..self.span.start).map_or(0, |before| before.chars().count()) + 1)
    }
}
