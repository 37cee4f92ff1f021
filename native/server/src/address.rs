//! The addresses at which players find the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Browsers tie saves to the port, so this never changes.
pub const DEFAULT_PORT: u16 = 7427;

/// How the names of interfaces start that lead to containers, virtual machines and tunnels rather than to a phone.
const VIRTUAL: &[&str] = &["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

/// Where a browser on this machine finds a server that listens at `address`.
pub fn url(address: SocketAddr) -> String {
    // Saves are tied to the host too, so listening everywhere must give the same one as listening on loopback.
    let host = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
    format!("http://{}/", SocketAddr::new(host, address.port()))
}

/// Where other devices may find a server that listens at `address`, the likeliest first.
pub fn lan_addresses(address: SocketAddr) -> Vec<SocketAddr> {
    if !address.ip().is_unspecified() {
        return vec![address];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let named = interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip()));
    likeliest_first(named).into_iter().map(|host| (host, address.port()).into()).collect()
}

fn likeliest_first<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let ranked = |(name, host): (&str, IpAddr)| match host {
        IpAddr::V4(host) if !host.is_loopback() && !host.is_link_local() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_ascii_lowercase().starts_with(start));
            Some((is_virtual, !host.is_private(), host))
        }
        _ => None,
    };
    let mut hosts: Vec<_> = interfaces.filter_map(ranked).collect();
    hosts.sort();
    hosts.into_iter().map(|(.., host)| host).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_public_and_virtual_ones() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "203.0.113.9"),
            ("eth1", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let hosts = likeliest_first(interfaces.iter().map(|(name, host)| (*name, host.parse().unwrap())));
        assert_eq!(format!("{hosts:?}"), "[192.168.1.20, 203.0.113.9, 172.17.0.1]");
    }

    #[test]
    fn listening_everywhere_keeps_the_address_that_saves_are_tied_to() {
        let of = |address: &str| url(address.parse().unwrap());
        assert_eq!(of("0.0.0.0:7427"), of("127.0.0.1:7427"));
        assert_eq!(of("[::1]:80"), "http://[::1]:80/");
    }
}
