//! Writes backups with long histories to `target/`, for the browser's benchmark to restore.

use std::time::Instant;

use game_of_21::cards::Seed;
use game_of_21::game::{Bets, Game, Money, Move, Preset};
use game_of_21::review::{Assessment, Assessor, Entry, Ledger, Page, Timestamp};
use game_of_21::store::backup::Backup;
use game_of_21::store::{Record, Records, page_record};
use game_of_21::strategy::Standard;

/// Valuing a million rounds would take hours, so this many are played and then repeated.
const DISTINCT: usize = 400;

/// Rounds at every table by a player who hits to 17, with their assessments.
fn played(game: &mut Game) -> Vec<(Entry, Assessment)> {
    let mut assessor = Assessor::default();
    let tables = [Preset::Simple, Preset::DoubleDeck, Preset::European, Preset::Vegas];
    let mut rounds = Vec::new();
    for preset in tables {
        game.change_table(preset.into()).unwrap();
        for _ in 0..DISTINCT / tables.len() {
            game.deal(Bets::default()).unwrap();
            while let Some(hand) = game.view().round.active_hand() {
                let choice = if hand.cards.total().points() < 17 { Move::Hit } else { Move::Stand };
                game.play(Move::Decline).or_else(|_| game.play(choice)).unwrap();
            }
            let (table, round) = (game.table().clone(), game.last_round().unwrap().clone());
            let entry = Entry {
                at: Timestamp(1_800_000_000_000),
                table,
                standard: Standard::Basic,
                round,
                counted: None,
                mark: None,
            };
            rounds.push((entry.clone(), assessor.assess(&entry)));
        }
    }
    rounds
}

fn main() {
    let mut game = Game::new(Preset::Vegas.into(), Money::dollars(100_000), Seed::default());
    let played = played(&mut game);
    for rounds in [0, 100_000, 1_000_000] {
        let (mut ledger, mut source) = (Ledger::default(), played.iter().cycle());
        let mut records: Records = (0..rounds / Page::FULL)
            .map(|number| {
                let entries = source.by_ref().take(Page::FULL as usize);
                let marked = entries
                    .map(|(entry, worth)| Entry { mark: Some(ledger.add(entry, worth)), ..entry.clone() });
                page_record(number, &Page(marked.collect()))
            })
            .collect();
        records.extend([game.keyed(), ledger.keyed()]);
        let start = Instant::now();
        let file = Backup::write(&records);
        assert_eq!(Backup::read(&file).unwrap().rounds, rounds);
        println!("Backup of {rounds} rounds, written and read natively: {:.0?}", start.elapsed());
        std::fs::write(format!("{}/target/history-{rounds}.json", env!("CARGO_MANIFEST_DIR")), file).unwrap();
    }
}
