//! Everything that the page shows.

use strum::VariantArray;

use super::history::History;
use super::link::{Link, LinkError, Practice};
use super::play::{self, Manner, Play};
use super::replay::Replay;
use super::review::Review;
use super::save::Unreadable;
use super::simulator::Simulator;
use super::train::Train;
use super::{
    Answers, CountCheck, Custody, KeptIndices, Preferences, Seals, Speed, calculator, chart, editor,
    settings, words,
};
use crate::cards::Seed;
use crate::game::{Preset, Table};
use crate::review::Timestamp;
use crate::train::Progress;

/// The screen in view, with whatever lasts only as long as it does.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Screen {
    /// The table: a practice deal if there is one, or else the player's own game.
    Table,
    /// The choice of tables.
    Tables,
    /// The editor for one's own table.
    Editor(editor::Editor),
    /// A strategy chart.
    Chart(chart::ChartScreen),
    /// The hand calculator.
    Calculator(calculator::Calculator),
    /// The review of the history.
    Review(Review),
    /// One round, move by move.
    Replay(Replay),
    /// Training.
    Train(Train),
    /// The simulator, whose state outlasts the screen.
    Simulator,
    /// The settings.
    Settings(settings::Settings),
    /// How to play at the current table.
    Help,
    /// A link that could not be followed.
    BadLink(LinkError),
}

/// The state of the whole app.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are unrelated facts")]
pub struct Model {
    /// The screen in view.
    pub screen: Screen,
    /// The link that led to it, from the `#` on.
    pub(super) hash: String,
    /// The player's choices.
    pub preferences: Preferences,
    /// The player's own game; `None` on a first visit.
    pub own: Option<Play>,
    /// The practice deal last opened, until the player returns to their own game.
    pub(super) practice: Option<(Practice, Play)>,
    /// A table that is proposed: by a link, or by a choice that must wait for the round to end.
    pub offer: Option<Table>,
    /// Something asked of the table from another screen, to be done once the table is ready.
    pub(super) request: Option<play::Msg>,
    /// Whether this tab may play the saved game.
    pub custody: Custody,
    /// Whether a new release is waiting to be offered.
    pub(super) release_ready: bool,
    /// Whether the latest attempt to use storage failed.
    pub not_saving: bool,
    /// Why a stored record could not be opened, until the player has read the message.
    pub unreadable: Option<Unreadable>,
    /// Stored records that could not be opened, oldest first.
    pub set_aside: Vec<Vec<u8>>,
    /// The rounds played, as far as they are in memory.
    pub history: History,
    /// The seals of the latest decks.
    pub(super) seals: Seals,
    /// What the player has learnt.
    pub progress: Progress,
    /// Index plays that have been derived.
    pub indices: KeptIndices,
    /// The player's latest answer when the table asked for the count.
    pub(super) count_answer: CountCheck,
    /// The simulator.
    pub simulator: Simulator,
    /// How many cores the machine has.
    pub cores: usize,
    /// Whether the latest message changed nothing on screen, so that it need not be drawn again.
    pub is_unchanged: bool,
    /// The time of the latest message.
    pub now: Timestamp,
    /// Whether the link to the screen in view has been copied.
    pub link_copied: bool,
    /// Figures from the worker.
    pub answers: Answers,
    /// The source of every new game's seed.
    pub(super) entropy: Seed,
}

impl Model {
    /// The app before it has read storage or the address.
    pub fn new(entropy: Seed, cores: usize) -> Self {
        Self {
            screen: Screen::Table,
            hash: String::new(),
            preferences: Preferences::default(),
            own: None,
            practice: None,
            offer: None,
            request: None,
            custody: Custody::Loading,
            release_ready: false,
            not_saving: false,
            unreadable: None,
            set_aside: Vec::new(),
            history: History::default(),
            seals: Seals::default(),
            progress: Progress::default(),
            indices: KeptIndices::default(),
            count_answer: CountCheck::default(),
            simulator: Simulator::default(),
            cores,
            is_unchanged: false,
            now: Timestamp::default(),
            link_copied: false,
            answers: Answers::default(),
            entropy,
        }
    }

    /// The game being played, whether or not its table is in view.
    pub fn play(&self) -> Option<&Play> {
        self.practice.as_ref().map(|(_, play)| play).or(self.own.as_ref())
    }

    /// The table being played, or else the one that a newcomer has chosen.
    pub fn table(&self) -> Table {
        self.play().map(|play| play.game().table()).or(self.offer.as_ref()).cloned().unwrap_or_default()
    }

    /// The presets, and then the player's own tables.
    pub fn listed_tables(&self) -> impl Iterator<Item = Table> {
        Preset::VARIANTS.iter().map(|&preset| preset.into()).chain(self.preferences.tables.iter().cloned())
    }

    /// The practice deal being played.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref().map(|(practice, _)| practice)
    }

    /// The link back to the game being played.
    pub fn table_link(&self) -> Link {
        self.practice().cloned().map_or(Link::Play(None), Link::Practice)
    }

    /// Whether the screen in view changes what is stored, and this tab may not yet.
    pub fn lacks_custody(&self) -> bool {
        match self.screen {
            _ if self.custody == Custody::Loading => true,
            Screen::Table => self.practice.is_none() && !self.has_custody(),
            Screen::Train(_) => !self.has_custody(),
            Screen::Review(_) => !self.has_custody() && self.custody != Custody::Replacing,
            _ => false,
        }
    }

    /// Whether the table is in view and this tab may play at it.
    pub fn is_at_table(&self) -> bool {
        self.screen == Screen::Table && !self.lacks_custody()
    }

    /// The game in view, if this tab may play it.
    pub fn play_at_table(&self) -> Option<&Play> {
        self.play().filter(|_| self.is_at_table())
    }

    /// Whether the screen's figures are not yet final, or the next input would not be accepted.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            _ if self.lacks_custody() => self.custody != Custody::Elsewhere,
            _ if self.awaited_job().is_some() => true,
            Screen::Table => self.play().is_some_and(Play::is_busy),
            Screen::Simulator => self.simulator.is_running(),
            Screen::Review(review) => self.is_reviewing(review),
            _ => false,
        }
    }

    /// Whether to offer a new release: never during a round, or while a reload would lose the game.
    pub fn offers_release(&self) -> bool {
        let in_round = self.play().is_some_and(|play| play.is_busy() || play.game().is_in_round());
        self.release_ready && !in_round && !self.not_saving
    }

    /// What the table calls the player.
    pub fn player_name(&self) -> String {
        let for_practice = self.practice().and_then(|practice| practice.name.as_ref());
        words::table_name(for_practice.unwrap_or(&self.preferences.name))
    }

    /// How the table shows and tells what happens.
    pub(super) fn manner(&self) -> Manner {
        Manner { speed: self.speed(), says_totals: !self.preferences.casino }
    }

    /// How fast cards move.
    pub fn speed(&self) -> Speed {
        self.practice().and_then(|practice| practice.speed).unwrap_or(self.preferences.speed)
    }
}
