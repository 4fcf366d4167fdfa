//! Reads what the flags name into units: files, a cluster, or the files over the cluster.

mod args;
mod live;

pub(crate) use args::{ConnectionArgs, InputArgs};
use bindery_cluster::Cluster;
use bindery_input::Request;
use bindery_model::{Coverage, Snapshot, Text};

use crate::failure::Failure;
use crate::terminal::Spinner;

pub(crate) struct Input {
    /// At least one, and exactly one if a cluster was read.
    pub(crate) units: Vec<Snapshot>,
    pub(crate) coverage: Coverage,
    pub(crate) cluster: Option<Cluster>,
    /// The one namespace of a cluster that was asked about.
    pub(crate) reported_namespace: Option<Text>,
    /// Whole sentences, for the end of a report.
    pub(crate) notes: Vec<String>,
}

impl InputArgs {
    pub(crate) fn load(&self) -> Result<Input, Failure> {
        let mut input = if self.reads_cluster() { live::load(self)? } else { self.files(self.namespace.clone())? };
        for unit in &mut input.units {
            unit.version = self.kube_version.or(unit.version);
            if let Some(caller) = self.caller() {
                unit.caller = caller;
            }
        }
        Ok(input)
    }

    fn files(&self, namespace: Option<Text>) -> Result<Input, Failure> {
        // A spinner would write over what is being pasted, or over the messages of the command before a pipe.
        let reads_stdin = self.paths.iter().any(|path| path.as_os_str() == "-");
        let _spinner = (!reads_stdin).then(|| Spinner::start("Reading files"));
        let files = bindery_input::read(&Request {
            paths: self.paths.clone(),
            kustomizations: self.kustomizations.clone(),
            namespace,
            whole_cluster: self.whole_cluster,
            live: self.live,
        })?;
        Ok(Input {
            units: files.units,
            coverage: files.coverage,
            cluster: None,
            reported_namespace: None,
            notes: Vec::new(),
        })
    }
}
