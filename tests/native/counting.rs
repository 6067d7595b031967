//! Counting systems, ramps and index plays.

use game_of_21::cards::{Pack, Rank, Value};
use game_of_21::game::{Move, Preset, Rules};
use game_of_21::odds::Decision;
use game_of_21::strategy::{Analysis, Count, Indices, Ramp, RampError, Row, System};
use strum::VariantArray;

use crate::support::{assert_near, moves, rows, table, values};

pub fn indices(rules: &Rules, system: System) -> Indices {
    Indices::derive(rules, Some(system))
}

#[test]
fn each_system_has_its_published_tags_and_sum() {
    let published = rows::<(String, [String; 10], i32)>("count-tags.csv");
    assert_eq!(published.len(), System::VARIANTS.len());
    for (&system, (name, tags, sum)) in System::VARIANTS.iter().zip(published) {
        assert_eq!((system.name(), system.key().parse()), (name.as_str(), Ok(system)));
        assert_eq!(Value::ALL.map(|card| system.tag(card)), tags.map(|tag| tag.parse().unwrap()), "{name}");
        assert_eq!(
            (system.sum(&Pack::standard(1).counts()), system.is_balanced()),
            (Count::whole(sum), sum == 0)
        );
        for decks in 1..=8 {
            let start = if system == System::Ko { 4 - 4 * i32::from(decks) } else { 0 };
            assert_eq!(system.start(Pack::standard(decks)), Count::whole(start));
            let seen = values("5 5 7 9 A T").into_iter().collect();
            let unseen = Pack::standard(decks).counts().less(&seen);
            assert_eq!(
                system.running_from_seen(Pack::standard(decks), &seen),
                system.running_from_unseen(&unseen)
            );
        }
    }
}

#[test]
fn counts_are_read_as_people_type_them() {
    for (text, halves) in
        [("+3", 6), ("-2", -4), (" − 2 ", -4), ("1.5", 3), ("1,5", 3), ("-.5", -1), ("2.0", 4)]
    {
        assert_eq!(text.parse(), Ok(Count::from_halves(halves)), "{text}");
    }
    for text in ["", "-", ".", "+-2", "1.25", "1,000", "two", "3 4", "1e1", "99999999999"] {
        assert!(text.parse::<Count>().is_err(), "{text}");
    }
    for count in (-999..=999).map(Count::from_halves) {
        assert_eq!(count.to_string().parse(), Ok(count));
    }
    assert_eq!(
        [6, -4, -1, 0].map(|halves| Count::from_halves(halves).to_string()),
        ["+3", "−2", "−0.5", "0"]
    );
}

#[test]
fn the_true_count_is_rounded_down() {
    for (running, cards, expected) in
        [(6, 156, 2), (5, 156, 1), (-1, 260, -1), (-6, 156, -2), (3, 26, 6), (0, 0, 0)]
    {
        assert_eq!(Count::whole(running).per_deck(cards), expected);
    }
    let unseen = Pack::standard(1).counts().without(Value::Five);
    assert_eq!((System::Zen.true_count(&unseen), System::Ko.true_count(&unseen)), (Some(2), None));
}

#[test]
fn a_ramp_survives_a_link_and_names_a_bad_field() {
    assert_eq!(Ramp::COUNTS.count(), Ramp::STEPS);
    assert_eq!(Ramp::default().to_string().parse(), Ok(Ramp::default()));
    for (text, error) in [
        ("1-1-1-1-x-4-6-8-8", RampError::Units(2)),
        ("1-1-1-1-2-4-6-8-1001", RampError::Units(6)),
        ("1-2", RampError::Length),
        ("1-1-1-1-1-1-1-1-1-1", RampError::Length),
        ("0-0-0-0-0-0-0-0-0", RampError::NeverBets),
    ] {
        assert_eq!(text.parse::<Ramp>(), Err(error));
    }
}

#[test]
fn hi_lo_indices_are_within_a_point_of_the_published_ones() {
    let derived = indices(&table("vegas", "soft17=stand").rules, System::HiLo);
    for case in rows::<(String, String, String, String, String, f64)>("hi-lo-indices.csv") {
        let (_, hand, up, at_or_above, below, published) = &case;
        let row = match hand.as_str() {
            "insurance" => None,
            "TT" => Some(Row::Pair(Value::Ten)),
            total => Some(Row::Hard(total.parse().unwrap())),
        };
        let expected = (moves(at_or_above)[0], moves(below)[0]);
        let index = derived.of(row, values(up)[0]).find(|index| (index.at_or_above, index.below) == expected);
        assert_near(index.unwrap().crossover, *published, 1.0, &case);
    }
}

#[test]
fn a_counter_asks_of_surrender_first_and_otherwise_follows_the_chart() {
    let rules = table("vegas", "soft17=stand").rules;
    let (chart, indices) =
        (Analysis::of(&rules, Pack::standard(6).counts()).unwrap().chart, indices(&rules, System::HiLo));
    for (hand, up, legal, true_count, expected) in [
        ("T 6", "T", "hit stand double surrender", 2, Move::Surrender),
        ("T 2 4", "T", "hit stand", 2, Move::Stand),
        ("T 2 4", "T", "hit stand", -1, Move::Hit),
        ("T 5", "T", "hit stand double surrender", -2, Move::Hit),
        ("T T", "6", "hit stand double split", 6, Move::Split),
        ("T T", "6", "hit stand double", 6, Move::Stand),
        ("5 4", "2", "hit stand double", 2, Move::Double),
        ("4 3 2", "2", "hit stand", 2, Move::Hit),
        ("8 8", "6", "hit stand double split", -9, Move::Split),
        ("A A", "A", "stand split", -9, Move::Split),
        ("T 9", "A", "insure decline", 2, Move::Decline),
        ("T A", "A", "even-money decline", 3, Move::EvenMoney),
    ] {
        let decision = Decision::new(&values(hand).into_iter().collect(), values(up)[0]);
        let choice = indices.choose(&chart, decision, moves(legal).into_iter().collect(), true_count);
        assert_eq!(choice, expected, "{hand} against {up} at {true_count}");
    }
}

#[test]
fn every_balanced_system_has_indices_for_only_the_moves_of_its_table() {
    for (&system, &preset) in System::VARIANTS.iter().zip(Preset::VARIANTS.iter().rev()) {
        let (rules, indices) = (preset.rules(), indices(&preset.rules(), system));
        assert_eq!(indices.all().len() > 10, system.is_balanced(), "{system:?}");
        assert!(indices.all().is_sorted_by(|first, second| first.usefulness >= second.usefulness));
        assert!(indices.all().iter().all(|index| rules.ever_allows(index.question())), "{preset:?}");
    }
}

#[test]
fn the_tens_that_a_spanish_pack_lacks_count_as_seen() {
    let spanish = Pack::standard(6).without(Rank::Ten);
    assert_eq!(System::HiLo.start(spanish), Count::whole(-24));
    assert_eq!(System::HiLo.running_from_seen(spanish, &spanish.counts()), Count::ZERO);
}
