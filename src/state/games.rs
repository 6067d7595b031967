//! The player's own game as it was last saved, and the practice deal if there is one.

use strum::VariantArray;

use super::Shared;
use super::link::{Link, Practice};
use crate::game::{Game, Money, Move, Preset, RoundRecord, Table, Ties};
use crate::preferences::{CountDisplay, Preference, Speed};
use crate::review::{Entry, Origin, Seal, Seals};
use crate::store::{Record, Records};
use crate::strategy::{Count, Standard};
use crate::train::ShoeDrill;
use crate::words;

/// Something asked of the game from outside the table. It is done once the table is in view and at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRequest {
    /// Take the player's own game to this table, or begin it there.
    Sit(Table),
    /// Begin their own game again with this bankroll.
    StartAfresh(Money),
    /// Shuffle a fresh deck for the game being played.
    NewDeck,
    /// Deal it a round that the player sits out.
    SitOut,
    /// End the game being played.
    Quit,
}

/// The games, as every screen sees them. The table has copies of its own to play and animate.
#[derive(Debug, Default)]
pub struct Games {
    /// The player's own game; `None` on a first visit.
    own: Option<Game>,
    /// How many times it has been read from storage.
    times_read: u32,
    /// The seals of its latest decks.
    seals: Seals,
    /// The practice deal last opened, until the player returns to their own game.
    pub(super) practice: Option<Practice>,
    /// The latest practice shoe or test, with the rounds played in it.
    shoe: Option<(Practice, Vec<Entry>)>,
    /// A table that is proposed: by a link, or by a choice that must wait for the round to end.
    pub(super) offer: Option<Table>,
    /// What the table has been asked to do.
    pub(super) request: Option<GameRequest>,
}

impl Games {
    /// The player's own game; `None` on a first visit.
    pub fn own(&self) -> Option<&Game> {
        self.own.as_ref()
    }

    /// How many times their game has been read from storage. A copy made before the latest reading is stale.
    pub fn times_read(&self) -> u32 {
        self.times_read
    }

    /// The practice deal being played.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// The kind of shoe being practised, if the practice deal is one.
    pub fn drill(&self) -> Option<ShoeDrill> {
        self.practice()?.drill
    }

    /// Whether the game being played is a test, in which there is no help.
    pub fn is_test(&self) -> bool {
        matches!(self.drill(), Some(ShoeDrill::Test(_)))
    }

    /// The latest practice shoe or test, with the rounds played in it.
    pub fn shoe(&self) -> Option<&(Practice, Vec<Entry>)> {
        self.shoe.as_ref()
    }

    /// Whether there is a game to play, of either kind.
    pub fn has_any(&self) -> bool {
        self.own.is_some() || self.practice.is_some()
    }

    /// Whether the game being played is a guided deal, which keeps its own deck and its one spot.
    pub fn is_lesson(&self) -> bool {
        self.practice().is_some_and(|practice| practice.lesson.is_some())
    }

    /// The table being played, or else the one that a newcomer has chosen.
    pub fn table(&self) -> Table {
        let played = self.practice().map(|practice| &practice.table).or(self.own().map(Game::table));
        played.or(self.offer.as_ref()).cloned().unwrap_or_default()
    }

    /// The link to the game being played.
    pub fn link(&self) -> Link {
        self.practice().map_or_else(Link::play, Practice::link)
    }

    /// The seal of the deck in play, which must stay closed, and those of the decks that are done.
    pub fn decks(&self) -> (Option<&Seal>, Vec<&Seal>) {
        self.seals.split(self.own().filter(|game| game.ending().is_none()).map(Game::deck))
    }

    /// Takes on the game that is stored.
    pub(super) fn read(&mut self, records: &Records) {
        (self.own, self.seals) = (records.open(), records.open().unwrap_or_default());
        self.times_read += 1;
    }

    /// Drops the request, since another tab has the game. A choice of table stays as an offer.
    pub(super) fn drop_request(&mut self) {
        if let Some(GameRequest::Sit(table)) = self.request.take() {
            self.offer = Some(table);
        }
    }
}

impl Shared {
    /// The table of the player's own game, as last edited.
    pub fn own_table(&self) -> Option<&Table> {
        Some(self.preferences().tables.after_edits(self.games.own()?.table()))
    }

    /// The table that is proposed, unless the player is at it already.
    pub fn offered_table(&self) -> Option<&Table> {
        self.games.offer.as_ref().filter(|&table| Some(table) != self.own_table())
    }

