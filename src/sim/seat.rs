//! A player at a table, who plays rounds by a playbook.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::Playbook;
use super::counter::{Counter, HiLo, Levels};
use super::playbook::MoveTable;
use crate::cards::{CardSet, Deck, Draw, Hand, Preview, Value};
use crate::game::{Money, Move, Moves, Options, PlainRules, Round, Rules, Spot};
use crate::odds::{Case, Decision};
use crate::strategy::{QUESTIONS, answer_insurance};

/// More bets than a round can stake: four doubled hands, and insurance.
const MOST_BETS_STAKED: i64 = 9;

/// The net win of a round.
#[derive(Clone, Copy)]
pub(super) struct Wins {
    /// With money enough for the bet and every move.
    pub planned: Money,
    /// With the money in hand. A player who is short of the bet bets all of it.
    pub afforded: Money,
}

/// One spot at a table, with the deck that is dealt to it.
pub(super) struct Seat {
    /// The round on which [`Self::play_any`] plays. It holds the table's rules.
    round: Round,
    /// The deck.
    deck: Deck,
    /// The running count. It means nothing for a player who does not count, and whose playbook ignores it.
    counter: HiLo,
    /// The running count just after a shuffle.
    fresh_count: HiLo,
    /// How a running count becomes a true count.
    levels: &'static Levels,
    /// How the player plays.
    move_table: MoveTable,
    /// How the other players play, if there are any.
    others_table: Option<MoveTable>,
    /// Every spot at the table. The player's has the latest bet.
    spots: Vec<Spot>,
    /// The table's rules, if they are plain enough for [`Self::play_common`].
    plain: Option<PlainRules>,
    /// The source of every shuffle.
    rng: Xoshiro256PlusPlus,
}

impl Seat {
    /// Sits down to a fresh deck.
    pub fn new(rules: &Rules, playbook: &Playbook, mut rng: Xoshiro256PlusPlus) -> Self {
        let deck = Deck::shuffled(rules.pack(), &mut rng);
        let fresh_count = HiLo::start(rules.pack());
        Self {
            round: Round::new(*rules),
            deck,
            counter: fresh_count,
            fresh_count,
            levels: Levels::shared(),
            move_table: MoveTable::new(playbook),
            others_table: playbook.others.as_deref().map(MoveTable::new),
            spots: Spot::all(rules, &[Money::ZERO]),
            plain: PlainRules::of(rules),
            rng,
        }
    }

    /// The level of the count between rounds.
    #[inline]
    pub fn level<C: Counter>(&self) -> usize {
        C::resume(self.counter).level(self.deck.size(), self.levels)
    }

    /// Plays a round for a bet that the table allows.
    #[inline]
    pub fn play<C: Counter>(&mut self, bet: Money, bankroll: Money) -> Wins {
        self.deck.clear_table();
        // A common round stakes two bets at most.
        if bankroll >= bet + bet
            && let Some(rules) = self.plain
            && let Some(net) = self.play_common::<C>(rules, bet)
        {
            return Wins { planned: net, afforded: net };
        }
        self.play_rare(bet, bankroll)
    }

    /// Plays any round. If the bankroll could fall short, the same cards are first played within it.
    #[inline(never)]
    fn play_rare(&mut self, bet: Money, bankroll: Money) -> Wins {
        let afforded = (bankroll.cents() < MOST_BETS_STAKED * bet.cents()).then(|| {
            let before = (self.deck.clone(), self.counter);
            // A player short of the bet stakes all that is left: play the full bet with no money to spare, and
            // scale the result down.
            let net = self.play_any(bet, bankroll.max(bet));
            (self.deck, self.counter) = before;
            Money::from_cents(net.cents() * bet.min(bankroll).cents() / bet.cents())
        });
        let planned = self.play_any(bet, Money::LIMIT);
        Wins { planned, afforded: afforded.unwrap_or(planned) }
    }

    /// Shuffles if the deck is below the cut, and says whether it was.
    #[inline]
    pub fn shuffle_at_cut(&mut self) -> bool {
        let is_due = self.round.rules().is_below_cut(self.deck.size());
        if is_due {
            self.deck.shuffle_back(&mut self.rng);
            self.counter = self.fresh_count;
        }
        is_due
    }

