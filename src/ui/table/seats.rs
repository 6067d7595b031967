//! The dealer's and the player's hands, with their captions.

use yew::{Html, html};

use super::hand::{HandOfCards, row};
use super::result::tone;
use crate::app::words;
use crate::cards::{CardSet, Total};
use crate::game::{Event, PlayerHand, RoundView, Table, Verdict};
use crate::ui::card::Entrance;
use crate::ui::chips::stack;
use crate::ui::widgets::{element, figure, text};

/// A round's hands, to be drawn.
pub struct Seats<'a> {
    /// The table.
    pub table: &'a Table,
    /// The round.
    pub round: &'a RoundView,
    /// The player's name.
    pub name: &'a str,
    /// The event to animate.
    pub event: Option<Event>,
    /// Whether totals are shown.
    pub totals: bool,
}

impl Seats<'_> {
    /// Both sides on a small felt of their own.
    pub fn snapshot(&self) -> Html {
        element("div", "snapshot").with([self.dealer(), self.player()])
    }

    /// The dealer's hand.
    pub(super) fn dealer(&self) -> Html {
        let (cards, name) = (&self.round.dealer, words::capitalised(words::dealer(self.table)));
        let moving = match self.event {
            Some(Event::DealerCard(_) | Event::HoleCard) => {
                Some((cards.len().saturating_sub(1), Entrance::Dealt))
            }
            Some(Event::Turned { place, .. }) => Some((place, Entrance::Turned)),
            Some(Event::Looked { .. }) => {
                cards.iter().position(Option::is_none).map(|place| (place, Entrance::Peeked))
            }
            _ => None,
        };
        let is_looking = self.round.turn.is_none() && matches!(self.event, Some(Event::Looked { .. }));
        let status = if is_looking { text("small", "", "looks…") } else { Html::default() };
        let shown = self
            .round
            .dealer_total()
            .filter(|_| self.totals)
            .map(|shown| total("dealer-total", shown))
            .unwrap_or_default();
        let hand = html! {
            <HandOfCards label={name.clone()} cards={cards.clone()} {moving} active={false}>
                {element("p", "caption").with([text("span", "name", &name), shown, status])}
            </HandOfCards>
        };
        row("hands dealer", &[cards.len()], [hand])
    }

    /// The player's hands.
    pub(super) fn player(&self) -> Html {
        let Self { round, name, .. } = self;
        let several = round.hands.len() > 1;
        let hands = round.hands.iter().enumerate().map(|(place, hand)| {
            let label = if several { format!("{name}, hand {}", place + 1) } else { (*name).to_owned() };
            let cards: Vec<_> = hand.cards.faces().collect();
            let is_drawing = matches!(self.event, Some(Event::PlayerCard { hand, .. }) if hand == place);
            let moving = is_drawing.then(|| (cards.len() - 1, Entrance::Dealt));
            let active = several && round.turn.is_some_and(|turn| turn.hand == place);
            let starts_spot = place > 0 && round.hands[place - 1].spot != hand.spot;
            let set_off = starts_spot && round.hands.iter().any(|hand| hand.split);
            let caption = self.caption(hand, several);
            html! { <HandOfCards {label} {cards} {moving} {active} {set_off}>{caption}</HandOfCards> }
        });
        let sizes: Vec<_> = round.hands.iter().map(|hand| hand.cards.size()).collect();
        row(if several { "hands player several" } else { "hands player" }, &sizes, hands)
    }

    /// What stands under a player's hand: its name, total and stake, and its result if it needs one.
    fn caption(&self, hand: &PlayerHand, several: bool) -> Html {
        let rules = &self.table.rules;
        let (class, paid) = match hand.verdict(rules).filter(|_| self.round.net.is_some()) {
            Some(Verdict::Won) => ("stake won", stack("stack paid", hand.net(rules))),
            Some(Verdict::Lost) => ("stake lost", Html::default()),
            Some(Verdict::Tied) | None => ("stake", Html::default()),
        };
        let stake = element("span", class).with([
            stack("stack", hand.stake),
            paid,
            text("b", "", &hand.stake.to_string()),
        ]);
        let name = if several { Html::default() } else { text("bdi", "name", self.name) };
        let shown = (self.totals && hand.cards.size() > 0).then(|| total("player-total", hand.cards.total()));
        let status = match (hand.outcome, hand.insurance) {
            (Some(outcome), _) if several => {
                text("small", tone(hand.verdict(rules)), words::hand_result(outcome))
            }
            (_, Some(bet)) => text("small", "", &format!("Insured {bet}")),
            _ if hand.doubled => text("small", "", "Doubled"),
            _ => Html::default(),
        };
        element("p", "caption").with([name, shown.unwrap_or_default(), stake, status])
    }
}

/// A hand's total.
fn total(test_id: &'static str, total: Total) -> Html {
    let class = if total.is_bust() { "total bust" } else { "total" };
    element("span", class).with([figure(test_id, total.points().to_string(), &total.to_string())])
}
