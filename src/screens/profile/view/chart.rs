//! One's own chart, and what its changes cost.

use yew::prelude::*;

use super::Desk;
use crate::game::{Money, Move};
use crate::jobs::{Job, Reply};
use crate::odds::Case;
use crate::screens::profile::ProfileMsg;
use crate::strategy::{CellEdit, CellPlay, Row};
use crate::ui::{Choices, Focus, Grids, Segments, grid_of, real_figure};
use crate::words;

/// The rounds for which a cost is also given in money.
const SAMPLE: u16 = 1000;

/// What a job's changes cost, in a phrase; `None` until the worker has answered.
fn cost(desk: &Desk<'_>, job: &Job, id: &str) -> Option<Html> {
    let Reply::ChartCost(Some(cost)) = desk.shared.answers().get(job)?.reply else { return None };
    let (rules, rounds) = (&desk.table.rules, SAMPLE);
    let bet = desk
        .profile
        .unit
        .map_or(rules.min, |unit| desk.profile.ramp_at(rules).least().each(unit))
        .max(rules.min);
    let money = Money::nearest(cost.abs() * f64::from(rounds) * bet.as_cents());
    Some(html! {
        <>
            {if cost < 0.0 { "gains " } else { "costs " }}
            {real_figure(id, cost, &words::percent(cost.abs(), 4))}
            {format!(" of your bets: {money} in {} rounds at {bet}.", words::grouped(rounds.into()))}
        </>
    })
}

/// The chart with its changed cells ringed, under their cost.
pub fn panel(desk: &Desk<'_>) -> Html {
    let Some(basic) = desk.shared.answers().chart(&desk.table.rules) else {
        return html! { <p>{"Working it out…"}</p> };
    };
    let (chart, edits) = (desk.profile.chart_at(basic).into_owned(), desk.profile.chart.clone());
    let (open, send, rows) =
        (desk.screen.open, desk.send.clone(), Row::in_chart(&desk.table.rules).collect::<Vec<_>>());
    let grid_rows: Vec<_> = rows.iter().map(|&row| (Case::Usual, row)).collect();
    let cell = move |(case, row, up)| {
        let (cell, is_own) = (chart.cell(row, up), edits.iter().any(|edit| (edit.row, edit.up) == (row, up)));
        // Tab stops once in each grid, and the arrow keys go on from there.
        let is_first = up == crate::cards::Value::Two
            && rows.iter().find(|&&other| grid_of(case, other) == grid_of(case, row)) == Some(&row);
        html! {
            <button
                type="button"
                class={is_own.then_some("own")}
                data-move={cell.best.key()}
                data-repeats=""
                tabindex={if is_first { "0" } else { "-1" }}
                aria-label={format!("{row} against {up}: {}{}, {}", words::move_name(cell.best), if is_own { ", changed" } else { "" }, cell.code())}
                aria-expanded={(open == Some((row, up))).to_string()}
                onclick={send.on(ProfileMsg::OpenCell(Some((row, up))))}
            >
                {cell.code()}
            </button>
        }
    };
    let cleared = ProfileMsg::Replace(
        desk.changed(|profile| profile.chart.clear()),
        "Your changes to the chart were cleared.".to_owned(),
    );
    html! {
        <>
            <p class="chart-cost">
                if let Some(job) = desk.screen.chart_cost(desk.shared) {
                    {format!("At {}, changing {} ", desk.table.name(), words::count(desk.profile.chart.len(), "cell"))}
                    {cost(desk, &job, "chart-cost").unwrap_or_else(|| "costs…".into())}
                } else {
                    {format!("This is the chart for {}. Tap a cell to play it your own way, and see what that costs.", desk.table.name())}
                }
            </p>
            <div onkeydown={desk.send.on_escape(ProfileMsg::OpenCell(None))}><Grids rows={grid_rows} {cell} /></div>
            <small>{"Costs are for flat bets from a fresh shoe, without index plays. An index play still overrules its cell."}</small>
            if !desk.profile.chart.is_empty() {
                <div class="actions">{desk.button("Clear my changes", cleared)}</div>
            }
        </>
    }
}

/// The choice of a play for the cell that is open, and what it costs.
pub fn open_cell(desk: &Desk<'_>) -> Option<Html> {
    let ((row, up), rules) = (desk.screen.open?, &desk.table.rules);
    let basic = desk.shared.answers().chart(rules)?;
    let (usual, chosen) = (basic.cell(row, up).play(), desk.profile.chart_at(basic).cell(row, up).play());
    let is_offered = |play: &CellPlay| {
        let is_odd = *play == CellPlay { best: Move::Double, otherwise: Some(Move::Split) };
        [usual, chosen].contains(play)
            || (!is_odd
                && play.otherwise.into_iter().chain([play.best]).all(|choice| rules.ever_allows(choice)))
    };
    let offered = || CellPlay::all(row).filter(is_offered);
    let fallback =
        |play: CellPlay| play.otherwise.map_or_else(String::new, |other| format!("else {}", other.verb()));
    let set_play = |play| {
        desk.set(|profile| {
            profile.chart.retain(|edit| (edit.row, edit.up) != (row, up));
            profile.chart.extend((play != usual).then_some(CellEdit { row, up, play }));
        })
    };
    let own_cost = desk
        .screen
        .open_cell_cost(desk.shared)
        .map(|job| cost(desk, &job, "cell-cost").unwrap_or_else(|| "costs…".into()));
    Some(html! {
        <section class="footer own-cell" onkeydown={desk.send.on_escape(ProfileMsg::OpenCell(None))}>
            <Segments
                label={words::capitalised(&format!("{row} against {up}"))}
                notes={offered().map(fallback).collect::<Vec<_>>()}
                choices={Choices::of(offered().map(|play| (play, words::move_name(play.best))), &chosen, desk.send, set_play)}
            />
            <p role="status">
                {format!("The chart says {}. ", words::move_name(usual.best))}
                if let Some(cost) = own_cost { {"This change alone "}{cost} }
            </p>
            {desk.button("Close", ProfileMsg::OpenCell(None))}
            // The choices take room from the chart, so the open cell is brought back into view.
            <Focus on={format!("{row} {up}")} target=".grid [aria-expanded=true]" />
        </section>
    })
}
