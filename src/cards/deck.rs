//! The deck or shoe, with its discards.

use rand_core::Rng;

use super::shuffle::shuffle_in;
use super::{Card, CardError, CardPattern, CardSet, Pack, Seed, Stock, Supply, shuffle};

/// Every card in play, in one row: the discards, the cards on the table, then those still to come.
///
/// As a [`CardSet`] it is the cards still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    /// All the cards, top first.
    order: Vec<Card>,
    /// Where the discards end and the cards on the table begin.
    discarded: usize,
    /// The place of the next card.
    next: usize,
    /// Whether the discards have been shuffled to finish a round.
    dry: bool,
    /// Whether `order` ends in a second set of the cards, because the whole first set was on the table.
    has_spare: bool,
    /// Fixes how the discards would be shuffled, so that a round needs no generator.
    discard_seed: Seed,
}

impl Deck {
    /// The cards of a pack, shuffled.
    pub fn shuffled(pack: Pack, rng: &mut impl Rng) -> Self {
        let mut deck = Self::in_order(&[], &pack.cards().collect::<Vec<_>>());
        deck.reshuffle(rng);
        deck
    }

    /// A deck that will deal exactly `to_come`, and then a shuffle of `discards`.
    pub fn in_order(discards: &[Card], to_come: &[Card]) -> Self {
        Self {
            order: [discards, to_come].concat(),
            discarded: discards.len(),
            next: discards.len(),
            dry: false,
            has_spare: false,
            discard_seed: Seed::default(),
        }
    }

    /// Resumes a deck from its discards, the cards on the table and the rest.
    pub fn resumed(piles: [&[Card]; 3], dry: bool, discard_seed: Seed) -> Self {
        let [discarded, on_table, _] = piles.map(<[Card]>::len);
        let (order, next) = (piles.concat(), discarded + on_table);
        Self { order, discarded, next, dry, has_spare: false, discard_seed }
    }

    /// The discards, the cards on the table, and the rest.
    pub fn piles(&self) -> [&[Card]; 3] {
        [self.discards(), self.on_table(), &self.order[self.next..]]
    }

    /// Whether the discards have been shuffled to finish a round.
    pub fn is_dry(&self) -> bool {
        self.dry
    }

    /// Gathers every card and shuffles.
    pub fn reshuffle(&mut self, rng: &mut impl Rng) {
        self.drop_spare_deck();
        shuffle(&mut self.order, rng);
        (self.discarded, self.next, self.dry) = (0, 0, false);
        self.discard_seed = Seed::draw(rng);
    }

    /// Shuffles the cards dealt back in among the rest, at a cost for each of them alone.
    ///
    /// If the rest are in random order, so is the result.
    /// It is for simulations: a game uses [`Self::reshuffle`].
    pub fn shuffle_back(&mut self, rng: &mut impl Rng) {
        // With no cards left there is nothing to shuffle into, and the seed for the discards may be spent.
        if self.size() == 0 {
            return self.reshuffle(rng);
        }
        shuffle_in(&mut self.order, self.next, rng);
        (self.discarded, self.next) = (0, 0);
    }

    /// Brings the cards asked for to the top of those still to come.
    pub fn stack(&mut self, top: &[CardPattern], rng: &mut impl Rng) -> Result<(), CardError> {
        let mut rest = self.cards().to_vec();
        let chosen = CardPattern::take_each(top, &mut rest)?;
        // Taking the first match of each leaves that rank scarce near the top.
        shuffle(&mut rest, rng);
        self.order.truncate(self.next);
        self.order.extend(chosen.into_iter().chain(rest));
        Ok(())
    }

    /// A deck of only the `wanted` cards, taken from the top of those to come. The others are its discards,
    /// which keep their order if it runs dry in the first round, so that a stacked deck is dealt as stacked.
    pub fn thinned(&self, mut wanted: Supply) -> Self {
        let (to_come, others): (Vec<_>, Vec<_>) = self.cards().iter().partition(|&&card| {
            let is_wanted = wanted.holds(card);
            if is_wanted {
                wanted = wanted.less(&[card]);
            }
            is_wanted
        });
        let mut deck = Self::in_order(&others, &to_come);
        // The shuffle that `recycle_discards` will make is known, so the cards are laid out to undo it.
        let mut places: Vec<_> = (0..others.len()).collect();
        shuffle(&mut places, &mut deck.discard_seed.generator());
        for (place, card) in places.into_iter().zip(others) {
            deck.order[place] = card;
        }
        deck
    }

    /// Takes the top card. With none left, the discards are shuffled to supply it, and after them a spare deck.
    #[inline]
    pub fn draw(&mut self) -> Card {
        let card = match self.order.get(self.next) {
            Some(&card) => card,
            None => self.recycle_discards(),
        };
        self.next += 1;
        card
    }

    /// Takes so many of the cards to come, which must be there.
    #[inline]
    pub(crate) fn skip(&mut self, cards: usize) {
        debug_assert!(cards <= self.size());
        self.next += cards;
    }

    /// Shuffles the discards and puts them under the cards on the table. Returns the new top card.
    #[cold]
    #[inline(never)]
    fn recycle_discards(&mut self) -> Card {
        let rng = &mut self.discard_seed.generator();
        if self.discarded == 0 {
            self.order.extend_from_within(..);
            shuffle(&mut self.order[self.next..], rng);
            self.has_spare = true;
        } else {
            shuffle(&mut self.order[..self.discarded], rng);
            self.order.rotate_left(self.discarded);
            self.next -= self.discarded;
            self.discarded = 0;
        }
        self.dry = true;
        self.order[self.next]
    }

    /// Puts away the spare deck, if the last round needed one.
    pub fn drop_spare_deck(&mut self) {
        if std::mem::take(&mut self.has_spare) {
            self.next = self.order.len() / 2;
            self.order.truncate(self.next);
        }
    }

    /// Moves the cards on the table to the discards.
    #[inline]
    pub fn clear_table(&mut self) {
        self.discarded = self.next;
    }

    /// The cards drawn since the table was last cleared, in order.
    pub fn on_table(&self) -> &[Card] {
        &self.order[self.discarded..self.next]
    }

    /// The cards of earlier rounds.
    pub fn discards(&self) -> &[Card] {
        &self.order[..self.discarded]
    }

    /// The seed that fixes how the discards would be shuffled.
    pub fn discard_seed(&self) -> Seed {
        self.discard_seed
    }

    /// Whether it holds exactly the cards of a pack. A deck read from storage may not.
    pub fn is_whole(&self, pack: Pack) -> bool {
        self.order.iter().copied().collect::<Stock>() == pack.stock()
    }
}

impl CardSet for Deck {
    /// A deck that has run dry counts as empty, although its discards are being dealt.
    #[inline]
    fn cards(&self) -> &[Card] {
        if self.dry { &[] } else { &self.order[self.next..] }
    }

    #[inline]
    fn size(&self) -> usize {
        if self.dry { 0 } else { self.order.len() - self.next }
    }

    fn visible(&self) -> impl Iterator<Item = Card> {
        std::iter::empty()
    }
}
