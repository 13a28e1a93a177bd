//! Carries frames between one WebSocket and the gateway.

use std::error::Error;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::server::Request;

use super::Discord;
use super::gateway::Link;

pub async fn serve(
    discord: Discord,
    socket: TcpStream,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    if !discord.change(|world| world.gateway.admit()) {
        return std::future::pending().await;
    }
    #[allow(clippy::result_large_err, reason = "the signature is tungstenite's")]
    let note_path = |request: &Request, response| {
        discord.change(|world| world.gateway.path = request.uri().path().to_owned());
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(socket, note_path).await?;
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let link = Link(sender);
    discord.read(|world| world.gateway.greet(&link));
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => socket.send(frame).await?,
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => {
                    let frame: Value = serde_json::from_str(&text)?;
                    discord.change(|world| world.gateway.receive(&link, &frame));
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
