//! The bets being prepared for the next round.

use strum::VariantArray;

use crate::game::{BetError, Bets, Money, Rules, SideBet, SideStake};

/// A change to the bets. All but typing act on the selected spot, and on its selected side bet if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BetEdit {
    /// This spot's field now reads so.
    Type(usize, String),
    /// The selected side bet's field now reads so.
    TypeSide(String),
    /// Chips go to this spot from now on.
    Select(usize),
    /// Chips go to this side bet from now on or, if they did already, back to the spot.
    SelectSide(SideBet),
    /// Adds a chip.
    Add(Money),
    /// Takes the bet back.
    Clear,
    /// Doubles the bet.
    Twice,
    /// Bets all that the other bets leave.
    AllIn,
    /// Plays one more spot, which starts with this one's bet.
    AddSpot,
    /// Gives this spot up.
    RemoveSpot,
}

/// A text field for each bet. Text is judged on Deal, so typing is never interrupted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BetFields {
    /// The spots' fields, as typed.
    texts: Vec<String>,
    /// Each spot's field for each side bet. An empty one is no bet.
    side_texts: Vec<[String; SideBet::VARIANTS.len()]>,
    /// The spot that chips go to.
    selected: usize,
    /// The side bet of that spot that they go to, if any.
    side: Option<SideBet>,
}

impl From<&Bets> for BetFields {
    fn from(bets: &Bets) -> Self {
        let mut side_texts = vec![<[String; _]>::default(); bets.main.len()];
        for side in &bets.sides {
            if let Some(texts) = side_texts.get_mut(side.spot) {
                texts[side.bet as usize] = side.amount.decimal();
            }
        }
        Self {
            texts: bets.main.iter().map(|bet| bet.decimal()).collect(),
            side_texts,
            selected: 0,
            side: None,
        }
    }
}

impl BetFields {
    /// The name of a spot's field.
    pub fn label(spot: usize) -> String {
        if spot == 0 { "Bet".to_owned() } else { format!("Bet {}", spot + 1) }
    }

    /// The spots' fields, as typed.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }

    /// The spot that chips go to.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// The side bet that chips go to, if any, with its field as typed.
    pub fn selected_side(&self) -> Option<(SideBet, &str)> {
        self.side.map(|bet| (bet, self.side_texts[self.selected][bet as usize].as_str()))
    }

    /// Sends chips to the selected spot's own bet again.
    pub fn leave_side(&mut self) {
        self.side = None;
    }

    /// Empties the fields of the side bets that a table does not offer, since nothing there can reach them.
    pub fn keep_offered(&mut self, rules: &Rules) {
        for bet in SideBet::VARIANTS.iter().filter(|&&bet| !rules.side.contains(bet)) {
            self.side_texts.iter_mut().for_each(|texts| texts[*bet as usize].clear());
        }
    }

    /// The bets, or a sentence about the first field that is not one.
    pub fn read(&self) -> Result<Bets, String> {
        for (spot, text) in self.texts.iter().enumerate() {
            let field = if self.texts.len() == 1 { "The bet".to_owned() } else { Self::label(spot) };
            Money::parse_dollars(text).map_err(|error| format!("{field} {error}."))?;
        }
        for (_, bet, text) in self.sides().filter(|(.., text)| !text.trim().is_empty()) {
            Money::parse_dollars(text).map_err(|error| format!("The bet on {} {error}.", bet.name()))?;
        }
        Ok(self.amounts())
    }

    /// The bets, with nothing for a field that is not one.
    pub fn amounts(&self) -> Bets {
        let amount = |text: &String| Money::parse_dollars(text).unwrap_or_default();
        let sides = self.sides().map(|(spot, bet, text)| SideStake { spot, bet, amount: amount(text) });
        Bets {
            main: self.texts.iter().map(amount).collect(),
            sides: sides.filter(|side| side.amount > Money::ZERO).collect(),
        }
    }

    /// Every side bet's field, with its spot.
    fn sides(&self) -> impl Iterator<Item = (usize, SideBet, &String)> {
        let spots = self.side_texts.iter().enumerate();
        spots.flat_map(|(spot, texts)| {
            SideBet::VARIANTS.iter().zip(texts).map(move |(&bet, text)| (spot, bet, text))
        })
    }

    /// The field that chips go to.
    fn field(&mut self) -> &mut String {
        match self.side {
            Some(bet) => &mut self.side_texts[self.selected][bet as usize],
            None => &mut self.texts[self.selected],
        }
    }

    /// Makes a change. One that would go over a limit stops at the limit, and says which.
    pub fn edit(&mut self, edit: BetEdit, rules: &Rules, bankroll: Money) -> Result<(), BetError> {
        let (bets, bet) = (self.amounts(), Money::parse_dollars(self.field()).unwrap_or_default());
        let spare = (bankroll.floor() - (bets.total() - bet)).max(Money::ZERO);
        let wanted = match edit {
            BetEdit::AddSpot => return self.add_spot(rules),
            BetEdit::RemoveSpot => return self.remove_spot(rules),
            BetEdit::Add(chip) => bet + chip,
            BetEdit::Clear => Money::ZERO,
            BetEdit::Twice => bet + bet,
            BetEdit::AllIn => spare,
            _ => {
                self.type_or_select(edit, rules);
                return Ok(());
            }
        };
        let max = if self.side.is_some() { bets.side_limit(self.selected) } else { rules.highest_bet() };
        *self.field() = wanted.min(spare).min(max).decimal();
        match self.side {
            _ if wanted <= spare.min(max) => Ok(()),
            _ if max > spare => Err(BetError::OverBankroll(bankroll)),
            Some(bet) => Err(BetError::SideBetTooLarge(bet, max)),
            None => Err(BetError::OverMaximum(max)),
        }
    }

    /// Makes a change that moves no chip.
    fn type_or_select(&mut self, edit: BetEdit, rules: &Rules) {
        match edit {
            BetEdit::Type(spot, text) if spot < self.texts.len() => self.texts[spot] = text,
            BetEdit::TypeSide(text) if self.side.is_some() => *self.field() = text,
            BetEdit::Select(spot) => (self.selected, self.side) = (spot.min(self.texts.len() - 1), None),
            BetEdit::SelectSide(bet) => {
                self.side = Some(bet).filter(|&bet| self.side != Some(bet) && rules.side.contains(bet))
            }
            _ => {}
        }
    }

    /// Adds a spot, and selects it.
    fn add_spot(&mut self, rules: &Rules) -> Result<(), BetError> {
        if self.texts.len() >= rules.max_spots() {
            return Err(BetError::Spots { most: rules.max_spots() });
        }
        self.texts.push(self.texts[self.selected].clone());
        self.side_texts.push(Default::default());
        (self.selected, self.side) = (self.texts.len() - 1, None);
        Ok(())
    }

    /// Removes the selected spot, and selects the last.
    fn remove_spot(&mut self, rules: &Rules) -> Result<(), BetError> {
        if self.texts.len() == 1 {
            return Err(BetError::Spots { most: rules.max_spots() });
        }
        self.texts.remove(self.selected);
        self.side_texts.remove(self.selected);
        (self.selected, self.side) = (self.texts.len() - 1, None);
        Ok(())
    }
}
