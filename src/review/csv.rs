//! The history as a spreadsheet.

use time::UtcDateTime;

use super::{Entry, Lapse, Spreadsheet, Timestamp, typed_text};
use crate::game::{Money, SideStake};
use crate::strategy::Count;

/// The columns' names.
const HEADER: [&str; 26] = [
    "round",
    "time",
    "table",
    "bankroll",
    "bets",
    "cards",
    "moves",
    "net",
    "expected",
    "mistakes",
    "forgone",
    "side_bets",
    "side_net",
    "side_expected",
    "betting_count",
    "ramp_bets",
    "count_after",
    "count_given",
    "count_errors",
    "count_cost",
    "bet_errors",
    "bet_cost",
    "index_errors",
    "index_cost",
    "insurance_errors",
    "insurance_cost",
];

/// A CSV file with a line for each round. The rounds' numbers count from zero, as the history's do.
pub fn history_csv(rounds: impl IntoIterator<Item = (u32, Entry)>) -> Vec<u8> {
    let mut sheet = Spreadsheet::new(HEADER);
    for (number, entry) in rounds {
        sheet.push(cells(number, &entry).each_ref().map(String::as_str));
    }
    sheet.into_bytes()
}

/// One round's cells.
fn cells(number: u32, Entry { at, table, round, mark, counted, standard }: &Entry) -> [String; HEADER.len()] {
    let side_bet = |side: &SideStake| format!("{} {}", side.bet.key(), side.amount.decimal());
    let sides = mark.and_then(|mark| mark.sides);
    let lapses = mark.and_then(|mark| mark.lapses);
    let wrong = |kind| lapses.map_or_default(|lapses| lapses[kind].wrong.to_string());
    let cost = |kind| lapses.map_or_default(|lapses| (-lapses[kind].cost).decimal());
    let (profile, rules) = (lapses.and(standard.profile()), &table.rules);
    let reading = |cards| profile.map(|profile| profile.read(rules, &round.deck_after(rules, cards)));
    let amounts = |bets: &[Money]| bets.iter().map(|bet| bet.decimal()).collect::<Vec<_>>().join(" + ");
    [
        (number + 1).to_string(),
        iso_time(*at),
        typed_text(&table.name()),
        round.bankroll.decimal(),
        amounts(&round.bets.main),
        round.cards.iter().map(|card| card.code()).collect::<Vec<_>>().join(" "),
        round.moves.yours.iter().map(|choice| choice.key()).collect::<Vec<_>>().join(" "),
        round.net.decimal(),
        mark.map_or_default(|mark| mark.expected.decimal()),
        mark.map_or_default(|mark| mark.mistakes.unwrap_or(Money::ZERO).decimal()),
        mark.and_then(|mark| mark.forgone).map_or_default(Money::decimal),
        round.bets.sides.iter().map(side_bet).collect::<Vec<_>>().join(" + "),
        sides.map_or_default(|sides| sides.net.decimal()),
        sides.map_or_default(|sides| sides.expected.decimal()),
        reading(0).map_or_default(|before| before.count().to_string()),
        profile
            .and_then(|profile| profile.bet_for(rules, round))
            .map_or_default(|bet| amounts(&bet.allowed.main)),
        reading(round.cards.len()).map_or_default(|after| after.running.plain()),
        counted.map_or_default(Count::plain),
        wrong(Lapse::Count),
        cost(Lapse::Count),
        wrong(Lapse::Bet),
        cost(Lapse::Bet),
        wrong(Lapse::Index),
        cost(Lapse::Index),
        wrong(Lapse::Insurance),
        cost(Lapse::Insurance),
    ]
}

/// `2027-01-02T09:30:00Z`.
fn iso_time(at: Timestamp) -> String {
    let time =
        UtcDateTime::from_unix_timestamp((at.0 / 1000).cast_signed()).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let ((year, month, day), (hour, minute, second)) = (time.to_calendar_date(), time.as_hms());
    format!("{year}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z", u8::from(month))
}
