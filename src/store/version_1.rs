//! Reads records of version 1, which are in postcard: values in a fixed order, with no tags.
//!
//! So the order in which these functions read is the format, and must not change. An enum's value is the
//! same number as today.

use serde::de::DeserializeOwned;

use super::Unreadable;
use super::stored::{
    StoredAccount, StoredCell, StoredCourse, StoredDeck, StoredEntry, StoredExpectation, StoredGame,
    StoredHabit, StoredIndex, StoredIndexSet, StoredKeptIndices, StoredLedger, StoredMark, StoredPage,
    StoredPoint, StoredPreferences, StoredProgress, StoredRound, StoredRules, StoredScore, StoredSeal,
    StoredSeals, StoredSkill, StoredStandard, StoredTable, StoredTally,
};

/// The bytes of a value that are still to be read.
pub struct Reader<'a>(&'a [u8]);

/// Reads one value, or fails if the bytes are not one.
type Read<T> = fn(&mut Reader<'_>) -> Option<T>;

/// Reads a whole record's value.
pub fn read<T>(value: &[u8], record: Read<T>) -> Result<T, Unreadable> {
    let mut from = Reader(value);
    record(&mut from).filter(|_| from.0.is_empty()).ok_or(Unreadable::Damaged)
}

impl Reader<'_> {
    /// A number, a switch or a text, or an option or a list of those.
    fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        let value;
        (value, self.0) = postcard::take_from_bytes(self.0).ok()?;
        Some(value)
    }

    /// A number that takes exactly one byte.
    fn byte(&mut self) -> Option<u32> {
        self.next::<u8>().map(u32::from)
    }

    /// The 32 bytes of a seed.
    fn seed(&mut self) -> Option<Vec<u8>> {
        self.0.split_off(..32).map(Vec::from)
    }

    /// So many numbers, with no length before them.
    fn numbers(&mut self, length: u32) -> Option<Vec<u32>> {
        (0..length).map(|_| self.next()).collect()
    }

    /// A value that may be absent.
    #[expect(clippy::option_option, reason = "the outer one is failure, as for every reader")]
    fn option<T>(&mut self, value: Read<T>) -> Option<Option<T>> {
        if self.next()? { value(self).map(Some) } else { Some(None) }
    }

    /// A length, and then so many values.
    fn list<T>(&mut self, value: Read<T>) -> Option<Vec<T>> {
        (0..self.next::<u32>()?).map(|_| value(self)).collect()
    }
}

/// The game.
pub fn game(from: &mut Reader<'_>) -> Option<StoredGame> {
    let mut game = StoredGame {
        table: table(from)?,
        deck: deck(from)?,
        seed: from.seed()?,
        bankroll: from.next()?,
        bets: from.next()?,
        tally: StoredTally { won: from.next()?, lost: from.next()?, tied: from.next()?, net: from.next()? },
        quit: from.next()?,
        last_round: from.option(round)?,
        is_in_round: from.next()?,
        ..StoredGame::default()
    };
    if game.is_in_round {
        game.moves = from.next()?;
    }
    Some(game)
}

/// The preferences.
pub fn preferences(from: &mut Reader<'_>) -> Option<StoredPreferences> {
    Some(StoredPreferences {
        name: from.next()?,
        sound: from.next()?,
        speed: from.next()?,
        four_colours: from.next()?,
        shortcuts: from.next()?,
        coach: from.next()?,
        standard: standard(from)?,
        system: from.next()?,
        count: from.next()?,
        casino: from.next()?,
        ramp: from.numbers(9)?,
        unit: from.next()?,
        flash_cards: from.byte()?,
        flash_millis: from.next()?,
        tables: from.list(table)?,
        ..StoredPreferences::default()
    })
}

/// A page of the history. Each round has its own table.
pub fn page(from: &mut Reader<'_>) -> Option<StoredPage> {
    let mut page = StoredPage::default();
    for place in 0..from.next()? {
        let at = from.next()?;
        page.tables.push(table(from)?);
        let (standard, round, mark) = (standard(from)?, round(from)?, from.option(mark)?);
        page.entries.push(StoredEntry {
            at,
            table: place,
            standard,
            round,
            mark,
            profile: None,
            counted: None,
        });
    }
    Some(page)
}

/// The ledger.
pub fn ledger(from: &mut Reader<'_>) -> Option<StoredLedger> {
    Some(StoredLedger {
        counted: from.next()?,
        last_mistake: from.next()?,
        last_played: from.next()?,
        all_time: from.list(account)?,
        sitting: from.list(account)?,
        ..StoredLedger::default()
    })
}

/// The seals of the latest decks.
pub fn seals(from: &mut Reader<'_>) -> Option<StoredSeals> {
    Some(StoredSeals {
        seals: from.list(|from| {
            Some(StoredSeal { salt: from.seed()?, order: from.next()?, ..StoredSeal::default() })
        })?,
    })
}

