//! Tests of everything that runs without a browser, in one binary so that they link once.

mod app;
mod backup;
mod brute_force;
mod cards;
mod coach;
mod counting;
mod game;
mod layers;
mod links;
mod money;
mod odds;
mod reference;
mod review;
mod rounds;
mod rules;
mod saves;
mod shuffle;
mod sim;
mod simulator;
mod strategy;
mod support;
mod tab;
mod train;
mod words;
