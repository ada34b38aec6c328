//! Serves a built site to this machine only.

use crate::site::{PAGE, Site};
use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub fn run(site: &Site, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("cannot listen on port {port} ({error}); try --port 0"))?;
    println!("Play at http://{}/ (Ctrl+C stops the server)", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let wanted = if path.is_empty() { PAGE } else { path };
        let response = match site.0.iter().find(|(name, _)| name == wanted) {
            Some((name, content)) => {
                Response::from_data(&content[..]).with_header(media_type(name))
            }
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        request.respond(response).ok();
    }
    Ok(())
}

fn media_type(name: &str) -> Header {
    let value = match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", value).expect("the header is ASCII")
}
