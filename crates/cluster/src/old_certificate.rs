//! A client for X.509 version 1 client certificates, such as MicroK8s issues.
//!
//! kubectl sends them and API servers take them, but rustls refuses to load one because it cannot parse it.
//! The server's certificate is verified as strictly as ever.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hyper_rustls::{FixedServerNameResolver, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connection, HttpConnector};
use hyper_util::rt::TokioExecutor;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use rustls::ClientConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use secrecy::ExposeSecret;
use tower::{BoxError, Service, ServiceBuilder};

pub(crate) fn client(mut config: Config) -> Result<Client, BoxError> {
    let user = &mut config.auth_info;
    let certificate = pem(user.client_certificate_data.take().as_deref(), user.client_certificate.take())?;
    let key = pem(user.client_key_data.take().as_ref().map(ExposeSecret::expose_secret), user.client_key.take())?;

    let mut tls = config.rustls_client_config()?;
    let chain = CertificateDer::pem_slice_iter(&certificate).collect::<Result<_, _>>()?;
    let key = tls.crypto_provider().key_provider.load_private_key(PrivateKeyDer::from_pem_slice(&key)?)?;
    tls.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(CertifiedKey::new(chain, key)));

    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_connect_timeout(config.connect_timeout);
    match config.proxy_url.clone() {
        None => over(tcp, tls, config),
        Some(proxy) if proxy.scheme_str() == Some("http") => over(Tunnel::new(proxy, tcp), tls, config),
        Some(proxy) if proxy.scheme_str() == Some("socks5") => over(SocksV5::new(proxy, tcp), tls, config),
        Some(_) => Err("this proxy cannot be used with this certificate".into()),
    }
}

fn pem(data: Option<&str>, file: Option<String>) -> Result<Vec<u8>, BoxError> {
    match data {
        Some(data) => Ok(STANDARD.decode(data.trim())?),
        None => Ok(std::fs::read(file.ok_or("no certificate")?)?),
    }
}

fn over<T>(transport: T, tls: ClientConfig, config: Config) -> Result<Client, BoxError>
where
    T: Service<http::Uri> + Clone + Send + Sync + 'static,
    T::Response: Connection + hyper::rt::Read + hyper::rt::Write + Send + Unpin + 'static,
    T::Future: Send + 'static,
    T::Error: Into<BoxError>,
{
    let mut https = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http();
    if let Some(name) = config.tls_server_name.clone() {
        https = https.with_server_name_resolver(FixedServerNameResolver::new(name.try_into()?));
    }
    let connector = https.enable_http1().wrap_connector(transport);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(config.auth_layer()?)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(hyper_util::client::legacy::Client::builder(TokioExecutor::new()).build::<_, Body>(connector));
    Ok(Client::new(service, config.default_namespace))
}
