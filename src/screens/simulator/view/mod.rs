//! Draws the simulator.

mod plots;
mod results;
mod set_up;

use results::{RunResults, RunState, comparison};
use set_up::SetUp;
use yew::prelude::*;

use super::{SimulatorMsg, SimulatorScreen};
use crate::sim::Field;
use crate::state::{Shared, SharedMsg};
use crate::ui::{CopyLink, Focus, Keyboard, PageView, Sender, Sheet, TextField, run_progress};

/// Its own styles, and the shared ones that it uses. The table uses none of those, so `index.html` leaves them out.
const STYLES: &str = concat!(include_str!("../../../../styles/figures.css"), include_str!("style.css"));

/// The fields that are shown before More is pressed.
pub const SHORT_FORM: [Field; 3] = [Field::Unit, Field::Bankroll, Field::Hours];

/// What is said when the results are not those of the form.
const STALE: &str = "The struck-out results are out of date: they are for the settings before your edit. Run and \
                     Copy link use the new settings.";

/// The set-ups and their results, over Run and Stop.
pub fn page(screen: &SimulatorScreen, shared: &Shared, send: &Sender) -> PageView {
    let (plan, runs, is_running) = (&screen.plan, screen.runs.all(), screen.runs.is_running());
    let set_ups = || plan.forms.iter().enumerate().map(|(place, form)| SetUp { place, form, send });
    let workers_error = plan.workers(shared.cores()).err().map(|problem| format!("Workers {problem}."));
    let form_error = set_ups().find_map(SetUp::first_error);
    let error = form_error.map(|(_, message)| message).or(workers_error.clone());
    let is_stale = (0..runs.len()).any(|place| screen.is_stale(place));
    let body = html! {
        <>
            <Sheet class="simulator" title="Simulator">
                <p class="lead">{"What a table, a way to play and a way to bet do to your money."}</p>
                <form id="set-ups" class="set-ups" onsubmit={send.on_submit(SimulatorMsg::Run)}>
                    <div class="side-by-side">
                        {for set_ups().map(|set_up| set_up.view(screen.shows_more, shared))}
                    </div>
                    if screen.shows_more {
                        <section class="panel">
                            <TextField
                                label="Workers"
                                about="Left empty, one for each core. It does not change the result."
                                value={plan.workers.clone()}
                                keyboard={Keyboard::Number}
                                error={workers_error}
                                onedit={send.with(SimulatorMsg::Workers)}
                            />
                        </section>
                    }
                    <div class="actions">
                        <button type="button" class="button" aria-expanded={screen.shows_more.to_string()} onclick={send.on(SimulatorMsg::More)}>
                            {if screen.shows_more { "Less" } else { "More" }}
                        </button>
                        if !screen.shows_more {
                            <small>{"Other ways to play and bet, other players, spots, side bets, precision and seed."}</small>
                        }
                    </div>
                </form>
                if is_stale {
                    <div class="panel outdated">
                        <p role="status">{STALE}</p>
                        <div class="actions">
                            <button type="button" class="button" onclick={send.on(SimulatorMsg::UndoEdits)}>
                                {"Undo my edits"}
                            </button>
                        </div>
                    </div>
                } else {
                    {comparison(runs)}
                }
                <div class="side-by-side">
                    for (place, run) in runs.iter().enumerate() {
                        <RunResults
                            {place}
                            is_numbered={runs.len() > 1}
                            table={run.table.clone()}
                            setup={run.setup.clone()}
                            report={run.report.clone()}
                            rate={screen.runs.rate}
                            progress={match run {
                                _ if is_running => RunState::Running,
                                _ if run.is_complete() => RunState::Complete,
                                _ => RunState::Stopped,
                            }}
                            is_stale={screen.is_stale(place)}
                            send={send.clone()}
                        />
                    }
                </div>
                <Focus on={runs.iter().filter(|run| run.report.is_some()).count().to_string()} target=".comparison, .results" />
                <Focus on={plan.forms.len().to_string()} target=".set-up + .set-up select" always=true />
                <Focus on={screen.refusals.to_string()} target=".set-ups .row:has(.error) input" always=true />
                <Focus on={format!("{is_running} {is_stale}")} target=".go .primary" />
            </Sheet>
            {footer(screen, error, shared.address().is_copied(), send)}
        </>
    };
    PageView::new("simulator", "Simulator", STYLES, body)
}

/// Any run's progress, what is wrong with the form, and the buttons.
fn footer(screen: &SimulatorScreen, error: Option<String>, is_copied: bool, send: &Sender) -> Html {
    html! {
        <div class="footer go">
            {run_progress(&screen.runs, send.on(SimulatorMsg::Stop))}
            if let Some(error) = error {
                <p class="error">{error}</p>
            }
            <div class="actions">
                <button type="button" class="button" onclick={send.on(SimulatorMsg::Compare)}>
                    {if screen.plan.forms.len() > 1 { "Just one" } else { "Compare" }}
                </button>
                <CopyLink {is_copied} onclick={send.on(SharedMsg::CopyLink)} />
                // Stop is a separate button, so that a double tap cannot start a run and stop it again.
                <button form="set-ups" class="button primary" data-repeats="" aria-disabled={screen.runs.is_running().to_string()}>
                    {"Run"}
                </button>
            </div>
        </div>
    }
}
