//! Reads a request whose body is JSON or a multipart form with files.

use std::error::Error;

use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use serde_json::Value;

use super::TOKEN;
use super::route::Route;

pub struct Upload {
    /// The name of its part, such as `files[0]`.
    pub part: String,
    pub name: String,
    pub is_audio: bool,
    pub bytes: Bytes,
}

pub struct Request {
    /// The method and path, for complaints.
    pub line: String,
    pub route: Option<Route>,
    pub has_bot_token: bool,
    query: String,
    pub body: Value,
    pub uploads: Vec<Upload>,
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
                        Some(name) => uploads.push(Upload {
                            part: field.name().unwrap_or_default().to_owned(),
                            name,
                            is_audio: field
                                .content_type()
                                .is_some_and(|kind| kind.type_() == "audio"),
                            bytes: field.bytes().await?,
                        }),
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
            query: head.uri.query().unwrap_or_default().to_owned(),
            body: if json.is_empty() {
                Value::Null
            } else {
                serde_json::from_slice(&json)?
            },
            uploads,
        })
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let mut pairs = self.query.split('&');
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }
}
