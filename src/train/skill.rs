//! How well the player knows one answer.

use crate::game::Move;
use crate::review::Timestamp;

/// What is known of the player on one question.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Skill {
    /// The chance of a wrong answer, just after the latest.
    pub(crate) shakiness: f64,
    /// Right answers in a row.
    pub streak: u8,
    /// The latest wrong answer.
    pub error: Option<Move>,
    /// The number of the question from which it may be asked again.
    pub(crate) due: u32,
    /// When it was last answered.
    pub(crate) answered: Timestamp,
}

impl Skill {
    /// The streak from which an answer counts as learnt.
    pub const LEARNT: u8 = 2;
    /// The longest streak that is counted.
    pub const LONGEST_STREAK: u8 = 8;

    /// The skill on a question never asked, which is missed with this chance.
    pub(super) fn untested(shakiness: f64, now: Timestamp) -> Self {
        Self { shakiness, answered: now, ..Self::default() }
    }

    /// Whether its latest answer in a drill was wrong. A mistake made at the table has a `due` of zero instead.
    pub(super) fn was_just_missed(&self) -> bool {
        self.streak == 0 && self.due > 0
    }

    /// The chance of a wrong answer now. It creeps back up over days, more slowly for a longer streak.
    pub(super) fn shakiness(&self, at_first: f64, now: Timestamp) -> f64 {
        let forgotten = if self.error.is_some() { at_first.max(0.5) } else { at_first }.max(self.shakiness);
        let days = now.seconds_since(self.answered) / 86_400.0;
        let retained = 1.0 / (1.0 + days / f64::from(2_u32 << self.streak));
        forgotten + (self.shakiness - forgotten) * retained
    }

    /// Takes the answer to question number `asked`. A wrong one comes back soon, a right one ever later.
    pub(super) fn answer(&mut self, error: Option<Move>, at_first: f64, asked: u32, now: Timestamp) {
        let before = self.shakiness(at_first, now);
        (self.shakiness, self.streak) = match error {
            Some(_) => (0.8, 0),
            None => (before / 5.0, (self.streak + 1).min(Self::LONGEST_STREAK)),
        };
        self.error = error.or(self.error);
        self.due = asked.saturating_add(4 * 3_u32.pow(self.streak.into()));
        self.answered = now;
    }
}
