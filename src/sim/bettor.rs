//! A player's money: what is bet on each round, and what comes of it.

use super::batches::Batches;
use super::counter::{Counter, HiLo};
use super::seat::{Seat, Wins};
use super::sums::{PATH_POINTS, PATHS, Returns, slot, stage_of};
use super::{Betting, Setup, Sums, TENTHS};
use crate::game::Money;

/// The fewest rounds in a batch. It keeps the bookkeeping rare at a table that shuffles every round.
const BATCH_ROUNDS: i64 = 32;

/// The betting unit at the simulator's own table, so that sums need not be divided by the real one.
const UNIT: Money = Money::dollars(1);

/// The cents in a tenth of [`UNIT`].
const CENTS_A_TENTH: i64 = UNIT.cents() / TENTHS;

/// One step of the betting ladder, with the rounds dealt on it.
#[derive(Clone, Copy)]
struct Step {
    /// The bet. Zero sits out.
    bet: Money,
    /// The rounds dealt, their wins being in cents for the whole bet.
    dealt: Returns,
}

/// Plays trip after trip, and sums the results.
pub(super) struct Bettor<'a> {
    /// What is being simulated.
    setup: &'a Setup,
    /// Where the rounds are played.
    seat: Seat,
    /// The betting ladder.
    ladder: Vec<Step>,
    /// How often Martingale has doubled since its run began.
    doublings: usize,
    /// The most that the table takes as a bet.
    largest_bet: Money,
    /// The table's minimum. With less than this, a trip is ruined.
    least_bet: Money,
    /// The money in hand.
    bankroll: Money,
    /// The money that was left when this trip was ruined, if it was.
    left_at_ruin: Option<Money>,
    /// The number of the next round, in the whole run.
    round: i64,
    /// The number of the round that began the open batch.
    batch_start: i64,
    /// The net win of the open batch.
    batch_net: Money,
    /// All but the ladder's sums and the open batch.
    sums: Sums,
}

impl<'a> Bettor<'a> {
    /// A bettor whose first round has this number in the whole run, which must begin a trip.
    pub fn new(setup: &'a Setup, seat: Seat, round: i64) -> Self {
        let step = |units| Step { bet: Money::dollars(units), dealt: Returns::default() };
        Self {
            setup,
            seat,
            ladder: setup.ladder().into_iter().map(step).collect(),
            doublings: 0,
            largest_bet: Money::dollars(setup.most_units()),
            least_bet: in_units(setup, setup.least_bet()).max(Money::from_cents(1)),
            bankroll: Money::ZERO,
            left_at_ruin: None,
            round,
            batch_start: round,
            batch_net: Money::ZERO,
            sums: Sums::default(),
        }
    }

    /// Plays so many rounds, and returns their sums. Rounds left over after the last whole trip are in no trip.
    pub fn play(mut self, rounds: i64) -> Sums {
        let (end, length) = (self.round + rounds, self.setup.trip_rounds());
        while self.round < end {
            (self.bankroll, self.left_at_ruin, self.doublings) = (self.full_bankroll(), None, 0);
            if self.round + length <= end { self.play_trip(length) } else { self.play_until(end) }
        }
        if self.batch_start < end {
            self.close_batch();
        }
        for Step { bet, dealt } in self.ladder {
            let tenth = bet.max(UNIT).cents() / TENTHS;
            self.sums.steps.push(Returns {
                net: dealt.net / tenth,
                squares: dealt.squares / (tenth * tenth),
                ..dealt
            });
        }
        self.sums
    }

