//! Lists a server's members, which Discord allows only with the Server Members intent.

use serde::Deserialize;
use serenity::all as discord;
use serenity::http::{LightMethod, Request, Route};

use super::api::Api;
use super::failure::Failure;
use crate::model::{GuildId, Player, RoleId, UserId};

const PAGE: usize = 1000;

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
    roles: Vec<discord::RoleId>,
}

#[derive(Deserialize)]
struct User {
    id: discord::UserId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

/// The people who have `role`.
pub async fn list(api: &Api, guild: GuildId, role: RoleId) -> Result<Vec<Player>, Failure> {
    // @everyone has its server's id, and is in nobody's list of roles.
    let has_role = |member: &Member| {
        role.0 == guild.0 || member.roles.iter().any(|&id| role.0 == i64::from(id))
    };
    let route = Route::GuildMembers {
        guild_id: guild.0.cast_unsigned().into(),
    };
    let mut people = Vec::new();
    let mut after = 0;
    loop {
        let range = vec![("limit", PAGE.to_string()), ("after", after.to_string())];
        let request = Request::new(route, LightMethod::Get).params(Some(range));
        let page: Vec<Member> = api.request(request).await?;
        let is_last = page.len() < PAGE;
        for member in page {
            after = member.user.id.get().max(after);
            if !member.user.bot && has_role(&member) {
                people.push(member.into());
            }
        }
        if is_last {
            return Ok(people);
        }
    }
}

impl From<Member> for Player {
    fn from(Member { user, nick, .. }: Member) -> Self {
        Self {
            id: UserId(user.id.into()),
            name: nick.or(user.global_name).unwrap_or(user.username),
        }
    }
}
