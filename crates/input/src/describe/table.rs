//! The tables of `kubectl get pvc` and `kubectl get pv`, each row read as a short description.

use std::collections::BTreeMap;
use std::sync::Arc;

use bindery_model::{HasMeta, Reading, Source};

use super::Block;
use crate::document::Item;
use crate::prose::{self, Line};

/// Each heading, and what `kubectl describe` calls it.
const LABELS: [(&str, &str); 9] = [
    ("NAMESPACE", "Namespace"),
    ("NAME", "Name"),
    ("STATUS", "Status"),
    ("VOLUME", "Volume"),
    ("CAPACITY", "Capacity"),
    ("ACCESS MODES", "Access Modes"),
    ("RECLAIM POLICY", "Reclaim Policy"),
    ("CLAIM", "Claim"),
    ("STORAGECLASS", "StorageClass"),
];
const PHASES: [&str; 7] = ["Pending", "Bound", "Lost", "Available", "Released", "Failed", "Terminating"];

/// Of several rows about one object, the last counts.
pub(crate) fn table_rows(source: &Arc<Source>, reading: &Reading) -> Vec<Item> {
    if !source.text.contains("STORAGECLASS") {
        return Vec::new();
    }
    let lines = prose::lines(&source.text);
    let mut latest = BTreeMap::new();
    for (at, heading) in lines.iter().enumerate().filter(|(_, it)| it.text.starts_with("NAME")) {
        let namespace = at.checked_sub(1).and_then(|command| namespace_in(lines[command].text));
        for (row, mut fields) in lines[at + 1..].iter().map_while(|row| Some((row, fields(heading.text, row.text)?))) {
            fields.extend(namespace.map(|it| format!("Namespace: {it}")));
            let described: Vec<_> = fields.iter().map(|text| Line { text, ..*row }).collect();
            let block = Block { lines: &described, row: Some(row) };
            let items = block.read(source, reading).unwrap_or_default();
            if let Some(Item::Object(object)) = items.last() {
                latest.insert(object.id().clone(), items);
            }
        }
    }
    latest.into_values().flatten().collect()
}

fn namespace_in(command: &str) -> Option<&str> {
    let mut words = command.split([' ', '=']).skip_while(|it| !matches!(*it, "-n" | "--namespace"));
    words.nth(1)
}

/// `None` unless the row lines up with the heading, as it no longer does once a forum has squeezed its spaces.
fn fields(heading: &str, row: &str) -> Option<Vec<String>> {
    let is_start = |at: &usize| *at == 0 || heading[..*at].ends_with("  ") && !heading[*at..].starts_with(' ');
    let starts: Vec<usize> = heading.char_indices().map(|(at, _)| at).filter(is_start).collect();
    let mut fields = Vec::new();
    for pair in starts.windows(2) {
        let cell = row
            .get(pair[0]..pair[1])
            .filter(|it| it.ends_with("  ") && (!it.starts_with(' ') || it.trim().is_empty()))?;
        let label = LABELS.iter().find(|(name, _)| *name == heading[pair[0]..pair[1]].trim());
        // `kubectl get pv,pvc` puts the kind before each name.
        let value = cell.trim().trim_start_matches("persistentvolumeclaim/").trim_start_matches("persistentvolume/");
        fields.extend(label.map(|(_, label)| format!("{label}: {value}")));
    }
    fields.iter().any(|it| it.strip_prefix("Status: ").is_some_and(|it| PHASES.contains(&it))).then_some(fields)
}
