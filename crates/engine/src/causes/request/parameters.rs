use bindery_model::{Class, HasMeta, Text};

use crate::causes::wording::is_slip_for;
use crate::provisioning::drivers::{Driver, Parameter, Program};
use crate::provisioning::{Order, Provisioners};
use crate::{Cause, Finding, Gap, Repair, Safety, Verdict};

pub static CLASS_PARAMETERS_INVALID: Cause = Cause {
    code: "class-parameters-invalid",
    summary: "The class lacks what its driver needs to make a volume.",
    severity: "error",
    about: "The API server takes any parameters; only the driver reads them, when the first claim is handed to it. \
            The EFS driver needs `provisioningMode` and `fileSystemId`, and the NFS CSI driver `server`. \
            local-path-provisioner needs `volumeBindingMode: WaitForFirstConsumer` to learn the node. A class that \
            only serves as a name for hand-made volumes needs none of this, so nothing is reported while its claims \
            bind.",
    fix: "Make the class again with what the driver needs, or make a volume by hand. Parameters cannot be edited; \
          deleting a class does not touch its bound claims. \
        `examples/efs-dynamic/` has an EFS class that works.",
    avoid: None,
};

pub(super) fn judge(provisioners: &Provisioners, order: &Order<'_>) -> Verdict {
    let (Some(class), Some(driver)) = (order.class, provisioners.driver(order.provisioner)) else {
        return Verdict::Passes;
    };
    if driver.program == Program::LocalPath {
        return needs_a_node(provisioners, order, class);
    }
    let is_vague =
        |parameter: &Parameter| parameter.keys.iter().any(|key| class.field("parameters").key(key).is_unknown());
    let (vague, wrong): (Vec<_>, Vec<_>) =
        driver.parameters.iter().filter(|it| !is_met(driver, class, it)).partition(|it| is_vague(it));
    if !wrong.is_empty() {
        return Verdict::Fails(vec![lacking(order, class, &wrong)]);
    }
    if vague.is_empty() { Verdict::Passes } else { Verdict::Unknown(Gap::value(class.field("parameters")), Vec::new()) }
}

fn is_met(driver: &Driver, class: &Class, parameter: &Parameter) -> bool {
    class.parameters.iter().any(|(key, value)| {
        parameter.keys.iter().any(|it| *it == key || driver.parameters_ignore_case && it.eq_ignore_ascii_case(key))
            && !value.trim().is_empty()
            && (parameter.values.is_empty() || parameter.values.contains(&value.as_str()))
    })
}

fn lacking(order: &Order<'_>, class: &Class, wrong: &[&Parameter]) -> Finding {
    let wanted = |it: &&Parameter| {
        it.values.first().map_or(format!("`{}`", it.keys[0]), |value| format!("`{}: {value}`", it.keys[0]))
    };
    let list = wrong.iter().map(wanted).collect::<Vec<_>>().join(" and ");
    let summary = format!("give {} the parameter {list}", class.id());
    let mut repair = Some(Repair::new(Safety::Unsafe("guesses that the class is meant to make volumes"), summary));
    for parameter in wrong {
        let (key, parameters) = (parameter.keys[0], class.field("parameters"));
        let slip = class.parameters.iter().find(|(it, _)| it != key && is_slip_for(it, key));
        let value = parameter.values.first().map(|it| Text::from(*it)).or(slip.map(|(_, value)| value.clone()));
        repair = repair.zip(value).map(|(repair, value)| repair.set(parameters.clone().key(key), &value));
        if let Some((written, _)) = slip {
            repair = repair.map(|repair| repair.remove(parameters.key(written)));
        }
    }
    let place = class.field(if class.parameters.is_empty() { "provisioner" } else { "parameters" });
    Finding::error(
        &CLASS_PARAMETERS_INVALID,
        format!("{} lacks what `{}` needs to make a volume", class.id(), order.provisioner),
    )
    .at(place, format!("needs {list}"))
    .help(format!("make the class again with {list} in `parameters`, or make a volume by hand"))
    .repair(repair)
}

fn needs_a_node(provisioners: &Provisioners, order: &Order<'_>, class: &Class) -> Verdict {
    let field = class.field("volumeBindingMode");
    let is_on_a_node = provisioners.local_path_config(order.provisioner).is_some_and(|it| !it.is_shared(class.name()));
    if !is_on_a_node || class.waits_for_consumer || order.claim.selected_node.is_some() || field.is_unknown() {
        return Verdict::Passes;
    }
    let summary = format!("set `volumeBindingMode: WaitForFirstConsumer` in {}", class.id());
    let message = format!("{} does not tell `{}` on which node to make a volume", class.id(), order.provisioner);
    let finding = Finding::error(&CLASS_PARAMETERS_INVALID, message)
        .at(field.clone(), "binds at once, before any node is chosen")
        .help("make the class again with `volumeBindingMode: WaitForFirstConsumer`")
        .repair(Repair::new(Safety::Safe, summary).set(field, "WaitForFirstConsumer"));
    Verdict::Fails(vec![finding])
}
