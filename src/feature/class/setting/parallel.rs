//! The `classes` option, which sets one test in several channels.

use futures_util::future::join_all;

use crate::command::{Call, Completion};
use crate::feature::class::teacher::{ClassRef, Teacher};
use crate::model::{ChannelId, ClassId, Refusal, limits, name_key};
use crate::render::Entry;
use crate::render::text::{channel, label, length};
use crate::render::wording::refusal;
use crate::school::{Class, Via};

#[derive(Clone)]
pub struct NamedClass {
    pub id: ClassId,
    pub channel: ChannelId,
    /// `None` if the bot cannot see the channel.
    pub name: Option<String>,
}

impl NamedClass {
    pub async fn of(call: &Call, class: &Class) -> Self {
        Self {
            id: class.id,
            channel: class.channel,
            name: call.services.front.channel_name(class.channel).await,
        }
    }
}

pub async fn other_classes(teacher: &Teacher<'_>) -> Result<Vec<NamedClass>, Refusal> {
    let classes = teacher.other_classes().await?;
    Ok(join_all(classes.iter().map(|class| NamedClass::of(teacher, class))).await)
}

/// The classes that `typed` names, by mentions or plain names, apart from the teacher's own channel.
pub async fn read(teacher: &Teacher<'_>, typed: &str) -> Result<Vec<ClassId>, Refusal> {
    let lang = teacher.lang();
    let here = teacher.class.channel;
    let mut chosen = Vec::new();
    if typed.is_empty() {
        return Ok(chosen);
    }
    let classes = other_classes(teacher).await?;
    let own_name = teacher.services.front.channel_name(here).await;
    let is_called =
        |name: &Option<String>, word: &str| name.as_deref().map(name_key) == Some(name_key(word));
    // A thread's name may have spaces in it.
    let pieces = typed.split(['#', '<', ',', ';']).map(str::trim);
    let is_a_name = |piece: &str| classes.iter().any(|class| is_called(&class.name, piece));
    let words = pieces.flat_map(|piece| match is_a_name(piece) {
        true => vec![piece],
        false => piece.split_whitespace().collect(),
    });
    for word in words {
        let id = word.strip_suffix('>');
        let mentioned = id.and_then(|id| id.parse().ok()).map(ChannelId);
        let is_meant =
            |class: &&NamedClass| Some(class.channel) == mentioned || is_called(&class.name, word);
        match Vec::from_iter(classes.iter().filter(is_meant))[..] {
            [] if mentioned == Some(here) || is_called(&own_name, word) => {}
            [] => {
                let channel = mentioned.map_or_else(|| label(word), channel);
                return Err(refusal!(lang, "classes-not-yours", channel = channel));
            }
            [class] if class.name.is_none() => {
                let channel = channel(class.channel);
                return Err(refusal!(lang, "classes-unseen", channel = channel));
            }
            [class] if chosen.contains(&class.id) => {}
            [class] => chosen.push(class.id),
            _ => return Err(refusal!(lang, "classes-ambiguous", name = label(word))),
        }
    }
    Ok(chosen)
}

/// The sets that the teacher has used, newest first, then all classes, and then each alone.
pub async fn suggest_classes(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    let teacher = Teacher::admit(&call, ClassRef::Here, Via::Command).await?;
    let classes = other_classes(&teacher).await?;
    let mut sets = call
        .store()
        .parallel_channels(call.caller.player.id, teacher.class.channel)
        .await?;
    sets.push(classes.iter().map(|class| class.channel).collect());
    sets.extend(classes.iter().map(|class| vec![class.channel]));
    let mut entries = Vec::new();
    for set in sets {
        let names = classes
            .iter()
            .filter(|class| set.contains(&class.channel))
            .filter_map(|class| class.name.as_ref());
        let entry = Entry::plain(Vec::from_iter(names.map(|name| format!("#{name}"))).join(" "));
        if (1..=limits::ENTRY_TEXT).contains(&length(&entry.label)) && !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    Ok(entries)
}
