//! The counting profiles that the player has kept.

use std::rc::Rc;

use crate::game::Money;
use crate::strategy::Profile;

/// The player's profiles, of which there is always one in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profiles {
    /// The profiles, in the order in which they are listed. There is at least one.
    kept: Vec<Rc<Profile>>,
    /// The place of the one in use.
    chosen: usize,
}

/// A change to the [`Profiles`]. Each names its profile whole, so that none overwrites what another tab has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileChange {
    /// Uses a profile, and keeps it if it is not kept yet.
    Use(Rc<Profile>),
    /// Uses the second profile, in the place of the first.
    Edit(Rc<Profile>, Rc<Profile>),
    /// Forgets a profile, unless it is the only one.
    Forget(Rc<Profile>),
}

impl Profiles {
    /// Some profiles, if one of them has the place of the one in use.
    pub fn new(kept: Vec<Rc<Profile>>, chosen: usize) -> Option<Self> {
        (chosen < kept.len()).then_some(Self { kept, chosen })
    }

    /// The profiles.
    pub fn all(&self) -> &[Rc<Profile>] {
        &self.kept
    }

    /// The place of the one in use.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The one in use.
    pub fn in_use(&self) -> &Rc<Profile> {
        &self.kept[self.chosen]
    }

    /// A profile with a title that no kept one has: its own, or else that with a number.
    pub fn uniquely_named(&self, profile: &Profile) -> Rc<Profile> {
        let (mut named, mut number) = (profile.clone(), 1);
        let stem = profile
            .title()
            .rsplit_once(' ')
            .filter(|(_, end)| end.parse::<u8>().is_ok_and(|end| end < 10) && !profile.name.is_empty());
        while self.kept.iter().any(|kept| kept.title() == named.title()) {
            number += 1;
            named.name = format!("{} {number}", stem.map_or(profile.title(), |(stem, _)| stem));
        }
        Rc::new(named)
    }

    /// The place of a profile, if it is kept.
    fn place_of(&self, profile: &Profile) -> Option<usize> {
        std::iter::once(self.chosen).chain(0..self.kept.len()).find(|&place| *self.kept[place] == *profile)
    }

    /// Makes a change.
    pub(super) fn apply(&mut self, change: ProfileChange) {
        let (from, to) = match change {
            ProfileChange::Use(profile) => (profile.clone(), profile),
            ProfileChange::Edit(from, to) => (from, to),
            ProfileChange::Forget(profile) => {
                if let Some(place) = self.place_of(&profile).filter(|_| self.kept.len() > 1) {
                    self.kept.remove(place);
                    self.chosen = self.chosen.saturating_sub((place <= self.chosen).into());
                }
                return;
            }
        };
        self.chosen = self.place_of(&from).unwrap_or(self.kept.len());
        match self.kept.get_mut(self.chosen) {
            Some(kept) => *kept = to,
            None => self.kept.push(to),
        }
    }
}

impl From<Profile> for Profiles {
    fn from(only: Profile) -> Self {
        Self { kept: vec![Rc::new(only)], chosen: 0 }
    }
}

impl Default for Profiles {
    fn default() -> Self {
        Profile { unit: Some(Money::dollars(10)), ..Profile::default() }.into()
    }
}
