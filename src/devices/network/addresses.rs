//! Which of this machine's addresses a phone or a guest is likeliest to reach. Only the interface list is read.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use if_addrs::IfOperStatus;

/// Parts of the names of containers' bridges, virtual machines' adapters and tunnels.
const VIRTUAL: [&str; 15] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "lxc",
    "lxd",
    "tun",
    "tap",
    "wg",
    "tailscale",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub ip: IpAddr,
    /// Such as `wlan0`, to help the player choose. Empty when the address was given by hand.
    pub interface: String,
}

/// The addresses that lead to a listener bound to `bound`, best first.
pub fn reaching(bound: IpAddr) -> Vec<Address> {
    if !bound.is_unspecified() {
        return vec![Address { ip: bound, interface: String::new() }];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let working = interfaces.filter(|i| i.is_oper_up() || i.oper_status == IfOperStatus::Unknown);
    let found = working.map(|i| Address { ip: i.ip(), interface: i.name.replace(char::is_control, "") });
    best_first(found.collect(), bound)
}

fn best_first(mut addresses: Vec<Address>, bound: IpAddr) -> Vec<Address> {
    addresses.retain(|address| match address.ip {
        IpAddr::V4(ip) => bound.is_ipv4() && !ip.is_loopback(),
        // A browser cannot open a link-local IPv6 address, which needs a zone.
        IpAddr::V6(ip) => bound.is_ipv6() && !ip.is_loopback() && !ip.is_unicast_link_local(),
    });
    addresses.sort_by_key(remoteness);
    if addresses.is_empty() {
        let ip = if bound.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
        addresses.push(Address { ip, interface: "loopback".into() });
    }
    addresses
}

/// Lower is likelier to be the home network.
fn remoteness(address: &Address) -> (bool, u8, bool) {
    let name = address.interface.to_lowercase();
    let range = match address.ip {
        IpAddr::V4(ip) if ip.is_private() && ip.octets()[0] == 192 => 0,
        IpAddr::V4(ip) if ip.is_private() => 1,
        IpAddr::V4(ip) if ip.is_link_local() => 3,
        _ => 2,
    };
    let wireless = name.starts_with("wl") || name.starts_with("wi-fi");
    (VIRTUAL.iter().any(|part| name.contains(part)), range, !wireless)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let found =
            interfaces.iter().map(|&(name, ip)| Address { ip: ip.parse().unwrap(), interface: name.into() });
        best_first(found.collect(), Ipv4Addr::UNSPECIFIED.into()).into_iter().map(|a| a.interface).collect()
    }

    #[test]
    fn the_home_network_comes_before_bridges_and_tunnels() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("virbr0", "192.168.122.1"),
            ("tailscale0", "100.64.0.7"),
            ("eth1", "169.254.3.3"),
            ("eth0", "10.0.0.4"),
            ("wlp3s0", "10.0.0.5"),
            ("wlp3s0", "fe80::1"),
        ];
        assert_eq!(ranked(&interfaces), ["wlp3s0", "eth0", "eth1", "virbr0", "docker0", "tailscale0"]);
    }

    #[test]
    fn with_no_network_there_is_still_loopback() {
        assert_eq!(ranked(&[]), ["loopback"]);
    }
}
