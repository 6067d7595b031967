//! Draws the choice of tables.

use yew::prelude::*;

use super::{Listing, TablesMsg, TablesScreen};
use crate::game::{Preset, Table};
use crate::odds::{Precision, RoundValue};
use crate::state::link::Link;
use crate::state::{GameRequest, Shared};
use crate::ui::{DraftNotice, Edge, Focus, PageView, Sender, Sheet};
use crate::words;

/// The presets, the player's own tables, and the way to the editor.
pub fn page(screen: &TablesScreen, shared: &Shared, send: &Sender) -> PageView {
    let body = html! {
        <Sheet class="tables" title="Tables">
            <p class="lead">{"Your bankroll goes with you. A new table brings a fresh deck."}</p>
            <ul class="table-list">
                for (place, (table, listing)) in screen.listings(shared).into_iter().enumerate() {
                    <TableCard
                        is_current={shared.own_table() == Some(&table)}
                        value={shared.answers().round_value(&table.rules)}
                        table={table.clone()}
                        {listing}
                        {place}
                        send={send.clone()}
                    />
                }
                <li class="panel table-card make">
                    <h2>{"Your own table"}</h2>
                    <p>{"Set every rule to match the place where you really play."}</p>
                    <div class="actions">
                        <a class="button" href={Link::editor(&Preset::Vegas.into()).to_string()}>{"Make a table"}</a>
                    </div>
                </li>
            </ul>
            <p class="aside">
                {"An edge is the average share of a bet lost with the best play, from a fresh deck. "}
                {words::estimate(Precision::SplitsAssumed)}
            </p>
        </Sheet>
    };
    PageView {
        notices: html! { <DraftNotice draft={shared.draft().cloned()} send={send.clone()} /> },
        ..PageView::new("tables", "Tables", include_str!("style.css"), body)
    }
}

/// The props of a [`TableCard`].
#[derive(PartialEq, Properties)]
struct TableCardProps {
    /// The table.
    table: Table,
    /// Why it is listed.
    listing: Listing,
    /// Its place in the list.
    place: usize,
    /// Whether the player sits at it.
    is_current: bool,
    /// The value of a round there, once it is known.
    value: Option<RoundValue>,
    /// Where messages go.
    send: Sender,
}

/// One table: what it is, and what can be done with it.
#[component]
fn TableCard(
    &TableCardProps { ref table, listing, place, is_current, value, ref send }: &TableCardProps,
) -> Html {
    let is_deleted = listing == Listing::Deleted;
    let state = if is_deleted { Some("deleted") } else { is_current.then_some("current") };
    let act = |class: &'static str, label: &str, msg: fn(Table) -> TablesMsg| {
        html! { <button type="button" {class} onclick={send.on(msg(table.clone()))}>{label}</button> }
    };
    html! {
        <li class={classes!("panel", "table-card", state)}>
            <h2>{table.name()}</h2>
            <Edge {value} />
            if listing == Listing::Preset {
                <p>{words::pitch(table.preset)}</p>
            } else if listing == Listing::Visited {
                <p>{"It is listed only while you sit at it, unless you keep it."}</p>
            }
            <small>{words::summary(&table.rules)}</small>
            <div class="actions">
                if is_deleted {
                    // Undo stands away from where Delete was.
                    {act("button", "Undo", TablesMsg::Undo)}
                    <p role="status">{"Deleted."}</p>
                } else {
                    if is_current {
                        <a class="button primary" href={Link::play().to_string()}>{"Your table"}</a>
                    } else {
                        <button type="button" class="button" onclick={send.on(GameRequest::Sit(table.clone()))}>
                            {"Sit down"}<span class="unseen">{format!(" at {}", table.name())}</span>
                        </button>
                    }
                    if listing == Listing::Visited {
                        {act("button", "Keep", TablesMsg::Keep)}
                    }
                    <a class="button quiet" href={Link::editor(table).to_string()}>
                        {if listing == Listing::Preset { "Change rules" } else { "Edit" }}
                    </a>
                    if listing == Listing::Kept {
                        {act("button quiet", "Delete", TablesMsg::Delete)}
                    }
                }
            </div>
            <Focus on={(listing as u8).to_string()} target={format!(".table-card:nth-child({}) .button", place + 1)} />
        </li>
    }
}
