//! A screen as Discord's JSON: one message, or more if its files or pings need them.
//!
//! One message body serves callbacks, follow-ups, posts and edits. serenity has a builder for
//! each, none of which can be sent with a receipt or outside its shared rate-limit bucket.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use serde::Serialize;
use serenity::all::{
    self as discord, CreateActionRow, CreateAllowedMentions, CreateEmbed, MessageFlags,
};

use super::attachments::{Attachment, Attachments};
use super::controls;
use crate::model::{UserId, limits};
use crate::render::text::{clip, length};
use crate::render::{Screen, Tone, Voice};

/// `<@`, up to 19 digits, `>` and a space.
const MENTION_LENGTH: usize = 23;

#[derive(Default, Serialize)]
pub struct Message {
    content: String,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    /// Always sent, so that an edit drops the files of the screen before.
    pub attachments: Vec<OutgoingFile>,
    /// Always sent, since an edit does not inherit it.
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "MessageFlags::is_empty")]
    flags: MessageFlags,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Serialize)]
pub struct OutgoingFile {
    pub id: usize,
    pub filename: String,
    #[serde(skip)]
    pub bytes: Bytes,
    #[serde(flatten)]
    sound: Option<Sound>,
}

#[derive(Serialize)]
struct Sound {
    duration_secs: f64,
    waveform: String,
}

#[derive(Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

pub struct Messages {
    pub first: Message,
    /// Always new messages.
    pub rest: Vec<Message>,
}

/// Whether a screen's first message is new or replaces one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sending {
    New,
    /// An edit notifies nobody, so the pings follow in a new message.
    Edit,
}

impl Messages {
    pub fn of(screen: &Screen, attachments: Attachments, sending: Sending) -> Self {
        let mut messages = Self {
            first: Message::showing(screen, attachments.picture),
            rest: Vec::new(),
        };
        for file in attachments.files {
            messages.attach(file);
        }
        let remarks = attachments.left_out.into_iter().map(|content| Message {
            content,
            ..Message::default()
        });
        messages.rest.extend(remarks);
        messages.ping(&screen.pings, sending);
        messages
    }

    fn attach(&mut self, file: Attachment) {
        let last = self.rest.last_mut().unwrap_or(&mut self.first);
        if last.has_room_for(&file) {
            last.attach(file, None);
        } else {
            let mut next = Message::default();
            next.attach(file, None);
            self.rest.push(next);
        }
    }

    fn ping(&mut self, users: &[UserId], sending: Sending) {
        if users.is_empty() {
            return;
        }
        let room = match sending {
            Sending::New => self.first.room_for_pings(),
            Sending::Edit => 0,
        };
        let (here, later) = users.split_at(room.min(users.len()));
        self.first.ping(here);
        for group in later.chunks(Message::default().room_for_pings()) {
            let mut next = Message::default();
            next.ping(group);
            self.rest.push(next);
        }
    }
}

impl Message {
    /// The screens keep within Discord's limits. Clipping here is only the last line of defence.
    fn showing(screen: &Screen, picture: Option<Attachment>) -> Self {
        let mut message = Self {
            components: screen.rows.iter().map(controls::row).collect(),
            ..Self::default()
        };
        if screen.title.is_empty() {
            message.content = clip(&screen.body, limits::CONTENT);
        } else {
            message.embeds = vec![embed(screen, picture.as_ref())];
        }
        if let Some(picture) = picture {
            message.attach(picture, None);
        }
        message
    }

    /// A phone plays a voice message in place. It holds nothing else, and must be a first response.
    pub fn voice(voice: &Voice) -> Self {
        let mut message = Self {
            flags: MessageFlags::IS_VOICE_MESSAGE,
            ..Self::default()
        };
        let sound = Sound {
            duration_secs: voice.duration.as_secs_f64(),
            waveform: STANDARD.encode(&voice.waveform),
        };
        message.attach(Attachment::clip(voice), Some(sound));
        message
    }

    pub fn private(mut self, private: bool) -> Self {
        self.flags.set(MessageFlags::EPHEMERAL, private);
        self
    }

