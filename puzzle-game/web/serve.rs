//! Serves a folder to this machine alone: `serve FOLDER PORT`. Port 0 takes any that is free.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Component, Path};
use std::{env, fs, process::ExitCode, thread};

fn main() -> ExitCode {
    let [_, folder, port] = &env::args().collect::<Vec<_>>()[..] else {
        eprintln!("Usage: serve FOLDER PORT");
        return ExitCode::from(2);
    };
    let Err(error) = serve(Path::new(folder), port);
    eprintln!("Cannot serve on port {port}: {error}");
    ExitCode::FAILURE
}

fn serve(folder: &Path, port: &str) -> io::Result<std::convert::Infallible> {
    let listener = TcpListener::bind(format!("127.0.0.1:{port}"))?;
    let address = listener.local_addr()?;
    println!("The game:       http://{address}/\nThe playground: http://{address}/playground/");
    loop {
        let (folder, (stream, _)) = (folder.to_owned(), listener.accept()?);
        thread::spawn(move || answer(&folder, &stream));
    }
}

fn answer(folder: &Path, mut stream: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(stream.take(1 << 16)).lines();
    let lines = lines.map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1));
    let path = Path::new(path.unwrap_or_default().trim_start_matches('/'));
    let mut file = folder.join(path);
    if file.is_dir() {
        file.push("index.html");
    }
    let mut parts = path.components();
    let inside = parts.all(|part| matches!(part, Component::Normal(_)));
    let Some(Ok(body)) = inside.then(|| fs::read(&file)) else {
        return stream.write_all(b"HTTP/1.0 404 Not Found\r\n\r\n");
    };
    let kind = match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let length = body.len();
    let head =
        format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n\r\n");
    stream.write_all(&[head.as_bytes(), &body].concat())
}
