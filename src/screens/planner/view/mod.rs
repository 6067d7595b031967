//! Draws the planner.

mod results;

use strum::VariantArray;
use yew::prelude::*;

use super::form::MOST_GAMES;
use super::{Aim, PlanForm, PlannerMsg, PlannerScreen, games};
use crate::game::Table;
use crate::state::link::{Link, PROFILE};
use crate::state::{Shared, SharedMsg};
use crate::ui::{
    Choices, CopyLink, Focus, FormRow, Keyboard, PageView, Select, Sender, Sheet, TextField, profile_row,
    run_progress, workshop_steps,
};
use crate::words;

/// Its own styles, and the shared ones that it uses.
const STYLES: &str = concat!(
    include_str!("../../../../styles/figures.css"),
    include_str!("../../../../styles/workshop.css"),
    include_str!("style.css")
);

/// The profile and the games, the aims, and the bets that they come to, over Run and Stop.
pub fn page(screen: &PlannerScreen, shared: &Shared, send: &Sender) -> PageView {
    let (games, goal) = (screen.games(shared), screen.form.goal());
    let ranking = goal.as_ref().map_or_default(|(goal, _)| screen.ranking(goal, shared));
    let table = screen.shown(&ranking).map_or(&games[0], |game| &game.table);
    let is_running = screen.runs.is_running();
    let has_all = goal.is_err() || ranking.len() == games.len();
    let body = html! {
        <>
            <Sheet class="planner" title="Plan your bets">
                {workshop_steps(shared.address())}
                <section class="panel">{profile(screen, table, shared, send)}</section>
                <section class="panel games">
                    <h2>{"Games to compare"}</h2>
                    {for (0..games.len()).map(|place| game(screen, &games, place, shared, send))}
                    if games.len() < MOST_GAMES {
                        <div class="actions">
                            <button type="button" class="button" onclick={send.on(PlannerMsg::AddGame)}>{"Add a game"}</button>
                        </div>
                    }
                </section>
                <div class="side-by-side">
                    <form id="aims" class="panel aims" onsubmit={send.on_submit(PlannerMsg::Run)}>
                        {for Aim::VARIANTS.iter().map(|&aim| aim_field(aim, &screen.form, goal.as_ref().err(), send))}
                    </form>
                    if let Ok((goal, pace)) = &goal {
                        {results::ranking(screen, &ranking, goal, *pace, send)}
                    }
                </div>
                if let (Ok((goal, pace)), Some(game)) = (&goal, screen.shown(&ranking)) {
                    {results::game(screen, game, goal, *pace, shared, send)}
                }
                <Focus on={screen.runs.all().iter().any(|run| run.report.is_some()).to_string()} target=".ranking" />
            </Sheet>
            <div class="footer go">
                {run_progress(&screen.runs, send.on(PlannerMsg::Stop))}
                if let Some(obstacle) = screen.obstacle(shared) {
                    <p class="error">{obstacle}</p>
                } else if !is_running && !has_all && !screen.runs.all().is_empty() {
                    <p role="status">{"Some games have no figures for this profile yet. Press Run."}</p>
                }
                <div class="actions">
                    <CopyLink is_copied={shared.address().is_copied()} onclick={send.on(SharedMsg::CopyLink)} />
                    <button form="aims" class="button primary" data-repeats="" aria-disabled={is_running.to_string()}>{"Run"}</button>
                </div>
            </div>
        </>
    };
    PageView::new("planner", "Plan your bets", STYLES, body)
}

/// The profile that bets are planned for.
fn profile(screen: &PlannerScreen, table: &Table, shared: &Shared, send: &Sender) -> Html {
    let Some(linked) = &screen.form.profile else {
        return profile_row(&shared.preferences().profiles, &Link::to(PROFILE).table(table), send);
    };
    html! {
        <FormRow label={format!("The link’s profile: {}", linked.title())} about={words::profile_summary(linked)}>
            <button type="button" class="button" onclick={send.on(PlannerMsg::OwnProfile)}>{"Use my own"}</button>
        </FormRow>
    }
}

/// The choice of the game in this place, and the ways to change its rules and to take it away.
fn game(screen: &PlannerScreen, games: &[Table], place: usize, shared: &Shared, send: &Sender) -> Html {
    let (table, number) = (&games[place], place + 1);
    let here = PlanForm { games: games.to_vec(), ..screen.form.clone() }.link(place);
    let editor = Link::editor(table).with("from", &here.to_string());
    let choices =
        Choices::of_tables(&shared.known_tables(), table, send, |table| PlannerMsg::Game(place, table));
    html! {
        <div class="chooser">
            <Select label={format!("Game {number}")} {choices} />
            <a class="button quiet" href={editor.to_string()} aria-label={format!("Change rules of game {number}")}>{"Change rules"}</a>
            if games.len() > 1 {
                <button type="button" class="button quiet" aria-label={format!("Remove game {number}")} onclick={send.on(PlannerMsg::RemoveGame(place))}>
                    {"✕"}
                </button>
            }
            <small>{format!("{} · {} dealt", words::summary(&table.rules), words::percent(games::depth(&table.rules), 0))}</small>
            if let Some(error) = screen.game_error(table, shared) {
                <p class="error" role="alert">{error}</p>
            }
        </div>
    }
}

/// The field of one aim.
fn aim_field(aim: Aim, form: &PlanForm, wrong: Option<&(Aim, String)>, send: &Sender) -> Html {
    let [label, about, _] = aim.facts();
    let keyboard = match aim {
        // A phone's keypad has no minus.
        Aim::SitOut => Keyboard::Text,
        Aim::Risk => Keyboard::Decimal,
        _ => Keyboard::Number,
    };
    let error = wrong.filter(|(wrong, _)| *wrong == aim).map(|(_, message)| message.clone());
    let onedit = send.with(move |text| PlannerMsg::Aim(aim, text));
    html! { <TextField {label} {about} value={form.texts[aim as usize].clone()} {keyboard} {error} {onedit} /> }
}
