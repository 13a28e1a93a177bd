//! A small Discord on loopback: REST, CDN and gateway, with their limits and failures to order.
//!
//! The bot under test is unmodified. `HTTPS_PROXY` and `SSL_CERT_FILE` bring its requests here,
//! and the answer to `GET /gateway` brings its WebSocket.

mod channel;
mod controls;
mod fault;
mod file;
mod gateway;
mod http;
mod id;
mod interaction;
mod json;
mod limits;
mod message;
mod proxy;
mod rate_limit;
mod refusal;
mod replies;
mod request;
mod rest;
mod route;
mod screen;
mod slash;
mod user;
mod websocket;
mod world;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;

pub use self::channel::{Channel, Place};
pub use self::controls::{Control, Form};
pub use self::fault::{Fault, Target};
pub use self::file::File;
pub use self::http::Traffic;
pub use self::id::{Clock, Id};
pub use self::interaction::{Action, INTERACTION_TOKEN_PREFIX, Response};
pub use self::message::Message;
pub use self::screen::Screen;
pub use self::slash::SlashCommand;
pub use self::user::{BOT_ID, EVERYDAY_PERMISSIONS, User};
pub use self::world::World;

/// The one bot token that is accepted.
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.loopback.good-for-nothing-elsewhere";

/// How long anything is waited for. Only a failing test waits this long, so it can be generous.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A handle to the servers, which run until their runtime ends.
#[derive(Clone)]
pub struct Discord {
    world: watch::Sender<World>,
    pub proxy_url: Arc<str>,
    pub authority_pem: Arc<str>,
}

impl Discord {
    pub fn start() -> Self {
        let (authority_pem, tls) = proxy::certify().expect("certificates should be generated");
        let (proxy_listener, proxy_url) = listen("http").expect("loopback should have a free port");
        let (gateway_listener, gateway_url) =
            listen("ws").expect("loopback should have a free port");

        let mut world = World::default();
        world.gateway.url = gateway_url;
        let discord = Self {
            world: watch::Sender::new(world),
            proxy_url: proxy_url.into(),
            authority_pem: authority_pem.into(),
        };
        discord.serve(gateway_listener, websocket::serve);
        discord.serve(proxy_listener, move |discord, socket| {
            proxy::serve(discord, tls.clone(), socket)
        });
        discord
    }

    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.world.borrow())
    }

    /// Changes the world and wakes all who wait on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut outcome = None;
        self.world
            .send_modify(|world| outcome = Some(change(world)));
        outcome.expect("the closure has run")
    }

    /// Waits until `probe` finds something, or gives up after [`PATIENCE`].
    pub async fn find<T>(&self, mut probe: impl FnMut(&World) -> Option<T>) -> Option<T> {
        let mut found = None;
        let mut changes = self.world.subscribe();
        let search = changes.wait_for(|world| {
            found = probe(world);
            found.is_some()
        });
        tokio::time::timeout(PATIENCE, search).await.ok();
        found
    }

    /// Waits for a condition that `what` describes, and panics if it never holds.
    pub async fn until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        let held = self.find(|world| holds(world).then_some(())).await;
        assert!(held.is_some(), "waited in vain until {what}");
    }

    /// A connection's error is dropped, since tests kill the bot on purpose.
    fn serve<F>(
        &self,
        listener: TcpListener,
        connection: impl Fn(Self, TcpStream) -> F + Send + 'static,
    ) where
        F: Future<Output: Send> + Send + 'static,
    {
        let discord = self.clone();
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                socket.set_nodelay(true).ok();
                tokio::spawn(connection(discord.clone(), socket));
            }
        });
    }
}

fn listen(scheme: &str) -> std::io::Result<(TcpListener, String)> {
    let socket = TcpSocket::new_v4()?;
    socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
    let url = format!("{scheme}://{}", socket.local_addr()?);
    // A whole class answering at once opens more connections than the default backlog holds.
    Ok((socket.listen(1024)?, url))
}
