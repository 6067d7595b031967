//! The part of the address after `#`. See `docs/links.md`.

mod practice;
mod query;

use std::fmt;
use std::str::FromStr;

pub use practice::Practice;
pub use query::{Query, QueryWriter};
use thiserror::Error;

use super::calculator::Calculator;
use super::chart::ChartScreen;
use super::editor::Editor;
use super::replay::Replay;
use super::review::Place;
use super::simulator::Plan;
use super::train::Exercise;
use crate::cards::CardError;
use crate::game::{RulesError, Table};

/// A place in the app.
///
/// ```
/// use game_of_21::app::link::Link;
///
/// let text = "#/play?table=vegas&decks=2&blackjack=6:5";
/// assert_eq!(text.parse::<Link>().unwrap().to_string(), text);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The player's own game, perhaps with the offer of a table.
    Play(Option<Table>),
    /// A practice deal.
    Practice(Practice),
    /// The choice of tables.
    Tables,
    /// The editor, filled in.
    Editor(Editor),
    /// A strategy chart.
    Chart(ChartScreen),
    /// The hand calculator.
    Calculator(Calculator),
    /// A part of the review.
    Review(Place),
    /// One round, move by move.
    Replay(Replay),
    /// Training for a table: the list of drills, or one of them.
    Train(Exercise),
    /// The simulator, filled in.
    Simulate(Plan),
    /// The settings.
    Settings,
    /// How to play.
    Help,
}

/// Why a link cannot be followed. Each message names the part at fault.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum LinkError {
    /// It is longer than any real link.
    #[error("It is longer than {} characters.", Link::MAX_LENGTH)]
    TooLong,
    /// No screen has this name.
    #[error("There is no screen called “{0}”.")]
    UnknownScreen(String),
    /// The screen takes no such option.
    #[error("There is no option called “{0}”.")]
    UnknownOption(String),
    /// An option is there more than once.
    #[error("The option “{0}” is given twice.")]
    Repeated(String),
    /// An option has a value that it cannot have.
    #[error("The option “{key}” {problem}, but the link has “{found}”.")]
    Value {
        /// The option.
        key: &'static str,
        /// What is wrong, as the rest of a sentence.
        problem: String,
        /// The value given.
        found: String,
    },
    /// The unseen cards are not among the table's, or lack those that are to come first.
    #[error("Its “unseen” cards must all fit in the table’s decks, and include its “cards”.")]
    Unseen,
    /// The facts of a round do not fit together.
    #[error("Its “cards”, “moves”, “bets” and “unseen” do not make one whole round at that table.")]
    NotARound,
    /// The table's options are impossible.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The cards are impossible.
    #[error(transparent)]
    Cards(#[from] CardError),
}

impl Link {
    /// The longest link that is read: several times what a whole eight-deck shoe needs.
    pub const MAX_LENGTH: usize = 20_000;

    /// The same screen for another table, if it is one that shows a table.
    pub fn at(&self, table: Table) -> Option<Self> {
        match self {
            Self::Chart(chart) => Some(Self::Chart(chart.at(table))),
            Self::Calculator(calculator) => Some(Self::Calculator(calculator.at(table))),
            Self::Train(exercise) => Some(Self::Train(Exercise { table: Some(table), ..exercise.clone() })),
            _ => None,
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(hash: &str) -> Result<Self, LinkError> {
        if hash.len() > Self::MAX_LENGTH {
            return Err(LinkError::TooLong);
        }
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let mut query = Query::parse(query)?;
        let link = match path.trim_matches(['#', '/']) {
            "" | "play" if query.has("lesson") => {
                let lesson = |text: &str| Practice::lesson(text.parse::<usize>().ok()?.checked_sub(1)?);
                query
                    .value("lesson", |text| lesson(text).ok_or("must be from 1 to 5"))?
                    .map_or(Self::Play(None), Self::Practice)
            }
            "" | "play" if Practice::KEYS.into_iter().any(|key| query.has(key)) => {
                Self::Practice(Practice::read(&mut query)?)
            }
            "" | "play" => Self::Play(query.table_if_any()?),
            "tables" => Self::Tables,
            "editor" => Self::Editor(Editor::read(&mut query)?),
            "chart" => Self::Chart(ChartScreen::read(&mut query)?),
            "odds" => Self::Calculator(Calculator::read(&mut query)?),
            "review" => Self::Review(Place::read(&mut query)?),
            "round" => Self::Replay(Replay::read(&mut query)?),
            "train" => Self::Train(Exercise::read(&mut query)?),
            "simulate" => Self::Simulate(Plan::read(&mut query)?),
            "settings" => Self::Settings,
            "help" => Self::Help,
            other => return Err(LinkError::UnknownScreen(other.to_owned())),
        };
        query.finish()?;
        Ok(link)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to = QueryWriter::new;
        let link = match self {
            Self::Play(table) => to("play").table_if_any(table.as_ref()),
            Self::Practice(practice) => practice.write(to("play")),
            Self::Tables => to("tables"),
            Self::Editor(editor) => editor.write(to("editor")),
            Self::Chart(chart) => chart.write(to("chart")),
            Self::Calculator(calculator) => calculator.write(to("odds")),
            Self::Review(place) => place.write(to("review")),
            Self::Replay(replay) => replay.write(to("round")),
            Self::Train(exercise) => exercise.write(to("train")),
            Self::Simulate(plan) => plan.write(to("simulate")),
            Self::Settings => to("settings"),
            Self::Help => to("help"),
        };
        f.write_str(&link.finish())
    }
}
