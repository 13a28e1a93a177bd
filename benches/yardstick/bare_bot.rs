//! The benchmarks' yardstick: a serenity bot with no state, which gives one constant reply to everything.
//!
//! Its argument is that reply, as the JSON of a message. Given a second message, it also shrinks its
//! last answer to a command into that, as Wordhall must. It runs on `#[tokio::main]`, as serenity's
//! own examples do, and is a program of its own so that its memory holds nothing else.

use std::collections::HashMap;
use std::env;

use serde_json::{Value, json};
use serenity::all::{
    ChannelId, Client, CommandInteraction, Context, EventHandler, GatewayIntents, Interaction,
    Message, Ready,
};
use tokio::sync::Mutex;

struct Parrot {
    message: Value,
    new_message: Value,
    updated_message: Value,
    shrunk_message: Option<Value>,
    last_tokens: Mutex<HashMap<ChannelId, String>>,
}

impl Parrot {
    async fn shrink(&self, context: &Context, command: CommandInteraction, line: &Value) {
        let channel = command.channel_id;
        let token = command.token;
        let last_token = self.last_tokens.lock().await.insert(channel, token);
        if let Some(token) = last_token {
            let sent = context
                .http
                .edit_original_interaction_response(&token, line, Vec::new());
            sent.await.expect("the edit should be accepted");
        }
    }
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
        let id = interaction.id();
        let token = interaction.token();
        let sent = context
            .http
            .create_interaction_response(id, token, response, Vec::new());
        sent.await.expect("the response should be accepted");
        if let (Interaction::Command(command), Some(line)) = (interaction, &self.shrunk_message) {
            self.shrink(&context, command, line).await;
        }
    }
}

#[tokio::main]
async fn main() {
    let read = |json: String| serde_json::from_str(&json).expect("a message should be JSON");
    let mut messages = env::args().skip(1).map(read);
    let message: Value = messages.next().expect("the reply should be given");
    let parrot = Parrot {
        new_message: json!({"type": 4, "data": message}),
        updated_message: json!({"type": 7, "data": message}),
        message,
        shrunk_message: messages.next(),
        last_tokens: Mutex::default(),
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
