//! Hides credentials in the lines that reports quote.

use std::sync::LazyLock;

use regex::Regex;

/// The secret is the one group that matches. A reference such as `"${var.token}"` is none.
static SECRET: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x-u)
          k8s-aws-v1\.([\w-]+) | \bBearer\ ([\w.~+/=-]{8,}) | \b(eyJ[\w-]+\.[\w-]+\.[\w-]*)
        | (?:token|password|client_key|secret_key|access_key)"?\s*[=:]\s*"((?u:[^"$])+)""#;
    Regex::new(pattern).expect("the pattern is a constant")
});

/// With `*` for each byte of a secret, so that spans stay right.
pub(crate) fn without_secrets(line: &str) -> String {
    let mut hidden = line.to_owned();
    for secret in SECRET.captures_iter(line).filter_map(|found| found.iter().skip(1).flatten().next()) {
        hidden.replace_range(secret.range(), &"*".repeat(secret.len()));
    }
    hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hides_values_and_leaves_references() {
        for (line, shown) in [
            (r#"{ host = "a", token = "sé" }"#, r#"{ host = "a", token = "***" }"#),
            ("denied k8s-aws-v1.aHR0 now", "denied k8s-aws-v1.**** now"),
            (r#"token = "${var.token}""#, r#"token = "${var.token}""#),
        ] {
            assert_eq!(without_secrets(line), shown);
        }
    }
}
