//! `-o sarif`: SARIF 2.1.0, as code scanning services take it.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path};

use bindery_engine::{Cause, Finding, Label};
use bindery_model::Location;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::grouping::distinct;
use super::{Report, Unknowns, file_location, plain_lines, summary};
use crate::explain::page_markdown;

const NOT_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub(crate) fn sarif(report: &Report<'_>) -> Value {
    let findings = distinct(report);
    let causes: BTreeMap<&str, &Cause> = report.findings().map(|it| (it.cause.code, it.cause)).collect();
    let notes = [vec![summary::headline(report, &findings)], report.notes(), Unknowns::of_report(report).sentences()];
    let notes: Vec<_> =
        notes.iter().flatten().map(|note| json!({"level": "note", "message": {"text": note}})).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "bindery",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": causes.into_values().map(rule).collect::<Vec<_>>(),
            }},
            "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": notes}],
            "columnKind": "unicodeCodePoints",
            "results": findings.par_iter().map(|it| result(it.finding)).collect::<Vec<_>>(),
        }],
    })
}

fn rule(cause: &Cause) -> Value {
    json!({
        "id": cause.code,
        "shortDescription": {"text": cause.summary},
        "fullDescription": {"text": cause.about},
        "help": {"text": cause.fix, "markdown": page_markdown(cause)},
    })
}

fn result(finding: &Finding) -> Value {
    let related = finding.related.iter().filter_map(location).enumerate().map(|(id, mut location)| {
        location["id"] = id.into();
        location
    });
    json!({
        "ruleId": finding.cause.code,
        "level": finding.severity.to_string(),
        // A viewer would make a link of `[text](target)`.
        "message": {"text": plain_lines(finding).join("\n").replace("](", "] (")},
        "locations": Vec::from_iter(location(&finding.primary)),
        "relatedLocations": related.collect::<Vec<_>>(),
    })
}

fn location(label: &Label) -> Option<Value> {
    let mut location = json!({});
    if let Some(in_file) = file_location(&label.place) {
        let (line, column) = in_file.line_and_column();
        location["physicalLocation"] =
            json!({"artifactLocation": {"uri": uri(&in_file)}, "region": {"startLine": line, "startColumn": column}});
    }
    if let Some(object) = label.place.object() {
        let name = format!("{}/{}", object.kind, object.qualified_name());
        location["logicalLocations"] = json!([{"kind": "resource", "name": object.name, "fullyQualifiedName": name}]);
    }
    if location == json!({}) {
        return None;
    }
    if !label.text.is_empty() {
        location["message"] = json!({"text": label.text});
    }
    Some(location)
}

fn uri(location: &Location) -> String {
    let path = super::path_in_checkout(location);
    let scheme = if Path::new(&path).has_root() { "file://" } else { "" };
    format!("{scheme}{}", utf8_percent_encode(&path.replace(MAIN_SEPARATOR, "/"), NOT_IN_A_PATH))
}
