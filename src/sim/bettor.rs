//! A player's money: what is bet on each round, and what comes of it.

use super::batches::Batches;
use super::seat::{Layout, Seat, Wins};
use super::sums::{PATH_POINTS, PATHS, Returns, slot, stage_of};
use super::{Betting, Setup, Sums, real};
use crate::game::Money;
use crate::strategy::Wager;

/// The fewest rounds in a batch. It keeps the bookkeeping rare at a table that shuffles every round.
const BATCH_ROUNDS: i64 = 100;

/// One step of the betting ladder, with the rounds dealt on it.
struct Step {
    /// What is staked.
    layout: Layout,
    /// Whether the player stakes it, as against sitting out.
    is_played: bool,
    /// The rounds dealt in the open batch.
    open: Unbatched,
    /// Those dealt before it, in cents.
    closed: Returns,
}

/// Sums over the rounds of a step that are in no batch yet, in cents.
#[derive(Clone, Copy, Default)]
struct Unbatched {
    /// How many there are.
    rounds: f64,
    /// The sum of their wins.
    net: f64,
    /// The sum of win × win.
    squares: f64,
    /// The sum of their luck.
    luck: f64,
}

/// Plays trip after trip, and sums the results.
pub(super) struct Bettor<'a> {
    /// What is being simulated.
    setup: &'a Setup,
    /// Where the rounds are played.
    seat: Seat<'a>,
    /// The betting ladder.
    ladder: Vec<Step>,
    /// How often Martingale has doubled since its run began.
    doublings: usize,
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
    /// All but the ladder's sums.
    sums: Sums,
}

impl<'a> Bettor<'a> {
    /// A bettor with this ladder, whose first round has this number in the whole run and begins a trip.
    pub fn new(setup: &'a Setup, ladder: &[Wager], seat: Seat<'a>, round: i64) -> Self {
        let step = |&wager: &Wager| Step {
            layout: Layout::new(setup, wager),
            is_played: wager.units > 0,
            open: Unbatched::default(),
            closed: Returns::default(),
        };
        Self {
            setup,
            seat,
            ladder: ladder.iter().map(step).collect(),
            doublings: 0,
            least_bet: setup.least_bet(),
            bankroll: Money::ZERO,
            left_at_ruin: None,
            round,
            batch_start: round,
            sums: Sums::default(),
        }
    }

    /// Plays so many rounds, and returns their sums. Rounds left over after the last whole trip are in no trip.
    pub fn play(mut self, rounds: i64) -> Sums {
        let (end, length) = (self.round + rounds, self.setup.trip_rounds());
        while self.round < end {
            (self.bankroll, self.left_at_ruin, self.doublings) = (self.setup.bankroll, None, 0);
            if self.round + length <= end { self.play_trip(length) } else { self.play_until(end) }
        }
        self.close_batch();
        Sums { rounds, steps: self.ladder.iter().map(|step| step.closed).collect(), ..self.sums }
    }

    /// Plays a trip and counts its result. The first trips of the run have their paths recorded.
    fn play_trip(&mut self, length: i64) {
        let (start, setup) = (self.round, self.setup);
        if start / length < PATHS {
            for point in 0..PATH_POINTS {
                self.play_until(start + setup.rounds_at_point(point));
                self.sums.paths.push(setup.in_units(self.trip_money()));
            }
        }
        self.play_until(start + length);
        self.sums.trips += 1;
        self.sums.ruined += i64::from(self.left_at_ruin.is_some() || self.bankroll < self.least_bet);
        self.sums.ahead += i64::from(self.trip_money() > setup.bankroll);
        // Losing everything counts in the lowest bar, not in one of its own below the bankroll.
        self.sums.spread.add(setup.in_units(self.trip_money().max(Money::from_cents(1)) - setup.bankroll));
    }

    /// Plays up to the round with this number.
    #[inline(never)]
    fn play_until(&mut self, end: i64) {
        if self.setup.counts_cards() { self.play_rounds::<true>(end) } else { self.play_rounds::<false>(end) }
    }

    /// [`Self::play_until`], compiled once for a player who counts and once for one who does not.
    #[inline(never)]
    fn play_rounds<const COUNTS: bool>(&mut self, end: i64) {
        let is_martingale = self.setup.betting == Betting::Martingale;
        while self.round < end {
            if self.bankroll < self.least_bet {
                self.go_broke();
            }
            let level = self.seat.level::<COUNTS>();
            let Step { layout, is_played, open, .. } =
                &mut self.ladder[if is_martingale { self.doublings } else { level }];
            // The neighbour who is dealt a round that is sat out never runs short.
            let funds = if *is_played { self.bankroll } else { Money::LIMIT };
            let Wins { planned, afforded, luck } = self.seat.play::<COUNTS>(level, layout, funds);
            // The bankroll is part of Martingale's plan. For the others it bears only on the trip.
            let net = if is_martingale { afforded } else { planned };
            open.rounds += 1.0;
            open.net += net.as_cents();
            open.squares += net.as_cents() * net.as_cents();
            open.luck += f64::from(luck);
            if *is_played {
                self.bankroll += afforded;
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
        if self.doublings > 0
            && self.ladder.get(self.doublings).is_none_or(|step| step.layout.total > self.bankroll)
        {
            self.doublings = 0;
            self.sums.runs_lost += 1;
        }
    }

    /// Ends the trip in ruin. Its other rounds are still played, for the figures that are not about trips.
    #[cold]
    fn go_broke(&mut self) {
        self.left_at_ruin.get_or_insert(self.bankroll);
        let is_martingale = self.setup.betting == Betting::Martingale;
        self.bankroll = if is_martingale { self.setup.bankroll } else { Money::LIMIT };
    }

    /// Adds the open batch to the sums, and opens another.
    #[inline(never)]
    fn close_batch(&mut self) {
        let (mut net, mut luck) = (0.0, 0.0);
        for step in &mut self.ladder {
            let open = std::mem::take(&mut step.open);
            step.closed +=
                Returns { fair: Batches::one(open.rounds, open.net - open.luck), squares: open.squares };
            if step.is_played {
                (net, luck) = (net + open.net, luck + open.luck);
            }
        }
        let rounds = real(self.round - std::mem::replace(&mut self.batch_start, self.round));
        *slot(&mut self.sums.stages, stage_of(self.round)) += Batches::one(rounds, net - luck);
        self.sums.dealt += Batches::one(rounds, net);
    }

    /// What this trip has left.
    fn trip_money(&self) -> Money {
        self.left_at_ruin.unwrap_or(self.bankroll)
    }
}
