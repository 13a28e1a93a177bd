//! Carries frames between one WebSocket and the gateway.

use std::error::Error;

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Frame;

use super::Discord;
use super::gateway::Link;

pub async fn serve(
    discord: Discord,
    socket: TcpStream,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    if !discord.change(|world| world.gateway.admit()) {
        return std::future::pending().await;
    }
    let mut socket = tokio_tungstenite::accept_async(socket).await?;
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    let link = Link(sender);
    link.greet();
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
