//! Every screen. A new one needs a line here.

use super::AnyScreen;
use crate::screens::{
    Screen, calculator, chart, editor, help, play, replay, review, settings, simulator, tables, train,
};
use crate::state::Analyst;

/// Some screens, whatever their types.
pub type Screens = Vec<Box<dyn AnyScreen>>;

/// A screen as it is before its first use.
fn screen<S: Screen>() -> Box<dyn AnyScreen> {
    Box::<S>::default()
}

/// The screens that the first deal needs.
pub fn first_screens() -> Screens {
    vec![screen::<play::PlayScreen>()]
}

/// The rest of the app. In a release, the code that only this reaches is a file of its own, which is fetched later.
pub struct Later {
    /// The other screens.
    pub(super) screens: Screens,
    /// What the table needs for its coach.
    pub(super) analyst: Analyst,
}

/// Makes the rest of the app.
pub fn later() -> Later {
    let screens = vec![
        screen::<calculator::CalculatorScreen>(),
        screen::<chart::ChartScreen>(),
        screen::<editor::EditorScreen>(),
        screen::<help::HelpScreen>(),
        screen::<replay::ReplayScreen>(),
        screen::<review::ReviewScreen>(),
        screen::<settings::SettingsScreen>(),
        screen::<simulator::SimulatorScreen>(),
        screen::<tables::TablesScreen>(),
        screen::<train::TrainScreen>(),
    ];
    Later { screens, analyst: Analyst::default() }
}
