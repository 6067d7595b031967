//! A player at a table, who plays rounds by a playbook.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::Setup;
use super::any_luck::{LuckWatcher, weight};
use super::common_luck::CommonRound;
use super::counter::Counter;
use super::guide::Guide;
use super::kit::Kit;
use super::playbook::first_move;
use super::side_luck::{self, ByCard};
use super::urn::Urn;
use crate::cards::{Card, CardSet, Deck, Draw, Hand, Preview, Value};
use crate::game::{Bets, Money, Move, Moves, Options, PlainRules, Round, Rules, SideStake, Spot};
use crate::odds::{Case, Decision};
use crate::strategy::{Wager, answer_insurance};

/// More times its first bets than a round can stake: four doubled hands, and insurance.
const MOST_BETS_STAKED: i64 = 9;

/// What is staked on a round, laid out once for all the rounds that stake it.
pub(super) struct Layout {
    /// The bet on each of the player's spots, in dollars.
    dollars: i64,
    /// The same, as a stake for luck.
    weight: f32,
    /// All the player's bets together.
    pub total: Money,
    /// Every spot at the table.
    spots: Vec<Spot>,
    /// The side bets.
    sides: Vec<SideStake>,
    /// Whether it is one bet and no more, as [`Seat::play_common`] needs.
    is_single: bool,
}

impl Layout {
    /// Lays out a bet. A round that is sat out is dealt to a neighbour, who bets a unit.
    pub fn new(setup: &Setup, wager: Wager) -> Self {
        let (bet, rules) = (wager.each(setup.unit).max(setup.unit), setup.rules.without_limits());
        let Bets { main, sides } = setup.bets(bet, wager.spots);
        Self {
            dollars: bet.whole_dollars(),
            weight: weight(bet),
            total: setup.bets(bet, wager.spots).total(),
            spots: Spot::all(&rules, &main),
            is_single: main.len() == 1 && sides.is_empty(),
            sides,
        }
    }
}

/// What a round came to.
#[derive(Clone, Copy)]
pub(super) struct Wins {
    /// The net win, with money enough for the bet and every move.
    pub planned: Money,
    /// The net win with the money in hand. A player who is short of the bet bets all of it.
    pub afforded: Money,
    /// The part of the planned win that was luck, in cents.
    pub luck: f32,
}

/// The deck, and what is known of it.
#[derive(Clone)]
struct Dealt {
    /// The deck.
    deck: Deck,
    /// The running count, as a [`Counter`] keeps it.
    running: usize,
    /// The values of the cards to come.
    urn: Urn,
    /// The same cards one by one. It is kept up only if side bets are made.
    stock: ByCard,
}

/// A player's place at a table, with the deck that is dealt to it.
pub(super) struct Seat<'a> {
    /// The tables to look up.
    kit: &'a Kit,
    /// The round on which [`Self::play_any`] plays. It holds the table's rules.
    round: Round,
    /// Those rules, if they are plain enough for [`Self::play_common`].
    plain: Option<PlainRules>,
    /// The deck as it stands.
    dealt: Dealt,
    /// The cards of a fresh deck.
    fresh: (Urn, ByCard),
    /// The source of every shuffle.
    rng: Xoshiro256PlusPlus,
}

impl<'a> Seat<'a> {
    /// Sits down to a fresh deck.
    pub fn new(rules: &Rules, kit: &'a Kit, mut rng: Xoshiro256PlusPlus) -> Self {
        let deck = Deck::shuffled(rules.pack(), &mut rng);
        let (urn, stock) = (Urn::of(&rules.pack().counts()), side_luck::stock_of(rules.pack()));
        let dealt = Dealt { deck, running: kit.count.start, urn, stock };
        Self { kit, round: Round::new(*rules), plain: PlainRules::of(rules), dealt, fresh: (urn, stock), rng }
    }