    /// The presets, the tables that the player has kept, and the one that they sit at if it is none of those.
    pub fn known_tables(&self) -> Vec<Table> {
        let mut tables: Vec<Table> = Preset::VARIANTS.iter().map(|&preset| preset.into()).collect();
        tables.extend_from_slice(&self.preferences().tables.kept);
        let visited = self.own_table().filter(|table| !tables.contains(table));
        tables.extend(visited.cloned());
        tables
    }

    /// What the table calls the player.
    pub fn player_name(&self) -> String {
        let for_practice = self.games.practice().and_then(|practice| practice.name.as_ref());
        words::player_name(for_practice.unwrap_or(&self.preferences().name))
    }

    /// How fast cards move.
    pub fn speed(&self) -> Speed {
        self.games.practice().and_then(|practice| practice.speed).unwrap_or(self.preferences().speed)
    }

    /// What the player is held to. In a practice shoe that is always their profile.
    pub fn standard(&self) -> Standard {
        let preferences = self.preferences();
        self.games.drill().map_or_else(
            || preferences.standard.clone(),
            |_| Standard::Counting(preferences.profile().clone()),
        )
    }

    /// When the table shows the count. In a practice shoe it is asked for unless it is shown, and in a test always.
    pub fn count_display(&self) -> CountDisplay {
        match (self.games.drill(), self.preferences().count) {
            (None, chosen) | (Some(ShoeDrill::Practice), chosen @ CountDisplay::Shown) => chosen,
            _ => CountDisplay::Asked,
        }
    }

    /// Whether the table says what a casino would not: totals, and the cards left.
    pub fn shows_figures(&self) -> bool {
        !self.preferences().casino && !self.games.is_test()
    }

    /// The table last trained for or else being played, if counting can win there; and otherwise the Vegas Shoe.
    pub fn counting_table(&self) -> Table {
        let can_win = |Table { rules, .. }: &Table| {
            !rules.has_shuffling_machine() && rules.ties == Ties::Push && rules.ever_allows(Move::Double)
        };
        let mut tables = self.preferences().training_table.iter().chain(self.own_table());
        tables.find(|table| can_win(table)).cloned().unwrap_or_else(|| Preset::Vegas.into())
    }

    /// Remembers the table to train for. The one being played is not remembered, so that training moves with the player.
    pub fn train_for(&mut self, table: &Table) {
        let other =
            Some(table.clone()).filter(|table| *table != self.own_table().cloned().unwrap_or_default());
        if other != self.preferences().training_table {
            self.prefer(Preference::TrainingTable(other));
        }
    }

    /// Keeps a round of a practice deal for its report, if the deal is a practice shoe.
    pub fn keep_practice_round(&mut self, game: &Game, round: RoundRecord) {
        let entry = self.entry(game, round);
        if let (Some(_), Some((_, rounds))) = (self.games.drill(), &mut self.games.shoe) {
            rounds.push(entry);
        }
    }

    /// Notes the running count that the player gave after the latest round.
    pub fn note_count(&mut self, count: Count) {
        if self.games.practice.is_none() {
            self.history.note_count(count).into_iter().for_each(|records| self.keeper.save(records));
        } else if let (Some(_), Some((_, rounds))) = (self.games.drill(), &mut self.games.shoe)
            && let Some(latest) = rounds.last_mut()
        {
            latest.counted.get_or_insert(count);
        }
    }

    /// A round that has just been settled.
    fn entry(&self, game: &Game, round: RoundRecord) -> Entry {
        Entry {
            at: self.now(),
            table: game.table().clone(),
            standard: self.standard(),
            round,
            counted: None,
            mark: None,
        }
    }

    /// Begins a practice deal, or with `None` returns to the player's own game.
    pub fn set_practice(&mut self, practice: Option<Practice>) {
        if let Some(shoe) = practice.as_ref().filter(|practice| practice.drill.is_some()) {
            self.games.shoe = Some((shoe.clone(), Vec::new()));
        }
        self.games.practice = practice;
    }

    /// Proposes a table.
    pub fn offer_table(&mut self, table: Table) {
        self.games.offer = Some(table);
    }

    /// Takes what the table has been asked to do.
    pub fn take_game_request(&mut self) -> Option<GameRequest> {
        self.games.request.take()
    }

    /// Stores the player's own game, together with the round that it has just `settled` and any new deck's seal.
    pub fn save_game(&mut self, game: &Game, settled: Option<RoundRecord>) {
        let mut records = vec![game.keyed()];
        if let Some(round) = settled {
            records.push(self.history.add(self.entry(game, round)));
        }
        let origin = Origin { at: self.now(), table: game.table().name(), rounds: self.history.rounds() };
        records.extend(self.games.seals.add(game.deck(), origin).then(|| self.games.seals.keyed()));
        self.games.own = Some(game.clone());
        self.keeper.save(records);
    }
}
