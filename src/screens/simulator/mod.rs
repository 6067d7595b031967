//! The simulator. Its run goes on behind any screen.

mod form;
mod run;
mod runs;
mod view;
pub mod words;

pub use form::{Plan, SetupForm};
pub use run::Run;
use runs::Ticket;

use super::Screen;
use crate::game::Table;
use crate::review::Timestamp;
use crate::sim::Field;
use crate::state::link::{Link, LinkError, Query, SIMULATOR};
use crate::state::{Answer, Download, Effect, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The simulator.
#[derive(Debug, Default)]
pub struct SimulatorScreen {
    /// What is filled in.
    pub plan: Plan,
    /// The run of each set-up, since Run was last pressed.
    pub runs: Vec<Run>,
    /// What was filled in then.
    ran: Option<Plan>,
    /// The second set-up, while it is taken away.
    second: Option<SetupForm>,
    /// How many times Run has been refused because a field was wrong.
    refusals: u32,
    /// When the first chunk was handed out.
    began: Option<Timestamp>,
    /// The rounds a second behind the figures on screen, all runs together.
    rate: f64,
    /// How many rounds are behind them.
    played: f64,
    /// How many times Run has been pressed.
    press: u32,
    /// How many jobs each worker has. It is empty unless a run is going on.
    loads: Vec<u8>,
    /// Whether workers may be alive.
    has_workers: bool,
    /// Whether a worker failed, which ended the run.
    failed: bool,
    /// When the figures were last brought up to date.
    reported: Timestamp,
}

/// What can happen in the simulator.
#[derive(Clone, Debug, PartialEq)]
pub enum SimulatorMsg {
    /// One set-up's table was chosen.
    Table(usize, Table),
    /// One of its fields was edited.
    Set(usize, Field, String),
    /// A step of its ramp was edited.
    Ramp(usize, usize, String),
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
            (self.plan, self.second, self.runs, self.loads) = (plan, None, Vec::new(), Vec::new());
            self.supply_workers(shared);
        }
        Ok(())
    }

    fn update(&mut self, msg: SimulatorMsg, shared: &mut Shared) {
        match msg {
            SimulatorMsg::Answered(ticket, answer) => self.take(ticket, answer, shared.now()),
            SimulatorMsg::Run if self.is_running() => {}
            SimulatorMsg::Run => self.refusals += u32::from(self.start(shared.cores()).is_none()),
            SimulatorMsg::Stop => self.stop(shared.now()),
            SimulatorMsg::Export(run) => {
                if let Some(bytes) = self.runs.get(run).and_then(Run::csv) {
                    let (name, mime_type) = ("game-of-21-simulation.csv", "text/csv");
                    shared.emit(Effect::Download(Download { name, mime_type, bytes }));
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
            edit => self.plan.edit(edit),
        }
        self.supply_workers(shared);
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.plan.link())
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs { is_working: self.is_running(), ..Needs::default() }
    }
}

impl SimulatorScreen {
    /// Whether a run is going on.
    pub fn is_running(&self) -> bool {
        !self.loads.is_empty()
    }

    /// Whether the run in this place is of a set-up that has since been edited or taken away.
    pub fn is_stale(&self, place: usize) -> bool {
        let form = self.plan.forms.get(place);
        self.runs.get(place).is_some_and(|run| {
            form.is_none_or(|form| form.table != run.table || form.setup() != Ok(run.setup))
        })
    }
}
