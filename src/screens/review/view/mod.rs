//! Draws the review.

mod counting;
mod data;
mod fairness;
mod results;
mod rounds;

use std::rc::Rc;

use fairness::{Decks, FairCounts};
use results::Results;
use rounds::Rounds;
use yew::prelude::*;

use super::{Place, ReviewMsg, ReviewScreen, Scope, Section};
use crate::game::Table;
use crate::review::Span;
use crate::state::Shared;
use crate::ui::{Choices, PageView, Select, Sender, Sheet};
use crate::words;

/// Its own styles, and the shared ones that it uses. The table uses none of those, so `index.html` leaves them out.
const STYLES: &str = concat!(
    include_str!("../../../../styles/grids.css"),
    include_str!("../../../../styles/figures.css"),
    include_str!("style.css")
);

/// Why the sums may count more rounds than can be listed.
const GAPS: &str = "Some rounds are damaged or missing. Those that were already counted stay in the sums, but \
                    are not in the list or the spreadsheet.";

/// The parts of the review, with their names.
const SECTIONS: [(Section, &str); 5] = [
    (Section::Results, "Results"),
    (Section::Rounds, "Rounds"),
    (Section::Counting, "Counting"),
    (Section::Fairness, "Fairness"),
    (Section::Data, "Your data"),
];

/// The part in view, under the links to the others.
pub fn page(screen: &ReviewScreen, shared: &Shared, send: &Sender) -> PageView {
    let (Place { section, scope }, history) = (&screen.place, shared.history());
    let (ledger, backlog) = (history.ledger(), history.backlog());
    let account = || Rc::new(ledger.account(scope.span, scope.table.as_ref()).cloned().unwrap_or_default());
    let contents = match section {
        Section::Results => {
            html! { <Results account={account()} is_everything={scope.span == Span::AllTime && scope.table.is_none()} /> }
        }
        Section::Rounds => {
            html! { <Rounds list={screen.list.clone()} scope={scope.clone()} send={send.clone()} /> }
        }
        Section::Counting => counting::panels(&account().lapses, &ledger.sittings, scope, shared, send),
        Section::Fairness => {
            let (in_play, done) = shared.games().decks();
            let done: Vec<_> = done.into_iter().cloned().collect();
            html! { <><FairCounts account={account()} /><Decks in_play={in_play.cloned()} {done} /></> }
        }
        Section::Data => data::panels(&screen.data, shared, send),
    };
    let played_at: Vec<_> =
        ledger.accounts(Span::AllTime).iter().filter_map(|account| account.table.clone()).collect();
    let is_for_counter = *section == Section::Counting
        || !ledger.sittings.is_empty()
        || shared.preferences().standard.profile().is_some();
    let body = html! {
        <Sheet class="review" title="Review">
            <div class="tabs">
                for (tab, name) in SECTIONS.into_iter().filter(|(tab, _)| *tab != Section::Counting || is_for_counter) {
                    <a
                        href={Place { section: tab, scope: scope.clone() }.link().to_string()}
                        aria-current={(tab == *section).then_some("page")}
                    >
                        {name}
                    </a>
                }
            </div>
            if backlog > 10 || (backlog > 0 && shared.answers().has_failed()) {
                <p class="aside">{format!("Still to be worked out: {}.", words::count(backlog, "round"))}</p>
            }
            if history.is_stalled() {
                <p class="error" role="alert">{"Part of the history could not be read just now."}</p>
            }
            if history.has_gaps() {
                <p class="aside">{GAPS}</p>
            }
            if *section != Section::Data && !played_at.is_empty() {
                <ScopeChooser
                    scope={scope.clone()}
                    {played_at}
                    is_sitting={ledger.is_sitting_at(shared.now())}
                    send={send.clone()}
                />
            }
            {contents}
        </Sheet>
    };
    PageView::new("review", "Review", STYLES, body)
}

/// The props of a [`ScopeChooser`].
#[derive(PartialEq, Properties)]
struct ScopeChooserProps {
    /// The rounds that are chosen.
    scope: Scope,
    /// The tables that have been played at.
    played_at: Vec<Table>,
    /// Whether the latest sitting is still going on.
    is_sitting: bool,
    /// Where messages go.
    send: Sender,
}

/// The choice of the stretch of history and the table that the figures are for.
#[component]
fn ScopeChooser(ScopeChooserProps { scope, played_at, is_sitting, send }: &ScopeChooserProps) -> Html {
    let spans = [
        (Span::AllTime, "All time"),
        (Span::Sitting, if *is_sitting { "This sitting" } else { "Last sitting" }),
    ];
    let mut tables = played_at.clone();
    tables.extend(scope.table.clone().filter(|table| !played_at.contains(table)));
    let names = words::distinct_names(&tables);
    let tables =
        std::iter::once((None, "All tables".to_owned())).chain(tables.into_iter().map(Some).zip(names));
    html! {
        <div class="chooser">
            <Select
                label="Period"
                choices={Choices::of(spans, &scope.span, send, |span| ReviewMsg::Scope(Scope { span, ..scope.clone() }))}
            />
            <Select
                label="Table"
                choices={Choices::of(tables, &scope.table, send, |table| ReviewMsg::Scope(Scope { table, ..scope.clone() }))}
            />
        </div>
    }
}
