//! The benchmarks' yardstick: a serenity bot with no state, which gives one constant reply to everything.
//!
//! Its argument is that reply, as the JSON of a message. It runs on `#[tokio::main]`, as serenity's
//! own examples do, and is a program of its own so that its memory holds nothing else.

use std::env;

use serde_json::{Value, json};
use serenity::all::{Client, Context, EventHandler, GatewayIntents, Interaction, Message, Ready};

struct Parrot {
    message: Value,
    new_message: Value,
    updated_message: Value,
}

#[serenity::async_trait]
impl EventHandler for Parrot {
    async fn ready(&self, context: Context, _: Ready) {
        let text = json!({"type": 3, "name": "text", "description": "A letter"});
        let commands = json!([
            {"name": "hangman", "description": "Start"},
            {"name": "guess", "description": "Move", "options": [text]},
        ]);
        let registered = context.http.create_global_commands(&commands).await;
        registered.expect("the commands should be accepted");
    }

    async fn message(&self, context: Context, message: Message) {
        if !message.author.bot {
            let sent = context
                .http
                .send_message(message.channel_id, Vec::new(), &self.message);
            sent.await.expect("the message should be accepted");
        }
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let response = match interaction {
            Interaction::Component(_) => &self.updated_message,
            _ => &self.new_message,
        };
        let (id, token) = (interaction.id(), interaction.token());
        let sent = context
            .http
            .create_interaction_response(id, token, response, Vec::new());
        sent.await.expect("the response should be accepted");
    }
}

#[tokio::main]
async fn main() {
    let reply = env::args().nth(1).expect("the reply should be given");
    let message: Value = serde_json::from_str(&reply).expect("the reply should be JSON");
    let parrot = Parrot {
        new_message: json!({"type": 4, "data": message}),
        updated_message: json!({"type": 7, "data": message}),
        message,
    };
    let token = env::var("DISCORD_TOKEN").expect("the token should be set");
    let intents = GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT;
    let client = Client::builder(token, intents).event_handler(parrot).await;
    let mut client = client.expect("the client should be built");
    // serenity falls back to the real gateway when it cannot ask for the address.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client
        .start()
        .await
        .expect("the gateway should accept the bot");
}
