//! Where a server can be found.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use tanchi_room::Address;

/// The beginnings of the names of networks that have no phones on them.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "vboxnet", "tun", "utun"];

pub(crate) fn page_at(socket: SocketAddr) -> Option<Address> {
    Address::parse(&socket.to_string())
}

/// Where this machine finds a server that is bound to `bound`.
pub(crate) fn own(bound: SocketAddr) -> SocketAddr {
    let address = match bound.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        address => address,
    };
    SocketAddr::new(address, bound.port())
}

/// Where other devices may find it, the likeliest first. The system lists its interfaces, so
/// nothing is sent to find out.
pub(crate) fn public(bound: SocketAddr) -> Vec<SocketAddr> {
    let addresses = if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable =
            interfaces.filter(|it| it.is_oper_up() && it.ip().is_ipv4() == bound.is_ipv4());
        likeliest_first(usable.map(|interface| (interface.ip(), interface.name)).collect())
    } else {
        likeliest_first(vec![(bound.ip(), String::new())])
    };
    addresses.into_iter().map(|address| SocketAddr::new(address, bound.port())).collect()
}

fn likeliest_first(mut interfaces: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    interfaces.retain(|(address, _)| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(address) => !address.is_loopback() && !address.is_unicast_link_local(),
    });
    interfaces.sort_by_cached_key(|(address, name)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        let (is_at_home, is_private) = match address {
            IpAddr::V4(address) => {
                (address.octets().starts_with(&[192, 168]), address.is_private())
            }
            IpAddr::V6(_) => (false, false),
        };
        (is_virtual, !is_at_home, !is_private)
    });
    interfaces.into_iter().map(|(address, _)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_a_virtual_network_and_loopback_is_left_out() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("192.168.56.1", "VirtualBox Host-Only Network"),
            ("169.254.3.4", "Ethernet"),
            ("10.1.2.3", "eth0"),
            ("192.168.1.5", "WLAN"),
        ];
        let interfaces =
            interfaces.map(|(address, name)| (address.parse().expect("an address"), name.into()));
        let order: Vec<String> =
            likeliest_first(interfaces.into()).iter().map(IpAddr::to_string).collect();
        assert_eq!(order, ["192.168.1.5", "10.1.2.3", "192.168.56.1", "172.17.0.1"]);
    }
}
