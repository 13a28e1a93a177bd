//! What a server hears when it adds the bot.

use crate::support::discord::{Id, Place};
use crate::support::{Person, Stage};

fn welcomes(stage: &Stage, channel: Id) -> usize {
    stage.discord.read(|world| {
        let posts = world.channels[&channel].history.iter();
        posts.filter(|screen| screen.only_for.is_none()).count()
    })
}

#[tokio::test]
async fn a_new_server_is_welcomed_but_not_after_an_outage_or_a_restart() {
    let mut stage = Stage::online().await;
    let (server, general) = stage.discord.change(|world| {
        let server = world.clock.next_id();
        (server, world.add_channel(Place::Server(server)))
    });
    let mut ada = Person::new(&stage.discord, "Ada", general);

    stage.discord.change(|world| world.send_server(general));
    ada.sees("I am Wordhall").await;

    stage.discord.change(|world| {
        world.lose_server(server, true);
        world.send_server(general);
    });
    stage.restart().await;
    stage.discord.change(|world| {
        world.send_server(general);
        world.send_server(stage.channel);
    });
    ada.presses("Play").await;
    ada.sees_privately("Daily word").await;
    assert_eq!(
        [general, stage.channel].map(|it| welcomes(&stage, it)),
        [1, 0]
    );
}
