//! Counting at the table.

use super::{PlayMsg, PlayScreen};
use crate::game::DeckView;
use crate::preferences::CountDisplay;
use crate::state::{Key, Shared};
use crate::strategy::{Count, Reading};
use crate::words;

/// The player's answer when the table asks for the count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CountCheck {
    /// The deck that it is about, so that it lapses with the next card.
    deck: Option<DeckView>,
    /// The answer, as typed.
    pub typed: String,
    /// What the table said to it, and whether that ends the question.
    pub reply: Option<(String, bool)>,
}

impl PlayScreen {
    /// The count of the cards shown since the shuffle.
    pub fn count(&self, shared: &Shared) -> Option<Reading> {
        let play = self.play()?;
        Some(shared.preferences().profile().read(play.game().rules(), &play.view().deck))
    }

    /// What a screen reader is told of the count: the count where it is shown, or that it is asked for.
    pub(super) fn spoken_count(&self, shared: &Shared) -> Option<String> {
        if self.count_check(shared).is_some_and(|check| check.reply.is_none()) {
            return Some("What is the running count? Type it, and press Enter.".to_owned());
        }
        let is_shown = shared.count_display() == CountDisplay::Shown && !self.play()?.is_busy();
        let Reading { running, true_count } = self.count(shared).filter(|_| is_shown)?;
        Some(format!(
            "Count {running}{}.",
            true_count.map_or_default(|count| format!(", true {}", Count::whole(count)))
        ))
    }

    /// The question about the count, if the table is asking it: after about one round in four.
    pub fn count_check(&self, shared: &Shared) -> Option<CountCheck> {
        let play = self.play().filter(|play| !play.is_busy())?;
        let (deck, is_settled) = (play.view().deck, play.view().round.net.is_some());
        let is_fresh = deck.left == usize::from(play.game().rules().deck_size());
        let asks = shared.count_display() == CountDisplay::Asked
            && is_settled
            && !is_fresh
            && deck.left.is_multiple_of(4);
        let begun = Some(self.count_answer.clone()).filter(|answer| answer.deck == Some(deck));
        asks.then(|| begun.unwrap_or(CountCheck { deck: Some(deck), ..CountCheck::default() }))
    }

    /// The message for a key that is part of the answer, if the table is waiting for one. Enter with nothing typed
    /// is not, so it still deals.
    pub(super) fn count_key(&self, key: Key, shared: &Shared) -> Option<PlayMsg> {
        let check = self.count_check(shared).filter(|check| !matches!(check.reply, Some((_, true))))?;
        match key.in_count() {
            Some(typed) => Some(PlayMsg::TypeCount(format!("{}{typed}", check.typed))),
            None => (key == Key::Enter && !check.typed.is_empty()).then_some(PlayMsg::CheckCount),
        }
    }

    /// Takes typing, or with `None` checks what has been typed.
    pub(super) fn answer_count(&mut self, typed: Option<String>, shared: &mut Shared) {
        let (Some(mut check), Some(reading)) = (self.count_check(shared), self.count(shared)) else {
            return;
        };
        match (typed, check.typed.parse::<Count>()) {
            (Some(typed), _) => (check.typed, check.reply) = (typed, None),
            (None, Err(error)) => check.reply = Some((error.to_string(), false)),
            (None, Ok(answer)) => {
                let verdict = if answer == reading.running { "Right" } else { "Not quite" };
                check.reply = Some(match shared.games().is_test() {
                    true => ("Noted for your report.".to_owned(), true),
                    false => {
                        (format!("{verdict}: the running count is {}.", words::both_counts(reading)), true)
                    }
                });
                // A round that was sat out is not kept, so the count after it belongs to none.
                if self.play().is_some_and(|play| !play.view().round.is_sat_out()) {
                    shared.note_count(answer);
                }
            }
        }
        self.count_answer = check;
    }
}
