//! Turns gateway events into requests, in gateway order and once each.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Instant;

use hashlink::LruCache;
use serenity::all::{
    self as discord, ActionRowComponent, Button, ButtonKind, ComponentInteraction,
    ComponentInteractionDataKind, Event, Interaction, Member, Message, MessageFlags, MessageType,
    ModalInteraction, PartialChannel, Permissions,
};

use super::channels::Channels;
use super::commands::{self, player};
use super::respond::Responder;
use super::rest::time_of;
use super::ticket::Ticket;
use crate::app::{App, Request};
use crate::cache::lock;
use crate::front::{Reply, Source};
use crate::model::{
    Caller, ChannelId, ControlId, GuildId, Lang, MessageId, Permission, Place, Refusal, RoleId,
};
use crate::render::Input;
use crate::session::Chat;

/// How many ids are remembered, since Discord may send an event again.
const SEEN: usize = 8192;

pub struct Intake {
    app: Arc<App>,
    channels: Arc<Channels>,
    responder: Responder,
    me: OnceLock<discord::UserId>,
    seen: Mutex<LruCache<u64, ()>>,
}

/// What every kind of interaction has, under the same field names.
macro_rules! arrival {
    ($interaction:expr, $source:expr) => {{
        let it = $interaction;
        let source: Option<&Message> = $source;
        let member: Option<&Member> = it.member.as_ref().map(|member| -> &Member { member });
        let caller = Caller {
            player: player(&it.user, member.and_then(|member| member.nick.as_deref())),
            place: place(it.channel_id, it.guild_id),
            lang: Lang::from_locale(&it.locale),
            at: time_of(it.id.into()),
            moderator: has(member, Permissions::MANAGE_MESSAGES),
            manager: has(member, Permissions::MANAGE_GUILD),
            roles: roles(member, it.guild_id),
            bot_lacks: lacking(it.guild_id.and(it.app_permissions), it.channel.as_ref()),
        };
        (caller, source.map(source_of))
    }};
}

/// Discord leaves out `@everyone`, whose id is the server's.
fn roles(member: Option<&Member>, guild: Option<discord::GuildId>) -> Vec<RoleId> {
    let held = member.into_iter().flat_map(|member| &member.roles);
    let ids = held.map(|&role| role.into()).chain(guild.map(i64::from));
    ids.map(RoleId).collect()
}

impl Intake {
    pub fn new(app: Arc<App>, channels: Arc<Channels>, responder: Responder) -> Self {
        Self {
            app,
            channels,
            responder,
            me: OnceLock::new(),
            seen: Mutex::new(LruCache::new(SEEN)),
        }
    }

    fn is_new(&self, id: u64) -> bool {
        self.channels.api.clock.hear_id(time_of(id.cast_signed()));
        lock(&self.seen).insert(id, ()).is_none()
    }

    pub fn take(&self, event: &Event) {
        match event {
            Event::Ready(event) => {
                self.me.get_or_init(|| event.ready.user.id);
                self.channels.presence.hear_ready(&event.ready);
            }
            Event::GuildCreate(event) => self.join(&event.guild),
            // An unavailable server is having an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.channels.presence.leave(GuildId(event.guild.id.into()));
            }
            Event::ChannelDelete(event) => self.lose(event.channel.id),
            Event::ThreadDelete(event) => self.lose(event.thread.id),
            Event::MessageCreate(event)
                if self.me.get() != Some(&event.message.author.id)
                    && self.is_new(event.message.id.get()) =>
            {
                self.hear(&event.message);
            }
            Event::InteractionCreate(event) if self.is_new(event.interaction.id().get()) => {
                self.serve(&event.interaction)
            }
            _ => {}
        }
    }

    /// Discord also sends each known server at the start of a session, and after an outage.
    fn join(&self, guild: &discord::Guild) {
        let id = GuildId(guild.id.into());
        if self.channels.presence.join(id)
            && let Some(channel) = guild.system_channel_id
        {
            let lang = Lang::from_locale(&guild.preferred_locale);
            self.app.welcome(id, ChannelId(channel.into()), lang);
        }
    }

    fn lose(&self, channel: discord::ChannelId) {
        self.app.lose_channel(ChannelId(channel.into()));
    }

    fn hear(&self, message: &Message) {
        if !is_chat(message) {
            let channel = ChannelId(message.channel_id.into());
            return self.app.hear_noise(channel, time_of(message.id.into()));
        }
        let member = message.member.as_ref();
        let nick = member.and_then(|member| member.nick.as_deref());
        let chat = Chat {
            player: player(&message.author, nick),
            place: place(message.channel_id, message.guild_id),
            at: time_of(message.id.into()),
            text: message.content.clone(),
        };
        if self.me.get().is_some_and(|&me| mentions(message, me)) {
            self.app.hear_mention(chat);
        } else {
            self.app.hear(chat);
        }
    }

    fn serve(&self, interaction: &Interaction) {
        let ((caller, source), request) = match interaction {
            Interaction::Command(it) => (arrival!(it, None), commands::read(&it.data)),
            Interaction::Autocomplete(it) => {
                (arrival!(it, None), Ok(commands::completion(&it.data)))
            }
            Interaction::Component(it) => (
                arrival!(it, Some(&it.message)),
                press(&it.data.custom_id, chosen(it)),
            ),
            Interaction::Modal(it) => (
                arrival!(it, it.message.as_deref()),
                press(&it.data.custom_id, filled(it)),
            ),
            _ => return,
        };
        let ticket = Ticket {
            client: self.channels.api.client(),
            application: interaction.application_id(),
            id: interaction.id(),
            token: interaction.token().to_owned(),
            issued: Instant::now(),
        };
        let lang = caller.lang;
        let (reply, pending) = Reply::new(source);
        self.channels.barriers.notice(interaction);
        // Where a server's own event could not be read, this still shows that the bot is there.
        if let Some(guild) = caller.place.guild {
            self.channels.presence.join(guild);
        }
        let menu = match (interaction, &request) {
            (Interaction::Component(it), Ok(Request::Press(_, Input::Chosen(_)))) => {
                Some(it.message.content.clone())
            }
            _ => None,
        };
        self.app.handle(caller, request, reply);
        self.responder.respond(ticket, lang, source, menu, pending);
    }
}

