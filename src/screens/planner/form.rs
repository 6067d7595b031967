//! What the planner is asked, as typed. Its link holds it all.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{Money, Rules, Table, real};
use crate::sim::{Goal, parse_count, parse_percent};
use crate::state::link::{Link, LinkError, PLANNER, Query};
use crate::strategy::{Profile, Ramp};

/// The options that hold the games after the first, each as a query of its own.
const OTHER_GAMES: [&str; 3] = ["game2", "game3", "game4"];

/// The most games that are ranked.
pub const MOST_GAMES: usize = OTHER_GAMES.len() + 1;

/// One of the things that bets are planned for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// [`Goal::bankroll`].
    Bankroll,
    /// [`Goal::risk`], as a percentage.
    Risk,
    /// [`Goal::spread`].
    Spread,
    /// [`Goal::chip`].
    Chip,
    /// [`Goal::sit_out_below`].
    SitOut,
    /// The rounds in an hour.
    Pace,
}

/// The games, and what their bets are planned for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanForm {
    /// The games. With none, it is the table that the workshop is at.
    pub games: Vec<Table>,
    /// The profile that the link brought, to be used in place of the player's own.
    pub profile: Option<Profile>,
    /// Each [`Aim`]'s text.
    pub texts: Vec<String>,
}

impl Aim {
    /// Its name on screen, a line about it, and its usual text.
    pub fn facts(self) -> [&'static str; 3] {
        match self {
            Self::Bankroll => ["Bankroll", "Dollars.", "10000"],
            Self::Risk => ["Risk of ruin", "The % chance of ever losing it all.", "5"],
            Self::Spread => ["Spread", "The largest bet, in smallest bets.", "12"],
            Self::Chip => ["Smallest chip", "Every bet is a number of these.", "5"],
            Self::SitOut => ["Sit out below", "A count. Empty plays every round.", ""],
            Self::Pace => ["Rounds an hour", "Those sat out too.", "100"],
        }
    }
}

impl Default for PlanForm {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            profile: None,
            texts: Aim::VARIANTS.iter().map(|aim| aim.facts()[2].to_owned()).collect(),
        }
    }
}

impl PlanForm {
    /// Takes a form from a link. Its own table is the first game, or the one in the `place` given.
    pub(super) fn read(query: &mut Query) -> Result<Self, LinkError> {
        let mut form = Self::default();
        for (&aim, text) in Aim::VARIANTS.iter().zip(&mut form.texts) {
            *text = query.text(aim.into()).unwrap_or_else(|| text.clone());
        }
        for game in OTHER_GAMES.into_iter().filter_map(|key| query.text(key)) {
            form.games.push(game.parse::<Query>()?.read(Query::table)?);
        }
        let place = query.value("place", |text| text.parse::<usize>().or(Err("must be a whole number")))?;
        if let Some(table) = query.table_if_any()? {
            form.games.insert(place.unwrap_or(0).min(form.games.len()), table);
        }
        form.profile = (query.has_profile() || query.has("ramp")).then(|| query.profile()).transpose()?;
        Ok(form)
    }

    /// The link to it, whose own table is the game in this place. The editor changes that table.
    pub fn link(&self, place: usize) -> Link {
        let others = self.games.iter().enumerate().filter(|(other, _)| *other != place);
        let mut link = Link::to(PLANNER)
            .table_if_any(self.games.get(place))
            .maybe("place", (place > 0).then(|| place.to_string()).as_deref());
        for (key, (_, game)) in OTHER_GAMES.into_iter().zip(others) {
            link = link.with(key, &Link::to(PLANNER).table(game).query().to_string());
        }
        for (&aim, text) in
            Aim::VARIANTS.iter().zip(&self.texts).filter(|(aim, text)| aim.facts()[2] != *text)
        {
            link = link.with(aim.into(), text);
        }
        self.profile.iter().fold(link, Link::profile)
    }

    /// The goal and the rounds in an hour; or the first aim that is wrong, and what is wrong with it.
    pub fn goal(&self) -> Result<(Goal, f64), (Aim, String)> {
        let text = |aim: Aim| self.texts[aim as usize].trim();
        let wrong = |aim: Aim, problem: &str| (aim, format!("{} {problem}.", aim.facts()[0]));
        let amount = |aim| match Money::parse_dollars(text(aim)).or_else(|error| {
            parse_count(text(aim).trim_start_matches('$'))
                .ok()
                .filter(|&dollars| dollars <= Money::LIMIT.whole_dollars())
                .map(Money::dollars)
                .ok_or(error)
        }) {
            Ok(Money::ZERO) => Err(wrong(aim, "must be $1 or more")),
            amount => amount.map_err(|error| wrong(aim, &error.to_string())),
        };
        let within = |aim, number: Option<f64>| {
            number
                .filter(|number| (1.0..=1000.0).contains(number))
                .ok_or_else(|| wrong(aim, "must be a whole number from 1 to 1,000"))
        };
        let whole = |text: &str| parse_count(text.trim().trim_start_matches('$')).ok().map(real);
        // People write a spread as 12, as 1-12, or as its bets: $25 to $300.
        let ends = ["-", "–", ":", "to"].into_iter().find_map(|mark| text(Aim::Spread).split_once(mark));
        let (least, most) = ends.unwrap_or(("1", text(Aim::Spread)));
        let spread = whole(most).zip(whole(least)).map(|(most, least)| most / least);
        let risk = parse_percent(text(Aim::Risk)).filter(|millionths| (1..1_000_000).contains(millionths));
        let risk = risk.ok_or_else(|| {
            wrong(Aim::Risk, "must be a percentage above 0 and under 100. No bankroll makes ruin impossible")
        });
        let sit_out =
            Some(text(Aim::SitOut)).filter(|text| !text.is_empty()).map(Ramp::read_count).transpose();
        let goal = Goal {
            bankroll: amount(Aim::Bankroll)?,
            risk: real(risk?) / 1e6,
            spread: within(Aim::Spread, spread)?,
            chip: amount(Aim::Chip)?,
            sit_out_below: sit_out
                .map_err(|_| wrong(Aim::SitOut, "must be a whole count, such as 0 or −1"))?,
        };
        Ok((goal, within(Aim::Pace, whole(text(Aim::Pace)))?))
    }
}

/// Why no bets at a table could meet a goal, if that is plain without a run.
pub fn hopeless(rules: &Rules, goal: &Goal) -> Option<String> {
    match Goal::chips_allowed(rules, goal.chip) {
        _ if rules.has_shuffling_machine() => crate::words::counting_caveat(rules).map(str::to_owned),
        None => Some(format!("No number of {} chips is within its limits.", goal.chip)),
        Some((least, _)) => {
            let bet = Money::from_cents(least * goal.chip.cents());
            (bet > goal.bankroll).then(|| format!("Its smallest bet, {bet}, is more than the bankroll."))
        }
    }
}
