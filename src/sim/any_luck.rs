//! The luck of any round, in cents, from watching it.

use super::guide::{Guide, Worths, key_of, standing};
use super::side_luck::jackpot;
use super::urn::{ByValue, Luck, Urn, rough, single};
use crate::cards::{Card, CardSet, Value};
use crate::game::{Event, Money, PlayerHand, Round, Watcher};

/// Is told of a round's opening and of the dealer's look, and watches the rest.
pub(super) struct LuckWatcher<'a> {
    /// The values to measure against.
    guide: &'a Guide,
    /// The cards to come. Once they have run out, the round's further luck is left in.
    pub urn: Urn,
    /// The cards before the deal, less the other players'. Its [scale](Urn::scale) is the round's.
    before: Urn,
    /// What the dealer's blackjack would add to the side bets.
    jackpot: f32,
    /// The luck of the face-down card making a blackjack or not, for each part of a cent that one gains.
    blackjack: f32,
    /// The luck so far.
    pub luck: f32,
}

/// An amount as a stake.
#[inline]
pub(super) fn weight(amount: Money) -> f32 {
    rough(amount.as_cents())
}

/// Whether so many cards were enough for a round's first ones. Otherwise some of those are discards, and the hands
/// do not tell which.
pub(super) fn deals_in_full(cards: f64, round: &Round) -> bool {
    cards >= u8::try_from(2 * round.hands().len() + 2).unwrap_or(u8::MAX).into()
}

/// The values of a spot's cards, while it has only two.
fn first_cards(hand: &PlayerHand) -> [Value; 2] {
    hand.cards.last_two().map(Card::value)
}

/// The user's hands that are undecided.
fn undecided(round: &Round) -> impl Iterator<Item = &PlayerHand> {
    round.hands().iter().filter(|hand| hand.is_yours() && hand.outcome.is_none())
}

impl<'a> LuckWatcher<'a> {
    /// Starts on a round whose first cards have just been dealt from an urn.
    #[inline(never)]
    pub fn open(guide: &'a Guide, urn: Urn, round: &Round) -> Self {
        let mut watcher =
            Self { guide, urn, before: urn, jackpot: jackpot(round), blackjack: 0.0, luck: 0.0 };
        if !deals_in_full(urn.size.into(), round) {
            watcher.urn.size = 0;
            return watcher;
        }
        for hand in round.hands() {
            if hand.is_yours() {
                let luck = guide.spot_luck(&mut watcher.urn, first_cards(hand));
                watcher.add(luck, hand.stake);
            } else {
                for card in first_cards(hand) {
                    watcher.pass(card);
                }
            }
        }
        if round.dealer().size() > 0 {
            let up = round.up_card();
            for hand in round.hands().iter().filter(|hand| hand.is_yours()) {
                watcher.add(watcher.urn.luck(&guide.up[key_of(first_cards(hand))], up), hand.stake);
            }
            watcher.urn.remove(up);
        }
        if let Some(hole) = round.dealer().face_down() {
            watcher.note_second_card(round.up_card(), hole.value());
            watcher.urn.remove(hole.value());
        }
        watcher
    }

    /// Adds some luck on a stake.
    fn add(&mut self, luck: Luck, stake: Money) {
        self.luck += luck.total() * self.before.scale() * weight(stake);
    }

    /// Takes out a card that went to another player.
    fn pass(&mut self, card: Value) {
        self.urn.remove(card);
        self.before.remove(card);
    }

    /// Notes whether the dealer's second card, which is still in the urn, makes a blackjack.
    fn note_second_card(&mut self, up: Value, card: Value) {
        self.blackjack = self.urn.blackjack_luck(up, card).total() * self.before.scale();
    }

    /// Adds what the second card did to insurance and the side bets, and to the hands if the dealer has looked at it.
    /// Insurance must have been answered.
    #[inline(never)]
    pub fn look(&mut self, round: &Round) {
        let look = |hand: &PlayerHand| {
            weight(hand.stake) * single(self.guide.look[key_of(first_cards(hand))].parts(round.up_card()))
        };
        let to_hands: f32 = undecided(round).filter(|_| round.rules().dealer_looks()).map(look).sum();
        let insured =
            round.hands().iter().map(|hand| hand.insurance_net(true) - hand.insurance_net(false)).sum();
        self.luck += self.blackjack * (to_hands + (self.jackpot + weight(insured)) * ByValue::PARTS);
    }

    /// Each part of a hand's stake, money and tokens, with the values for that part.
    fn stakes(&self, hand: &PlayerHand) -> impl Iterator<Item = (&'a Worths, Money)> + use<'a> {
        let token = self.guide.token.as_ref().filter(|_| hand.tokens > 0).map(|token| (token, hand.free()));
        std::iter::once((&self.guide.money, hand.money())).chain(token)
    }

    /// Adds the card that a hand has just been dealt.
    #[inline(never)]
    fn add_player_card(&mut self, hand: &PlayerHand, up: Value, card: Value) {
        if !hand.is_yours() || self.urn.size <= 0 {
            return self.pass(card);
        }
        let total = hand.cards.earlier_total();
        for (worths, stake) in self.stakes(hand) {
            let after = match hand.split_from {
                _ if hand.doubled => &worths.double[up.index()][total.index()],
                Some(pair) if hand.cards.size() == 2 => &worths.split[up.index()][pair.index()],
                _ => worths.after_hit(hand.cards.size() - 1, up, total),
            };
            self.add(self.urn.luck(after, card), stake);
        }
        self.urn.remove(card);
    }

    /// Adds the card that the dealer has just turned or drawn, unless a look has already told what it is.
    #[inline(never)]
    fn add_dealer_card(&mut self, round: &Round, card: Value, is_turned: bool) {
        let (dealer, up, has_looked) = (round.dealer(), round.up_card(), round.rules().dealer_looks());
        if self.urn.size > 0 && !(has_looked && dealer.is_two_card_21()) {
            if dealer.size() == 2 && !is_turned {
                self.note_second_card(up, card);
                self.look(round);
            }
            for hand in undecided(round) {
                let standing = standing(hand.cards.total(), hand.is_blackjack());
                for (worths, stake) in self.stakes(hand) {
                    let after = match dealer.size() {
                        2 => &worths.second[up.index()][standing],
                        _ => &worths.later[dealer.earlier_total().index()][standing],
                    };
                    let luck = if is_turned && has_looked {
                        self.urn.luck_after_look(up, after, card)
                    } else {
                        self.urn.luck(after, card)
                    };
                    self.add(luck, stake);
                }
            }
        }
        if !is_turned {
            self.urn.remove(card);
        }
    }
}

impl<D> Watcher<D> for LuckWatcher<'_> {
    #[inline]
    fn see(&mut self, event: Event, round: &Round, _: &D) {
        match event {
            Event::PlayerCard { hand, card } => {
                self.add_player_card(&round.hands()[hand], round.up_card(), card.value())
            }
            Event::DealerCard(card) => self.add_dealer_card(round, card.value(), false),
            Event::Turned { card, .. } => self.add_dealer_card(round, card.value(), true),
            _ => {}
        }
    }
}
