//! Tests of everything that runs without a browser, in one binary so that they link once.

mod brute_force;
mod cards;
mod game;
mod layers;
mod money;
mod odds;
mod reference;
mod rounds;
mod rules;
mod shuffle;
mod strategy;
mod support;
