//! Tests of everything that runs without a browser, in one binary so that they link once.

mod cards;
mod game;
mod layers;
mod money;
mod reference;
mod rounds;
mod rules;
mod shuffle;
mod support;
