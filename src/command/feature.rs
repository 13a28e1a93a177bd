//! A feature's list of its commands, controls and jobs.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::suggest::Suggestions;
use super::{Call, Command, CommandSpec, Completion, Dispatch, Job, Options};
use crate::front::{Audience, Reply};
use crate::model::{Control, ControlId, Refusal, Time};
use crate::service::Services;

type RunCommand = Box<dyn Fn(&Options, Call, Reply) + Send + Sync>;
type RunControl = Box<dyn Fn(&ControlId, Call, Reply) + Send + Sync>;
type RunningJob = BoxFuture<'static, Result<(), Refusal>>;
type RunJob = fn(&ControlId, &Arc<Services>, Time) -> Option<RunningJob>;

/// Builds one feature's [`Routes`]. Its handlers each get a clone of `S`.
pub struct Feature<S = ()> {
    state: S,
    routes: Routes,
}

#[derive(Default)]
pub struct Routes {
    commands: Vec<(CommandSpec, RunCommand)>,
    controls: Vec<ControlRoute>,
    jobs: Vec<RunJob>,
    #[cfg(test)]
    pub names: Vec<&'static str>,
}

struct ControlRoute {
    matches: fn(&ControlId) -> bool,
    run: RunControl,
}

impl<S: Clone + Send + Sync + 'static> Feature<S> {
    pub fn new(state: S) -> Self {
        Self {
            state,
            routes: Routes::default(),
        }
    }

    pub fn command<C: Command + Dispatch<S>>(mut self) -> Self {
        let spec = CommandSpec {
            path: C::PATH,
            options: C::options(),
        };
        let state = self.state.clone();
        let run = move |options: &Options, call: Call, reply: Reply| match C::read(options) {
            Ok(command) => command.dispatch(call.with_state(state.clone()), reply),
            Err(refusal) => reply.refuse(call.lang(), &refusal),
        };
        self.routes.commands.push((spec, Box::new(run)));
        self
    }

    /// A button, a menu or a form.
    pub fn control<C: Control + Dispatch<S> + 'static>(mut self) -> Self {
        #[cfg(test)]
        self.routes.names.push(C::NAME);
        let state = self.state.clone();
        self.routes.controls.push(ControlRoute {
            matches: ControlId::is::<C>,
            run: Box::new(move |id, call, reply| {
                if let Some(control) = id.read::<C>() {
                    control.dispatch(call.with_state(state.clone()), reply);
                }
            }),
        });
        self
    }

    pub fn job<J: Job>(mut self) -> Self {
        #[cfg(test)]
        self.routes.names.push(J::NAME);
        self.routes.jobs.push(|id, services, now| {
            let job = id.read::<J>()?;
            let services = Arc::clone(services);
            Some(Box::pin(async move { job.run(&services, now).await }))
        });
        self
    }

    pub fn routes(self) -> Routes {
        self.routes
    }
}

impl FromIterator<Routes> for Routes {
    fn from_iter<I: IntoIterator<Item = Routes>>(features: I) -> Self {
        let mut all = Self::default();
        for feature in features {
            all.controls.extend(feature.controls);
            all.commands.extend(feature.commands);
            all.jobs.extend(feature.jobs);
            #[cfg(test)]
            all.names.extend(feature.names);
        }
        all
    }
}

impl Routes {
    pub fn commands(&self) -> impl Iterator<Item = CommandSpec> {
        self.commands.iter().map(|&(spec, _)| spec)
    }

    /// `path` is such as `deck add`.
    pub fn run_command(&self, path: &str, options: &Options, call: Call, reply: Reply) {
        let Some((_, run)) = self.find(path) else {
            return reply.refuse(call.lang(), &Refusal::UnknownCommand);
        };
        run(options, call, reply);
    }

    pub fn run_control(&self, id: &ControlId, call: Call, reply: Reply) {
        match self.controls.iter().find(|route| (route.matches)(id)) {
            Some(route) => (route.run)(id, call, reply),
            None => reply.refuse(call.lang(), &Refusal::OldControl),
        }
    }

    pub fn suggest(&self, completion: Completion, call: Call, reply: Reply) {
        let command = self.find(&completion.path);
        let mut options = command.into_iter().flat_map(|(spec, _)| spec.options);
        let option = options.find(|option| option.name == completion.option);
        reply.announce(Audience::Immediate);
        Suggestions(option.copied(), completion).dispatch(call, reply);
    }

    /// `None` if no feature knows the job.
    pub fn run_job(
        &self,
        id: &ControlId,
        services: &Arc<Services>,
        now: Time,
    ) -> Option<RunningJob> {
        self.jobs.iter().find_map(|run| run(id, services, now))
    }

    fn find(&self, path: &str) -> Option<&(CommandSpec, RunCommand)> {
        let mut commands = self.commands.iter();
        commands.find(|(spec, _)| spec.path.words().eq(path.split(' ')))
    }
}
