//! A file that someone has attached.

/// The front end can fetch it.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    /// A URL or a path.
    pub location: String,
    /// In bytes, where the front end is told it.
    pub size: Option<usize>,
}
