//! Finds the cluster as kubectl does.

use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bindery_model::Version;
use kube::client::{ClientBuilder, ConfigExt};
use kube::config::{KubeConfigOptions, Kubeconfig, KubeconfigError};
use kube::{Client, Config};
use tokio::runtime::Runtime;
use tower::ServiceBuilder;

use crate::request::{Api, Call};
use crate::{Error, ErrorKind, old_certificate};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// The first request is trivial, so a server that is slow with it is as good as down.
const GREETING_TIMEOUT: Duration = Duration::from_secs(8);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
const QUEUED_REQUESTS: usize = 64;

/// kubectl's flags of the same names.
#[derive(Clone, Debug, Default)]
pub struct Connection {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    /// For each request. Zero waits for ever.
    pub request_timeout: Option<Duration>,
}

pub struct Cluster {
    pub(crate) runtime: Runtime,
    pub(crate) api: Api,
    context: Option<String>,
}

impl Cluster {
    /// Also asks the server for its version, so that one that is down or refuses the caller is known at once.
    pub fn connect(connection: &Connection) -> Result<Self, Error> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(|cause| {
            Error::new(ErrorKind::Other, format!("cannot start a network client: {cause}"), "check `ulimit -n`")
        })?;
        let (api, context) = runtime.block_on(async {
            let (config, context) = configure(connection).await?;
            let server = config.cluster_url.to_string().trim_end_matches('/').to_owned();
            let client = client(config).map_err(|cause| Error::credentials(&server, &cause))?;
            let timeout = connection.request_timeout.unwrap_or(REQUEST_TIMEOUT);
            let mut api = Api { client, server, timeout, version: None };
            api.version = version(&api, connection.request_timeout.unwrap_or(GREETING_TIMEOUT)).await?;
            Ok::<_, Error>((api, context))
        })?;
        Ok(Self { runtime, api, context })
    }

    /// The kubeconfig's context; `None` with a pod's own account.
    pub fn context(&self) -> Option<&str> {
        self.context.as_deref()
    }

    /// The server's URL.
    pub fn server(&self) -> &str {
        &self.api.server
    }

    /// The context's namespace.
    pub fn namespace(&self) -> &str {
        self.api.client.default_namespace()
    }

    pub fn version(&self) -> Option<Version> {
        self.api.version
    }
}

async fn configure(connection: &Connection) -> Result<(Config, Option<String>), Error> {
    let Some(kubeconfig) = read_kubeconfig(connection.kubeconfig.as_deref()).map_err(unusable)? else {
        let config = Config::incluster().ok().filter(|_| connection.context.is_none()).ok_or_else(|| {
            let help = "name one with --kubeconfig or KUBECONFIG, or check files instead: `bindery check -f PATH`";
            Error::new(ErrorKind::Config, "no kubeconfig was found, so there is no cluster to read", help)
        })?;
        return Ok((tuned(config), None));
    };
    let context = choose_context(&kubeconfig, connection.context.as_deref())?;
    let has_own_proxy = has_own_proxy(&kubeconfig, &context);
    let options = KubeConfigOptions { context: Some(context.clone()), ..KubeConfigOptions::default() };
    let mut config = Config::from_custom_kubeconfig(kubeconfig, &options).await.map_err(unusable)?;
    if is_loopback(&config) && !has_own_proxy {
        // Like kubectl, keep HTTPS_PROXY away from this machine, where compression only costs time.
        config.proxy_url = None;
        config.disable_compression = true;
    }
    Ok((tuned(config), Some(context)))
}

fn tuned(mut config: Config) -> Config {
    config.connect_timeout = Some(CONNECT_TIMEOUT);
    // kube would keep trying a broken server for minutes, and repeat writes whose outcome is unknown.
    config.default_retry = false;
    config
}

