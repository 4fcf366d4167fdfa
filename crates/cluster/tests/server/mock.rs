//! An API server on loopback that answers from a function, and records what it is asked.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use bindery_cluster::{Cluster, Connection, Error, ReadOptions};
use serde_json::{Value, json};
use tempfile::TempDir;

/// For a request such as `GET /api/v1/pods?limit=1000`. `None` gives an empty list, or 404 for a single object.
type Script = dyn Fn(&str) -> Option<(u16, Value)> + Send + Sync;

pub(crate) struct Mock {
    pub(crate) folder: TempDir,
    pub(crate) url: String,
    heads: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    pub(crate) fn start(script: impl Fn(&str) -> Option<(u16, Value)> + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
        let url = format!("http://{}", listener.local_addr().expect("an address"));
        let (heads, script) = (Arc::new(Mutex::new(Vec::new())), Arc::new(script));
        let recorded = Arc::clone(&heads);
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (recorded, script) = (Arc::clone(&recorded), Arc::clone(&script));
                std::thread::spawn(move || answer(stream, &recorded, &*script));
            }
        });
        Self { folder: TempDir::new().expect("a temporary folder"), url, heads }
    }

    /// The request line and headers of each request so far.
    pub(crate) fn heads(&self) -> Vec<String> {
        self.heads.lock().expect("no panic").clone()
    }

    pub(crate) fn connection(&self, user: &Value) -> Connection {
        let config = json!({
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": {"server": self.url, "insecure-skip-tls-verify": true}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "shop"}}],
            "users": [{"name": "test", "user": user}],
        });
        let path = self.folder.path().join("kubeconfig");
        std::fs::write(&path, config.to_string()).expect("a writable folder");
        Connection { kubeconfig: Some(path), ..Connection::default() }
    }

    pub(crate) fn read(&self, options: &ReadOptions) -> Result<bindery_cluster::Read, Error> {
        Cluster::connect(&self.connection(&json!({})))?.read(options, &drop)
    }
}

pub(crate) fn list(kind: &str, items: &[Value]) -> Option<(u16, Value)> {
    Some((200, json!({"kind": format!("{kind}List"), "apiVersion": "v1", "metadata": {}, "items": items})))
}

fn answer(mut stream: TcpStream, heads: &Mutex<Vec<String>>, script: &Script) -> std::io::Result<()> {
    let (mut reader, mut head) = (BufReader::new(&stream), String::new());
    while reader.read_line(&mut head)? > 2 {}
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    reader.read_exact(&mut vec![0; length.unwrap_or(0)])?;
    heads.lock().expect("no panic").push(head.clone());
    let request = head.split(" HTTP/").next().unwrap_or_default();
    let usual = || match request {
        "GET /version" => Some((200, json!({"gitVersion": "v1.29.4-eks-036c24b"}))),
        _ => list("", &[]).filter(|_| request.contains("?limit=")),
    };
    let (status, body) = script(request).or_else(usual).unwrap_or((404, json!({})));
    let body = body.as_str().map_or_else(|| body.to_string(), String::from);
    write!(
        stream,
        "HTTP/1.1 {status} \r\nconnection: close\r\nretry-after: 0\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
}
