//! The `${…}` placeholders in a class's parameters.

use super::Claim;

const CLAIM_FIELD: &str = "${.PVC.";
/// Outside `.PVC.`, where the predecessor turns any unknown key into nothing: no existing pattern changes its meaning.
const VOLUME_NAME: &str = "${.PV.name}";

enum Piece<'a> {
    Text(&'a str),
    ClaimField(&'a str),
    VolumeName,
}

fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, after) = if let Some(after) = rest.strip_prefix(VOLUME_NAME) {
            (Piece::VolumeName, after)
        } else if let Some((field, after)) = rest.strip_prefix(CLAIM_FIELD).and_then(|open| open.split_once('}')) {
            (Piece::ClaimField(field), after)
        } else {
            let (text, after) = rest.split_at(rest.chars().next()?.len_utf8());
            (Piece::Text(text), after)
        };
        rest = after;
        Some(piece)
    })
}

/// Fills in the placeholders. What a claim supplies is never searched for more of them.
pub(super) fn expand(pattern: &str, claim: &Claim) -> String {
    let volume = claim.volume_name();
    pieces(pattern)
        .map(|piece| match piece {
            Piece::Text(text) => text,
            Piece::ClaimField(field) => claim_field(claim, field).unwrap_or_default(),
            Piece::VolumeName => &volume,
        })
        .collect()
}

fn claim_field<'a>(claim: &'a Claim, field: &str) -> Option<&'a str> {
    let value = match field.split_once('.') {
        Some(("labels", key)) => claim.labels.get(key)?,
        Some(("annotations", key)) => claim.annotations.get(key)?,
        None if field == "name" => &claim.name,
        None if field == "namespace" => &claim.namespace,
        _ => return None,
    };
    Some(value)
}

/// Whether a path with `depth` parts is what this pattern gives when its last part comes out empty, or is shorter than
/// any that it gives. Such a volume may be the parent of the class's other folders.
pub(super) fn gives_parent(pattern: &str, depth: usize) -> bool {
    // One letter for what is always there, another for what may be empty.
    let shape: String = pieces(pattern)
        .map(|piece| match piece {
            Piece::Text("/") => '/',
            Piece::Text(_) | Piece::VolumeName | Piece::ClaimField("name" | "namespace") => 'x',
            Piece::ClaimField(_) => '?',
        })
        .collect();
    let parts: Vec<_> = shape.split('/').filter(|part| !part.is_empty()).collect();
    let fewest = parts.iter().filter(|part| part.contains('x')).count();
    depth < fewest || depth < parts.len() && parts.last().is_some_and(|last| !last.contains('x'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_filled_once() {
        let claim = Claim {
            labels: [("example.com/team".into(), "red".into())].into(),
            annotations: [("path".into(), "${.PVC.name}".into())].into(),
            ..Claim::example()
        };
        for (pattern, path) in [
            ("${.PVC.namespace}/${.PVC.name}-${.PV.name}", "shop/data-pvc-1"),
            ("é/${.PVC.labels.example.com/team}", "é/red"),
            ("a${.PVC.labels.absent}${.PVC.volume}${.PVC.labels}b", "ab"),
            ("${.PVC.annotations.path}", "${.PVC.name}"),
            ("${other}/${.PVC.name", "${other}/${.PVC.name"),
        ] {
            assert_eq!(expand(pattern, &claim), path);
        }
    }

    #[test]
    fn an_empty_last_part_gives_the_parent() {
        let by_annotation = "${.PVC.namespace}/${.PVC.annotations.nfs.io/storage-path}/";
        assert!(gives_parent(by_annotation, 1));
        assert!(!gives_parent(by_annotation, 2));
        assert!(gives_parent("${.PVC.namespace}/${.PVC.name}", 1));
        assert!(!gives_parent("${.PVC.labels.team}/${.PVC.name}", 1));
    }
}
