//! What the game says.

use game_of_21::game::Preset;
use game_of_21::screens::help;
use game_of_21::screens::play::Note;
use game_of_21::ui::plot::{Axis, Measure};
use game_of_21::words::{self, Headline};

use crate::support::table;
use crate::tab::Tab;

fn played(options: &str, made: &str) -> Tab {
    let mut tab = Tab::practice(options);
    tab.play_round(made);
    tab
}

#[test]
fn a_result_gives_the_word_both_totals_and_the_reason() {
    for (options, made, expected) in [
        ("cards=T,9,9,K", "stand", "Lose −$10 Tie at 19: the computer wins ties at this table."),
        ("cards=T,A,9,K", "", "Lose −$10 The computer had a blackjack under the king; you had 19."),
        ("cards=T,5,6,4,K", "hit", "Bust −$10 You went over 21 with 26; the computer had 9."),
        ("table=simple&cards=A,K", "", "Blackjack +$10 21 on two cards wins at once, and pays 1:1."),
        ("table=vegas&cards=A,K,K,A", "", "Push $0 Two blackjacks: your stake comes back."),
        (
            "table=european&cards=T,K,9,A",
            "stand",
            "Lose −$10 The dealer drew a blackjack to the king; you had 19.",
        ),
        (
            "table=vegas&cards=T,A,9,K",
            "insure",
            "Broke even $0 The dealer had a blackjack under the ace; you had 19. Insurance pays $10.",
        ),
        (
            "table=vegas&cards=A,9,A,T,K,7",
            "split",
            "Broke even $0 The dealer has 19: 1 hand won, 1 hand lost.",
        ),
    ] {
        let tab = played(options, made);
        let (table, round) = (tab.play().game().table(), &tab.play().view().round);
        let Headline { word, net, .. } = Headline::of(round, &table.rules).unwrap();
        assert_eq!(format!("{word} {} {}", net.signed(), words::reason(table, round)), expected);
    }
}

#[test]
fn each_move_is_spoken() {
    let spoken = |made| played("cards=5C,9D,6H,7S,AS,KD", made).play().speech.1.clone();
    assert_eq!(
        spoken(""),
        "You have Five of Clubs and Six of Hearts: 11. The computer shows Seven of Spades: 7. Hit or Stand?"
    );
    assert_eq!(spoken("hit"), "You draw the Ace of Spades: 12. Hit or Stand?");
    assert_eq!(
        spoken("hit stand"),
        "Stand. The computer turns the Nine of Diamonds. The computer draws the King of Diamonds. \
         Win, +$10. The computer busts with 26, so your 12 wins. Bankroll $1,010."
    );
}

#[test]
fn the_table_uses_the_first_word_of_a_name() {
    for (typed, called) in
        [("JAMES BOND", "JAMES"), (" \t", "Player"), ("\u{202e} 李 明", "李"), ("<b>x</b> y", "<b>x</b>")]
    {
        assert_eq!(words::player_name(typed), called);
    }
}

#[test]
fn the_help_has_only_the_moves_of_its_table() {
    let headings = |preset: Preset| {
        help::words::topics(&preset.into()).iter().map(|topic| topic.heading).collect::<Vec<_>>()
    };
    assert!(
        headings(Preset::Vegas).contains(&"Surrender") && !headings(Preset::European).contains(&"Surrender")
    );
    assert!(!headings(Preset::GameOf21).contains(&"Double"));
}

#[test]
fn insurance_that_cannot_be_afforded_is_mentioned_even_if_the_round_ends() {
    for (hole, rest) in [("K", ""), ("5", " The dealer looked: no blackjack.")] {
        let tab = played(&format!("table=vegas&bankroll=12&cards=T,A,9,{hole}"), "");
        assert_eq!(
            tab.play().note,
            Some(Note::News(format!("You could not afford $5 for insurance.{rest}")))
        );
    }
}

#[test]
fn a_table_without_a_title_is_named_for_what_differs() {
    assert_eq!(table("vegas", "decks=2&blackjack=6:5").name(), "Vegas Shoe, 2 decks, pays 6:5");
    assert_eq!(
        table("vegas", "das=no&min=25&cut=52").name(),
        "Vegas Shoe, no double after a split, $25 minimum, cut at 52"
    );
}

#[test]
fn an_axis_has_a_few_round_ticks() {
    let labels = |axis: Axis| axis.ticks().into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ");
    let axis = |measure, ends: [f64; 2]| Axis::spanning(measure, ends.into_iter());
    assert_eq!(labels(axis(Measure::Gain, [-137.0, 62.0]).rounded_out()), "−$150 −$100 −$50 $0 +$50 +$100");
    assert_eq!(labels(axis(Measure::Count, [0.0, 1.0])), "0 1");
    assert_eq!(labels(axis(Measure::Count, [0.0, 100_000.0])), "0 20K 40K 60K 80K 100K");
    assert_eq!(
        labels(axis(Measure::Dollars, [999_700.0, 1_000_400.0])),
        "$999,800 $1,000,000 $1,000,200 $1,000,400"
    );
    assert_eq!(labels(axis(Measure::Edge, [-0.0071, -0.0042])), "−0.7% −0.6% −0.5%");
    assert_eq!(labels(axis(Measure::Count, [5e5, 1e8]).logarithmic()), "1M 10M 100M");
    assert_eq!(labels(axis(Measure::Gain, [0.0, 0.0])), "$0 +$1");
}

#[test]
fn a_half_rounds_away_from_zero() {
    assert_eq!(words::percent(13.0 / 16.0, 1), "81.3%");
    assert_eq!([0.5, 2.5, -2.5, -0.4].map(|number| words::decimal(number, 0)), ["1", "3", "−3", "0"]);
}
