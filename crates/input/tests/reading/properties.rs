use bindery_model::FieldPath;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::*;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

const SPLINTERS: [&str; 30] = [
    "\n",
    "\r",
    "\t",
    " ",
    "---\n",
    "...\n",
    "- ",
    ": ",
    "\"",
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ",",
    "&a ",
    "*a",
    "<<: ",
    "|\n",
    "#",
    "é",
    "\u{feff}",
    "\u{a0}",
    "\0",
    "${A:=",
    "items:\n",
    "kind: List\n",
    "\"items\": [\n",
    "? ",
];

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let value = bindery_document::parse(&dumped(&pod("app", "data"))).expect("valid");
    let samples = vec![
        [claim("data", "${A:=1Gi}"), class("fast", "\"a\\u00e9\"")].join("---\n# Source: a.yaml\n"),
        format!("items:\n- {}\n- {value}\nkind: List\n", pod("app", "data").replace('\n', "\n  ")),
        format!("{:#}", serde_json::json!({"items": [value, value], "kind": "List"})),
        "namespace: a\nresources: [., x.yaml]\npatches:\n- target: {name: 'a.*'}\n  patch: '[{path: /a/0}]'\n".into(),
        texts::DESCRIBED.into(),
    ];
    let splinter = prop_oneof![9 => select(&SPLINTERS[..]).prop_map(Vec::from), 1 => any::<Vec<u8>>()];
    let edits =
        prop::collection::vec((any::<Index>(), prop_oneof![9 => 0..4_usize, 1 => 0..999_usize], splinter), 1..4);
    (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (at, length, splinter) in edits {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), splinter);
        }
        bytes
    })
}

fn documents() -> impl Strategy<Value = Vec<(&'static str, String)>> {
    let document =
        (select(&["a", "b"][..]), select(&["1Gi", "2Gi"][..]), 0..4).prop_map(|(name, size, form)| match form {
            0 => claim(name, size),
            1 => dumped(&claim(name, size)),
            2 => class(name, size),
            _ => pod(name, "a"),
        });
    prop::collection::vec((select(&["one", "two", "one/inner"][..]), document), 1..9)
}

/// All that the engine goes by, with the documents in this order, `per_file` to a file.
fn digest(documents: &[(&str, String)], per_file: usize) -> Vec<String> {
    let folder = Folder::with::<&str>(&[]);
    for (at, (name, text)) in documents.iter().enumerate() {
        let name = format!("{name}/{}.yaml", at / per_file);
        folder.write(&name, fs::read_to_string(folder.path().join(&name)).unwrap_or_default() + "---\n" + text);
    }
    let input = folder.read();
    let describe = |it: &Object| format!("{} {:?}", it.meta().origin.document(), it.meta().reading);
    let objects = input.units.iter().enumerate().flat_map(|(at, unit)| unit.objects.iter().map(move |it| (at, it)));
    let root = folder.path().canonicalize().expect("it exists").display().to_string();
    let mut lines: Vec<_> = objects.map(|(at, it)| format!("{at} {}", describe(it)).replace(&root, "")).collect();
    lines.sort();
    [folder.outline(&input), lines].concat()
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn no_input_makes_a_reader_panic(bytes in damaged()) {
        let names = ["x.yaml", "x.txt", "stream", "kustomization.yaml", "b/cluster-resources/pvs.json"];
        let folder = Folder::with(&names.map(|name| (name, &bytes)));
        for name in ["", "stream"] {
            let mut locations = Vec::new();
            match folder.try_read(&[name]) {
                Err(error) => locations.push(error.location),
                Ok(input) => for unit in input.units {
                    locations.extend(unit.notices.into_iter().map(|notice| notice.location));
                    for origin in unit.objects.iter().map(|object| &object.meta().origin) {
                        locations.extend(["", "spec.volumes.0", "metadata.name"].map(|it| origin.locate(&it.into())));
                        locations.push(origin.locate_embedded(&FieldPath::from("provisioner"), 0..1));
                    }
                },
            }
            for location in locations.into_iter().flatten() {
                prop_assert!(location.source.text.get(location.span).is_some());
            }
        }
    }

    #[test]
    fn the_order_of_files_and_documents_changes_nothing(
        (documents, shuffled) in documents().prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        prop_assert_eq!(digest(&documents, 1), digest(&shuffled, 3));
    }
}
