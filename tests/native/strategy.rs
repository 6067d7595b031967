//! Charts, and the judging of moves.

use game_of_21::cards::{CardSet, Deck, Pack, Value};
use game_of_21::game::{Money, Move, Preset, Round, Rules};
use game_of_21::odds::{Position, Situation, evaluate, round_value_under};
use game_of_21::strategy::{Advice, Analysis, Book, Chart, Ground, Judgement, Row, Standard};

use strum::VariantArray;

use crate::support::{assert_near, bets, cards, dice, moves, table, values};

fn chart(rules: &Rules) -> Chart {
    Analysis::of(rules, rules.pack().counts()).unwrap().chart
}

fn judge(standard: &Standard, hand: &str, up: &str, played: Move) -> Judgement {
    let rules = table("vegas", "surrender=no").rules;
    let mut facts = *Position::dealt(&rules, &values(hand), values(up)[0], &[]).unwrap();
    if played.answers_insurance() {
        facts = Situation { moves: moves("insure decline").into_iter().collect(), ..facts };
    }
    let position = facts.try_into().unwrap();
    standard.judge(&Book::from(&chart(&rules)), &position, &evaluate(&position), played).unwrap()
}

#[test]
fn the_chart_has_a_move_whatever_is_legal() {
    let rules = table("vegas", "rsa=yes").rules;
    let chart = chart(&rules);
    for (top, bankroll, made, expected) in [
        ("8 T 8 7", 100, "", Move::Split),
        ("8 T 8 7", 10, "", Move::Surrender),
        ("8 6 8 7", 10, "", Move::Stand),
        ("6 5 5 7", 10, "", Move::Hit),
        ("A 4 7 7", 10, "", Move::Stand),
        ("A 4 2 7 5", 100, "hit", Move::Stand),
        ("A 4 2 7 3", 100, "hit", Move::Hit),
        ("T T 2 7 4", 100, "hit", Move::Hit),
        ("A 6 A 7 A", 100, "split", Move::Split),
        ("T A T 7", 100, "", Move::Decline),
    ] {
        let (mut round, mut deck) = (Round::new(rules), Deck::in_order(&[], &cards(top)));
        round.deal(&bets(&[10]), Money::dollars(bankroll), &mut deck, &mut ()).unwrap();
        for choice in moves(made) {
            round.play(choice, &mut deck, &mut ()).unwrap();
        }
        assert_eq!(chart.play(&round), Some(expected), "{top}");
    }
}

#[test]
fn a_cell_has_the_values_of_its_hands() {
    let rules = Preset::European.rules();
    let chart = chart(&rules);
    for (row, hand) in [(Row::Pair(Value::Eight), "8 8"), (Row::Soft(18), "A 7"), (Row::Hard(5), "2 3")] {
        for up in Value::ALL {
            let odds = evaluate(&Position::dealt(&rules, &values(hand), up, &[]).unwrap());
            let cell = chart.cell(row, up);
            assert_eq!(cell.values.iter().count(), odds.moves.len());
            for odds in odds.moves {
                assert_near(cell.values[odds.choice].unwrap(), odds.value, 1e-12, &(row, up));
            }
        }
    }
    assert!(Row::all().all(|row| chart.cell(row, Value::Two).values.best().is_some()));
}

#[test]
fn rounds_played_by_the_chart_approach_its_value() {
    const ROUNDS: u32 = 200_000;
    for preset in [Preset::GameOf21, Preset::Simple, Preset::SingleDeck] {
        let (rules, mut dice, bets) = (preset.rules(), dice(7), bets(&[10]));
        let (chart, mut round, mut deck) =
            (chart(&rules), Round::new(rules), Deck::shuffled(Pack::standard(1), &mut dice));
        let expected = round_value_under(&rules, &deck.counts(), &chart).unwrap().total();
        let mut net = Money::ZERO;
        for _ in 0..ROUNDS {
            deck.reshuffle(&mut dice);
            round.deal(&bets, Money::dollars(1000), &mut deck, &mut ()).unwrap();
            while let Some(choice) = chart.play(&round) {
                round.play(choice, &mut deck, &mut ()).unwrap();
            }
            net += round.net().unwrap();
        }
        let mean = f64::from(i32::try_from(net.cents()).unwrap()) / 1000.0 / f64::from(ROUNDS);
        assert_near(mean, expected, 4.0 * 1.15 / f64::from(ROUNDS).sqrt(), &preset);
    }
}

