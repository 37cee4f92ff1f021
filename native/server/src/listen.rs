//! Taking connections, and stopping cleanly.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

/// How long a connection may stand idle, or take to send a request's headers.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// How long requests in hand have to finish once the server is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum CannotListen {
    #[error(
        "port {0} is taken. If that is by another Tilefair, play there; otherwise choose a port with --port, and keep \
         to it, because browsers keep each port's saved games apart"
    )]
    Taken(u16),
    #[error("cannot listen on {host}, port {port}: {cause}")]
    Other { host: String, port: u16, cause: io::Error },
}

pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

impl Listener {
    /// Port 0 takes any free one.
    pub async fn bind(host: &str, port: u16) -> Result<Listener, CannotListen> {
        let bound = TcpListener::bind((host.trim_matches(['[', ']']), port)).await;
        let listener = bound.and_then(|socket| Ok(Listener { address: socket.local_addr()?, socket }));
        listener.map_err(|cause| match cause.kind() {
            io::ErrorKind::AddrInUse => CannotListen::Taken(port),
            _ => CannotListen::Other { host: host.to_owned(), port, cause },
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Answers until `stop`, then finishes the requests in hand.
    pub async fn serve(self, routes: Router, stop: impl Future<Output = ()>) {
        let (mut stop, open) = (pin!(stop), GracefulShutdown::new());
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT).max_buf_size(1 << 16);
        loop {
            let (stream, peer) = tokio::select! {
                accepted = self.accept() => accepted,
                () = &mut stop => break,
            };
            let service = routes.clone().map_request(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                request
            });
            tokio::spawn(open.watch(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))));
        }
        drop(self);
        if timeout(SHUTDOWN_TIMEOUT, open.shutdown()).await.is_err() {
            tracing::warn!("some requests were still unanswered after {SHUTDOWN_TIMEOUT:?}");
        }
    }

    async fn accept(&self) -> (TcpStream, SocketAddr) {
        loop {
            match self.socket.accept().await.and_then(|accepted| accepted.0.set_nodelay(true).map(|()| accepted)) {
                Ok(accepted) => return accepted,
                // Most likely out of file handles, which closing connections will give back.
                Err(error) => tracing::warn!("a connection could not be taken: {error}"),
            }
            sleep(Duration::from_millis(50)).await;
        }
    }
}

/// Catches Ctrl-C and a service manager's request to end from now on, and gives a future of the first.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Catches Ctrl-C from now on, and gives a future of it.
#[cfg(windows)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
