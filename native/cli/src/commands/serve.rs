//! `tilefair serve`

use std::io;
use std::net::SocketAddr;

use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tilefair_registry::GAMES;
use tilefair_server::{DEFAULT_PORT, LeaderboardStore, Leaderboards, Listener, Site, lan_addresses, stop_signal, url};
use tracing::Level;

use crate::database::DatabaseArgs;
use crate::failure::{CommandResult, Failure};
use crate::output::{self, FAINT, STRONG};
use crate::site::SiteArgs;

#[derive(Args)]
pub struct ServeCommand {
    /// The port to listen on; 0 takes any free one. Browsers keep each port's saved games apart
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on [default: 127.0.0.1, or with --lan every address]
    #[arg(long, value_name = "H")]
    host: Option<String>,
    /// Let phones on the same network play, and print an address and a QR code for them
    #[arg(long)]
    lan: bool,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    site: SiteArgs,
    /// Leave out the levels before this one, to see it without winning those: its id, or its place from 1
    #[arg(long, value_name = "ID", requires = "standalone")]
    from: Option<String>,
    #[command(flatten)]
    database: DatabaseArgs,
    /// Limit rates by the last address in X-Forwarded-For. Use it only where every request comes through your proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The most that all players' encrypted progress may take together; 0 lets nobody turn sync on
    #[arg(long, value_name = "MIB", default_value_t = (Leaderboards::DEFAULT_SYNC_QUOTA >> 20) as u32)]
    sync_quota: u32,
    /// Log every request, and not only what goes wrong
    #[arg(long)]
    verbose: bool,
}

impl ServeCommand {
    pub fn run(self) -> CommandResult {
        let site = self.site.to_serve(self.from.clone())?;
        let detail = if self.verbose { Level::DEBUG } else { Level::WARN };
        tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).with_max_level(detail).init();
        tokio::runtime::Runtime::new().map_err(Failure::refused)?.block_on(self.serve(site))
    }

    fn host(&self) -> &str {
        self.host.as_deref().unwrap_or(if self.lan { "0.0.0.0" } else { "127.0.0.1" })
    }

    async fn serve(self, site: Site) -> CommandResult {
        let mut stop = std::pin::pin!(stop_signal().map_err(Failure::refused)?);
        let listener = Listener::bind(self.host(), self.port).await.map_err(Failure::refused)?;
        let store = tokio::select! {
            store = self.store() => store?,
            () = &mut stop => return Ok(()),
        };
        let (behind_proxy, sync_quota) = (self.behind_proxy, i64::from(self.sync_quota) << 20);
        let leaderboards = |store| Leaderboards { behind_proxy, sync_quota, ..Leaderboards::new(GAMES, store) };
        let routes = tilefair_server::routes(site, store.clone().map(leaderboards));
        // A server is of use even when nobody reads what it prints.
        let _ = self.announce(listener.address());
        if !self.no_open && open::that_detached(url(listener.address())).is_err() {
            output::note("no browser could be opened; open the address above yourself");
        }
        listener.serve(routes, stop).await;
        if let Some(store) = store {
            store.close().await;
        }
        Ok(())
    }

    /// Whoever named no database came for the games, and gets them even where no file can be kept.
    async fn store(&self) -> Result<Option<LeaderboardStore>, Failure> {
        if self.site.is_standalone() {
            return Ok(None);
        }
        let opened = async { LeaderboardStore::open(&self.database.chosen()?).await.map_err(Failure::refused) };
        match opened.await {
            Err(Failure::Refused(cause)) if self.database.is_default() => {
                output::warning(&format!("{cause}; the games are served without leaderboards"));
                Ok(None)
            }
            opened => opened.map(Some),
        }
    }

    fn announce(&self, address: SocketAddr) -> CommandResult {
        output::say(format!("Tilefair is at {STRONG}{}{STRONG:#}", url(address)))?;
        if self.lan {
            announce_to_phones(&lan_addresses(address))?;
        }
        output::say(format!("{FAINT}Press Ctrl-C to stop.{FAINT:#}"))
    }
}

fn announce_to_phones(addresses: &[SocketAddr]) -> CommandResult {
    let Some(&likeliest) = addresses.first() else {
        output::warning("this machine is on no network that a phone could share");
        return Ok(());
    };
    if likeliest.ip().is_loopback() {
        output::warning("only this machine can reach that --host; leave it out to let phones in");
    }
    let all: Vec<String> = addresses.iter().map(|&address| format!("{STRONG}{}{STRONG:#}", url(address))).collect();
    output::say(format!("On a phone on the same network, scan this or open {}", all.join(" or ")))?;
    output::say(qr_code(&url(likeliest))?)?;
    output::say("Over plain HTTP a phone can play and save, but cannot install the app or play offline.")
}

/// White on black whatever the terminal's theme, with the light modules drawn, as a scanner needs.
fn qr_code(text: &str) -> Result<String, Failure> {
    use clap::builder::styling::AnsiColor::{Black, BrightWhite};
    let code = QrCode::new(text).map_err(Failure::refused)?;
    let drawing = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let ink = BrightWhite.on(Black);
    Ok(drawing.lines().map(|row| format!("  {ink}{row}{ink:#}")).collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::commands::Arguments;

    #[test]
    fn only_lan_or_a_host_opens_the_server_to_other_machines() {
        let place = |words: &str| {
            let serve = Arguments::parse_from(words.split(' ')).serve;
            format!("{}:{}", serve.host(), serve.port)
        };
        assert_eq!(place("tilefair"), "127.0.0.1:7427");
        assert_eq!(place("tilefair --lan"), "0.0.0.0:7427");
        assert_eq!(place("tilefair --lan --host 192.168.1.20 --port 80"), "192.168.1.20:80");
    }
}
