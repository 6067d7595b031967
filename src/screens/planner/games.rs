//! The runs behind a plan: one of each game, and shorter ones of it dealt to other depths.

use crate::game::{Money, Options, Rules, Table};
use crate::sim::{Betting, PlayStyle, Setup, SetupError, SimSettings};
use crate::state::Run;
use crate::strategy::{Profile, Ramp, Wager};

/// The rounds of a game's own run. They give its SCORE to within about 3%, 19 times in 20.
const GAME_ROUNDS: i64 = 24_000_000;
/// The rounds at each other depth.
const DEPTH_ROUNDS: i64 = 3_000_000;
/// The depths, in percent of the cards dealt.
const DEPTHS: [u16; 5] = [50, 60, 70, 80, 90];

/// The set-up that measures a profile's counts at a table: a dollar on each of its spots, with nothing sat out. It leaves
/// out all of the profile that does not change the cards, so a new ramp on the same spots needs no new run.
fn setup(rules: &Rules, profile: &Profile, rounds: i64) -> Result<Setup, SetupError> {
    let ramp = profile.ramp_at(rules);
    let counts = std::iter::once(i32::MIN).chain(ramp.steps().iter().map(|step| step.0));
    let spots = counts.zip(ramp.wagers()).map(|(count, wager)| (count, Wager { units: 1, ..wager }));
    Setup::try_from(SimSettings {
        play: PlayStyle::Indices,
        betting: Betting::Ramp,
        profile: Profile {
            name: String::new(),
            ramp: Ramp::of_bets(spots).ok(),
            unit: None,
            ..profile.clone()
        },
        unit: Money::dollars(1),
        bankroll: Money::LIMIT,
        rounds: Some(rounds),
        ..SimSettings::at(rules.without_limits())
    })
}

/// The set-up of a game's own run.
pub fn own_setup(rules: &Rules, profile: &Profile) -> Result<Setup, SetupError> {
    setup(rules, profile, GAME_ROUNDS)
}

/// The set-ups of a game at the other depths, each with the share of the cards that it deals.
pub fn depth_setups(rules: &Rules, profile: &Profile) -> impl Iterator<Item = (f64, Setup)> {
    DEPTHS.into_iter().filter_map(|percent| {
        let rules =
            Rules::try_from(Options { cut: rules.deck_size() * (100 - percent) / 100, ..**rules }).ok()?;
        Some((depth(&rules), setup(&rules, profile, DEPTH_ROUNDS).ok()?))
    })
}

/// The share of its cards that a table deals before the cut.
pub fn depth(rules: &Rules) -> f64 {
    1.0 - f64::from(rules.cut) / f64::from(rules.deck_size())
}

/// The runs of some games, each set-up once. The games' own go first, so that they can be ranked soon.
pub fn runs(games: &[Table], profile: &Profile) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for game in games {
        let depths = depth_setups(&game.rules, profile).map(|(_, setup)| (setup, 1));
        for (setup, rank) in
            own_setup(&game.rules, profile).ok().map(|setup| (setup, 0)).into_iter().chain(depths)
        {
            if runs.iter().all(|run| run.setup != setup) {
                runs.push(Run::new(game.clone(), setup, rank));
            }
        }
    }
    runs
}
