//! The dealer's and the player's hands, with their captions.

use yew::{Html, classes, html};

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
        row(classes!("hands", "dealer"), &[cards.len()], [hand])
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
            let set_off = starts_spot && round.hands.iter().any(PlayerHand::is_split);
            let caption = self.caption(hand, several);
            html! { <HandOfCards {label} {cards} {moving} {active} {set_off}>{caption}</HandOfCards> }
        });
        let sizes: Vec<_> = round.hands.iter().map(|hand| hand.cards.size()).collect();
        let has_two_notes = round.hands.iter().any(|hand| words::hand_notes(hand, several).len() > 1);
        let class = classes!(
            "hands",
            "player",
            several.then_some("several"),
            (sizes.len() > 2).then_some("many"),
            has_two_notes.then_some("two-notes")
        );
        row(class, &sizes, hands)
    }

    /// What stands under a player's hand: its name and total, its stake and then its win or loss, and notes.
    fn caption(&self, hand: &PlayerHand, several: bool) -> Html {
        let (rules, is_settled) = (&self.table.rules, self.round.net.is_some());
        let (net, verdict) = (hand.net(rules), hand.verdict(rules).filter(|_| is_settled));
        let paid = if verdict == Some(Verdict::Won) { stack("stack paid", net) } else { Html::default() };
        let money = match is_settled {
            true => figure("hand-net", net.decimal(), &net.signed()),
            false => text("b", "", &hand.stake.to_string()),
        };
        let name = if several { Html::default() } else { text("bdi", "name", self.name) };
        let shown = (self.totals && hand.cards.size() > 0).then(|| total("player-total", hand.cards.total()));
        let notes = words::hand_notes(hand, several);
        html! {
            <p class="caption">
                {name}
                {shown}
                <span class={classes!("stake", verdict.map(tone))}>{stack("stack", hand.stake)}{paid}{money}</span>
                {notes.iter().map(|note| text("small", "", note)).collect::<Html>()}
            </p>
        }
    }
}

/// A hand's total.
fn total(test_id: &'static str, total: Total) -> Html {
    let class = if total.is_bust() { "total bust" } else { "total" };
    element("span", class).with([figure(test_id, total.points().to_string(), &total.to_string())])
}
