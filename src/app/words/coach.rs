//! What the coach says.

use super::{capitalised, marked, move_name, percent};
use crate::cards::Value;
use crate::game::{Money, Move};
use crate::odds::{Odds, RoundValue};
use crate::strategy::{Advice, Count, Index, Indices, Judgement, Reason, Row};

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
pub fn correction(judgement: &Judgement, stake: Money) -> Option<String> {
    let both = judgement.advice.disagrees().then(|| disagreement(judgement.advice));
    let Some(mistake) = judgement.mistake else { return both.map(|both| format!("No mistake. {both}")) };
    let cost = match Money::nearest(stake.as_cents() * mistake.cost) {
        _ if stake == Money::ZERO => format!("{} of a stake", percent(mistake.cost, 1)),
        Money::ZERO => "under a cent".to_owned(),
        cost => marked(&cost.to_string(), mistake.precision),
    };
    let verdict = format!("{} was better, by {cost} on average. {}", mistake.better.gerund(), mistake.reason);
    Some([verdict].into_iter().chain(both).collect::<Vec<_>>().join(" "))
}

/// Whose edge a round has, and how large it is.
pub fn edge(value: &RoundValue) -> (&'static str, String) {
    let whose = if value.play > 0.0 { "Your edge" } else { "House edge" };
    (whose, marked(&percent(value.play.abs(), 2), value.precision))
}

/// All the index plays of one cell, or of insurance, in the order that their questions are asked:
/// "16 against 10: Hit, or Surrender from −3 up. If you cannot surrender: Hit, or Stand from 0 up."
pub fn index_plays(indices: &Indices, row: Option<Row>, up: Value) -> String {
    let hand = row.map_or_else(|| "Any hand".to_owned(), |row| capitalised(&row.to_string()));
    let (mut said, mut given) = (Vec::new(), format!("{hand} against {up}"));
    for question in [Move::Insure, Move::Surrender, Move::Split, Move::Double, Move::Stand] {
        let asked = || indices.of(row, up).filter(|index| index.question() == question);
        // A move that is right only between two counts has two indices.
        let Some(lower) = asked().min_by_key(|index| index.index) else { continue };
        let step = |index: &Index| {
            format!(", or {} from {} up", move_name(index.at_or_above), Count::whole(index.index))
        };
        let upper = asked().find(|index| index.index > lower.index).map(step).unwrap_or_default();
        said.push(format!("{given}: {}{}{upper}.", move_name(lower.below), step(lower)));
        given = format!("If you cannot {}", question.key());
    }
    said.join(" ")
}