    /// Plays a round unless it is split, is insured or runs the deck dry, in which case nothing changes.
    ///
    /// These are the very steps of [`Self::play_any`]. But on a new `Round` with one spot, and each move named
    /// where it is made, all of `Round` that does not apply compiles away.
    #[inline]
    fn play_common<C: Counter>(&mut self, rules: PlainRules, bet: Money) -> Option<Money> {
        let round = &mut Round::new(rules);
        let (mut preview, mut memory) = (Preview::of(&self.deck), C::resume(self.counter));
        let (deck, counter) = (&mut preview, &mut memory);
        // The cut already ensures this. Checking it once lets the compiler drop a check for each opening card.
        if deck.left() < Options::LOWEST_CUT.into() {
            return None;
        }
        round.open(&[Spot::yours(bet)], &[], Money::LIMIT, deck, counter);
        if round.turn().is_some_and(|turn| turn.insurance) {
            if self.move_table.insures(self.level_in_play(*counter, deck.left())) {
                return None;
            }
            round.make(Move::Decline, deck, counter).ok()?;
        }
        if round.turn().is_some() {
            let hand = &round.hands()[0].cards;
            let mut wanted = self.wanted(hand, hand.pair(), round.up_card(), *counter, deck.left());
            if wanted.contains(Move::Split) {
                return None;
            } else if wanted.contains(Move::Surrender) {
                round.make(Move::Surrender, deck, counter).ok()?;
            } else if wanted.contains(Move::Double) {
                round.make(Move::Double, deck, counter).ok()?;
            } else {
                while round.turn().is_some() {
                    if wanted.contains(Move::Stand) {
                        round.make(Move::Stand, deck, counter).ok()?;
                        break;
                    }
                    round.make(Move::Hit, deck, counter).ok()?;
                    wanted =
                        self.wanted(&round.hands()[0].cards, None, round.up_card(), *counter, deck.left());
                }
            }
        }
        round.finish(deck, counter);
        self.deck.skip(deck.drawn()?);
        self.counter = counter.count();
        round.net()
    }

    /// Plays a round from a bankroll that covers its bet, and returns the net win.
    #[inline(never)]
    fn play_any(&mut self, bet: Money, bankroll: Money) -> Money {
        self.spots[usize::from(self.round.rules().before)].bet = bet;
        self.round.open(&self.spots, &[], bankroll, &mut self.deck, &mut self.counter);
        while let Some(choice) = self.choose() {
            let made = self.round.make(choice, &mut self.deck, &mut self.counter);
            assert!(made.is_ok(), "only a legal move is chosen");
        }
        self.round.finish(&mut self.deck, &mut self.counter);
        self.round.bankroll() - bankroll
    }

    /// The playbook's move for the decision that the round is waiting for, if any.
    fn choose(&self) -> Option<Move> {
        let (round, turn) = (&self.round, self.round.turn()?);
        let (rules, hand) = (round.rules(), &round.hands()[turn.hand]);
        let is_legal = |choice| round.check(choice).is_ok();
        let face_down =
            if rules.pitch { round.hands().iter().map(|hand| usize::from(hand.face_down)).sum() } else { 0 };
        let level = self.level_in_play(self.counter, self.deck.size() + face_down);
        if turn.insurance {
            return Some(answer_insurance(self.move_table.insures(level), is_legal));
        }
        let table = self.others_table.as_ref().filter(|_| !hand.is_yours()).unwrap_or(&self.move_table);
        let wanted = table.wanted(Decision::at_table(rules, hand, round.up_card()), level);
        // A hand that may not hit is asked only because it is an ace that may be split again, or may be rescued.
        let last_resorts = [Move::Hit, Move::Split, Move::Stand];
        QUESTIONS
            .into_iter()
            .filter(|&choice| wanted.contains(choice))
            .chain(last_resorts)
            .find(|&choice| is_legal(choice))
    }

    /// The moves wanted for a hand, with so many cards left in the deck.
    #[inline]
    fn wanted(
        &self,
        hand: &Hand,
        pair: Option<Value>,
        up: Value,
        counter: impl Counter,
        left: usize,
    ) -> Moves {
        self.move_table.wanted(
            Decision { total: hand.total(), pair, up, case: Case::Usual },
            self.level_in_play(counter, left),
        )
    }

    /// The level of the count at a decision, when the dealer's face-down card is unseen too.
    #[inline]
    fn level_in_play(&self, counter: impl Counter, left: usize) -> usize {
        counter.level(left + usize::from(self.round.rules().has_hole_card()), self.levels)
    }
}
