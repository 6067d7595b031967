//! Draws the choice of a shoe, and the report on the latest.

use yew::prelude::*;

use super::{PACES, RISES, ShoeMsg, ShoeScreen};
use crate::game::Table;
use crate::review::{Account, Entry, Lapse};
use crate::state::Shared;
use crate::state::link::{Link, PROFILE, SHOE, TRAIN};
use crate::strategy::{Count, CountScale, nearest};
use crate::train::ShoeDrill;
use crate::ui::{
    Choices, PageView, RoundLine, Segments, Sender, Sheet, TableChooser, lapse_tiles, profile_row,
    ramp_table, workshop_steps,
};
use crate::words;

/// Its styles, which it shares with other screens.
const STYLES: &str =
    concat!(include_str!("../../../styles/figures.css"), include_str!("../../../styles/workshop.css"));

/// What a test is.
const TEST: &str = "One fresh shoe at a full table. There are no totals, no count and no hints, and the dealer deals \
                    whatever you have bet when the time is up.";

/// The report on the latest shoe, and then the ways to begin another.
pub fn page(screen: &ShoeScreen, shared: &Shared, send: &Sender) -> PageView {
    let (table, profile) = (screen.table(shared), shared.preferences().profile());
    let body = html! {
        <Sheet class="shoe" title="Practice shoes">
            {workshop_steps(shared.address())}
            {latest(shared).unwrap_or_default()}
            <TableChooser
                tables={shared.known_tables()}
                current={table.clone()}
                rules={words::summary(&table.rules)}
                here={Link::to(SHOE)}
                send={send.clone()}
            />
            if let Some(error) = words::beyond_limits(profile, &table) {
                <p class="error">{error}{" You are held to the nearest bet that it does take."}</p>
            }
            if table.rules.has_shuffling_machine() {
                <p class="panel">{words::counting_caveat(&table.rules)}</p>
            } else {
                {offers(screen, &table, shared, send)}
            }
            <section class="panel">
                {profile_row(&shared.preferences().profiles, &Link::to(PROFILE).table(&table), send)}
                {ramp_table(&profile.ramp_at(&table.rules), profile.unit, profile.system.count_name())}
            </section>
            <div class="actions"><a class="button" href={Link::to(TRAIN).table(&table).to_string()}>{"Counting drills"}</a></div>
        </Sheet>
    };
    PageView::new("shoe", "Practice shoes", STYLES, body)
}

/// The practice shoe and the test.
fn offers(screen: &ShoeScreen, table: &Table, shared: &Shared, send: &Sender) -> Html {
    let system = shared.preferences().profile().system;
    let scale = CountScale::new(system, &table.rules);
    let rise = |(place, rise): (usize, u8)| match system.is_balanced() {
        true => (place, format!("About {}", Count::whole(nearest(scale.count_risen(rise.into()))))),
        false => (place, ["Warm", "Hot", "Very hot"][place].to_owned()),
    };
    let paces = PACES.map(|(_, _, name)| name).into_iter().enumerate();
    html! {
        <div class="side-by-side">
            <section class="panel">
                <h2>{"A shoe at a high count"}</h2>
                <p>{"It starts part of the way through, where the big bets and the index plays are. The coach corrects you."}</p>
                <Segments
                    label={words::capitalised(system.count_name())}
                    choices={Choices::of(RISES.into_iter().enumerate().map(rise), &screen.rise, send, ShoeMsg::Rise)}
                />
                <button type="button" class="button primary" onclick={send.on(ShoeMsg::Practise)}>{"Practise a shoe"}</button>
            </section>
            <section class="panel">
                <h2>{"A casino test"}</h2>
                <p>{TEST}</p>
                <Segments
                    label="Pace"
                    notes={PACES.map(|(seconds, ..)| format!("{seconds} s to bet")).to_vec()}
                    choices={Choices::of(paces, &screen.pace, send, ShoeMsg::Pace)}
                />
                <button type="button" class="button primary" onclick={send.on(ShoeMsg::Test)}>{"Take the test"}</button>
            </section>
        </div>
    }
}

/// The report on the latest shoe, if a round of it has been played.
fn latest(shared: &Shared) -> Option<Html> {
    let (deal, _) = shared.games().shoe().filter(|(_, rounds)| !rounds.is_empty())?;
    let kind = if deal.drill == Some(ShoeDrill::Practice) { "practice shoe" } else { "test" };
    Some(html! {
        <section class="results">
            <h2>{format!("Your {kind} at {}", deal.table.name())}</h2>
            if let Some((account, rounds)) = ShoeScreen::report(shared) {
                {report(&account, rounds)}
            } else {
                <p role="status">{"Going over your rounds…"}</p>
            }
        </section>
    })
}

/// The verdict, the errors of each kind, and the rounds that had any.
fn report(account: &Account, rounds: Vec<Entry>) -> Html {
    let split = account.split();
    let faulty: Vec<_> =
        (1..).zip(rounds).filter(|(_, entry)| entry.mark.is_some_and(|mark| mark.has_fault())).collect();
    let verdict = match faulty.len() {
        0 => format!("{} without a fault.", words::count(account.rounds(), "round")),
        so_many => format!(
            "{so_many} of {} had a fault. On average, wrong bets gave up {} and wrong moves {}.",
            words::count(account.rounds(), "round"),
            account.lapses[Lapse::Bet].cost,
            -split.mistakes,
        ),
    };
    let result = format!(
        " Your net was {}, and the luck of the cards was worth {}.",
        split.net.signed(),
        split.luck.signed()
    );
    html! {
        <>
            <p class="verdict">{verdict}{result}</p>
            {lapse_tiles(&account.lapses, &|_| None)}
            <ul class="round-list">
                for (number, entry) in faulty { <RoundLine about={format!("Round {number}")} {entry} /> }
            </ul>
            <p class="aside">{"Open a round to replay it. This report lasts until the next shoe or a reload."}</p>
        </>
    }
}
