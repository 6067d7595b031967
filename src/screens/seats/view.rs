//! Draws the choice of company.

use yew::prelude::*;

use super::{SeatsMsg, SeatsScreen};
use crate::game::Rules;
use crate::state::link::Link;
use crate::state::{GameRequest, Shared};
use crate::ui::{Choices, PageView, Segments, Sender, Sheet, Switch};
use crate::words;

/// The number of other players, the seats, and Sit down.
pub fn page(SeatsScreen { table }: &SeatsScreen, shared: &Shared, send: &Sender) -> PageView {
    let rules = &table.rules;
    let numbers = (0..rules.seats()).map(|others| (others, others.to_string()));
    let about =
        format!("This table has {} seats. Each further spot of your own takes one too.", rules.seats());
    let body = html! {
        <Sheet class="seats" title="Other players">
            <p class="lead"><b>{table.name()}</b></p>
            <section class="panel">
                <Segments label="How many" {about} choices={Choices::of(numbers, &rules.others(), send, SeatsMsg::Others)} />
                if rules.others() > 0 {
                    {seats(rules, send)}
                    <Switch
                        label="Pitch game"
                        about="Their first two cards are dealt face down, as is usual with one or two decks."
                        on={rules.pitch}
                        onflip={send.with(SeatsMsg::Pitch)}
                    />
                }
            </section>
            <div class="actions">
                if shared.own_table() == Some(table) {
                    <a class="button" href={Link::play().to_string()}>{"Back to your seat"}</a>
                } else {
                    <button type="button" class="button primary" onclick={send.on(GameRequest::Sit(table.clone()))}>{"Sit down"}</button>
                    <small>{"This brings a fresh deck."}</small>
                }
            </div>
            <p class="aside">
                {"Other players follow the chart. They cannot change your odds, but you see their cards, and the later \
                  you sit the more of them you see before you move."}
            </p>
        </Sheet>
    };
    PageView::new("seats", "Other players", include_str!("style.css"), body)
}

/// The seats in playing order, each with who is in it.
fn seats(rules: &Rules, send: &Sender) -> Html {
    let who = |seat: u8| match seat.checked_sub(rules.before) {
        Some(0) => "You",
        Some(_) => words::other_name(seat - 1),
        None => words::other_name(seat),
    };
    let seats = || 0..=rules.others();
    html! {
        <Segments
            label="Your seat"
            about="Seat 1 plays first."
            choices={Choices::of(seats().map(|seat| (seat, (seat + 1).to_string())), &rules.before, send, SeatsMsg::Before)}
            notes={seats().map(|seat| who(seat).to_owned()).collect::<Vec<_>>()}
        />
    }
}