/// The training.
pub fn progress(from: &mut Reader<'_>) -> Option<StoredProgress> {
    let courses = from.list(|from| {
        Some(StoredCourse { rules: rules(from)?, asked: from.next()?, skills: from.list(skill)? })
    })?;
    let scores = (0..7).map(|drill| Some(StoredScore { drill, right: from.next()?, asked: from.next()? }));
    Some(StoredProgress { courses, scores: scores.collect::<Option<_>>()?, best_countdown: from.next()? })
}

/// The sets of index plays.
pub fn kept_indices(from: &mut Reader<'_>) -> Option<StoredKeptIndices> {
    let sets = from.list(|from| {
        Some(StoredIndexSet {
            rules: rules(from)?,
            system: from.next()?,
            indices: from.list(index)?,
            ..StoredIndexSet::default()
        })
    })?;
    Some(StoredKeptIndices { sets })
}

/// A table.
fn table(from: &mut Reader<'_>) -> Option<StoredTable> {
    Some(StoredTable { preset: from.next()?, rules: rules(from)?, title: from.next()? })
}

/// A table's options.
fn rules(from: &mut Reader<'_>) -> Option<StoredRules> {
    Some(StoredRules {
        decks: from.byte()?,
        dealing: from.next()?,
        soft17: from.next()?,
        ties: from.next()?,
        blackjack: from.next()?,
        double: from.next()?,
        double_after_split: from.next()?,
        hands: from.byte()?,
        resplit_aces: from.next()?,
        hit_split_aces: from.next()?,
        surrender: from.next()?,
        insurance: from.next()?,
        min: from.next()?,
        max: from.next()?,
        cut: from.next()?,
        below_cut: from.next()?,
        ..StoredRules::default()
    })
}

/// A deck: its cards in one row, and the places at which the discards and the cards on the table end.
fn deck(from: &mut Reader<'_>) -> Option<StoredDeck> {
    let (order, discarded, next): (Vec<u8>, usize, usize) = from.next()?;
    Some(StoredDeck {
        discards: order.get(..discarded)?.into(),
        on_table: order.get(discarded..next)?.into(),
        to_come: order.get(next..)?.into(),
        is_dry: from.next()?,
        discard_seed: from.seed()?,
    })
}

/// A settled round.
fn round(from: &mut Reader<'_>) -> Option<StoredRound> {
    Some(StoredRound {
        deck: from.numbers(10)?,
        bankroll: from.next()?,
        bets: from.next()?,
        cards: from.next()?,
        moves: from.next()?,
        net: from.next()?,
        ..StoredRound::default()
    })
}

/// What the odds made of a round.
fn mark(from: &mut Reader<'_>) -> Option<StoredMark> {
    Some(StoredMark {
        expected: from.next()?,
        mistakes: from.next()?,
        previous_mistake: from.next()?,
        ..StoredMark::default()
    })
}

/// A standard. Only counting is followed by a system.
fn standard(from: &mut Reader<'_>) -> Option<StoredStandard> {
    let kind = from.next()?;
    Some(StoredStandard { kind, system: if kind == 2 { from.next()? } else { 0 } })
}

/// A chart's row, which is absent for insurance, and an up card.
fn cell(from: &mut Reader<'_>) -> Option<StoredCell> {
    let (kind, hand) = from.option(|from| Some((from.byte()? + 1, from.byte()?)))?.unwrap_or_default();
    Some(StoredCell { kind, hand, up: from.next()?, ..StoredCell::default() })
}

/// One of the ledger's accounts.
fn account(from: &mut Reader<'_>) -> Option<StoredAccount> {
    Some(StoredAccount {
        lapses: Vec::new(),
        table: from.option(table)?,
        net: from.next()?,
        moves: from.next()?,
        path: from.list(|from| {
            Some(StoredPoint {
                rounds: from.next()?,
                net: from.next()?,
                expected: from.next()?,
                variance: from.next()?,
            })
        })?,
        habits: from.list(|from| {
            Some(StoredHabit {
                cell: cell(from)?,
                played: from.next()?,
                cost: from.next()?,
                times: from.next()?,
            })
        })?,
        checks: (0..5)
            .map(|check| {
                Some(StoredExpectation {
                    check,
                    seen: from.next()?,
                    mean: from.next()?,
                    variance: from.next()?,
                })
            })
            .collect::<Option<_>>()?,
        sides: Vec::new(),
    })
}

/// A subject, and how well it is known.
fn skill(from: &mut Reader<'_>) -> Option<StoredSkill> {
    let (cell, index) = (cell(from)?, from.next::<Option<(u32, u32)>>()?);
    Some(StoredSkill {
        cell,
        index_system: index.map(|(system, _)| system),
        index_move: index.map_or(0, |(_, about)| about),
        shakiness: from.next()?,
        streak: from.byte()?,
        error: from.next()?,
        due: from.next()?,
        answered: from.next()?,
        table_mistakes: from.next()?,
        index_tags: Vec::new(),
    })
}

/// An index play.
fn index(from: &mut Reader<'_>) -> Option<StoredIndex> {
    Some(StoredIndex {
        cell: cell(from)?,
        crossover: from.next()?,
        count: from.next()?,
        at_or_above: from.next()?,
        below: from.next()?,
        usefulness: from.next()?,
    })
}
