//! Reads a request whose body is JSON or a multipart form with files.

use std::error::Error;

use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use serde_json::Value;

use super::TOKEN;
use super::route::Route;

pub struct Request {
    /// The method and path, for complaints.
    pub line: String,
    pub route: Option<Route>,
    pub has_bot_token: bool,
    pub with_response: bool,
    pub body: Value,
    pub uploads: Vec<(String, Bytes)>,
}

impl Request {
    pub async fn read(
        request: hyper::Request<Incoming>,
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (head, body) = request.into_parts();
        let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok());
        let mut json = Bytes::new();
        let mut uploads = Vec::new();
        match header(CONTENT_TYPE).map(multer::parse_boundary) {
            Some(Ok(boundary)) => {
                let mut form = multer::Multipart::new(body.into_data_stream(), boundary);
                while let Some(field) = form.next_field().await? {
                    match field.file_name().map(str::to_owned) {
                        Some(name) => uploads.push((name, field.bytes().await?)),
                        None => json = field.bytes().await?,
                    }
                }
            }
            _ => json = body.collect().await?.to_bytes(),
        }
        Ok(Self {
            line: format!("{} {}", head.method, head.uri.path()),
            route: Route::parse(&head.method, head.uri.path()),
            has_bot_token: header(AUTHORIZATION) == Some(&format!("Bot {TOKEN}")),
            with_response: head
                .uri
                .query()
                .is_some_and(|query| query.contains("with_response=true")),
            body: if json.is_empty() {
                Value::Null
            } else {
                serde_json::from_slice(&json)?
            },
            uploads,
        })
    }
}
