//! Where a bot's server is.

use ureq::http::Uri;

/// An `http://` address, checked and taken apart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// `user:password@`, or nothing. It is sent, and never shown.
    login: String,
    /// The host, with its port if one was given.
    place: String,
    path: String,
    /// With its `?`, or nothing.
    query: String,
}

impl Address {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let uri: Uri = text.parse().ok()?;
        let (authority, host) = (uri.authority()?.as_str(), uri.host()?);
        let (login, place) = authority.split_at(authority.rfind('@').map_or(0, |at| at + 1));
        let port = place.strip_prefix(host)?;
        // A port that can't be read would be taken for 80.
        if host.is_empty() || (!port.is_empty() && uri.port_u16().is_none()) {
            return None;
        }
        // The starter bots print 0.0.0.0 as their address, and Windows can't call that.
        let host = if host == "0.0.0.0" { "127.0.0.1" } else { host };
        Some(Self {
            login: login.to_owned(),
            place: format!("{host}{port}"),
            path: uri.path().to_owned(),
            query: uri.query().map(|query| format!("?{query}")).unwrap_or_default(),
        })
    }

    pub(crate) fn place(&self) -> &str {
        &self.place
    }

    /// The path of one of the API's calls. The call with no name is the address itself.
    pub(crate) fn path(&self, call: &str) -> String {
        match call {
            "" => self.path.clone(),
            _ => format!("{}/{call}", self.path.trim_end_matches('/')),
        }
    }

    pub(crate) fn url(&self, call: &str) -> String {
        format!("http://{}{}{}{}", self.login, self.place, self.path(call), self.query)
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn a_call_is_joined_to_the_path() {
        for (text, root, step) in [
            ("HTTP://localhost", "localhost/", "localhost/move"),
            ("http://0.0.0.0:8000/", "127.0.0.1:8000/", "127.0.0.1:8000/move"),
            ("http://[::1]:80/a/b/#c", "[::1]:80/a/b/", "[::1]:80/a/b/move"),
            (
                "http://me:pw@localhost/a?b=/c",
                "me:pw@localhost/a?b=/c",
                "me:pw@localhost/a/move?b=/c",
            ),
        ] {
            let address = Address::parse(text).unwrap();
            let expected = [root, step].map(|url| format!("http://{url}"));
            assert_eq!([address.url(""), address.url("move")], expected);
            assert!(!address.place().contains("pw"));
        }
    }

    #[test]
    fn a_broken_address_is_refused() {
        for rest in ["", "/move", ":8000", "localhost:", "localhost:80000", "localhost:x", "a b"] {
            assert_eq!(Address::parse(&format!("http://{rest}")), None, "{rest}");
        }
    }
}
