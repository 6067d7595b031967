//! The simulator. Its run goes on behind any screen.

mod form;
mod view;
pub mod words;

pub use form::{Plan, SetupEdit, SetupForm};

use super::Screen;
use crate::state::link::{Link, LinkError, Query, SIMULATOR};
use crate::state::{Answer, Crew, Download, Effect, Needs, Run, Runs, ScreenMsg, Shared, Ticket};
use crate::ui::{PageView, Sender};

/// The simulator.
#[derive(Debug, Default)]
pub struct SimulatorScreen {
    /// What is filled in.
    pub plan: Plan,
    /// The run of each set-up, since Run was last pressed.
    pub runs: Runs,
    /// What was filled in then.
    ran: Option<Plan>,
    /// The second set-up, while it is taken away.
    second: Option<SetupForm>,
    /// How many times Run has been refused because a field was wrong.
    refusals: u32,
    /// Whether the settings under More are in view.
    shows_more: bool,
}

/// What can happen in the simulator.
#[derive(Clone, Debug, PartialEq)]
pub enum SimulatorMsg {
    /// The set-up in this place was edited.
    Edit(usize, SetupEdit),
    /// Show the further settings, or hide them.
    More,
    /// Add a second set-up, or take it away.
    Compare,
    /// The number of workers was edited.
    Workers(String),
    /// Run every set-up.
    Run,
    /// Put back the settings that the results are for.
    UndoEdits,
    /// Stop, and keep the figures so far.
    Stop,
    /// Offer this run's figures as a file.
    Export(usize),
    /// A worker answered; `None` if it failed.
    Answered(Ticket, Option<Answer>),
}

impl ScreenMsg for SimulatorMsg {}

impl Screen for SimulatorScreen {
    const PATH: &'static str = SIMULATOR;
    const RUNS_UNSEEN: bool = true;
    type Msg = SimulatorMsg;

    /// Another plan than the one in hand ends its run.
    fn open(&mut self, query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        let plan = query.read(Plan::read)?;
        if plan != self.plan {
            (self.plan, self.second) = (plan, None);
            self.runs.clear();
            self.unfold_errors();
            self.supply_workers(shared);
        }
        Ok(())
    }

    fn update(&mut self, msg: SimulatorMsg, shared: &mut Shared) {
        match msg {
            SimulatorMsg::Answered(ticket, answer) => self.runs.take(ticket, answer, shared),
            SimulatorMsg::Run if self.runs.is_running() => {}
            SimulatorMsg::Run => self.refusals += u32::from(self.start(shared).is_none()),
            SimulatorMsg::Stop => self.runs.stop(shared.now()),
            SimulatorMsg::Export(run) => {
                if let Some(Run { table, setup, report: Some(report), .. }) = self.runs.all().get(run) {
                    let (name, bytes) = ("game-of-21-simulation.csv", report.to_csv(&table.name(), setup));
                    shared.emit(Effect::Download(Download { name, mime_type: "text/csv", bytes }));
                }
            }
            SimulatorMsg::UndoEdits => {
                if let Some(ran) = &self.ran {
                    self.plan.clone_from(ran);
                }
            }
            SimulatorMsg::Compare if self.plan.forms.len() > 1 => self.second = self.plan.forms.pop(),
            SimulatorMsg::Compare => {
                let second = self.second.take().unwrap_or_else(|| self.plan.forms[0].clone());
                self.plan.forms.push(second);
            }
            SimulatorMsg::More => self.shows_more = !self.shows_more,
            SimulatorMsg::Workers(text) => self.plan.workers = text,
            SimulatorMsg::Edit(place, edit) => self.plan.edit(place, edit, shared.preferences().profile()),
        }
        self.unfold_errors();
        self.supply_workers(shared);
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.plan.link())
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs { is_working: self.runs.is_running(), ..Needs::default() }
    }
}

impl SimulatorScreen {
    /// Begins a run of each set-up, unless a field is wrong.
    fn start(&mut self, shared: &mut Shared) -> Option<()> {
        let runs =
            self.plan.forms.iter().map(|form| Some(Run::new(form.table.clone(), form.setup().ok()?, 0)));
        self.runs.start(runs.collect::<Option<_>>()?, self.plan.workers(shared.cores()).ok()?, shared);
        self.ran = Some(self.plan.clone());
        Some(())
    }

    /// Shows the further settings if one of them is wrong.
    fn unfold_errors(&mut self) {
        let is_wrong =
            |form: &SetupForm| form.setup().is_err_and(|error| !view::SHORT_FORM.contains(&error.field));
        self.shows_more |= self.plan.forms.iter().any(is_wrong) || self.plan.workers(1).is_err();
    }

    /// Keeps the workers supplied.
    fn supply_workers(&mut self, shared: &mut Shared) {
        self.runs
            .supply(Crew::Simulator, shared, |ticket, answer| SimulatorMsg::Answered(ticket, answer).into());
    }

    /// Whether the run in this place is of a set-up that has since been edited or taken away.
    pub fn is_stale(&self, place: usize) -> bool {
        let form = self.plan.forms.get(place);
        self.runs.all().get(place).is_some_and(|run| {
            form.is_none_or(|form| form.table != run.table || form.setup().as_ref() != Ok(&run.setup))
        })
    }
}
