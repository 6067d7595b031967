//! What the review says.

use super::{count, move_name, percent};
use crate::app::replay::Replay;
use crate::game::Money;
use crate::review::{Account, Habit, Slip};

/// Whether it was the house, mistakes or luck, in a sentence or two.
pub fn verdict(account: &Account) -> String {
    if account.rounds() == 0 {
        return "Play a few rounds, and this will show whether it was the house, your mistakes or luck."
            .to_owned();
    }
    let split = account.split();
    let standing = match split.net {
        Money::ZERO => "level".to_owned(),
        net => format!("{} {}", net.abs(), if net > Money::ZERO { "up" } else { "down" }),
    };
    let luck = if split.luck < Money::ZERO { "bad luck" } else { "good luck" };
    let edge = if split.expected > Money::ZERO { "your edge" } else { "the house’s edge" };
    let causes = [(split.luck, luck), (split.mistakes, "mistakes"), (split.expected, edge)];
    let (_, cause) = causes
        .into_iter()
        .fold(causes[0], |most, other| if other.0.abs() > most.0.abs() { other } else { most });
    let is_ordinary = split.luck.abs().as_cents() <= account.path.latest().luck();
    format!(
        "You are {standing} after {}. The largest part is {cause}, and your luck is {} the ordinary range.",
        count(account.rounds() as usize, "round"),
        if is_ordinary { "within" } else { "outside" }
    )
}

/// The share of moves that were no mistake, never rounded up to all of them.
pub fn accuracy(account: &Account) -> String {
    match (account.moves, account.mistakes()) {
        (0, _) => "–".to_owned(),
        (_, 0) => "100%".to_owned(),
        (moves, mistakes) => percent((1.0 - f64::from(mistakes) / f64::from(moves)).min(0.999), 1),
    }
}

/// "Standing on 16 against 10: 14 times, $38".
pub fn habit(&Habit { slip: Slip { row, up, played, cost }, times }: &Habit) -> String {
    let hand = row.map(|row| format!(" on {row}")).unwrap_or_default();
    format!(
        "{}{hand} against {up}: {}, {}",
        played.gerund(),
        count(times as usize, "time"),
        Money::nearest(cost)
    )
}

/// A round's totals and moves: "20 against 19 · Hit, Stand".
pub fn round_in_brief(replay: &Replay) -> String {
    let (end, moves) = replay.ending();
    let totals: Vec<_> = end.hands.iter().map(|hand| hand.cards.total().points().to_string()).collect();
    let dealer = end.dealer_total().map(|total| format!(" against {}", total.points())).unwrap_or_default();
    let moves: Vec<_> = moves.iter().map(|&choice| move_name(choice)).collect();
    format!("{}{dealer}{}{}", totals.join(", "), if moves.is_empty() { "" } else { " · " }, moves.join(", "))
}
