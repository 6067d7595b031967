//! Every screen. A new one needs a line in [`later`].

use super::AnyScreen;
use crate::screens::{self, Screen};
use crate::state::Analyst;

/// Some screens, whatever their types.
pub type Screens = Vec<Box<dyn AnyScreen>>;

/// A screen as it is before its first use.
fn screen<S: Screen>() -> Box<dyn AnyScreen> {
    Box::<S>::default()
}

/// The screens that the first deal needs.
pub fn first_screens() -> Screens {
    vec![screen::<screens::play::PlayScreen>()]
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
        screen::<screens::calculator::CalculatorScreen>(),
        screen::<screens::chart::ChartScreen>(),
        screen::<screens::editor::EditorScreen>(),
        screen::<screens::help::HelpScreen>(),
        screen::<screens::planner::PlannerScreen>(),
        screen::<screens::profile::ProfileScreen>(),
        screen::<screens::replay::ReplayScreen>(),
        screen::<screens::review::ReviewScreen>(),
        screen::<screens::seats::SeatsScreen>(),
        screen::<screens::settings::SettingsScreen>(),
        screen::<screens::shoe::ShoeScreen>(),
        screen::<screens::simulator::SimulatorScreen>(),
        screen::<screens::tables::TablesScreen>(),
        screen::<screens::train::TrainScreen>(),
        screen::<screens::which_table::WhichTableScreen>(),
    ];
    Later { screens, analyst: Analyst::default() }
}
