//! Draws the choice of tables.

use yew::prelude::*;

use super::{Listing, TablesMsg, TablesScreen};
use crate::game::{Preset, Table};
use crate::odds::{Precision, RoundValue};
use crate::state::link::{Link, SEATS, WHICH_TABLE};
use crate::state::{GameRequest, Shared};
use crate::ui::{DraftNotice, Edge, Focus, PageView, Sender, Sheet};
use crate::words;

/// The heading of the player's own tables.
const OWN: &str = "Your own tables";

/// The headings that the tables stand under.
const GROUPS: [&str; 5] =
    ["Hit or stand", "Casino blackjack", "Blackjack pays 6:5", "Other casino games", OWN];

/// The heading that a table stands under.
fn group_of(table: &Table, listing: Listing) -> &'static str {
    match table.preset {
        _ if listing != Listing::Preset => OWN,
        Preset::GameOf21 | Preset::Simple => GROUPS[0],
        Preset::Vegas | Preset::Atlantic | Preset::DoubleDeck | Preset::European => GROUPS[1],
        Preset::SingleDeck | Preset::Strip => GROUPS[2],
        Preset::Spanish | Preset::FreeBet => GROUPS[3],
    }
}

/// The presets, the player's own tables, and the way to the editor.
pub fn page(screen: &TablesScreen, shared: &Shared, send: &Sender) -> PageView {
    let listings = screen.listings(shared);
    let rows = |group: &str| {
        let here =
            listings.iter().enumerate().filter(|(_, (table, listing))| group_of(table, *listing) == group);
        html! {
            for (place, (table, listing)) in here {
                <TableCard
                    is_current={shared.own_table() == Some(table)}
                    value={shared.answers().round_value(&table.rules)}
                    table={table.clone()}
                    listing={*listing}
                    {place}
                    send={send.clone()}
                />
            }
        }
    };
    let body = html! {
        <Sheet class="tables" title="Tables">
            <p class="lead">{"Your bankroll goes with you. A new table brings a fresh deck."}</p>
            <div class="actions">
                <a class="button small" href={Link::to(WHICH_TABLE).to_string()}>{"Which table costs least?"}</a>
                <a class="button small" href={Link::to(SEATS).table(&shared.games().table()).to_string()}>{"Other players"}</a>
            </div>
            <div class="table-groups">
                for group in GROUPS {
                    <section class="panel">
                        <h2>{group}</h2>
                        <ul class="table-list">
                            {rows(group)}
                            if group == OWN {
                                <li class="table-card make">
                                    <p>{"Set every rule to match the place where you really play."}</p>
                                    <div class="actions">
                                        <a class="button small" href={Link::editor(&Preset::Vegas.into()).to_string()}>{"Make a table"}</a>
                                    </div>
                                </li>
                            }
                        </ul>
                    </section>
                }
            </div>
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
        <li id={format!("table-{place}")} class={classes!("table-card", (listing == Listing::Preset).then_some("preset"), state)}>
            <h3>{table.name()}</h3>
            <Edge {value} />
            if listing == Listing::Preset {
                <small>{words::blurb(table.preset)}</small>
            } else {
                <small>{words::summary(&table.rules)}</small>
            }
            if listing == Listing::Visited {
                <small>{"It is listed only while you sit at it, unless you keep it."}</small>
            }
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
            <Focus on={(listing as u8).to_string()} target={format!("#table-{place} .button")} />
        </li>
    }
}
