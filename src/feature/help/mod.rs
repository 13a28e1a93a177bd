//! `/help`, and what the bot says to those who have not asked for it yet.

mod greeter;
mod topics;

pub use greeter::{Greeter, welcome};
use topics::Topic;

use crate::command::{Call, Feature, Handler, Path, Routes, Show, command};
use crate::model::{Keyword, Refusal, control};

pub fn routes() -> Routes {
    Feature::new(())
        .command::<Help>()
        .control::<PickTopic>()
        .routes()
}

command! {
    path: Path::new("help");
    struct Help {}
}

impl Handler for Help {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        Ok(Topic::Overview.screen(call).into())
    }
}

control! { name: "help"; struct PickTopic; }

impl Handler for PickTopic {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let topic = Topic::from_name(call.input.text()).filter(|topic| topic.is_for(&call.caller));
        Ok(topic.unwrap_or(Topic::Overview).screen(call).into())
    }
}
