//! The link to a practice deal.

use super::{Link, LinkError, Query};
use crate::cards::{CardPattern, Stock, Supply};
use crate::game::{Bets, Game, Money, Preset, SideStake, Table};
use crate::preferences::{Coach, Speed};
use crate::train::{LESSONS, ShoeDrill};

/// The option that holds each spot's side bets.
const SIDES: [&str; Bets::MAX_SPOTS] = ["sides", "sides2", "sides3"];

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
    /// Which kind of shoe it is, if it is a counter's.
    pub drill: Option<ShoeDrill>,
}

impl Practice {
    /// The options that only a practice deal has. Any of them makes a link one.
    pub const KEYS: [&str; 11] = [
        "drill", "cards", "bankroll", "unseen", "removed", "bets", "sides", "spots", "name", "speed", "coach",
    ];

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
            drill: None,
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
        let mut bets = bets.map_or_default(Bets::on);
        bets.main.resize(spots.unwrap_or(bets.main.len()), bets.main[0]);
        for (spot, key) in SIDES.into_iter().enumerate().take(bets.main.len()) {
            bets.sides.extend(
                query.value(key, |text| SideStake::read_list(text, spot, &table.rules))?.unwrap_or_default(),
            );
        }
        let drill = query.value("drill", |text| match text.split_once(':') {
            None if text == "shoe" => Ok(ShoeDrill::Practice),
            Some(("test", seconds)) if let Ok(seconds @ 1..) = seconds.parse() => {
                Ok(ShoeDrill::Test(seconds))
            }
            _ => Err("must be shoe, or a test with its seconds between rounds, such as test:8"),
        })?;
        Ok(Self {
            drill,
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
            let text = SideStake::list(self.bets.sides.iter().filter(|side| side.spot == spot));
            link.maybe(key, Some(text.as_str()).filter(|text| !text.is_empty()))
        };
        let drill = self.drill.map(|drill| match drill {
            ShoeDrill::Practice => "shoe".to_owned(),
            ShoeDrill::Test(seconds) => format!("test:{seconds}"),
        });
        SIDES
            .into_iter()
            .enumerate()
            .fold(link, with_sides)
            .maybe("name", self.name.as_deref())
            .maybe("speed", self.speed.map(<&str>::from))
            .maybe("coach", self.coach.map(<&str>::from))
            .maybe("drill", drill.as_deref())
    }
}
