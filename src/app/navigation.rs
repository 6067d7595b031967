//! Following links.

use super::link::{Link, LinkError};
use super::play::Play;
use super::review::Review;
use super::tables::Tables;
use super::{Effect, Model, Screen};

impl Model {
    /// Shows what the `#` part of the address asks for, or why it cannot.
    pub(super) fn navigate(&mut self, hash: String, effects: &mut Vec<Effect>) {
        effects.push(Effect::Leave { from: self.hash.clone(), to: hash.clone() });
        match &self.screen {
            Screen::Review(review) => self.left_review = Some(review.bookmark()),
            Screen::Settings(settings) => self.left_settings.bankroll.clone_from(&settings.bankroll),
            _ => {}
        }
        self.leave_drill();
        (self.request, self.link_copied) = (None, false);
        self.history.look_again();
        self.screen = hash.parse().and_then(|link| self.open(link)).unwrap_or_else(Screen::BadLink);
        self.hash = hash;
        self.resume_drill(effects);
    }

    /// Follows a link on the player's behalf.
    pub(super) fn go(&mut self, link: &Link, effects: &mut Vec<Effect>) {
        if self.hash.parse().as_ref() != Ok(link) {
            self.navigate(link.to_string(), effects);
            effects.push(Effect::PushLink(link.to_string()));
        }
    }

    /// Takes an offered table out of the address once it is answered, so a reload does not ask again.
    pub(super) fn drop_offer_from_link(&mut self, effects: &mut Vec<Effect>) {
        if let Ok(Link::Play(Some(_))) = self.hash.parse() {
            self.show_link(&Link::Play(None), effects);
        }
    }

    /// Makes the address describe the screen as it now is.
    pub(super) fn show_link(&mut self, link: &Link, effects: &mut Vec<Effect>) {
        (self.hash, self.link_copied) = (link.to_string(), false);
        effects.push(Effect::ReplaceLink(self.hash.clone()));
    }

    /// Prepares the screen that a link leads to.
    fn open(&mut self, link: Link) -> Result<Screen, LinkError> {
        Ok(match link {
            Link::Play(offer) => {
                self.practice = None;
                self.offer = offer.or(self.offer.take());
                Screen::Table
            }
            Link::Practice(deal) if !deal.has_its_cards() => return Err(LinkError::Unseen),
            Link::Practice(deal) => {
                // Coming back finds the game as it was, but a finished lesson or retry starts again.
                let is_retry = deal.lesson.is_some() || matches!(self.screen, Screen::Replay(_));
                let is_over = self.play().is_some_and(|play| !play.game().is_in_round());
                if self.practice() != Some(&deal) || (is_retry && is_over) {
                    let play = Play::practice(&deal, self.entropy.fork())?;
                    self.practice = Some((deal, play));
                }
                Screen::Table
            }
            Link::Tables => Screen::Tables(Tables::default()),
            Link::Editor(editor) => Screen::Editor(editor),
            Link::Chart(chart) => Screen::Chart(chart),
            Link::Calculator(calculator) => Screen::Calculator(calculator),
            Link::Review(place) => Screen::Review(Review::at(place, self.left_review.as_ref())),
            Link::Replay(replay) => Screen::Replay(replay),
            Link::Train(exercise) => Screen::Train(exercise.into()),
            Link::Simulate(plan) => {
                self.simulator.open(plan);
                Screen::Simulator
            }
            Link::Settings => {
                // It lists what is set aside, and whether that can be read by now.
                if !self.keeper.aside().is_empty() {
                    self.keeper.refresh();
                }
                Screen::Settings(self.left_settings.clone())
            }
            Link::Help => Screen::Help,
        })
    }
}
