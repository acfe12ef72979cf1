//! Calls a bot's server, and nothing else: it takes no proxy and follows no redirect.

use std::io::{ErrorKind, Read};
use std::time::Duration;

use ureq::config::IpFamily;
use ureq::http::StatusCode;
use ureq::{Agent, Error};

use crate::address::Address;
use crate::fault::Fault;

/// Far more than any answer needs. The rest of a flood is left unread.
const MOST_BYTES: u64 = 64 * 1024;

#[derive(Clone)]
pub(super) struct Client {
    address: Address,
    family: IpFamily,
}

impl Client {
    pub(super) fn new(address: Address) -> Self {
        Self { address, family: IpFamily::Any }
    }

    /// Calls the address itself, and settles how to reach it from now on.
    pub(super) fn greet(&mut self, limit: Duration) -> Result<String, Fault> {
        // `localhost` is ::1 first. Most servers aren't there, and Windows takes seconds to say so.
        self.family = IpFamily::Ipv4Only;
        match self.call("", None, limit) {
            Err(Fault::Unreachable { .. }) => {
                self.family = IpFamily::Any;
                self.call("", None, limit)
            }
            answer => answer,
        }
    }

    /// Posts `json`, or with none makes a GET, and returns the text of a timely 200.
    pub(super) fn call(
        &self,
        name: &str,
        json: Option<&str>,
        limit: Duration,
    ) -> Result<String, Fault> {
        let method = if json.is_some() { "POST" } else { "GET" };
        let call = format!("{method} {}", self.address.path(name));
        match self.exchange(&self.address.url(name), json, limit) {
            Ok((StatusCode::OK, said)) => Ok(said),
            Ok((status, said)) => Err(Fault::BadStatus { call, status: status.as_u16(), said }),
            Err(Error::Timeout(_)) => Err(Fault::TimedOut { call, limit }),
            Err(Error::Io(error)) if is_hang_up(error.kind()) => Err(Fault::HungUp { call }),
            Err(error @ (Error::Io(_) | Error::HostNotFound | Error::ConnectionFailed)) => {
                let place = self.address.place().to_owned();
                Err(Fault::Unreachable { place, cause: error.into_io().to_string() })
            }
            Err(error) => Err(Fault::NotHttp { call, cause: error.to_string() }),
        }
    }

    fn exchange(
        &self,
        url: &str,
        json: Option<&str>,
        limit: Duration,
    ) -> Result<(StatusCode, String), Error> {
        let agent = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .ip_family(self.family)
            .timeout_global(Some(limit))
            .user_agent(concat!("tanchi/", env!("CARGO_PKG_VERSION")))
            .build()
            .new_agent();
        // An open connection would keep a server with one thread from any other seat that it has.
        let response = match json {
            Some(json) => {
                let request = agent.post(url).header("Connection", "close");
                request.content_type("application/json").send(json)?
            }
            None => agent.get(url).header("Connection", "close").call()?,
        };
        let (status, mut bytes) = (response.status(), Vec::new());
        response.into_body().into_reader().take(MOST_BYTES).read_to_end(&mut bytes)?;
        Ok((status, String::from_utf8_lossy(&bytes).into_owned()))
    }
}

fn is_hang_up(kind: ErrorKind) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    matches!(kind, UnexpectedEof | ConnectionReset | ConnectionAborted | BrokenPipe)
}
