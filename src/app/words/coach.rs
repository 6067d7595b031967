//! What the coach says.

use super::{capitalised, marked, move_name, percent};
use crate::game::{Money, Move};
use crate::odds::{Odds, RoundValue};
use crate::strategy::{Advice, Count, Index, Judgement, Reason};

/// What the mark of an estimate means.
pub const ESTIMATE: &str =
    "≈ marks an estimate: split hands are valued as if played without sight of each other.";

/// Where the chart and the cards differ, both.
fn disagreement(advice: Advice) -> String {
    let (chart, cards) = (move_name(advice.chart), move_name(advice.cards));
    format!("The chart says {chart}; the cards left say {cards}.")
}

/// Which move to make, and why.
pub fn advice(advice: Advice, odds: &Odds) -> Option<String> {
    let best = odds.of(advice.cards)?;
    if advice.disagrees() {
        return Some(format!("{} {}", disagreement(advice), Reason::new(odds, best, odds.of(advice.chart)?)));
    }
    let others = odds.moves.iter().filter(|other| other.choice != best.choice);
    let runner_up = others.max_by(|one, other| one.value.total_cmp(&other.value))?;
    Some(format!("{}. {}", move_name(best.choice), Reason::new(odds, best, runner_up)))
}

/// For a mistake: the better move, the cost in money, and why. Otherwise any disagreement.
pub fn correction(judgement: &Judgement, played: Move, stake: Money) -> Option<String> {
    let both = judgement.advice.disagrees().then(|| disagreement(judgement.advice));
    let Some(mistake) = judgement.mistake else { return both.map(|both| format!("No mistake. {both}")) };
    let cost = match Money::nearest(stake.as_cents() * mistake.cost) {
        _ if stake == Money::ZERO => format!("{} of a stake", percent(mistake.cost, 1)),
        Money::ZERO => "under a cent".to_owned(),
        cost => marked(&cost.to_string(), mistake.precision),
    };
    let (better, played) = (move_name(mistake.better), played.gerund().to_ascii_lowercase());
    let verdict = format!("{better} was better: {played} cost {cost}. {}", mistake.reason);
    Some([verdict].into_iter().chain(both).collect::<Vec<_>>().join(" "))
}

/// Whose edge a round has, and how large it is.
pub fn edge(value: &RoundValue) -> (&'static str, String) {
    let whose = if value.play > 0.0 { "Your edge" } else { "House edge" };
    (whose, marked(&percent(value.play.abs(), 2), value.precision))
}

/// An index play: "16 against 10: Stand at 0 or more, otherwise Hit".
pub fn index_play(index: &Index) -> String {
    let hand = index.row.map_or_else(|| "Any hand".to_owned(), |row| capitalised(&row.to_string()));
    let (above, below) = (move_name(index.at_or_above), move_name(index.below));
    format!(
        "{hand} against {}: {above} at {} or more, otherwise {below}",
        index.up,
        Count::whole(index.index)
    )
}
