//! The bet planner: the best ramp for a bankroll and a risk, at each of a few games.

mod form;
mod games;
mod view;

use std::rc::Rc;

pub use form::{Aim, PlanForm};

use super::Screen;
use crate::game::{Preset, Table};
use crate::preferences::{Preference, ProfileChange};
use crate::sim::{BetPlan, Goal, Planner, Report, Setup};
use crate::state::link::{Link, LinkError, PLANNER, Query};
use crate::state::{Answer, Crew, Effect, Needs, Runs, ScreenMsg, Shared, Ticket};
use crate::strategy::Profile;
use crate::ui::{PageView, Sender};

/// The games that are offered in turn when one is added.
const SUGGESTED: [Preset; 5] =
    [Preset::Vegas, Preset::DoubleDeck, Preset::Atlantic, Preset::European, Preset::SingleDeck];

/// The planner.
#[derive(Debug, Default)]
pub struct PlannerScreen {
    /// What is asked.
    pub form: PlanForm,
    /// Whether the link asked for nothing, so that the form is the stored one.
    recalls: bool,
    /// The runs of the games, since Run was last pressed.
    pub runs: Runs,
    /// The place of the game whose bets are shown; `None` is the best.
    shown: Option<usize>,
    /// The profile before it was given a planned ramp and after, until that is undone or something else changes it.
    adopted: Option<[Rc<Profile>; 2]>,
}

/// What can happen in the planner.
#[derive(Clone, Debug, PartialEq)]
pub enum PlannerMsg {
    /// The game in this place was chosen.
    Game(usize, Table),
    /// Add a game.
    AddGame,
    /// Take away the game in this place.
    RemoveGame(usize),
    /// One of the aims was edited.
    Aim(Aim, String),
    /// Go by the player's own profile, in place of the link's.
    OwnProfile,
    /// Run every game.
    Run,
    /// Stop, and keep the figures so far.
    Stop,
    /// Show the bets of the game in this place.
    Show(usize),
    /// Make the bets shown the profile's ramp.
    Adopt,
    /// Put the profile back as it was.
    UndoAdopt,
    /// Print the pocket card.
    Print,
    /// A worker answered; `None` if it failed.
    Answered(Ticket, Option<Answer>),
}

impl ScreenMsg for PlannerMsg {}

/// A game that has figures.
#[derive(Clone, Debug, PartialEq)]
pub struct RankedGame {
    /// Its place among the games.
    pub place: usize,
    /// Its table.
    pub table: Table,
    /// The rounds behind its figures.
    pub rounds: i64,
    /// Its best bets, if any win.
    pub plan: Option<BetPlan>,
}

impl Screen for PlannerScreen {
    const PATH: &'static str = PLANNER;
    const RUNS_UNSEEN: bool = true;
    type Msg = PlannerMsg;

    fn open(&mut self, query: Query, _: &mut Shared) -> Result<(), LinkError> {
        self.recalls = query == Query::default();
        if !self.recalls {
            self.fill_in(query.read(PlanForm::read)?);
        }
        Ok(())
    }

    fn refresh(&mut self, shared: &mut Shared) {
        if self.recalls {
            let stored =
                shared.preferences().plan.parse().and_then(|query: Query| query.read(PlanForm::read));
            self.fill_in(stored.unwrap_or_default());
        }
    }

    fn update(&mut self, msg: PlannerMsg, shared: &mut Shared) {
        let (mut games, before, is_run) = (self.games(shared), self.form.clone(), msg == PlannerMsg::Run);
        match msg {
            PlannerMsg::Answered(ticket, answer) => self.runs.take(ticket, answer, shared),
            PlannerMsg::Game(place, table) if place < games.len() => games[place] = table,
            PlannerMsg::AddGame if games.len() < form::MOST_GAMES => {
                games.extend(SUGGESTED.into_iter().map(Table::from).find(|table| !games.contains(table)));
            }
            PlannerMsg::RemoveGame(place) if place < games.len() && games.len() > 1 => {
                _ = games.remove(place)
            }
            PlannerMsg::Aim(aim, text) => self.form.texts[aim as usize] = text,
            PlannerMsg::OwnProfile => self.form.profile = None,
            PlannerMsg::Run if !self.runs.is_running() && self.obstacle(shared).is_none() => {
                self.runs.start(games::runs(&games, &self.profile(shared)), shared.cores(), shared);
            }
            PlannerMsg::Stop => self.runs.stop(shared.now()),
            PlannerMsg::Show(place) => self.shown = Some(place),
            PlannerMsg::Adopt => _ = self.adopt(shared),
            PlannerMsg::UndoAdopt if let Some([before, after]) = self.adopted.take() => {
                shared.prefer(Preference::Profile(ProfileChange::Edit(after, before)));
            }
            PlannerMsg::Print => shared.emit(Effect::Print),
            _ => {}
        }
        if games != self.games(shared) {
            (self.form.games, self.shown) = (games, None);
        }
        if is_run || self.form != before {
            self.recalls = false;
            let own = PlanForm { profile: None, ..self.form.clone() };
            shared.prefer(Preference::Plan(own.link(0).query().to_string()));
        }
        self.runs.supply(Crew::Planner, shared, |ticket, answer| PlannerMsg::Answered(ticket, answer).into());
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.form.link(0))
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs { is_working: self.runs.is_running(), ..Needs::default() }
    }
}

