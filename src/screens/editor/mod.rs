//! The editor for one's own tables.

mod form;
mod group;
mod link;
mod saving;
mod view;
pub mod words;

pub use form::{FormError, TableForm};
pub use group::OptionGroup;
pub use saving::{Clash, Purpose};

use super::Screen;
use crate::game::{Preset, Rule, SideBet, Table};
use crate::state::link::{
    CALCULATOR, CHART, EDITOR, Link, LinkError, PLANNER, PROFILE, Query, SHOE, SIMULATOR, TRAIN,
};
use crate::state::{Effect, GameRequest, Needs, ScreenMsg, Shared};
use crate::ui::{PageView, Sender};

/// The screens that the editor can be opened from, each with the label of the button that goes back to it.
const WAYS_BACK: [(&str, &str); 7] = [
    (CALCULATOR, "Back to the calculator"),
    (CHART, "Back to the chart"),
    (PLANNER, "Back to the planner"),
    (PROFILE, "Back to the profile"),
    (SHOE, "Back to the shoes"),
    (SIMULATOR, "Back to the simulator"),
    (TRAIN, "Back to training"),
];

/// The editor.
#[derive(Debug, Default)]
pub struct EditorScreen {
    /// The table being made.
    pub form: TableForm,
    /// The link of the screen whose rules it is changing, if it was opened from one.
    origin: Option<Link>,
    /// What waits for the player to say what becomes of another table with this name.
    pub question: Option<Purpose>,
    /// The groups of options that have been unfolded.
    unfolded: Vec<OptionGroup>,
    /// What became of the last press of Save or Copy link.
    status: Option<Status>,
}

/// What became of a press of one of the editor's buttons.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Status {
    /// An option is wrong.
    Invalid,
    /// The table has no name to be kept under.
    Unnamed,
    /// It was kept.
    Kept {
        /// The name that it had, if it was renamed.
        old_name: Option<String>,
        /// Whether it changes the rules of the table being played.
        is_played: bool,
    },
}

/// What can happen in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorMsg {
    /// Every option goes back to this preset's.
    StartFrom(Preset),
    /// The name was edited.
    Title(String),
    /// An option was edited.
    Set(Rule, String),
    /// The shuffling machine was switched on or off.
    Machine(bool),
    /// A side bet was switched on or off.
    Offer(SideBet, bool),
    /// A group of options was unfolded, or folded again.
    Fold(OptionGroup),
    /// Keep the table under its name. One with no name can still be played at.
    Keep(Purpose),
    /// The answer to the question; `None` changes nothing.
    Answer(Option<Clash>),
    /// Take the rules to the screen that it was opened from.
    GoBack,
    /// Copy a link to it.
    Share,
}

impl ScreenMsg for EditorMsg {}

impl Screen for EditorScreen {
    const PATH: &'static str = EDITOR;
    type Msg = EditorMsg;

    fn open(&mut self, mut query: Query, _: &mut Shared) -> Result<(), LinkError> {
        let origin = query.text("from").and_then(|text| text.parse().ok());
        *self = Self { form: query.read(TableForm::read)?, origin, ..Self::default() };
        self.unfold_error();
        Ok(())
    }

    fn update(&mut self, msg: EditorMsg, shared: &mut Shared) {
        let is_edit = matches!(
            msg,
            EditorMsg::StartFrom(_)
                | EditorMsg::Title(_)
                | EditorMsg::Set(..)
                | EditorMsg::Machine(_)
                | EditorMsg::Offer(..)
        );
        self.status = None;
        match (msg, self.form.table(), self.question.take()) {
            (EditorMsg::StartFrom(preset), ..) => {
                (self.form.preset, self.form.values) = (preset, TableForm::from(Table::from(preset)).values);
            }
            (EditorMsg::Title(title), ..) => self.form.title = title,
            (EditorMsg::Set(rule, value), ..) => self.form.set(rule, value),
            (EditorMsg::Machine(is_on), ..) => self.form.set_machine(is_on),
            (EditorMsg::Offer(bet, is_on), ..) => self.form.offer(bet, is_on),
            (EditorMsg::Fold(group), ..) if self.is_open(group) => {
                self.unfolded.retain(|&other| other != group)
            }
            (EditorMsg::Fold(group), ..) => self.unfolded.push(group),
            (EditorMsg::GoBack, table, _) => {
                // While the form is wrong, the way back is to the rules as they were.
                if let Some(origin) = &self.origin {
                    shared.set_draft(None);
                    shared.post(table.map_or_else(|_| origin.clone(), |table| origin.at_table(&table)));
                }
            }
            (_, Err(_), _) => self.status = Some(Status::Invalid),
            (EditorMsg::Share, Ok(table), _) => {
                shared.emit(Effect::CopyLink(Link::play().table(&table).to_string()))
            }
            (EditorMsg::Keep(Purpose::Sit), Ok(table @ Table { title: None, .. }), _) => {
                shared.set_draft(None);
                shared.post(GameRequest::Sit(table));
            }
            (EditorMsg::Keep(_), Ok(Table { title: None, .. }), _) => self.status = Some(Status::Unnamed),
            (EditorMsg::Keep(purpose), Ok(table), _) => self.keep(table, purpose, None, shared),
            (EditorMsg::Answer(clash @ Some(_)), Ok(table), Some(purpose)) => {
                self.keep(table, purpose, clash, shared)
            }
            (EditorMsg::Answer(_), ..) => {}
        }
        self.unfold_error();
        if is_edit {
            shared.set_draft(self.link());
        }
    }

    fn view(&self, shared: &Shared, send: &Sender) -> PageView {
        view::page(self, shared, send)
    }

    fn link(&self) -> Option<Link> {
        Some(self.form.link().maybe("from", self.origin.as_ref().map(Link::to_string).as_deref()))
    }

    fn needs(&self, _: &Shared) -> Needs {
        Needs::jobs(self.form.jobs(|group| self.is_open(group)))
    }
}

impl EditorScreen {
    /// Whether a group's options are shown.
    fn is_open(&self, group: OptionGroup) -> bool {
        group == OptionGroup::Common || self.unfolded.contains(&group)
    }

    /// Unfolds the group of the option that is wrong, if one is.
    fn unfold_error(&mut self) {
        let wrong = self.form.table().err().map(|error| OptionGroup::of(error.rule()));
        self.unfolded.extend(wrong.filter(|&group| !self.is_open(group)));
    }

    /// The label of the button that goes back to the screen that the editor was opened from.
    fn way_back(&self) -> Option<&'static str> {
        let origin = self.origin.as_ref()?;
        WAYS_BACK.into_iter().find_map(|(path, label)| (origin.path() == path).then_some(label))
    }
}
