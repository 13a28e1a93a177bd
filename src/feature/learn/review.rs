//! `/review`: Learn with the due cards alone, one deck after another.

use super::course::{InCourse, Reach, course_name, usual_style};
use super::export::export;
use super::lesson::Lesson;
use super::reminder::reminder_button;
use super::session::Session;
use super::syllabus::Syllabus;
use crate::command::{Call, Completion, Handler, Path, Show, command};
use crate::model::{CourseId, Refusal, control, name_key};
use crate::render::text::{countdown, label, lines, small};
use crate::render::wording::{refusal, t};
use crate::render::{Entry, Screen, Tone};
use crate::store::memory::Workload;

command! {
    path: Path::new("review");
    pub struct ReviewCommand {
        deck: Option<String> => suggest_courses,
        export: bool,
    }
}

impl Handler for ReviewCommand {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let lang = call.lang();
        let Some(name) = self.deck else {
            return match self.export {
                true => Ok(export(call, None).await?.into()),
                false => Review(None).run(call).await,
            };
        };
        call.services.catch_up(&call.caller).await?;
        let mut loads = workloads(call).await?;
        loads.retain(|load| name_key(&course_name(lang, &load.course.deck)) == name_key(&name));
        let load = loads.iter().find(|load| load.due > 0).or(loads.first());
        let load =
            load.ok_or_else(|| refusal!(lang, "review-no-such-deck", deck = label(&name)))?;
        if self.export {
            let courses = loads.iter().map(|load| load.course.id).collect();
            return Ok(export(call, Some(courses)).await?.into());
        }
        review(call, load.course.id, Reach::Deck).await
    }
}

async fn workloads(call: &Call) -> Result<Vec<Workload>, Refusal> {
    let caller = &call.caller;
    Ok(call.store().workloads(caller.player.id, caller.at).await?)
}

async fn review(call: &Call, course: CourseId, reach: Reach) -> Result<Show, Refusal> {
    let session = Session::review(usual_style(call).await?);
    InCourse::new(course, reach, session).run(call).await
}

async fn suggest_courses(call: Call, _: Completion) -> Result<Vec<Entry>, Refusal> {
    let loads = workloads(&call).await?;
    let listed = loads.iter().filter(|load| !load.course.deck.hidden);
    let mut names = Vec::from_iter(listed.map(|load| course_name(call.lang(), &load.course.deck)));
    names.sort();
    names.dedup();
    Ok(names.into_iter().map(Entry::plain).collect())
}

control! {
    name: "review-due";
    /// Goes through the due cards of this course, or else of the first course with cards due.
    #[derive(Clone, Copy, Debug)]
    pub struct Review(pub Option<CourseId>);
}

impl Handler for Review {
    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let course = match self.0 {
            Some(course) => Some(course),
            None => first_due(call).await?,
        };
        match course {
            Some(course) => review(call, course, Reach::EveryDeck).await,
            None => Ok(nothing_due(call).await?.into()),
        }
    }
}

/// The newest course with a card that can be asked now.
pub async fn first_due(call: &Call) -> Result<Option<CourseId>, Refusal> {
    call.services.catch_up(&call.caller).await?;
    let style = usual_style(call).await?;
    for Workload { course, due, .. } in workloads(call).await? {
        if due > 0 {
            let lesson = Lesson::open(call, course.id, Reach::Deck).await?;
            if !lesson.due(style).await?.is_empty() {
                return Ok(Some(course.id));
            }
        }
    }
    Ok(None)
}

async fn nothing_due(call: &Call) -> Result<Screen, Refusal> {
    let lang = call.lang();
    let loads = workloads(call).await?;
    let (tone, outlook) = match loads.iter().filter_map(|load| load.next).min() {
        Some(next) => (Tone::Good, t!(lang, "review-done", when = countdown(next))),
        None => (Tone::Neutral, t!(lang, "review-empty")),
    };
    let secrets = call.services.secrecy.secrets(&call.caller).await?;
    let withheld = (!secrets.is_empty()).then(|| small(&t!(lang, "review-withheld")));
    let body = lines([outlook].into_iter().chain(withheld));
    let screen = Screen::new(tone, t!(lang, "review-title"), body);
    Ok(screen.with_buttons([reminder_button(call).await?]))
}
