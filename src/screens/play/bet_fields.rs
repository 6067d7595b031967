//! The bets being prepared for the next round.

use crate::game::{BetError, Bets, Money, Rules};

/// A change to the bets. All but typing act on the selected spot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BetEdit {
    /// This spot's field now reads so.
    Type(usize, String),
    /// Chips go to this spot from now on.
    Select(usize),
    /// Adds a chip.
    Add(Money),
    /// Takes the bet back.
    Clear,
    /// Doubles the bet.
    Twice,
    /// Bets all that the other spots leave.
    AllIn,
    /// Plays one more spot, which starts with this one's bet.
    AddSpot,
    /// Gives this spot up.
    RemoveSpot,
}

/// One text field for each spot. Text is judged on Deal, so typing is never interrupted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetFields {
    /// The fields, as typed.
    texts: Vec<String>,
    /// The spot that chips go to.
    selected: usize,
}

impl From<&Bets> for BetFields {
    fn from(bets: &Bets) -> Self {
        Self { texts: bets.0.iter().map(|bet| bet.decimal()).collect(), selected: 0 }
    }
}

impl BetFields {
    /// The name of a spot's field.
    pub fn label(spot: usize) -> String {
        if spot == 0 { "Bet".to_owned() } else { format!("Bet {}", spot + 1) }
    }

    /// The fields, as typed.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The spot that chips go to.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The bets, or a sentence about the first field that is not one.
    pub fn read(&self) -> Result<Bets, String> {
        let read = |(spot, text): (usize, &String)| {
            let field = if self.texts.len() == 1 { "The bet".to_owned() } else { Self::label(spot) };
            Money::parse_dollars(text).map_err(|error| format!("{field} {error}."))
        };
        self.texts.iter().enumerate().map(read).collect::<Result<_, _>>().map(Bets)
    }

    /// The bets, with nothing for a field that is not one.
    pub fn amounts(&self) -> Bets {
        Bets(self.texts.iter().map(|text| Money::parse_dollars(text).unwrap_or_default()).collect())
    }

    /// Makes a change. One that would go over a limit stops at the limit, and says which.
    pub fn edit(&mut self, edit: BetEdit, rules: &Rules, bankroll: Money) -> Result<(), BetError> {
        let bets = self.amounts();
        let bet = bets.0[self.selected];
        let spare = (bankroll.floor() - (bets.total() - bet)).max(Money::ZERO);
        let max = rules.highest_bet();
        let wanted = match edit {
            BetEdit::Type(spot, text) => {
                if let Some(field) = self.texts.get_mut(spot) {
                    field.clone_from(&text);
                }
                return Ok(());
            }
            BetEdit::Select(spot) => {
                self.selected = spot.min(self.texts.len() - 1);
                return Ok(());
            }
            BetEdit::AddSpot => return self.add_spot(rules),
            BetEdit::RemoveSpot => return self.remove_spot(rules),
            BetEdit::Add(chip) => bet + chip,
            BetEdit::Clear => Money::ZERO,
            BetEdit::Twice => bet + bet,
            BetEdit::AllIn => spare,
        };
        self.texts[self.selected] = wanted.min(spare).min(max).decimal();
        match wanted {
            _ if wanted <= spare.min(max) => Ok(()),
            _ if max <= spare => Err(BetError::OverMaximum(max)),
            _ => Err(BetError::OverBankroll(bankroll)),
        }
    }

    /// Adds a spot, and selects it.
    fn add_spot(&mut self, rules: &Rules) -> Result<(), BetError> {
        if self.texts.len() >= rules.max_spots() {
            return Err(BetError::Spots { most: rules.max_spots() });
        }
        self.texts.push(self.texts[self.selected].clone());
        self.selected = self.texts.len() - 1;
        Ok(())
    }

    /// Removes the selected spot, and selects the last.
    fn remove_spot(&mut self, rules: &Rules) -> Result<(), BetError> {
        if self.texts.len() == 1 {
            return Err(BetError::Spots { most: rules.max_spots() });
        }
        self.texts.remove(self.selected);
        self.selected = self.texts.len() - 1;
        Ok(())
    }
}
