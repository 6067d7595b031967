//! The index plays: which are made, and at what counts.

use yew::prelude::*;

use super::{Desk, alert};
use crate::game::Move;
use crate::screens::profile::{ProfileMsg, Typed};
use crate::strategy::{Index, IndexSet, IndexUse};
use crate::ui::{Choices, IndexProgress, Keyboard, Segments, TextField, pocket_card, typed_text};
use crate::words;

/// How many of the best are first offered.
const USUAL_BEST: u16 = 20;

/// How many plays of a set are listed before the rest are folded away.
const FIRST_LISTED: usize = 25;

/// The choice of a set, its plays, the others, and the pocket card.
pub fn panels(desk: &Desk<'_>) -> Html {
    let (profile, rules, answers) = (desk.profile, &desk.table.rules, desk.shared.answers());
    let Some(derived) = answers.indices(rules, profile.system) else {
        return html! { <>{choice(desk)}<IndexProgress steps={answers.index_progress()} /></> };
    };
    // A play stays in the list that its set puts it in, so that it never moves from under a finger.
    let (mut in_set, mut others) = (Vec::new(), Vec::new());
    let list = profile.index_list(rules, derived);
    for (place, (index, is_on)) in list.iter().enumerate() {
        let is_held = profile.indices.set.holds(place, index.key());
        let is_listed = is_held
            || (profile.indices.set == IndexSet::NONE && profile.indices.edit_of(index.key()).is_some());
        if is_listed || place >= derived.all().len() { &mut in_set } else { &mut others }
            .push(line(desk, index, *is_on, is_held));
    }
    let folded = in_set.split_off(in_set.len().min(FIRST_LISTED));
    let barred = profile.indices.edits.iter().filter(|(key, _)| !rules.ever_allows(key.question)).count();
    let plain = desk.changed(|profile| profile.indices.edits.clear());
    html! {
        <>
            {choice(desk)}
            <section class="panel">
                <h2>{format!("{} at {}", words::count(list.iter().filter(|(_, is_on)| *is_on).count(), "index play"), desk.table.name())}</h2>
                <small>{format!("Most useful first, by the {}. Untick a play, or type your own count for it.", profile.system.count_name())}</small>
                <ul class="plays">{for in_set}</ul>
                if barred > 0 {
                    <small>{format!("Not listed: {} of yours, for a move that this table does not allow.", words::count(barred, "play"))}</small>
                }
                for (plays, what) in [(folded, "in this set"), (others, "to choose from")] {
                    if !plays.is_empty() {
                        <details><summary>{format!("{} more {what}", plays.len())}</summary><ul class="plays">{for plays}</ul></details>
                    }
                }
                if !profile.indices.edits.is_empty() {
                    <div class="actions">
                        {desk.button("Clear my changes", ProfileMsg::Replace(plain, "Your changes to the index plays were cleared.".to_owned()))}
                    </div>
                }
            </section>
            <details class="panel">
                <summary>{"Pocket card"}</summary>
                {pocket_card(profile, &desk.table, &profile.indices_at(rules, derived))}
                {desk.button("Print", ProfileMsg::Print)}
            </details>
        </>
    }
}

/// The choice of a set, and for the best so many their number.
fn choice(desk: &Desk<'_>) -> Html {
    let set = desk.profile.indices.set;
    let best = if let IndexSet::Best(most @ 1..) = set { most } else { USUAL_BEST };
    let sets = [
        (IndexSet::NONE, if desk.profile.indices.edits.is_empty() { "None" } else { "Only my own" }),
        (IndexSet::Illustrious, "Illustrious 18, Fab 4"),
        (IndexSet::Best(best), "The best…"),
        (IndexSet::All, "All"),
    ];
    let (Typed::Best(value), error) = desk.typed(Typed::Best(best.to_string())) else {
        return Html::default();
    };
    html! {
        <section class="panel">
            <Segments
                label="Index plays"
                about="Moves that change with the count. Their counts are worked out for your system at each table."
                choices={Choices::of(sets, &set, desk.send, |set| desk.set(|profile| profile.indices.set = set))}
            />
            if set == IndexSet::Best(best) {
                <TextField label="How many" {value} keyboard={Keyboard::Number} {error} onedit={desk.send.with(|text| ProfileMsg::Type(Typed::Best(text), 0))} />
            }
        </section>
    }
}

/// One play: whether it is made, what it is, and its count.
fn line(desk: &Desk<'_>, index: &Index, is_on: bool, is_held: bool) -> Html {
    let (key, edit) = (index.key(), desk.profile.indices.edit_of(index.key()));
    let (Typed::Index(_, value), error) = desk.typed(Typed::Index(key, index.index.to_string())) else {
        return Html::default();
    };
    let flipped = match (is_on, is_held) {
        (true, _) => Some(IndexUse::Off),
        (false, true) => None,
        (false, false) => Some(IndexUse::On),
    };
    // The message is made only when it is sent, since each holds a whole profile.
    let profile = desk.profile.clone();
    let onchange = desk.send.with(move |_| {
        let mut profile = profile.clone();
        std::rc::Rc::make_mut(&mut profile).indices.set_edit(key, flipped);
        ProfileMsg::Set(profile)
    });
    let (cell, above) = (words::index_cell(key), words::move_name(index.at_or_above));
    let rule = match index.at_or_above {
        Move::Insure => "Take it from".to_owned(),
        _ => format!("{}, or {above} from", words::move_name(index.below)),
    };
    html! {
        <li>
            <label>
                <input type="checkbox" checked={is_on} {onchange} />
                <span><b>{&cell}</b>{" "}<small>{rule}</small></span>
            </label>
            <input
                type="text"
                autocomplete="off"
                class={matches!(edit, Some(IndexUse::At(_))).then_some("own")}
                aria-label={format!("{cell}: {above} from")}
                {value}
                oninput={desk.send.with(move |event| ProfileMsg::Type(Typed::Index(key, typed_text(event)), 0))}
            />
            {alert(error)}
        </li>
    }
}