fn is_chat(message: &Message) -> bool {
    let is_typed = [MessageType::Regular, MessageType::InlineReply].contains(&message.kind);
    is_typed && !message.author.bot && message.webhook_id.is_none()
}

/// A reply also counts as a mention for Discord, but "well done" under a board asks for no help.
fn mentions(message: &Message, user: discord::UserId) -> bool {
    message.mentions_user_id(user) && message.content.contains(&format!("{user}>"))
}

fn has(member: Option<&Member>, wanted: Permissions) -> bool {
    let granted = member.and_then(|member| member.permissions);
    granted.is_some_and(|granted| granted.intersects(wanted | Permissions::ADMINISTRATOR))
}

fn place(channel: discord::ChannelId, guild: Option<discord::GuildId>) -> Place {
    Place {
        channel: ChannelId(channel.into()),
        guild: guild.map(|guild| GuildId(guild.into())),
    }
}

fn source_of(message: &Message) -> Source {
    Source {
        message: MessageId(message.id.into()),
        private: message
            .flags
            .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
    }
}

/// `granted` is `None` in a DM, where nothing is lacking.
fn lacking(granted: Option<Permissions>, channel: Option<&PartialChannel>) -> Vec<Permission> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else {
        return Vec::new();
    };
    let sending = match channel.and_then(|channel| channel.thread_metadata) {
        Some(_) => (
            Permissions::SEND_MESSAGES_IN_THREADS,
            Permission::SendInThreads,
        ),
        None => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        sending,
        (Permissions::EMBED_LINKS, Permission::EmbedLinks),
        (Permissions::ATTACH_FILES, Permission::AttachFiles),
    ];
    needed
        .into_iter()
        .filter(|&(bit, _)| !granted.contains(bit))
        .map(|(_, name)| name)
        .collect()
}

fn press(id: &str, input: Input) -> Result<Request, Refusal> {
    let id = ControlId::parse(id).ok_or(Refusal::OldControl)?;
    Ok(Request::Press(id, input))
}

fn chosen(interaction: &ComponentInteraction) -> Input {
    if let ComponentInteractionDataKind::StringSelect { values } = &interaction.data.kind {
        return Input::Chosen(values.clone());
    }
    let rows = &interaction.message.components;
    let mut components = rows.iter().flat_map(|row| &row.components);
    let label = components.find_map(|component| match component {
        ActionRowComponent::Button(Button {
            data: ButtonKind::NonLink { custom_id, .. },
            label,
            ..
        }) if *custom_id == interaction.data.custom_id => label.clone(),
        _ => None,
    });
    label.map_or(Input::Nothing, Input::Pressed)
}

fn filled(form: &ModalInteraction) -> Input {
    let components = form.data.components.iter().flat_map(|row| &row.components);
    let field = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => Some((
            input.custom_id.clone(),
            input.value.clone().unwrap_or_default(),
        )),
        _ => None,
    };
    Input::Filled(components.filter_map(field).collect())
}
