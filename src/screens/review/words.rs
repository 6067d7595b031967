//! What the review says.

use crate::game::Money;
use crate::review::{Account, Habit, Slip};
use crate::words::{count, hand_name, percent};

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
    let (largest, cause) = causes
        .into_iter()
        .fold(causes[0], |most, other| if other.0.abs() > most.0.abs() { other } else { most });
    let is_ordinary = split.luck.abs().as_cents() <= account.ordinary_luck();
    // Parts of a few cents are not worth a name.
    let cause = (largest.abs() >= Money::dollars(1)).then(|| format!(" The largest part is {cause}."));
    format!(
        "You are {standing} after {}.{} Your luck is {} the ordinary range.",
        count(account.rounds(), "round"),
        cause.unwrap_or_default(),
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
pub fn habit(&Habit { slip: Slip { row, case, up, played, cost }, times }: &Habit) -> String {
    let hand = row.map_or_default(|row| format!(" on {}", hand_name(row, case)));
    format!(
        "{}{hand} against {up}: {}, {}",
        played.gerund(),
        if times == 1 { "once".to_owned() } else { count(times, "time") },
        Money::nearest(cost)
    )
}
