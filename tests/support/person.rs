//! Somebody at a Discord client. Tests are written as what people do and what they then see.

use std::time::{Duration, Instant};

use super::discord::{
    Action, Control, Discord, File, Form, Id, PATIENCE, Response, Screen, SlashCommand, World,
};

/// How the bot begins when it has failed.
const APOLOGY: &str = "Something went wrong";

#[derive(Clone)]
pub struct Person {
    pub id: Id,
    /// The channel that they have open.
    pub channel: Id,
    discord: Discord,
    /// They look only at what has appeared since they last did something.
    last_move: Id,
    moved_at: Instant,
}

impl Person {
    pub fn new(discord: &Discord, name: &str, channel: Id) -> Self {
        let id = discord.change(|world| world.add_user(name));
        Self {
            id,
            channel,
            discord: discord.clone(),
            last_move: id,
            moved_at: Instant::now(),
        }
    }

    /// The same person, in their DM with the bot.
    pub fn in_dm(&self) -> Self {
        Self {
            channel: self.discord.change(|world| world.dm_with(self.id)),
            discord: self.discord.clone(),
            ..*self
        }
    }

    /// Makes a file ready for a later `file:NAME`.
    pub fn uploads(&self, name: &str, contents: impl Into<Vec<u8>>) {
        self.discord
            .change(|world| world.add_file(name, contents.into()));
    }

    /// Lets time pass on Discord's clock alone, so that their next message is stamped this much later.
    pub fn takes(&self, time: Duration) {
        self.discord.change(|world| world.clock.skip(time));
    }

    pub fn says(&mut self, text: &str) {
        self.makes_a_move(|world, user, channel| world.say(user, channel, text));
    }

    /// Types a slash command, taking the first suggestion for any option that autocompletes.
    pub async fn runs(&mut self, line: &str) {
        let mut command = self.discord.read(|world| SlashCommand::parse(line, world));
        for option in command.completable() {
            match self.sends(&command.ask_for_suggestions(option)).await {
                Response::Suggestions(suggestions) => command.complete(option, &suggestions),
                other => panic!("expected suggestions for `{line}`, got {other:?}"),
            }
        }
        self.sends(&command.send()).await;
    }

    /// Sends a command without waiting to hear from the bot.
    pub fn tries(&mut self, line: &str) {
        self.makes_a_move(|world, user, channel| {
            let command = SlashCommand::parse(line, world).send();
            world.interact(user, channel, &command)
        });
    }

    /// Runs a command until its reply holds `text`, for changes that the bot announces nowhere.
    pub async fn repeats_until(&mut self, line: &str, text: &str) -> Screen {
        let started = Instant::now();
        loop {
            self.runs(line).await;
            let reply = self.gets_a_reply().await;
            if reply.text().contains(text) {
                return reply;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "expected {text:?}, but saw:\n{reply}"
            );
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }

    /// Presses a button or picks from a menu.
    pub async fn presses(&mut self, label: &str) {
        let control = self.finds(label).await;
        self.sends(&control.press()).await;
    }

    pub async fn opens_form(&mut self, label: &str) -> Form {
        let control = self.finds(label).await;
        match self.sends(&control.press()).await {
            Response::Form(form) => form,
            other => panic!("{label:?} gave {other:?} and no form:\n{}", self.view()),
        }
    }

    /// Opens the form behind a button and submits `text`.
    pub async fn fills_in(&mut self, label: &str, text: &str) {
        let form = self.opens_form(label).await;
        self.sends(&form.submit(text)).await;
    }

    /// Waits for the bot's first response.
    pub async fn sends(&mut self, action: &Action) -> Response {
        let id = self.makes_a_move(|world, user, channel| world.interact(user, channel, action));
        let response = self
            .discord
            .find(|world| world.interactions[&id].response.clone());
        response.await.expect("the application did not respond")
    }

    /// The newest button or menu entry with this label, however long ago it appeared.
    pub async fn finds(&self, label: &str) -> Control {
        let search = self.discord.find(|world| {
            let screens = world.channels[&self.channel].shown_to(self.id, Id::default());
            screens
                .rev()
                .find_map(|screen| Control::find(world.messages.get(&screen.message)?, label))
        });
        let control = search.await;
        control.unwrap_or_else(|| panic!("nothing offers {label:?}:\n{}", self.view()))
    }

    /// Waits for a message that everyone in the channel can read.
    pub async fn sees(&self, text: &str) -> Screen {
        let wanted = |screen: &Screen| screen.only_for.is_none() && screen.text().contains(text);
        self.waits_for(&format!("{text:?} in public"), wanted).await
    }

    pub async fn sees_privately(&self, text: &str) -> Screen {
        let wanted = |screen: &Screen| screen.only_for.is_some() && screen.text().contains(text);
        self.waits_for(&format!("{text:?} in private"), wanted)
            .await
    }

    pub async fn gets_a_reply(&self) -> Screen {
        self.gets_served("a reply", |_| true).await
    }

    pub async fn gets_a_private_reply(&self) -> Screen {
        self.gets_served("a private reply", |screen| screen.only_for.is_some())
            .await
    }

    /// Any screen will do, except the apology for a fault.
    async fn gets_served(&self, what: &str, wanted: impl Fn(&Screen) -> bool) -> Screen {
        let screen = self.waits_for(what, wanted).await;
        assert!(
            !screen.text().contains(APOLOGY),
            "expected {what}, but saw:\n{screen}"
        );
        screen
    }

    /// Waits for an attachment whose name ends like this.
    pub async fn receives(&self, ending: &str) -> File {
        let attached = |screen: &Screen| {
            screen
                .files
                .iter()
                .find(|file| file.name.ends_with(ending))
                .cloned()
        };
        let screen = self
            .waits_for(ending, |screen| attached(screen).is_some())
            .await;
        attached(&screen).expect("it was just found")
    }

    /// Waits for the first screen since their last move that is `wanted`.
    async fn waits_for(&self, what: &str, wanted: impl Fn(&Screen) -> bool) -> Screen {
        let search = self
            .discord
            .find(|world| self.news(world).find(|screen| wanted(screen)).cloned());
        let screen = search.await;
        screen.unwrap_or_else(|| panic!("expected {what}, but saw:\n{}", self.view()))
    }

    /// The time from their last move until `screen` appeared.
    pub fn waited_for(&self, screen: &Screen) -> Duration {
        screen.shown_at - self.moved_at
    }

    /// All that they have been shown since their last move.
    pub fn view(&self) -> String {
        let texts: Vec<String> = self
            .discord
            .read(|world| self.news(world).map(Screen::text).collect());
        texts.join("\n-----\n")
    }

    fn news<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Screen> {
        world.channels[&self.channel].shown_to(self.id, self.last_move)
    }

    fn makes_a_move<T>(&mut self, act: impl FnOnce(&mut World, Id, Id) -> T) -> T {
        self.last_move = self.discord.change(|world| world.clock.next_id());
        let outcome = self
            .discord
            .change(|world| act(world, self.id, self.channel));
        self.moved_at = Instant::now();
        outcome
    }
}
