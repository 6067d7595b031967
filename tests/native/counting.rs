//! Counting systems, ramps and index plays.

use game_of_21::cards::{Pack, Rank, Value};
use game_of_21::game::{Move, Preset, Rules};
use game_of_21::odds::{Decision, removal_effects};
use game_of_21::strategy::{
    Analysis, Count, DeckEstimate, Indices, Profile, Ramp, RampError, Reckoning, Rounding, Row, System,
};
use strum::VariantArray;

use crate::support::{assert_near, bets, moves, rows, stacked, table, values};

pub fn indices(rules: &Rules, system: System) -> Indices {
    Indices::derive(rules, Some(system))
}

#[test]
fn each_system_has_its_published_tags_and_sum() {
    let published = rows::<(String, [String; 10], i32)>("count-tags.csv");
    let by_value: Vec<_> = System::NAMED.into_iter().filter(|&system| system != System::Red7).collect();
    assert_eq!(published.len(), by_value.len());
    for (system, (name, tags, sum)) in by_value.into_iter().zip(published) {
        assert_eq!((system.name(), System::from_key(system.key())), (name.as_str(), Some(system)));
        assert_eq!(system.tags(), tags.map(|tag| tag.parse().unwrap()), "{name}");
        assert_eq!(
            (system.sum(&Pack::standard(1).counts()), system.is_balanced()),
            (Count::whole(sum), sum == 0)
        );
        for decks in 1..=8 {
            let start = if system == System::Ko { 4 - 4 * i32::from(decks) } else { 0 };
            assert_eq!(system.start(Pack::standard(decks)), Count::whole(start));
        }
    }
}

#[test]
fn the_running_count_is_the_start_and_the_tags_of_the_cards_seen() {
    let mut game = stacked(table("vegas", ""), 100, "7H 5S KD 7S 9C");
    game.deal(bets(&[10])).unwrap();
    game.play(Move::Stand).unwrap();
    let (rules, deck) = (game.table().rules, game.view().deck);
    for (system, running) in [(System::HiLo, 0), (System::Ko, -18), (System::Red7, -11), (System::Zen, 2)] {
        assert_eq!(system.running(rules.pack(), &deck), Count::whole(running), "{system:?}");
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
fn the_true_count_goes_by_the_estimate_and_the_rounding() {
    use DeckEstimate::{Exact, Half, Whole};
    for (running, cards, estimate, down_zero_nearest) in [
        (6, 156, Exact, [2, 2, 2]),
        (5, 156, Exact, [1, 1, 2]),
        (-1, 260, Exact, [-1, 0, 0]),
        (-5, 156, Exact, [-2, -1, -2]),
        (3, 26, Exact, [6, 6, 6]),
        (0, 0, Exact, [0, 0, 0]),
        (6, 70, Half, [4, 4, 4]),
        (6, 70, Whole, [6, 6, 6]),
        (3, 5, Half, [6, 6, 6]),
    ] {
        let read = |rounding| Reckoning::True(estimate, rounding).read(Count::whole(running), cards).count();
        let found = [Rounding::Down, Rounding::Zero, Rounding::Nearest].map(read);
        assert_eq!(found, down_zero_nearest, "{running} with {cards} cards, {estimate:?}");
    }
    assert_eq!(Profile::of(System::Ko).reckoning().read(Count::whole(-7), 100).count(), -7);
}

#[test]
fn a_ramp_survives_a_link_and_names_a_bad_field() {
    for text in ["2:2,3:4,4:6,5:8", ":0,1:2,4:6x2", "-4:2,1:8", ":3"] {
        assert_eq!(text.parse::<Ramp>().unwrap().to_string(), text);
    }
    assert_eq!("1-1-1-1-2-4-6-8-8".parse(), Ok(Ramp::default()));
    for (text, error) in [
        ("1-1-1-1-x-4-6-8-8", RampError::Units(Some(2))),
        ("6:100001", RampError::Units(Some(6))),
        ("2:2x9", RampError::Spots(Some(2))),
        ("2:2,2:3", RampError::Repeated(Some(2))),
        ("1.5:2", RampError::Count("1.5".to_owned())),
        ("1-2", RampError::NotNine),
        ("1-1-1-1-1-1-1-1-1-1", RampError::NotNine),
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
fn every_system_has_indices_for_only_the_moves_of_its_table() {
    for (system, &preset) in System::NAMED.into_iter().zip(Preset::VARIANTS.iter().rev()) {
        let (rules, indices) = (preset.rules(), indices(&preset.rules(), system));
        assert!(indices.all().len() > 10, "{system:?}");
        assert!(indices.all().is_sorted_by(|first, second| first.usefulness >= second.usefulness));
        assert!(indices.all().iter().all(|index| rules.ever_allows(index.question())), "{preset:?}");
    }
}

#[test]
fn the_tens_that_a_spanish_pack_lacks_count_as_seen() {
    let spanish = Pack::standard(6).without(Rank::Ten);
    assert_eq!(System::HiLo.start(spanish), Count::whole(-24));
    assert_eq!(System::HiLo.sum(&spanish.counts()), Count::whole(24));
}

#[test]
fn the_correlations_are_the_published_ones() {
    // They are published for the classic game. At other tables the effects of removal differ a little.
    let rules = table("vegas", "decks=1&cut=12&soft17=stand&surrender=no&das=no").rules;
    let effects = removal_effects(&rules).unwrap();
    for (system, betting, insurance) in [
        (System::HiLo, 0.97, 0.76),
        (System::Ko, 0.98, 0.78),
        (System::Red7, 0.98, 0.78),
        (System::Zen, 0.96, 0.85),
        (System::Omega2, 0.92, 0.85),
        (System::HiOpt2, 0.91, 0.91),
        (System::WongHalves, 0.99, 0.72),
    ] {
        assert_near(system.correlation(rules.pack(), &effects), betting, 0.02, &system);
        assert_near(system.insurance_correlation(rules.pack()), insurance, 0.02, &system);
    }
}
