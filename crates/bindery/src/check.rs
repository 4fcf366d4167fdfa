//! `bindery check`.

use clap::{Args, ValueEnum};

use crate::load::InputArgs;
use crate::policy::PolicyArgs;
use crate::report::{self, Report};
use crate::{Status, terminal};

#[derive(Args)]
#[command(after_help = "\
Examples:
  bindery check                            the cluster of the current context
  bindery check -n shop                    only the claims of one namespace
  bindery check -f manifests/              files alone; no cluster is contacted
  bindery check -k overlays/prod --live    what applying this would lead to
  helm template ./chart | bindery check -f -

Exit status: 0 fine; 1 a finding at or above --fail-on; 2 the call or its input could not be used.")]
pub(crate) struct CheckArgs {
    /// The report's form
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
    /// In a text report, show every finding in full and list every claim
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    policy: PolicyArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

pub(crate) fn run(args: &CheckArgs) -> anyhow::Result<Status> {
    let policy = args.policy.load()?;
    let input = args.input.load()?;
    let report = Report::new(&args.input, &input, &policy);
    match args.output {
        Format::Text => terminal::print(&report::text(&report, args.verbose)),
        Format::Json => terminal::print_json(&report::json(&report)),
        Format::Sarif => terminal::print_json(&report::sarif(&report)),
        Format::Github => terminal::print_plain(&report::github(&report)),
    }?;
    let status = policy.status(report.findings());
    // The program ends here, and freeing a large cluster object by object would only delay that.
    std::mem::forget(report);
    std::mem::forget(input);
    Ok(status)
}