    /// The count as it stands.
    #[inline]
    fn counter<const COUNTS: bool>(&self) -> Counter<'a, COUNTS> {
        Counter { tables: &self.kit.count, running: self.dealt.running }
    }

    /// The level of the count between rounds.
    #[inline]
    pub fn level<const COUNTS: bool>(&self) -> usize {
        self.counter::<COUNTS>().level(self.dealt.deck.size())
    }

    /// Plays a round that begins at this level of the count.
    #[inline]
    pub fn play<const COUNTS: bool>(&mut self, level: usize, layout: &Layout, bankroll: Money) -> Wins {
        let guide = self.kit.guide(level);
        self.dealt.deck.clear_table();
        // A common round stakes two bets at most.
        if bankroll >= layout.total + layout.total
            && layout.is_single
            && let Some(rules) = self.plain
            && let Some((net, luck)) = self.play_common::<COUNTS>(rules, guide)
        {
            let net = Money::from_cents(net.cents() * layout.dollars);
            return Wins { planned: net, afforded: net, luck: luck * layout.weight };
        }
        self.play_rare(guide, layout, bankroll)
    }

    /// Plays any round. If the bankroll could fall short, the same cards are first played within it.
    #[inline(never)]
    fn play_rare(&mut self, guide: &Guide, layout: &Layout, bankroll: Money) -> Wins {
        let afforded = (bankroll.cents() < MOST_BETS_STAKED * layout.total.cents()).then(|| {
            let before = self.dealt.clone();
            // A player short of the bet stakes all that is left: play the full bet with no money to spare, and
            // scale the result down.
            let (net, _) = self.play_any(guide, layout, bankroll.max(layout.total));
            self.dealt = before;
            Money::nearest(net.as_cents() * (bankroll.as_cents() / layout.total.as_cents()).min(1.0))
        });
        let (planned, luck) = self.play_any(guide, layout, Money::LIMIT);
        Wins { planned, afforded: afforded.unwrap_or(planned), luck }
    }

    /// Shuffles if the deck is below the cut, and says whether it was.
    #[inline]
    pub fn shuffle_at_cut(&mut self) -> bool {
        let Dealt { deck, running, urn, stock } = &mut self.dealt;
        let is_due = self.round.rules().is_below_cut(deck.size());
        if is_due {
            deck.shuffle_back(&mut self.rng);
            (*running, *urn) = (self.kit.count.start, self.fresh.0);
            if self.kit.sides.is_some() {
                *stock = self.fresh.1;
            }
        }
        is_due
    }

    /// Plays a round for a dollar unless it is split, is insured, is over before the dealer has a card or runs the deck dry, in which case nothing changes.
    ///
    /// These are the very steps of [`Self::play_any`]. But on a new `Round` with one spot, and each move named
    /// where it is made, all of `Round` that does not apply compiles away.
    #[inline]
    fn play_common<const COUNTS: bool>(&mut self, rules: PlainRules, guide: &Guide) -> Option<(Money, f32)> {
        let round = &mut Round::new(rules);
        let (deck, mut counter) = (&mut Preview::of(&self.dealt.deck), self.counter::<COUNTS>());
        // The cut already ensures this. Checking it once lets the compiler drop a check for each opening card.
        if deck.left() < Options::LOWEST_CUT.into() {
            return None;
        }
        round.open(&[Spot::yours(Money::dollars(1))], &[], Money::LIMIT, deck, &mut counter);
        let (first, opened) = (round.hands()[0].cards.last_two().map(Card::value), deck.place());
        let (up, hole) =
            ((round.dealer().size() > 0).then_some(round.up_card())?, round.dealer().face_down());
        if round.turn().is_some_and(|turn| turn.insurance) {
            if self.kit.moves.insures(self.level_in_play(counter, deck.left())) {
                return None;
            }
            round.make(Move::Decline, deck, &mut counter).ok()?;
        }
        if round.turn().is_some() {
            let hand = &round.hands()[0].cards;
            let mut wanted = self.wanted(hand, hand.pair(), round.up_card(), counter, deck.left());
            if wanted.contains(Move::Split) {
                return None;
            } else if wanted.contains(Move::Surrender) {
                round.make(Move::Surrender, deck, &mut counter).ok()?;
            } else if wanted.contains(Move::Double) {
                round.make(Move::Double, deck, &mut counter).ok()?;
            } else {
                while round.turn().is_some() {
                    if wanted.contains(Move::Stand) {
                        round.make(Move::Stand, deck, &mut counter).ok()?;
                        break;
                    }
                    round.make(Move::Hit, deck, &mut counter).ok()?;
                    wanted =
                        self.wanted(&round.hands()[0].cards, None, round.up_card(), counter, deck.left());
                }
            }
        }
        let (played, hand, dealer_looks) = (deck.place(), &round.hands()[0], rules.dealer_looks());
        let is_open = hand.outcome.is_none() & !(dealer_looks & round.dealer().is_two_card_21());
        let (is_doubled, stakes_left) = (hand.doubled, u8::from(is_open) << u8::from(hand.doubled));
        round.finish(deck, &mut counter);
        let cards = deck.drawn()?;
        let (draws, dealer_draws) = (cards.get(opened..played)?, cards.get(played..)?);
        let facts =
            CommonRound { first, up, dealer_looks, hole, draws, is_doubled, stakes_left, dealer_draws };
        let luck = facts.luck(guide, &mut self.dealt.urn);
        self.dealt.running = counter.running;
        self.dealt.deck.skip(cards.len());
        Some((round.net()?, luck))
    }

    /// Plays a round from a bankroll that covers its bets, and returns the net win and the luck.
    #[inline(never)]
    fn play_any(&mut self, guide: &Guide, layout: &Layout, bankroll: Money) -> (Money, f32) {
        let mut counter = self.counter::<true>();
        self.round.open(&layout.spots, &layout.sides, bankroll, &mut self.dealt.deck, &mut counter);
        let watcher = LuckWatcher::open(guide, self.dealt.urn, &self.round);
        let side_luck =
            self.kit.sides.as_ref().map_or(0.0, |sides| sides.luck(self.dealt.stock, &self.round));
        let (watchers, mut has_looked) = (&mut (counter, watcher), false);
        loop {
            if !has_looked && !self.round.turn().is_some_and(|turn| turn.insurance) {
                watchers.1.look(&self.round);
                has_looked = true;
            }
            let Some(choice) = self.choose(watchers.0) else { break };
            let made = self.round.make(choice, &mut self.dealt.deck, watchers);
            assert!(made.is_ok(), "only a legal move is chosen");
        }
        self.round.finish(&mut self.dealt.deck, watchers);
        let Dealt { deck, running, urn, stock } = &mut self.dealt;
        (*running, *urn) = (watchers.0.running, watchers.1.urn);
        if self.kit.sides.is_some() {
            deck.on_table().iter().for_each(|&card| stock[side_luck::place(card)] -= 1.0);
        }
        (self.round.bankroll() - bankroll, watchers.1.luck + side_luck)
    }

    /// The playbook's move for the decision that the round is waiting for, if any.
    fn choose(&self, counter: Counter<'_, true>) -> Option<Move> {
        let (round, turn) = (&self.round, self.round.turn()?);
        let (rules, hand) = (round.rules(), &round.hands()[turn.hand]);
        let is_legal = |choice| round.check(choice).is_ok();
        let (table, level) = self.kit.others.as_ref().filter(|_| !hand.is_yours()).map_or_else(
            || {
                let face_down =
                    round.hands().iter().filter(|_| rules.pitch).map(|hand| usize::from(hand.face_down));
                (
                    &self.kit.moves,
                    self.level_in_play(counter, self.dealt.deck.size() + face_down.sum::<usize>()),
                )
            },
            |others| (others, 0),
        );
        Some(match turn.insurance {
            true => answer_insurance(table.insures(level), is_legal),
            false => {
                first_move(table.wanted(Decision::at_table(rules, hand, round.up_card()), level), is_legal)
            }
        })
    }

    /// The moves wanted for a hand, with so many cards left in the deck.
    #[inline]
    fn wanted<const COUNTS: bool>(
        &self,
        hand: &Hand,
        pair: Option<Value>,
        up: Value,
        counter: Counter<'_, COUNTS>,
        left: usize,
    ) -> Moves {
        self.kit.moves.wanted(
            Decision { total: hand.total(), pair, up, case: Case::Usual },
            self.level_in_play(counter, left),
        )
    }

    /// The level of the count at a decision, when the dealer's face-down card is unseen too.
    #[inline]
    fn level_in_play<const COUNTS: bool>(&self, counter: Counter<'_, COUNTS>, left: usize) -> usize {
        counter.level(left + usize::from(self.round.rules().has_hole_card()))
    }
}
