//! All that a seat looks up while it plays.

use std::rc::Rc;

use super::counter::CountTables;
use super::guide::Guide;
use super::playbook::MoveTable;
use super::side_luck::SideGuide;
use super::{Playbook, Setup};
use crate::strategy::{CountScale, nearest};

/// The decks that have a guide of their own are this many of Hi-Lo's points of true count apart.
const GUIDE_STEP: f64 = 2.0;
/// The lowest and the highest of those decks, in steps from a fresh one. Little is bet below them.
const GUIDE_STEPS: [i32; 2] = [-2, 4];

/// A set-up's tables, which no round changes.
pub(super) struct Kit {
    /// How the player counts.
    pub count: CountTables,
    /// How the player plays.
    pub moves: MoveTable,
    /// How the other players play, if there are any.
    pub others: Option<MoveTable>,
    /// The values of the side bets, if any are made.
    pub sides: Option<SideGuide>,
    /// The values of a round that begins at each level. Neighbouring levels share them.
    guides: Vec<Rc<Guide>>,
}

impl Kit {
    /// Makes the tables.
    pub fn new(setup: &Setup, playbook: &Playbook) -> Self {
        let (rules, system, moves) = (&setup.rules, setup.profile.system, MoveTable::new(&playbook.own));
        let scale = CountScale::new(system, rules);
        let step = |&count: &i32| match setup.counts_cards() {
            true => nearest(scale.rise_at(f64::from(count) + 0.5) / GUIDE_STEP)
                .clamp(GUIDE_STEPS[0], GUIDE_STEPS[1]),
            false => 0,
        };
        let steps: Vec<_> = playbook.counts.iter().map(step).collect();
        let mut guides = Vec::new();
        for alike in steps.chunk_by(|step, next| step == next) {
            let (shoe, first) =
                (system.average_shoe(rules.pack(), f64::from(alike[0]) * GUIDE_STEP), guides.len());
            // The end guides serve every count beyond them, and are played as at the nearest.
            let level = match alike[0] {
                step if step == GUIDE_STEPS[0] => alike.len() - 1,
                step if step == GUIDE_STEPS[1] => first,
                _ => first + alike.len() / 2,
            };
            guides.resize(first + alike.len(), Rc::new(Guide::new(rules, shoe, &moves, level)));
        }
        Self {
            count: CountTables::new(setup, &playbook.counts),
            others: playbook.others.as_ref().map(MoveTable::new),
            sides: (!setup.sides.is_empty()).then(|| SideGuide::new(rules, &setup.sides)),
            moves,
            guides,
        }
    }

    /// The values of a round that begins at this level of the count.
    #[inline]
    pub fn guide(&self, level: usize) -> &Guide {
        &self.guides[level]
    }
}
