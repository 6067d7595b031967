//! Tests of everything that runs without a browser, in one binary so that they link once.

mod app;
mod cards;
mod game;
mod layers;
mod links;
mod money;
mod rounds;
mod rules;
mod saves;
mod shuffle;
mod support;
mod tab;
mod words;
