//! The system, its correlations, and how the true count is found.

use std::rc::Rc;

use yew::prelude::*;

use super::{Desk, alert};
use crate::cards::Value;
use crate::jobs::{Job, Reply};
use crate::screens::profile::{ProfileMsg, Typed};
use crate::strategy::{Count, DeckEstimate, Rounding, System};
use crate::ui::{Choices, FormRow, Segments, SelectRow, Tile, real_figure, tag_table};
use crate::words;

/// The system's panel, and for a balanced one the true count's.
pub fn panels(desk: &Desk<'_>) -> Html {
    let (profile, pack) = (desk.profile, desk.table.rules.pack());
    let system = profile.system;
    let own =
        System::own(&system.tags(), system.start(pack)).or_else(|_| System::own(&system.tags(), Count::ZERO));
    let own = if let System::Own(_) = system { Ok(system) } else { own };
    let systems = System::NAMED.into_iter().chain(own).map(|system| (system, system.name()));
    let about = match system.is_balanced() {
        true => "Balanced: bets and plays go by the true count.".to_owned(),
        false => format!(
            "Unbalanced: bets and plays go by the running count, which starts at {}.",
            system.start(pack)
        ),
    };
    let estimates = [
        (DeckEstimate::Exact, "Exactly"),
        (DeckEstimate::Half, "To a half"),
        (DeckEstimate::Whole, "To a whole"),
    ];
    let roundings = [(Rounding::Down, "Down"), (Rounding::Zero, "To zero"), (Rounding::Nearest, "Nearest")];
    html! {
        <>
            <section class="panel">
                <SelectRow label="Counting system" {about} choices={Choices::of(systems, &system, desk.send, |system| choose(desk, system))} />
                if let System::Own(_) = system { {own_tags(desk)} } else { {tag_table(system)} }
                {correlations(desk)}
            </section>
            if system.is_balanced() {
                <section class="panel">
                    <Segments
                        label="Decks left"
                        about="How finely you judge them."
                        choices={Choices::of(estimates, &profile.estimate, desk.send, |estimate| desk.set(|it| it.estimate = estimate))}
                    />
                    <Segments
                        label="Rounding"
                        about="Of the true count."
                        notes={["−1.4 is −2", "−1.6 is −1", "+1.5 is +2"].map(String::from).to_vec()}
                        choices={Choices::of(roundings, &profile.rounding, desk.send, |rounding| desk.set(|it| it.rounding = rounding))}
                    />
                </section>
            }
        </>
    }
}

/// The message that takes up a system.
fn choose(desk: &Desk<'_>, system: System) -> ProfileMsg {
    let profile = Rc::new(desk.profile.with_system(system, desk.table.rules.pack()));
    match desk.reset_by(&profile) {
        Some(reset) => ProfileMsg::Replace(profile, reset),
        None => ProfileMsg::Set(profile),
    }
}

/// A field for each tag, and for the start of an unbalanced count.
fn own_tags(desk: &Desk<'_>) -> Html {
    let (Typed::Tags(texts), error) = desk.typed(Typed::Tags(Typed::tags_of(desk.profile.system))) else {
        return Html::default();
    };
    let texts = &Rc::from(texts);
    html! {
        <>
            <div class="own-tags">
                for value in Value::ALL {
                    <div>{value.to_string()}{desk.cell(format!("Tag for {value}"), texts, value.index(), Typed::Tags, true)}</div>
                }
            </div>
            if !desk.profile.system.is_balanced() {
                <FormRow label="Start" about="The running count after a shuffle.">
                    {desk.cell("Start".to_owned(), texts, Value::ALL.len(), Typed::Tags, true)}
                </FormRow>
            }
            {alert(error)}
        </>
    }
}

/// How well the tags follow each card's effect on the round, and on insurance.
fn correlations(desk: &Desk<'_>) -> Html {
    let (system, rules) = (desk.profile.system, &desk.table.rules);
    let betting = match desk.shared.answers().get(&Job::Removal(*rules)).map(|answer| &answer.reply) {
        Some(Reply::Removal(Some(effects))) => Some(system.correlation(rules.pack(), effects)),
        _ => None,
    };
    let shown = |id, value: Option<f64>| {
        value.map_or_else(
            || html! { <b class="figure">{"…"}</b> },
            |value| real_figure(id, value, &words::decimal(value, 2)),
        )
    };
    html! {
        <dl class="tiles">
            <Tile name="Betting" remark="Correlation with each card’s effect on your edge; 1 is perfect">
                {shown("betting-correlation", betting)}
            </Tile>
            <Tile name="Insurance" remark="Correlation with its effect on insurance">
                {shown("insurance-correlation", Some(system.insurance_correlation(rules.pack())))}
            </Tile>
        </dl>
    }
}
