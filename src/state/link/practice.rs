//! The link to a practice deal.

use super::{Link, LinkError, Query};
use crate::cards::{CardPattern, Stock, Supply, split_list};
use crate::game::{Bets, Game, Money, Preset, Rules, SideBet, SideStake, Table};
use crate::preferences::{Coach, Speed};
use crate::train::LESSONS;

/// The option that holds each spot's side bets.
const SIDES: [&str; Bets::MAX_SPOTS] = ["sides", "sides2", "sides3"];

/// Reads one spot's side bets: `pairs:5,poker:5`. One of nothing is left out.
fn read_sides(text: &str, spot: usize, rules: &Rules) -> Result<Vec<SideStake>, String> {
    let mut sides: Vec<SideStake> = Vec::new();
    for item in split_list(text) {
        let read =
            item.split_once(':').and_then(|(bet, amount)| Some((bet.parse::<SideBet>().ok()?, amount)));
        let (bet, amount) = read.ok_or("must be side bets with their amounts, such as pairs:5,poker:5")?;
        let amount = Money::parse_dollars(amount).map_err(|error| format!("has an amount that {error}"))?;
        if !rules.side.contains(bet) {
            return Err(format!("names {}, which this table does not offer", bet.name()));
        } else if sides.iter().any(|side| side.bet == bet) {
            return Err(format!("names {} twice", bet.name()));
        }
        sides.push(SideStake { spot, bet, amount });
    }
    sides.retain(|side| side.amount > Money::ZERO);
    Ok(sides)
}

/// A game that stands apart from the saved one, often with chosen cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// The table.
    pub table: Table,
    /// The cards on top of the deck.
    pub cards: Vec<CardPattern>,
    /// The cards left in the deck, if it is not a whole one.
    pub unseen: Option<Supply>,
    /// The money to play with.
    pub bankroll: Money,
    /// The bets that the fields start with, one for each spot.
    pub bets: Bets,
    /// A name in place of the player's own.
    pub name: Option<String>,
    /// A speed in place of the player's own.
    pub speed: Option<Speed>,
    /// A coach in place of the player's own.
    pub coach: Option<Coach>,
    /// Which of the [`LESSONS`] it is.
    pub lesson: Option<usize>,
}

impl Practice {
    /// The options that only a practice deal has. Any of them makes a link one.
    pub const KEYS: [&str; 10] =
        ["cards", "bankroll", "unseen", "removed", "bets", "sides", "spots", "name", "speed", "coach"];

    /// A deal of these cards, with the player's own name, speed and coach.
    pub fn new(table: Table, cards: Vec<CardPattern>, bankroll: Money, bets: Bets) -> Self {
        Self {
            table,
            cards,
            unseen: None,
            bankroll,
            bets,
            name: None,
            speed: None,
            coach: None,
            lesson: None,
        }
    }

    /// One of the guided deals, counting from zero.
    pub fn lesson(number: usize) -> Option<Self> {
        let cards = CardPattern::parse_list(LESSONS.get(number)?.cards).ok()?;
        let deal = Self::new(Preset::DoubleDeck.into(), cards, Game::STARTING_BANKROLL, Bets::default());
        Some(Self { coach: Some(Coach::Mistakes), lesson: Some(number), ..deal })
    }

    /// Takes a practice deal's options from a link.
    pub fn read(query: &mut Query) -> Result<Self, LinkError> {
        let table = query.table()?;
        let most = table.rules.max_spots();
        let seated = |spots: usize| {
            let fits = (1..=most).contains(&spots);
            fits.then_some(spots).ok_or_else(|| format!("must cover 1 to {most} spots at this table"))
        };
        let spots = query.value("spots", |text| seated(text.parse().unwrap_or(0)))?;
        let bets = query.value("bets", |text| {
            let bets: Result<Vec<_>, _> = text.split(',').map(Money::parse_dollars).collect();
            bets.map_err(|error| error.to_string()).and_then(|bets| seated(bets.len()).map(|_| bets))
        })?;
        let mut bets = bets.map(Bets::on).unwrap_or_default();
        bets.main.resize(spots.unwrap_or(bets.main.len()), bets.main[0]);
        for (spot, key) in SIDES.into_iter().enumerate().take(bets.main.len()) {
            bets.sides
                .extend(query.value(key, |text| read_sides(text, spot, &table.rules))?.unwrap_or_default());
        }
        Ok(Self {
            lesson: None,
            unseen: query.supply(&table.rules)?,
            table,
            cards: CardPattern::parse_list(&query.text("cards").unwrap_or_default())?,
            bankroll: query.value("bankroll", Money::parse)?.unwrap_or(Game::STARTING_BANKROLL),
            bets,
            name: query.text("name"),
            speed: query
                .value("speed", |text| text.parse().or(Err("must be slow, normal, fast or instant")))?,
            coach: query.value("coach", |text| text.parse().or(Err("must be off, mistakes or odds")))?,
        })
    }

    /// Whether its unseen cards fit in the table's decks, and include as many of the cards on top as they can.
    pub fn has_its_cards(&self) -> bool {
        let holds_top = |unseen: Supply| {
            let top = || self.cards.iter().take(unseen.counts.size().into());
            let suited: Stock = top().filter_map(|card| card.card()).collect();
            unseen.counts.contains(&top().map(|card| card.rank.value()).collect())
                && unseen.among.is_none_or(|among| suited.less(&among) == Stock::default())
        };
        self.unseen.is_none_or(|unseen| unseen.fits_in(self.table.rules.pack()) && holds_top(unseen))
    }

    /// The link to one of the guided deals, counting from zero.
    pub fn lesson_link(number: usize) -> Link {
        Link::play().with("lesson", &(number + 1).to_string())
    }

    /// The link to it.
    pub fn link(&self) -> Link {
        self.lesson.map_or_else(|| self.write(Link::play()), Self::lesson_link)
    }

    /// Adds its options to a link.
    pub(super) fn write(&self, link: Link) -> Link {
        let cards: Vec<_> = self.cards.iter().map(|card| card.code()).collect();
        let bets: Vec<_> = self.bets.main.iter().map(|bet| bet.decimal()).collect();
        let link = link
            .table(&self.table)
            .with("cards", &cards.join(","))
            .supply(self.table.rules.pack(), self.unseen)
            .with("bankroll", &self.bankroll.decimal())
            .with("bets", &bets.join(","));
        let with_sides = |link: Link, (spot, key)| {
            let here = self.bets.sides.iter().filter(|side| side.spot == spot);
            let text = here
                .map(|side| format!("{}:{}", side.bet.key(), side.amount.decimal()))
                .collect::<Vec<_>>()
                .join(",");
            link.maybe(key, Some(text.as_str()).filter(|text| !text.is_empty()))
        };
        SIDES
            .into_iter()
            .enumerate()
            .fold(link, with_sides)
            .maybe("name", self.name.as_deref())
            .maybe("speed", self.speed.map(<&str>::from))
            .maybe("coach", self.coach.map(<&str>::from))
    }
}