#[test]
fn a_mistake_departs_from_the_standard_and_is_worse_for_the_cards() {
    // The chart hits 16 against a ten, but with these three cards standing is better.
    let verdict = |standard, played| judge(&standard, "4 5 7", "T", played);
    let by_chart = verdict(Standard::Basic, Move::Hit);
    assert_eq!((by_chart.advice.book, by_chart.advice.cards), (Move::Hit, Move::Stand));
    assert!(by_chart.advice.disagrees() && by_chart.mistake.is_none() && by_chart.given_up > 0.0);
    assert_eq!(verdict(Standard::Basic, Move::Stand).mistake, None);
    assert_eq!(verdict(Standard::Perfect, Move::Stand).mistake, None);
    let strict = verdict(Standard::Perfect, Move::Hit);
    assert_eq!(
        (strict.mistake.unwrap().taught, strict.advice.cards, strict.given_up),
        (Move::Stand, Move::Stand, by_chart.given_up)
    );
}

#[test]
fn a_correction_says_why() {
    for (hand, up, played, reason) in [
        (
            "T 6",
            "6",
            Move::Hit,
            "One more card busts you 61% of the time: standing loses 13¢ per $1 on average; hitting loses 44¢.",
        ),
        (
            "T 6",
            "T",
            Move::Stand,
            "Standing wins only if the dealer busts, 23% of the time: \
             hitting loses 53.5¢ per $1 on average; standing loses 54.1¢.",
        ),
        (
            "A 6",
            "9",
            Move::Stand,
            "One more card cannot bust you: hitting loses 15¢ per $1 on average; standing loses 42¢.",
        ),
        (
            "6 5",
            "6",
            Move::Hit,
            "A doubled hand wins 64% of the time and loses 30%: \
             doubling wins 68¢ per $1 on average; hitting wins 34¢.",
        ),
        (
            "5 4",
            "T",
            Move::Double,
            "A doubled hand wins 34% of the time instead of 37%: \
             hitting loses 15¢ per $1 on average; doubling loses 46¢.",
        ),
        (
            "T T",
            "6",
            Move::Split,
            "Each split hand wins 60% of the time instead of 78%: \
             standing wins 68¢ per $1 on average; splitting wins 56¢.",
        ),
        (
            "T 9",
            "A",
            Move::Insure,
            "The dealer has blackjack 31% of the time: \
             declining loses 17¢ per $1 on average; insuring loses 21¢.",
        ),
    ] {
        let said = judge(&Standard::Basic, hand, up, played).mistake.unwrap().reason.to_string();
        assert_eq!(said, reason);
    }
}

#[test]
fn the_coach_goes_only_by_cells_that_the_chart_shows() {
    for rules in Preset::VARIANTS.iter().map(|preset| preset.rules()) {
        let chart = chart(&rules);
        for (pair, up) in Value::ALL.into_iter().flat_map(|pair| Value::ALL.map(|up| (pair, up))) {
            let position = Position::dealt(&rules, &[pair; 2], up, &[]).unwrap();
            let advice = Advice::new(&Book::from(&chart), &position, &evaluate(&position)).unwrap();
            let Ground::Chart { row, .. } = advice.ground else { panic!("{advice:?}") };
            assert!(Row::in_chart(&rules).any(|shown| shown == row), "{row} at {rules:?}");
            assert_eq!(advice.book, chart.cell(row, up).best, "{row} against {up}");
        }
    }
}