impl PlannerScreen {
    /// Takes another form.
    fn fill_in(&mut self, form: PlanForm) {
        self.shown.take_if(|_| form.games != self.form.games);
        self.form = form;
    }

    /// The games.
    pub fn games(&self, shared: &Shared) -> Vec<Table> {
        if self.form.games.is_empty() { vec![shared.counting_table()] } else { self.form.games.clone() }
    }

    /// The profile that bets are planned for.
    fn profile(&self, shared: &Shared) -> Rc<Profile> {
        self.form.profile.clone().map_or_else(|| shared.preferences().profile().clone(), Rc::new)
    }

    /// Why a game cannot be planned for, if it cannot.
    fn game_error(&self, game: &Table, shared: &Shared) -> Option<String> {
        let unfit = games::own_setup(&game.rules, &self.profile(shared)).err().map(|error| error.to_string());
        unfit.or_else(|| form::hopeless(&game.rules, &self.form.goal().ok()?.0))
    }

    /// Why nothing can be run, if anything is wrong.
    pub fn obstacle(&self, shared: &Shared) -> Option<String> {
        let of_game = |game: &Table| Some(format!("{}: {}", game.name(), self.game_error(game, shared)?));
        self.form
            .goal()
            .err()
            .map(|(_, message)| message)
            .or_else(|| self.games(shared).iter().find_map(of_game))
    }

    /// The figures of a set-up, if it has been run.
    fn report(&self, setup: &Setup) -> Option<&Report> {
        self.runs.all().iter().find(|run| run.setup == *setup)?.report.as_deref()
    }

    /// The games that have figures, best first: by their win at the risk, and then by the bankroll that they need.
    pub fn ranking(&self, goal: &Goal, shared: &Shared) -> Vec<RankedGame> {
        let (profile, mut ranked) = (self.profile(shared), Vec::<RankedGame>::new());
        let worth = |game: &RankedGame| game.plan.as_ref().map_or(f64::MIN, BetPlan::worth);
        for (place, table) in self.games(shared).into_iter().enumerate() {
            let Some(report) =
                games::own_setup(&table.rules, &profile).ok().and_then(|setup| self.report(&setup))
            else {
                continue;
            };
            let plan = Planner::new(&report.by_count, goal.sit_out_below).plan(&table.rules, goal);
            let game = RankedGame { place, table, rounds: report.rounds, plan };
            ranked.insert(ranked.partition_point(|better| worth(better) >= worth(&game)), game);
        }
        ranked
    }

    /// The game whose bets are shown.
    fn shown<'a>(&self, ranking: &'a [RankedGame]) -> Option<&'a RankedGame> {
        ranking.iter().find(|game| Some(game.place) == self.shown).or(ranking.first())
    }

    /// The profile with a plan's bets.
    fn planned(&self, plan: &BetPlan, shared: &Shared) -> Profile {
        Profile {
            ramp: Some(plan.ramp.clone()),
            unit: Some(plan.unit),
            ..Profile::clone(&self.profile(shared))
        }
    }

    /// Makes the bets shown the ramp of the profile in use. A profile that the link brought is kept as a new one.
    fn adopt(&mut self, shared: &mut Shared) -> Option<()> {
        let ranking = self.ranking(&self.form.goal().ok()?.0, shared);
        let game = self.shown(&ranking)?;
        let planned = self.planned(game.plan.as_ref()?, shared);
        shared.train_for(&game.table);
        let before = shared.preferences().profile().clone();
        let is_own = Profile { ramp: before.ramp.clone(), unit: before.unit, ..planned.clone() } == *before;
        self.form.profile = None;
        self.adopted = is_own.then(|| [before, Rc::new(planned.clone())]);
        shared.prefer(Preference::Profile(match self.adopted.clone() {
            Some([before, after]) => ProfileChange::Edit(before, after),
            None => ProfileChange::Use(shared.preferences().profiles.uniquely_named(&planned)),
        }));
        Some(())
    }
}