    /// Plays a trip and counts its result. The first trips of the run have their paths recorded.
    fn play_trip(&mut self, length: i64) {
        let start = self.round;
        if let Ok(trip @ ..PATHS) = usize::try_from(start / length) {
            for point in 0..PATH_POINTS {
                self.play_until(start + self.setup.rounds_at_point(point));
                *slot(&mut self.sums.paths, trip * PATH_POINTS + point) =
                    self.trip_money().cents() / CENTS_A_TENTH;
            }
        }
        self.play_until(start + length);
        let net = self.trip_money() - self.full_bankroll();
        self.sums.trips += 1;
        self.sums.ruined += i64::from(self.left_at_ruin.is_some() || self.bankroll < self.least_bet);
        self.sums.ahead += i64::from(net > Money::ZERO);
        // Losing everything counts in the lowest bar, not in one of its own below the bankroll.
        self.sums
            .spread
            .add((net.cents() / CENTS_A_TENTH).max(1 - self.full_bankroll().cents() / CENTS_A_TENTH));
    }

    /// Plays up to the round with this number.
    #[inline(never)]
    fn play_until(&mut self, end: i64) {
        if self.setup.counts_cards() { self.play_rounds::<HiLo>(end) } else { self.play_rounds::<()>(end) }
    }

    /// [`Self::play_until`], compiled once for a player who counts and once for one who does not.
    #[inline(never)]
    fn play_rounds<C: Counter>(&mut self, end: i64) {
        let is_martingale = self.setup.betting == Betting::Martingale;
        while self.round < end {
            let step = if is_martingale { self.doublings } else { self.seat.level::<C>() };
            let bet = self.ladder[step].bet;
            if self.bankroll < self.least_bet {
                self.go_broke();
            }
            // A round sat out is dealt to a neighbour, who bets a unit and never runs short.
            let (stake, funds) = if bet == Money::ZERO { (UNIT, Money::LIMIT) } else { (bet, self.bankroll) };
            let Wins { planned, afforded } = self.seat.play::<C>(stake, funds);
            // The bankroll is part of Martingale's plan. For the others it bears only on the trip.
            let net = if is_martingale { afforded } else { planned };
            self.ladder[step].dealt += Returns { rounds: 1, net: net.cents(), squares: net.cents().pow(2) };
            if bet > Money::ZERO {
                self.bankroll += afforded;
                self.batch_net += net;
            }
            self.round += 1;
            if is_martingale {
                self.double_up(net);
            }
            if self.seat.shuffle_at_cut()
                && self.round - self.batch_start >= BATCH_ROUNDS
                && self.doublings == 0
            {
                self.close_batch();
            }
        }
    }

    /// Moves Martingale on after a round. A run whose next bet cannot be made is lost.
    #[inline]
    fn double_up(&mut self, net: Money) {
        self.doublings = (self.doublings + usize::from(net < Money::ZERO)) * usize::from(net <= Money::ZERO);
        let most = self.bankroll.min(self.largest_bet);
        if self.doublings > 0 && self.ladder.get(self.doublings).is_none_or(|step| step.bet > most) {
            self.doublings = 0;
            self.sums.runs_lost += 1;
        }
    }

    /// Ends the trip in ruin. Its other rounds are still played, for the figures that are not about trips.
    #[cold]
    fn go_broke(&mut self) {
        self.left_at_ruin.get_or_insert(self.bankroll);
        let is_martingale = self.setup.betting == Betting::Martingale;
        self.bankroll = if is_martingale { self.full_bankroll() } else { Money::LIMIT };
    }

    /// Adds the open batch to the sums, and opens another.
    #[inline(never)]
    fn close_batch(&mut self) {
        let batch = Batches::one(self.round - self.batch_start, self.batch_net.cents() / CENTS_A_TENTH);
        *slot(&mut self.sums.stages, stage_of(self.round)) += batch;
        (self.batch_start, self.batch_net) = (self.round, Money::ZERO);
    }

    /// What a trip starts with.
    fn full_bankroll(&self) -> Money {
        in_units(self.setup, self.setup.bankroll)
    }

    /// What this trip has left.
    fn trip_money(&self) -> Money {
        self.left_at_ruin.unwrap_or(self.bankroll)
    }
}

/// An amount of the player's real money, at the simulator's own table.
fn in_units(setup: &Setup, amount: Money) -> Money {
    Money::from_cents(amount.cents() * UNIT.cents() / setup.unit.cents())
}
