//! Everything that the page shows.

use rand_core::Rng;

use super::history::History;
use super::link::{Link, LinkError, Practice};
use super::play::{self, Manner, Play};
use super::replay::Replay;
use super::review::{Bookmark, Export, Review};
use super::safekeeping::Safekeeping;
use super::simulator::Simulator;
use super::storage::Replacement;
use super::train::{LeftDrill, Train};
use super::{Answers, CountCheck, StorageNotice, calculator, chart, editor, settings, tables, words};
use crate::cards::Seed;
use crate::game::{Game, Table};
use crate::preferences::{Preferences, Speed};
use crate::review::{Seal, Seals, Timestamp};
use crate::store::{Keeper, Role};
use crate::strategy::KeptIndices;
use crate::train::Progress;

/// The screen in view, with whatever lasts only as long as it does.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Screen {
    /// The table: a practice deal if there is one, or else the player's own game.
    Table,
    /// The choice of tables.
    Tables(tables::Tables),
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
pub struct Model {
    /// The screen in view.
    pub screen: Screen,
    /// The link that led to it, from the `#` on.
    pub(super) hash: String,
    /// The player's own game; `None` on a first visit.
    pub own: Option<Play>,
    /// The practice deal last opened, until the player returns to their own game.
    pub(super) practice: Option<(Practice, Play)>,
    /// A table that is proposed: by a link, or by a choice that must wait for the round to end.
    pub offer: Option<Table>,
    /// The editor's form, while it has edits that are not saved.
    pub draft: Option<editor::Editor>,
    /// Something asked of the table from another screen, to be done once the table is ready.
    pub(super) request: Option<play::Msg>,
    /// Decides what is stored and when, and holds the preferences.
    pub keeper: Keeper,
    /// What the player has yet to read about storage.
    pub storage_notices: Vec<StorageNotice>,
    /// What is to be made of the stored records, once they have been read.
    pub(super) exports: Vec<Export>,
    /// Why they were last to be replaced.
    pub(super) replacement: Option<Replacement>,
    /// How safe they are from the browser.
    pub safekeeping: Safekeeping,
    /// Whether a new release is waiting to be offered.
    pub(super) release_ready: bool,
    /// The rounds played, as far as they are in memory.
    pub history: History,
    /// Where the review was last left.
    pub(super) left_review: Option<Bookmark>,
    /// What the settings screen opens with: whatever was last typed there.
    pub(super) left_settings: settings::Settings,
    /// The drill that was last left.
    pub(super) left_drill: Option<LeftDrill>,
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
    pub fn new(mut entropy: Seed, cores: usize) -> Self {
        Self {
            screen: Screen::Table,
            hash: String::new(),
            own: None,
            practice: None,
            offer: None,
            draft: None,
            request: None,
            keeper: Keeper::new(entropy.fork().generator().next_u64()),
            storage_notices: Vec::new(),
            exports: Vec::new(),
            replacement: None,
            safekeeping: Safekeeping::default(),
            release_ready: false,
            history: History::default(),
            left_review: None,
            left_settings: settings::Settings::default(),
            left_drill: None,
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

    /// The player's choices.
    pub fn preferences(&self) -> &Preferences {
        self.keeper.preferences()
    }

    /// The game being played, whether or not its table is in view.
    pub fn play(&self) -> Option<&Play> {
        self.practice.as_ref().map(|(_, play)| play).or(self.own.as_ref())
    }

    /// The table being played, or else the one that a newcomer has chosen.
    pub fn table(&self) -> Table {
        self.play().map(|play| play.game().table()).or(self.offer.as_ref()).cloned().unwrap_or_default()
    }

    /// The seal of the deck in play, which must stay closed, and those of the decks that are done.
    pub fn decks(&self) -> (Option<&Seal>, Vec<&Seal>) {
        let game = self.own.as_ref().map(Play::game).filter(|game| game.ending().is_none());
        self.seals.split(game.map(Game::deck))
    }

    /// The practice deal being played.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref().map(|(practice, _)| practice)
    }

    /// The link back to the game being played.
    pub fn table_link(&self) -> Link {
        self.practice().cloned().map_or(Link::Play(None), Link::Practice)
    }

    /// Whether the screen in view changes the saved game, the history or the training.
    pub(super) fn needs_game(&self) -> bool {
        match self.screen {
            Screen::Table => self.practice.is_none(),
            Screen::Train(_) | Screen::Review(_) => true,
            _ => false,
        }
    }

    /// Whether the screen cannot be shown yet: storage is unread, or it needs the game and this tab lacks it.
    pub fn awaits_game(&self) -> bool {
        match self.keeper.role() {
            Role::Opening => true,
            Role::Playing => false,
            Role::Replacing if matches!(self.screen, Screen::Review(_)) => false,
            _ => self.needs_game(),
        }
    }

    /// Whether this tab is on its way to playing, or to learning that it may not.
    fn is_between_roles(&self) -> bool {
        !matches!(self.keeper.role(), Role::Playing | Role::Displaced | Role::Outdated)
    }

    /// Whether the table is in view and this tab may play at it.
    pub fn is_at_table(&self) -> bool {
        self.screen == Screen::Table && !self.awaits_game()
    }

    /// The game in view, if this tab may play it.
    pub fn play_at_table(&self) -> Option<&Play> {
        self.play().filter(|_| self.is_at_table())
    }

    /// Whether the screen's figures are not yet final, or the next input would not be accepted.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            _ if self.awaits_game() || self.asks_about_game() => self.is_between_roles(),
            _ if self.keeper.role() == Role::Replacing || self.keeper.is_saving_preferences() => true,
            _ if self.awaited_job().is_some() => true,
            Screen::Table => self.play().is_some_and(Play::is_busy),
            Screen::Simulator => self.simulator.is_running(),
            Screen::Review(review) => self.is_reviewing(review),
            _ => false,
        }
    }

    /// Whether a round is being played or shown.
    pub(super) fn is_in_round(&self) -> bool {
        self.play().is_some_and(|play| play.is_busy() || play.game().is_in_round())
    }

    /// Whether to offer a new release: never during a round, or while a reload would lose something.
    pub fn offers_release(&self) -> bool {
        let is_behind = self.keeper.trouble().is_some() && self.keeper.has_unsaved();
        self.release_ready && !self.is_in_round() && !is_behind && self.keeper.role() != Role::Outdated
    }

    /// What the table calls the player.
    pub fn player_name(&self) -> String {
        let for_practice = self.practice().and_then(|practice| practice.name.as_ref());
        words::table_name(for_practice.unwrap_or(&self.preferences().name))
    }

    /// How the table shows and tells what happens.
    pub(super) fn manner(&self) -> Manner {
        Manner { speed: self.speed(), says_totals: !self.preferences().casino }
    }

    /// How fast cards move.
    pub fn speed(&self) -> Speed {
        self.practice().and_then(|practice| practice.speed).unwrap_or(self.preferences().speed)
    }
}
