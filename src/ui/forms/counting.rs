//! Controls for a counter's system and ramp.

use strum::VariantArray;
use yew::prelude::*;

use super::{Choices, FormRow, SelectRow, typed_text};
use crate::preferences::Preference;
use crate::strategy::{Count, Ramp, System};
use crate::ui::Sender;

/// The props of a [`SystemRow`].
#[derive(PartialEq, Properties)]
pub struct SystemRowProps {
    /// The player's system.
    pub system: System,
    /// Where messages go.
    pub send: Sender,
}

/// The choice of counting system.
#[component]
pub fn SystemRow(SystemRowProps { system, send }: &SystemRowProps) -> Html {
    let systems = System::VARIANTS.iter().map(|&system| (system, system.name()));
    html! {
        <SelectRow
            label="Counting system"
            about="Hi-Lo is the usual one. KO has no true count, so the coach has no index plays or ramp for it."
            choices={Choices::of(systems, system, send, Preference::System)}
        />
    }
}

/// The props of [`RampInputs`].
#[derive(PartialEq, Properties)]
pub struct RampInputsProps {
    /// Each step, as typed.
    pub steps: Vec<String>,
    /// Why they make no ramp.
    pub error: Option<String>,
    /// Gets a step's place and its new text.
    pub onedit: Callback<(usize, String)>,
}

/// A field for each step of a betting ramp.
#[component]
pub fn RampInputs(RampInputsProps { steps, error, onedit }: &RampInputsProps) -> Html {
    html! {
        <FormRow label="Ramp" about="The units to bet at each true count; 0 sits out.">
            <div class="ramp">
                for (place, (count, text)) in Ramp::COUNTS.map(Count::whole).zip(steps).enumerate() {
                    <div>
                        {count.to_string()}
                        <input
                            type="text"
                            inputmode="numeric"
                            aria-label={format!("Units at a true count of {count}")}
                            value={text.clone()}
                            oninput={onedit.reform(move |event| (place, typed_text(event)))}
                        />
                    </div>
                }
            </div>
            if let Some(error) = error {
                <p class="error" role="alert">{error}</p>
            }
        </FormRow>
    }
}
