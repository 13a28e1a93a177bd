//! The HTTPS proxy that the bot is pointed at.
//!
//! It answers every tunnel itself and opens no connection, so nothing can pass through it.

use std::error::Error;
use std::sync::Arc;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;

use super::{Discord, http};

/// A throwaway authority in PEM, and a server that it vouches for under Discord's host names.
pub fn certify() -> Result<(String, TlsAcceptor), Box<dyn Error>> {
    let mut authority = rcgen::CertificateParams::default();
    authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    let authority = rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate()?)?;

    let key = rcgen::KeyPair::generate()?;
    let hosts = ["discord.com", "cdn.discordapp.com"].map(String::from);
    let certificate = rcgen::CertificateParams::new(hosts)?.signed_by(&key, &authority)?;
    #[expect(
        deprecated,
        reason = "rustls is retiring ring, which reqwest already builds"
    )]
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![certificate.into()], key.into())?;
    Ok((authority.pem(), TlsAcceptor::from(Arc::new(config))))
}

pub async fn serve(
    discord: Discord,
    tls: TlsAcceptor,
    mut socket: TcpStream,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    // A client is silent after its CONNECT until it is answered, so this buffer swallows no TLS.
    let mut connect = BufReader::new(&mut socket).lines();
    while connect
        .next_line()
        .await?
        .is_some_and(|line| !line.is_empty())
    {}
    socket.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;

    let tunnel = TokioIo::new(tls.accept(socket).await?);
    let service = service_fn(|request| http::answer(&discord, request));
    Ok(http1::Builder::new()
        .serve_connection(tunnel, service)
        .await?)
}
