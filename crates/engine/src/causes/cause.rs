//! A cause and its page.

/// What `bindery explain CODE` prints, and the reference is made from. Texts are Markdown, in whole sentences.
#[derive(Debug)]
pub struct Cause {
    /// Scripts depend on it: never rename one.
    pub code: &'static str,
    /// One short sentence.
    pub summary: &'static str,
    /// Such as `error`, or `error once it happens, else warning`.
    pub severity: &'static str,
    /// What Kubernetes does, and how bindery recognises it.
    pub about: &'static str,
    pub fix: &'static str,
    /// The harmful popular fix, as a warning: "Do not …". Reports print it with each finding.
    pub avoid: Option<&'static str>,
}

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}