    /// Makes Discord post the message only once, however often the request is repeated.
    pub fn once(mut self, nonce: Option<u64>, part: u32) -> Self {
        self.once = Some(Once {
            nonce: format!("{:x}-{part:x}", nonce.unwrap_or_else(rand::random)),
            enforce_nonce: true,
        });
        self
    }

    fn has_room_for(&self, file: &Attachment) -> bool {
        let taken: usize = self.attachments.iter().map(|one| one.bytes.len()).sum();
        self.attachments.len() < limits::FILES && taken + file.bytes.len() <= limits::UPLOAD_BYTES
    }

    fn attach(&mut self, file: Attachment, sound: Option<Sound>) {
        self.attachments.push(OutgoingFile {
            id: self.attachments.len(),
            filename: file.name,
            bytes: file.bytes,
            sound,
        });
    }

    fn room_for_pings(&self) -> usize {
        let room = limits::CONTENT.saturating_sub(length(&self.content)) / MENTION_LENGTH;
        room.min(limits::PINGS)
    }

    /// Only a mention in the content notifies, and then only if it is also allowed by id.
    fn ping(&mut self, users: &[UserId]) {
        if users.is_empty() {
            return;
        }
        let mentions: Vec<String> = users.iter().map(|user| format!("<@{}>", user.0)).collect();
        self.content = format!("{}\n{}", mentions.join(" "), self.content);
        let ids = users
            .iter()
            .map(|user| discord::UserId::new(user.0.cast_unsigned()));
        self.allowed_mentions = CreateAllowedMentions::new().users(ids);
    }
}

fn embed(screen: &Screen, picture: Option<&Attachment>) -> CreateEmbed {
    let colour: u32 = match screen.tone {
        Tone::Neutral => 0x58_65F2,
        Tone::Good => 0x23_A55A,
        Tone::Bad => 0xDA_373C,
        Tone::Waiting => 0xF0_B232,
    };
    let embed = CreateEmbed::new()
        .colour(colour)
        .title(&screen.title)
        .description(clip(&screen.body, limits::EMBED_DESCRIPTION));
    match picture {
        Some(picture) => embed.attachment(&picture.name),
        None => embed,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn all(screen: &Screen, attachments: Attachments, sending: Sending) -> Vec<Message> {
        let Messages { first, rest } = Messages::of(screen, attachments, sending);
        std::iter::once(first).chain(rest).collect()
    }

    #[test]
    fn files_go_on_in_further_messages_when_one_is_full() {
        let megabytes = [6, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10];
        let files = megabytes.map(|size| Attachment {
            name: "part.zip".into(),
            bytes: vec![0; size << 20].into(),
        });
        let attachments = Attachments {
            files: files.into(),
            ..Attachments::default()
        };
        let messages = all(&Screen::untitled("Yours".into()), attachments, Sending::New);
        let counts: Vec<usize> = messages.iter().map(|one| one.attachments.len()).collect();
        assert_eq!(counts, [2, 10, 2]);
    }

    #[test]
    fn everyone_who_is_meant_is_pinged_once_and_never_by_an_edit() {
        let screen = Screen {
            pings: (0..100).map(|n| UserId(i64::MAX - n)).collect(),
            ..Screen::untitled("Not <@1> or @everyone. ".repeat(40))
        };
        for sending in [Sending::New, Sending::Edit] {
            let messages = all(&screen, Attachments::default(), sending);
            let mut pinged = Vec::new();
            for message in messages.iter().skip(usize::from(sending == Sending::Edit)) {
                assert!(length(&message.content) <= limits::CONTENT);
                let allowed = json!(message.allowed_mentions);
                assert_eq!(allowed["parse"], json!([]));
                for user in allowed["users"].as_array().unwrap() {
                    let user = user.as_str().unwrap();
                    assert!(message.content.contains(&format!("<@{user}>")));
                    pinged.push(UserId(user.parse().unwrap()));
                }
            }
            assert_eq!(pinged, screen.pings);
        }
    }
}
