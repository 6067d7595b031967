//! Draws the editor's options, group by group.

use strum::VariantArray;
use yew::prelude::*;

use crate::game::{Rule, Rules, SideBet};
use crate::screens::editor::words::{option_about, option_error, option_label, value_label};
use crate::screens::editor::{EditorMsg, EditorScreen, FormError, OptionGroup, TableForm};
use crate::state::Answers;
use crate::ui::{Choices, Keyboard, Segments, Sender, Switch, TextField};
use crate::words;

/// What each part of the form is drawn from.
struct Parts<'a> {
    /// The form.
    form: &'a TableForm,
    /// The rules that it makes, or why it makes none.
    made: Result<Rules, FormError>,
    /// The worker's answers.
    answers: &'a Answers,
    /// Where messages go.
    send: &'a Sender,
}

/// The common options, and then each other group under a heading that unfolds it.
pub fn groups(screen: &EditorScreen, answers: &Answers, send: &Sender) -> Html {
    let parts =
        Parts { form: &screen.form, made: screen.form.table().map(|table| table.rules), answers, send };
    html! {
        <>
            <section class="panel">{parts.group(OptionGroup::Common)}</section>
            for (group, heading) in OptionGroup::FOLDED {
                <section class="panel">
                    <h2 class="fold">
                        <button type="button" aria-expanded={screen.is_open(group).to_string()} onclick={send.on(EditorMsg::Fold(group))}>
                            {heading}{" "}<small>{parts.in_brief(group)}</small>
                        </button>
                    </h2>
                    if screen.is_open(group) {
                        {parts.group(group)}
                    }
                </section>
            }
        </>
    }
}

impl Parts<'_> {
    /// What a folded group holds, in a line.
    fn in_brief(&self, group: OptionGroup) -> String {
        let options = self.form.options();
        let is_changed = |rule: &Rule| rule.get(&options) != rule.get(&self.form.preset.rules());
        let briefs: Vec<_> = match group {
            OptionGroup::Shuffling => vec![Rule::Cut.in_brief(&options)],
            OptionGroup::SideBets => vec![Rule::Side.in_brief(&options)],
            OptionGroup::Players => vec![words::count(options.others(), "other player")],
            _ => group.rules().filter(is_changed).map(|rule| rule.in_brief(&options)).collect(),
        };
        if briefs.is_empty() {
            "Dealing, ties, splitting, insurance, Charlie".to_owned()
        } else {
            words::capitalised(&briefs.join(", "))
        }
    }

    /// A group's options.
    fn group(&self, group: OptionGroup) -> Html {
        if group == OptionGroup::SideBets {
            return self.side_bets();
        }
        html! {
            <>
                if group == OptionGroup::Shuffling {
                    <Switch
                        label="Shuffling machine"
                        about="Every card goes back in after each round, so counting is no use."
                        on={self.form.options().has_shuffling_machine()}
                        onflip={self.send.with(EditorMsg::Machine)}
                    />
                }
                {for group.rules().map(|rule| self.option(rule))}
            </>
        }
    }

    /// A switch for each side bet, with its edge, over the pays of those that are on offer.
    fn side_bets(&self) -> Html {
        let offered = self.form.options().side;
        let about = |bet| {
            let edge = self.made.as_ref().ok().and_then(|rules| self.answers.side_edge(rules, bet, None));
            let edge = edge.map_or_default(|edge| format!(" {} {}.", edge.whose, edge.shown));
            format!("{}{edge}", words::side_bet_about(bet))
        };
        html! {
            <>
                if let Some(error) = self.error(Rule::Side) {
                    <p class="error" role="alert">{error}</p>
                }
                for &bet in SideBet::VARIANTS {
                    <Switch
                        label={bet.name()}
                        about={about(bet)}
                        on={offered.contains(bet)}
                        onflip={self.send.with(move |is_on| EditorMsg::Offer(bet, is_on))}
                    />
                    <div class="pay-fields">
                        {for bet.lines().map(Rule::Pay).filter(|&pay| offered.contains(bet) || self.error(pay).is_some()).map(|pay| self.option(pay))}
                    </div>
                }
            </>
        }
    }

    /// One option.
    fn option(&self, rule: Rule) -> Html {
        let value = self.form.value(rule).to_owned();
        html! { <OptionRow {rule} {value} gains={self.gains(rule)} error={self.error(rule)} send={self.send.clone()} /> }
    }

    /// What is wrong with an option, if anything.
    fn error(&self, rule: Rule) -> Option<String> {
        self.made.as_ref().err().filter(|error| error.rule() == rule).map(option_error)
    }

    /// What each of an option's choices would add to the table's value, as far as that is known.
    fn gains(&self, rule: Rule) -> Vec<String> {
        let Ok(rules) = &self.made else { return vec![String::new(); rule.choices().len()] };
        let value = |rules: &Rules| Some(self.answers.round_value(rules)?.play);
        let gain = |variant: Option<Rules>| Some(words::signed_percent(value(&variant?)? - value(rules)?, 2));
        TableForm::variants(rules, rule).map(|variant| gain(variant).unwrap_or_default()).collect()
    }
}

/// The props of an [`OptionRow`].
#[derive(PartialEq, Properties)]
struct OptionRowProps {
    /// The option.
    rule: Rule,
    /// Its value, as typed.
    value: AttrValue,
    /// What each of its choices would gain.
    gains: Vec<String>,
    /// What is wrong with its value.
    error: Option<String>,
    /// Where messages go.
    send: Sender,
}

/// One option: a row of its values, or a field for a number.
#[component]
fn OptionRow(&OptionRowProps { rule, ref value, ref gains, ref error, ref send }: &OptionRowProps) -> Html {
    let (label, about) = (option_label(rule), option_about(rule));
    if rule.choices().is_empty() {
        let keyboard = if rule == Rule::Max { Keyboard::Text } else { Keyboard::Number };
        let onedit = send.with(move |text| EditorMsg::Set(rule, text));
        return html! { <TextField {label} {about} {value} {keyboard} error={error.clone()} {onedit} /> };
    }
    let values = rule.choices().iter().map(|&choice| (choice, value_label(rule, choice)));
    let choices =
        Choices::of(values, &value.as_str(), send, |choice| EditorMsg::Set(rule, choice.to_owned()));
    html! { <Segments {label} {about} {choices} notes={gains.clone()} error={error.clone()} /> }
}