/// Files of `KUBECONFIG` that do not exist are passed over, as kubectl does.
fn read_kubeconfig(named: Option<&Path>) -> Result<Option<Kubeconfig>, KubeconfigError> {
    if let Some(path) = named {
        return Kubeconfig::read_from(path).map(Some);
    }
    let paths: Vec<PathBuf> = match std::env::var_os("KUBECONFIG").filter(|list| !list.is_empty()) {
        Some(list) => std::env::split_paths(&list).collect(),
        None => std::env::home_dir().map(|home| home.join(".kube").join("config")).into_iter().collect(),
    };
    paths.iter().filter(|path| path.exists()).try_fold(None, |merged: Option<Kubeconfig>, path| {
        merged.unwrap_or_default().merge(Kubeconfig::read_from(path)?).map(Some)
    })
}

fn choose_context(kubeconfig: &Kubeconfig, named: Option<&str>) -> Result<String, Error> {
    let known: Vec<&str> = kubeconfig.contexts.iter().map(|it| it.name.as_str()).collect();
    let message = match named.or(kubeconfig.current_context.as_deref()).filter(|name| !name.is_empty()) {
        Some(name) if known.contains(&name) => return Ok(name.to_owned()),
        Some(name) => format!("the kubeconfig has no context `{name}`"),
        None => "the kubeconfig has no current context".to_owned(),
    };
    let help = match known.is_empty() {
        true => "name another file with --kubeconfig, or check files instead: `bindery check -f PATH`".to_owned(),
        false => format!("choose one with --context: {}", known.join(", ")),
    };
    Err(Error::new(ErrorKind::Config, message, help))
}

fn has_own_proxy(kubeconfig: &Kubeconfig, context: &str) -> bool {
    let context = kubeconfig.contexts.iter().find(|it| it.name == context).and_then(|it| it.context.as_ref());
    let cluster = kubeconfig.clusters.iter().find(|it| context.is_some_and(|context| context.cluster == it.name));
    cluster.and_then(|it| it.cluster.as_ref()?.proxy_url.as_ref()).is_some_and(|url| !url.is_empty())
}

fn is_loopback(config: &Config) -> bool {
    let host = config.cluster_url.host().unwrap_or_default();
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

fn unusable(cause: KubeconfigError) -> Error {
    // The lines after the first quote the file, and so perhaps a key.
    let reason = cause.to_string().lines().next().unwrap_or_default().to_owned();
    let help = "`kubectl config view` shows what kubectl makes of it; name another file with --kubeconfig";
    Error::new(ErrorKind::Config, format!("cannot use the kubeconfig: {reason}"), help)
}

fn client(mut config: Config) -> Result<Client, kube::Error> {
    // Left to itself kube runs a plugin three times, and one such as `aws eks get-token` takes a second.
    if config.auth_info.exec.is_some()
        && let Some(token) = config.auth_layer()?
    {
        config.auth_info.exec = None;
        let with_token = ServiceBuilder::new().layer(token).buffer(QUEUED_REQUESTS);
        return Ok(ClientBuilder::try_from(config)?.with_layer(&with_token).build());
    }
    match Client::try_from(config.clone()) {
        Err(refusal @ kube::Error::RustlsTls(kube::client::RustlsTlsError::InvalidPrivateKey(_))) => {
            old_certificate::client(config).map_err(|_| refusal)
        }
        other => other,
    }
}

async fn version(api: &Api, timeout: Duration) -> Result<Option<Version>, Error> {
    let answer = match api.value(Call::get("/version".into()).within(timeout)).await {
        Err(error) if error.kind == ErrorKind::Forbidden => return Ok(None),
        Err(error) if error.kind == ErrorKind::NotFound => return Err(Error::not_kubernetes(&api.server)),
        other => other?,
    };
    let stated = answer["gitVersion"].as_str().ok_or_else(|| Error::not_kubernetes(&api.server))?;
    // A server that emulates an older version behaves as that one.
    let emulated = answer["emulationMinor"].as_str().and_then(|minor| minor.parse().ok()).map(Version);
    Ok(emulated.or_else(|| stated.parse().ok()))
}
