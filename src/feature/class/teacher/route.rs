//! How a teacher's commands and buttons are declared and routed.

use serde::{Deserialize, Serialize};

use super::{ClassRef, Teacher};
use crate::command::{Call, Command, Handler, OptionSet, OptionSpec, Options, Path, Show};
use crate::front::Audience;
use crate::model::{Control, Refusal};
use crate::render::Input;
use crate::school::Via;

/// A command or a button that only a class's teachers may use.
pub trait Teach: Send + 'static {
    fn class_ref(&self, _input: &Input) -> ClassRef {
        ClassRef::Here
    }

    fn audience(&self) -> Audience {
        Audience::Private
    }

    fn run(self, teacher: &Teacher<'_>) -> impl Future<Output = Result<Show, Refusal>> + Send;
}

/// Routes a [`Teach`] as a command. Its caller becomes a teacher once it has succeeded.
#[derive(Clone)]
pub struct ByCommand<C>(C);

impl<C: Command> Command for ByCommand<C> {
    const PATH: Path = C::PATH;
}

impl<C: OptionSet> OptionSet for ByCommand<C> {
    fn options() -> &'static [OptionSpec] {
        C::options()
    }

    fn read(options: &Options) -> Result<Self, Refusal> {
        C::read(options).map(Self)
    }
}

impl<C: Teach> Handler for ByCommand<C> {
    fn audience(&self) -> Audience {
        self.0.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let teacher = Teacher::admit(call, ClassRef::Here, Via::Command).await?;
        let shown = self.0.run(&teacher).await?;
        teacher.enlist(call.store()).await?;
        Ok(shown)
    }
}

/// Routes a [`Teach`] as a button, a menu or a form.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByButton<C>(C);

impl<C: Control> Control for ByButton<C> {
    const NAME: &'static str = C::NAME;
}

impl<C: Teach> Handler for ByButton<C> {
    fn audience(&self) -> Audience {
        self.0.audience()
    }

    async fn run(self, call: &Call) -> Result<Show, Refusal> {
        let teacher = Teacher::admit(call, self.0.class_ref(&call.input), Via::Other).await?;
        self.0.run(&teacher).await
    }
}
