//! A counter's practice shoe or test, at the table.

use super::{PlayMsg, PlayScreen};
use crate::state::link::{Link, SHOE};
use crate::state::{Effect, Shared};
use crate::train::ShoeDrill;
use crate::words;

/// The dealer's wait between the rounds of a test.
#[derive(Debug, Default)]
pub(super) struct DealerWait {
    /// The number of the latest wait, so that the timer of an earlier one is ignored.
    number: u32,
    /// Whether it is going on.
    is_on: bool,
}

impl DealerWait {
    /// Whether it is the wait with this number, and is going on.
    pub fn is(&self, number: u32) -> bool {
        self.is_on && self.number == number
    }

    /// Calls it off.
    pub fn end(&mut self) {
        self.is_on = false;
    }
}

impl PlayScreen {
    /// The link to the report, once the practice shoe is over. That takes the place of Deal.
    pub fn after_shoe(&self, shared: &Shared) -> Option<Link> {
        let play = self.play().filter(|play| shared.games().drill().is_some() && !play.is_busy())?;
        (play.has_shuffled || play.ending().is_some()).then(|| Link::to(SHOE))
    }

    /// What is said before the first round of a practice shoe.
    pub fn shoe_words(&self, shared: &Shared) -> Option<String> {
        self.play().filter(|play| play.view().round.hands.is_empty() && self.after_shoe(shared).is_none())?;
        let start = words::both_counts(self.count(shared)?);
        Some(match shared.games().drill()? {
            ShoeDrill::Practice => {
                format!("The running count is {start}. Bet and play by it, to the end of the shoe.")
            }
            ShoeDrill::Test(seconds) => format!(
                "The count starts at {start}. After your first Deal, the dealer waits {seconds} seconds for each bet."
            ),
        })
    }

    /// Starts the dealer's wait once a round of a test is over and any question about the count is answered.
    pub(super) fn keep_pace(&mut self, shared: &mut Shared) {
        let Some(ShoeDrill::Test(seconds)) = shared.games().drill() else { return };
        let is_between_rounds =
            self.play().is_some_and(|play| !play.is_busy() && play.view().round.net.is_some());
        let is_asking = self.count_check(shared).is_some_and(|check| !matches!(check.reply, Some((_, true))));
        let is_due = is_between_rounds && !is_asking && self.after_shoe(shared).is_none();
        if !std::mem::replace(&mut self.dealer_wait.is_on, is_due) && is_due {
            self.dealer_wait.number = self.dealer_wait.number.wrapping_add(1);
            shared.emit(Effect::After(
                1000 * u32::from(seconds),
                PlayMsg::TimeUp(self.dealer_wait.number).into(),
            ));
        }
    }
}
