//! Draws the profile.

mod bets;
mod chart;
mod indices;
mod sheet;
mod system;

use std::rc::Rc;

use yew::prelude::*;

use super::{Part, ProfileMsg, ProfileScreen, Typed};
use crate::game::Table;
use crate::state::{Msg, Shared};
use crate::strategy::Profile;
use crate::ui::{
    Choices, CopyLink, Keyboard, PageView, QuestionPanel, Select, Sender, Sheet, TableChooser, TextField,
    checked_ramp, planner_link, profile_choices, typed_text, workshop_steps,
};
use crate::words;

/// Its own styles, and the shared ones that it uses.
const STYLES: &str = concat!(
    include_str!("../../../../styles/grids.css"),
    include_str!("../../../../styles/figures.css"),
    include_str!("../../../../styles/workshop.css"),
    include_str!("style.css")
);

/// The parts, with their names.
const PARTS: [(Part, &str); 4] =
    [(Part::System, "System"), (Part::Bets, "Bets"), (Part::Indices, "Indices"), (Part::Chart, "Chart")];

/// All that a part is drawn from.
struct Desk<'a> {
    /// The screen.
    screen: &'a ProfileScreen,
    /// The profile in use.
    profile: &'a Rc<Profile>,
    /// The table.
    table: Table,
    /// The worker's answers.
    shared: &'a Shared,
    /// Where messages go.
    send: &'a Sender,
}

impl Desk<'_> {
    /// The profile with a change.
    fn changed(&self, change: impl FnOnce(&mut Profile)) -> Rc<Profile> {
        let mut profile = Profile::clone(self.profile);
        change(&mut profile);
        Rc::new(profile)
    }

    /// The message that makes a change.
    fn set(&self, change: impl FnOnce(&mut Profile)) -> ProfileMsg {
        ProfileMsg::Set(self.changed(change))
    }

    /// What is said if a profile that has taken up another system has lost counts by it.
    fn reset_by(&self, changed: &Profile) -> Option<String> {
        let Profile { system, ramp, indices, .. } = &**self.profile;
        (*system != changed.system && (ramp, indices) != (&changed.ramp, &changed.indices))
            .then(|| format!("Your ramp and index counts were for {}, so they are reset.", system.name()))
    }

    /// A group of fields as it has been typed, or else as it is `kept`; and what is wrong with it.
    fn typed(&self, kept: Typed) -> (Typed, Option<String>) {
        let typed = self.screen.typed(&kept, self.shared).map(|(typed, error)| (typed.clone(), error));
        let (typed, error) = typed.unwrap_or((kept, None));
        (typed, error.map(|error| format!("{error} Until then, this is not kept.")))
    }

    /// A small field among some `texts`, which make a group by `group`.
    fn cell(
        &self,
        label: String,
        texts: &Rc<[String]>,
        field: usize,
        group: fn(Vec<String>) -> Typed,
        is_signed: bool,
    ) -> Html {
        let (value, texts) = (texts[field].clone(), texts.clone());
        let oninput = self.send.with(move |event| {
            let mut texts = texts.to_vec();
            texts[field] = typed_text(event);
            ProfileMsg::Type(group(texts), field)
        });
        // A phone's keypad has no minus.
        html! { <input type="text" inputmode={(!is_signed).then_some("numeric")} autocomplete="off" aria-label={label} {value} {oninput} /> }
    }

    /// A small button.
    fn button(&self, label: &str, msg: ProfileMsg) -> Html {
        html! { <button type="button" class="button" onclick={self.send.on(msg)}>{label}</button> }
    }
}

/// An error, if there is one.
fn alert(error: Option<String>) -> Html {
    html! { if let Some(error) = error { <p class="error" role="alert">{error}</p> } }
}

/// The choice of a profile, the part in view, and its spreadsheet.
pub fn page(screen: &ProfileScreen, shared: &Shared, send: &Sender) -> PageView {
    let desk =
        &Desk { screen, profile: shared.preferences().profile(), table: screen.table(shared), shared, send };
    let (part, table) = (screen.part, &desk.table);
    let contents = match part {
        Part::System => system::panels(desk),
        Part::Bets => bets::panel(desk),
        Part::Indices => indices::panels(desk),
        Part::Chart => chart::panel(desk),
    };
    let body = html! {
        <>
            <Sheet class="profile" title="Your counting profile">
                {workshop_steps(shared.address())}
                if let Some(offered) = &screen.offered { {offer(offered, desk)} }
                {chooser(desk)}
                <div class="tabs">
                    for (tab, name) in PARTS {
                        <a href={screen.link_to(tab).to_string()} aria-current={(tab == part).then_some("page")}>{name}</a>
                    }
                </div>
                <><div key={part as usize} class="results">{contents}{sheet::panel(desk)}</div></>
                <section class="panel">
                    <h2>{"The table that these figures are for"}</h2>
                    <TableChooser
                        tables={shared.known_tables()}
                        current={table.clone()}
                        rules={format!("{} {}", words::summary(&table.rules), words::counting_caveat(&table.rules).unwrap_or_default())}
                        here={screen.link_to(part)}
                        send={send.clone()}
                    />
                </section>
                <div class="actions">
                    <a class="button primary" href={planner_link(shared.address()).to_string()}>{"Plan the bets"}</a>
                    <CopyLink is_copied={shared.address().is_copied()} onclick={send.on(ProfileMsg::Share)} />
                </div>
            </Sheet>
            {chart::open_cell(desk).unwrap_or_default()}
            if let Some((lost, _)) = &screen.undo {
                <div class="footer"><p role="status">{lost}</p>{desk.button("Undo", ProfileMsg::Undo)}</div>
            }
        </>
    };
    PageView::new("profile", "Counting profile", STYLES, body)
}

/// The question whether to keep a profile that a link has brought.
fn offer(offered: &Profile, desk: &Desk<'_>) -> Html {
    let answers = [
        ("Keep it", Msg::from(ProfileMsg::Add(Rc::new(offered.clone())))),
        ("No thanks", ProfileMsg::Dismiss.into()),
    ];
    html! {
        <>
            <QuestionPanel
                title={format!("Keep this link’s profile, {}?", offered.title())}
                detail={format!("{}. It is kept beside your own, and replaces none.", words::profile_summary(offered))}
                answers={Choices::answers(answers, desk.send)}
            />
            if offered.ramp.is_some() {
                <section class="panel"><h2>{"Its ramp"}</h2>{checked_ramp(offered, &desk.table)}</section>
            }
        </>
    }
}

/// The choice of a profile, and the ways to make, name and delete one.
fn chooser(desk: &Desk<'_>) -> Html {
    let (profiles, profile) = (&desk.shared.preferences().profiles, desk.profile.clone());
    let rename =
        desk.send.with(move |name| ProfileMsg::Set(Rc::new(Profile { name, ..Profile::clone(&profile) })));
    html! {
        <details class="panel which">
            <summary>
                <b>{desk.profile.title()}</b>
                <small>{if profiles.all().len() > 1 { " Switch, rename, copy or delete" } else { " Rename or copy" }}</small>
            </summary>
            <div class="chooser">
                <Select label="Counting profile" choices={profile_choices(profiles, desk.send)} />
                {desk.button("New copy", ProfileMsg::Add(desk.profile.clone()))}
                if profiles.all().len() > 1 {
                    {desk.button("Delete", ProfileMsg::Forget)}
                }
            </div>
            <TextField label="Name" value={desk.profile.name.clone()} keyboard={Keyboard::Name} onedit={rename} />
        </details>
    }
}
