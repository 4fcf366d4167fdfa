use bindery_testbed::{ControlPlane, NEWEST, Options};

#[test]
#[ignore = "needs a control plane"]
fn other_users_have_only_what_is_granted_and_dropping_cleans_up() {
    let plane = ControlPlane::start_with(NEWEST, &Options::api_server_only());
    plane.apply("apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: app}\n");
    assert_eq!(plane.get(&["serviceaccount", "app"])["metadata"]["namespace"], "default");
    assert!(plane.get(&["serviceaccount", "other"]).is_null());

    for config in [plane.kubeconfig_as("ann", &["devs"]), plane.kubeconfig_of_account("default", "app")] {
        let refusal = plane.try_kubectl(&["--kubeconfig", config.to_str().unwrap(), "get", "pv"], "").unwrap_err();
        assert!(refusal.contains("forbidden"), "{refusal}");
    }

    let folder = plane.scratch().to_owned();
    drop(plane);
    assert!(!folder.exists());
}
