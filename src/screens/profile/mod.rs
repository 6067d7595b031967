//! The counter's profile: system, bets, index plays and chart. Each change that makes sense is kept at once.

pub mod sheet;
mod typed;
mod view;

use std::rc::Rc;

pub use sheet::Part;
pub use typed::Typed;

use super::Screen;
use crate::cards::Value;
use crate::game::Table;
use crate::jobs::Job;
use crate::preferences::{Preference, ProfileChange};
use crate::state::link::{Link, LinkError, PROFILE, Query};
use crate::state::{Download, Effect, Needs, ScreenMsg, Shared};
use crate::strategy::{Profile, Row};
use crate::ui::{PageView, Sender};

/// The profile in use, and what is being done to it.
#[derive(Debug, Default)]
pub struct ProfileScreen {
    /// The table that index plays and costs are for; `None` is [`Shared::counting_table`].
    table: Option<Table>,
    /// The part in view.
    part: Part,
    /// The profile that a link has brought, until it is kept or turned down.
    pub offered: Option<Profile>,
    /// The fields that were typed in last.
    typing: Option<Typing>,
    /// The chart's cell that is open.
    open: Option<(Row, Value)>,
    /// The text that has been pasted or loaded for each part.
    pasted: [String; 4],
    /// The profile that it makes or what is wrong with it, once it has been read.
    pub imported: Option<Result<Profile, String>>,
    /// What the latest change did away with, and the change that undoes it.
    undo: Option<(String, ProfileChange)>,
}

/// A group of fields that is being typed in.
#[derive(Debug)]
struct Typing {
    /// Their text.
    typed: Typed,
    /// Which of them has the cursor.
    field: usize,
    /// The profile before that field was first typed in. It comes back while the text is wrong, so that typing 1200.5
    /// does not leave 1200.
    before: Rc<Profile>,
    /// The profile that the text has left in use. If another is, the text is out of date.
    after: Rc<Profile>,
}

/// What can happen to the profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileMsg {
    /// A choice was made that leaves this profile.
    Set(Rc<Profile>),
    /// The same, for a choice that does away with something. It says what, and can be undone.
    Replace(Rc<Profile>, String),
    /// The field in this place of a group was typed in.
    Type(Typed, usize),
    /// Keep this profile as a new one, and use it.
    Add(Rc<Profile>),
    /// Forget the profile in use.
    Forget,
    /// Undo the latest change.
    Undo,
    /// Turn down the link's profile, or what has been read from a sheet.
    Dismiss,
    /// A cell of the chart was opened, or closed.
    OpenCell(Option<(Row, Value)>),
    /// The pasted text was edited.
    Paste(String),
    /// Read the pasted text.
    Read,
    /// A file was read, or could not be.
    Loaded(Result<String, String>),
    /// Offer the part in view as a file.
    Export,
    /// Copy the profile's link.
    Share,
    /// Print the pocket card.
    Print,
}

impl ScreenMsg for ProfileMsg {}

impl Screen for ProfileScreen {
    const PATH: &'static str = PROFILE;
    type Msg = ProfileMsg;

    fn open(&mut self, mut query: Query, shared: &mut Shared) -> Result<(), LinkError> {
        let part =
            query.value("show", |text| text.parse().or(Err("must be system, bets, indices or chart")))?;
        let table = query.table_if_any()?;
        self.offered = query
            .read(|query| (query.has_profile() || query.has("ramp")).then(|| query.profile()).transpose())?;
        if let Some(table) = &table {
            shared.train_for(table);
        }
        (self.table, self.part, self.open, self.imported) = (table, part.unwrap_or_default(), None, None);
        Ok(())
    }

