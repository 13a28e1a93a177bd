//! The errors that Discord answers with.

use hyper::StatusCode;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("401: Unauthorized")]
    Unauthorized,
    #[error("Unknown Channel")]
    UnknownChannel,
    #[error("Unknown Message")]
    UnknownMessage,
    #[error("Missing Access")]
    MissingAccess,
    #[error("Missing Permissions")]
    MissingPermissions,
    #[error("Cannot send messages to this user")]
    ClosedDms,
    #[error("Unknown interaction: the three seconds are over")]
    TooLate,
    #[error("Interaction has already been acknowledged")]
    AlreadyAcknowledged,
    #[error("Unknown Webhook")]
    NotAcknowledged,
    #[error("404: Not Found")]
    UnknownRoute,
    #[error("Invalid Form Body: {0}")]
    Invalid(String),
}

impl Refusal {
    pub fn status_and_code(&self) -> (StatusCode, u32) {
        match self {
            Self::Unauthorized => (StatusCode::UNAUTHORIZED, 0),
            Self::UnknownChannel => (StatusCode::NOT_FOUND, 10003),
            Self::UnknownMessage => (StatusCode::NOT_FOUND, 10008),
            Self::MissingAccess => (StatusCode::FORBIDDEN, 50001),
            Self::MissingPermissions => (StatusCode::FORBIDDEN, 50013),
            Self::ClosedDms => (StatusCode::FORBIDDEN, 50007),
            Self::TooLate => (StatusCode::NOT_FOUND, 10062),
            Self::AlreadyAcknowledged => (StatusCode::BAD_REQUEST, 40060),
            Self::NotAcknowledged => (StatusCode::NOT_FOUND, 10015),
            Self::UnknownRoute => (StatusCode::NOT_FOUND, 0),
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, 50035),
        }
    }

    /// Whether a correct bot could have avoided this, whatever its host and the members did.
    pub fn is_the_bots_fault(&self) -> bool {
        !matches!(
            self,
            Self::Unauthorized
                | Self::UnknownChannel
                | Self::UnknownMessage
                | Self::MissingAccess
                | Self::MissingPermissions
                | Self::ClosedDms
        )
    }
}
