//! Serves a folder to a browser on this machine, for trying the site. It isn't for the public.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::{fs, thread};

use crate::Outcome;

/// A browser keeps scores by port, so the same one is used each time.
pub(crate) const USUAL_PORT: &str = "8642";
const LONGEST_REQUEST: u64 = 64 << 10;

/// Serves until the program is interrupted.
pub(crate) fn serve(site: &Path, port: u16) -> Outcome {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("can't serve on port {port}: {error}"))?;
    println!("Play at http://{}/ and stop with Ctrl-C", listener.local_addr()?);
    thread::scope(|scope| {
        for browser in listener.incoming().flatten() {
            // An error here is a browser that has hung up, which needs no answer.
            scope.spawn(move || answer(site, &browser).ok());
        }
    });
    Ok(())
}

fn answer(site: &Path, mut browser: &TcpStream) -> io::Result<()> {
    // The headers are of no use, but closing with them unread would reset the connection.
    let lines = BufReader::new(browser.take(LONGEST_REQUEST)).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let file = request.first().and_then(|line| requested_file(site, line));
    let (status, kind, body) = match file.as_ref().map(|file| (file, fs::read(file))) {
        Some((file, Ok(body))) => ("200 OK", media_type(file), body),
        _ => ("404 Not Found", "text/plain", b"Not found\n".into()),
    };
    let headers = format!("Content-Type: {kind}\r\nContent-Length: {}", body.len());
    write!(browser, "HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n")?;
    browser.write_all(&body)
}

/// The file that the first line of a request asks for, if that is inside the site.
fn requested_file(site: &Path, line: &str) -> Option<PathBuf> {
    let path = line.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let path = if path.is_empty() { "index.html" } else { path };
    let is_plain = |part: &str| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric()) && !part.contains(['\\', ':'])
    };
    path.split('/').all(is_plain).then(|| site.join(path))
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_stays_inside_the_site() {
        let file = |path| requested_file(Path::new("site"), &format!("GET {path} HTTP/1.1"));
        assert_eq!(file("/?from=chat"), Some("site/index.html".into()));
        assert_eq!(file("/icons/icon-192.png"), Some("site/icons/icon-192.png".into()));
        for outside in
            ["/../secret", "/icons/../../secret", "//secret", r"/a\..\..\secret", "/C:secret"]
        {
            assert_eq!(file(outside), None, "{outside}");
        }
    }

    #[test]
    fn a_file_is_answered_with_its_content_and_a_missing_one_with_404() -> io::Result<()> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let get = |path| {
            let mut browser = TcpStream::connect(listener.local_addr()?)?;
            write!(browser, "GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n")?;
            answer(&crate::repository("crates/window/web/site"), &listener.accept()?.0)?;
            io::read_to_string(browser)
        };
        let page = get("/")?;
        assert!(page.starts_with("HTTP/1.1 200 OK\r\nContent-Type: text/html"), "{page}");
        assert!(page.trim_end().ends_with("</html>"), "{page}");
        assert!(get("/missing.js")?.starts_with("HTTP/1.1 404"));
        Ok(())
    }
}