    fn update(&mut self, msg: ProfileMsg, shared: &mut Shared) {
        let in_use = shared.preferences().profile().clone();
        match msg {
            ProfileMsg::Set(profile) => self.change(ProfileChange::Edit(in_use, profile), shared),
            ProfileMsg::Replace(profile, lost) => {
                self.change(ProfileChange::Edit(in_use.clone(), profile.clone()), shared);
                self.undo = Some((lost, ProfileChange::Edit(profile, in_use)));
            }
            ProfileMsg::Type(typed, field) => self.take_typing(typed, field, shared),
            ProfileMsg::Add(profile) => {
                let profiles = &shared.preferences().profiles;
                let is_kept = self.offered.take().is_some_and(|offered| offered == *profile)
                    && profiles.all().contains(&profile);
                self.change(
                    ProfileChange::Use(if is_kept { profile } else { profiles.uniquely_named(&profile) }),
                    shared,
                );
            }
            ProfileMsg::Forget if shared.preferences().profiles.all().len() > 1 => {
                self.change(ProfileChange::Forget(in_use.clone()), shared);
                self.undo = Some((format!("{} was deleted.", in_use.title()), ProfileChange::Use(in_use)));
            }
            ProfileMsg::Undo if let Some((_, change)) = self.undo.take() => self.change(change, shared),
            ProfileMsg::Dismiss => (self.offered, self.imported) = (None, None),
            ProfileMsg::OpenCell(cell) => self.open = cell,
            ProfileMsg::Paste(text) => (self.pasted[self.part as usize], self.imported) = (text, None),
            ProfileMsg::Loaded(Err(problem)) => self.imported = Some(Err(problem)),
            ProfileMsg::Loaded(Ok(text)) => self.imported = Some(self.read(&text, shared)),
            ProfileMsg::Read => self.imported = Some(self.read(&self.pasted[self.part as usize], shared)),
            ProfileMsg::Export => self.export(shared),
            ProfileMsg::Share => {
                shared.emit(Effect::CopyLink(Link::to(PROFILE).profile(&in_use).to_string()))
            }
            ProfileMsg::Print => shared.emit(Effect::Print),
            ProfileMsg::Forget | ProfileMsg::Undo => {}
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn leave(&mut self, _: &mut Shared) {
        self.undo = None;
    }

    fn link(&self) -> Option<Link> {
        Some(self.offered.iter().fold(self.link_to(self.part), Link::profile))
    }

    fn needs(&self, shared: &Shared) -> Needs {
        let (rules, profile) = (self.table(shared).rules, shared.preferences().profile());
        match self.part {
            Part::System => Needs::jobs([Job::Removal(rules)]),
            Part::Bets => Needs::default(),
            Part::Indices => Needs { indices: Some((rules, profile.system)), ..Needs::default() },
            Part::Chart => {
                let costs = [self.open_cell_cost(shared), self.chart_cost(shared)];
                Needs::jobs(std::iter::once(Job::basic_strategy(&rules)).chain(costs.into_iter().flatten()))
            }
        }
    }
}

impl ProfileScreen {
    /// The table that index plays and costs are for.
    fn table(&self, shared: &Shared) -> Table {
        self.table.clone().unwrap_or_else(|| shared.counting_table())
    }

    /// The link to a part.
    fn link_to(&self, part: Part) -> Link {
        Link::to(PROFILE)
            .table_if_any(self.table.as_ref())
            .maybe("show", (part != Part::System).then(|| part.into()))
    }

    /// The job that costs the changes to the chart, if there are any.
    pub fn chart_cost(&self, shared: &Shared) -> Option<Job> {
        let edits = &shared.preferences().profile().chart;
        (!edits.is_empty()).then(|| Job::ChartCost(self.table(shared).rules, edits.clone()))
    }

    /// The job that costs the change to the open cell alone, if it has one.
    fn open_cell_cost(&self, shared: &Shared) -> Option<Job> {
        let edit = shared
            .preferences()
            .profile()
            .chart
            .iter()
            .find(|edit| Some((edit.row, edit.up)) == self.open)?;
        Some(Job::ChartCost(self.table(shared).rules, vec![*edit]))
    }

    /// Changes the profiles. Whatever was half done to the last one lapses.
    fn change(&mut self, change: ProfileChange, shared: &mut Shared) {
        (self.typing, self.imported, self.undo) = (None, None, None);
        shared.prefer(Preference::Profile(change));
    }

    /// The text of a group of fields and what is wrong with it, if the group is `like` this and is being typed in.
    pub fn typed(&self, like: &Typed, shared: &Shared) -> Option<(&Typed, Option<String>)> {
        let Typing { typed, before, after, .. } = self.typing.as_ref()?;
        (typed.is_like(like) && after == shared.preferences().profile())
            .then(|| (typed, typed.applied_to(before).err()))
    }

    /// Takes a group's new text.
    fn take_typing(&mut self, typed: Typed, field: usize, shared: &mut Shared) {
        let in_use = shared.preferences().profile().clone();
        let goes_on =
            |typing: &Typing| typing.typed.is_like(&typed) && typing.field == field && typing.after == in_use;
        let before =
            self.typing.take().filter(goes_on).map_or_else(|| in_use.clone(), |typing| typing.before);
        let after = typed.applied_to(&before).map_or_else(|_| before.clone(), Rc::new);
        self.change(ProfileChange::Edit(in_use, after.clone()), shared);
        self.typing = Some(Typing { typed, field, before, after });
    }

    /// The profile with the part in view as a sheet has it.
    fn read(&self, text: &str, shared: &Shared) -> Result<Profile, String> {
        let rules = self.table(shared).rules;
        self.part.read(text, shared.preferences().profile(), &rules, shared.answers().chart(&rules))
    }

    /// Offers the part in view as a file.
    fn export(&self, shared: &mut Shared) {
        let (rules, profile, answers) =
            (self.table(shared).rules, shared.preferences().profile(), shared.answers());
        let name =
            ["game-of-21-tags.csv", "game-of-21-ramp.csv", "game-of-21-indices.csv", "game-of-21-chart.csv"]
                [self.part as usize];
        if let Some(bytes) = self.part.write(
            profile,
            &rules,
            answers.chart(&rules),
            answers.indices_of(&rules, profile).as_ref(),
        ) {
            shared.emit(Effect::Download(Download { name, mime_type: "text/csv", bytes }));
        }
    }
}
