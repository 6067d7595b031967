//! The coach, and the page's use of the worker.

use game_of_21::cards::Value;
use game_of_21::game::{Move, Preset};
use game_of_21::preferences::Preference;
use game_of_21::screens::calculator::{CalculatorMsg, CalculatorScreen, CardList};
use game_of_21::screens::play::PlayMsg;
use game_of_21::state::{Crew, Effect, WorkerMsg};
use game_of_21::strategy::{Row, Standard, System};
use game_of_21::words;

use crate::support::counting;
use crate::tab::{Disk, Tab};

/// Ten and two against a four on one deck: the chart stands on 12, but this 12 holds a ten.
const CLOSE_CALL: &str = "table=single-deck&soft17=stand&cards=T,4,2,9,5,K";

fn correction(options: &str, standard: Standard, choice: Move) -> Option<String> {
    let mut tab = Tab::practice(&format!("coach=mistakes&{options}"));
    tab.act(Preference::Standard(standard));
    tab.deal();
    tab.act(PlayMsg::Move(choice));
    tab.correction()
}

#[test]
fn a_correction_gives_the_better_move_the_cost_and_why() {
    assert_eq!(
        correction("cards=T,7,3,5,K", Standard::Basic, Move::Hit).unwrap(),
        "Standing was better, by $1.38 on average. One more card busts you 39% of the time: \
         standing loses 14¢ per $1 on average; hitting loses 28¢."
    );
    assert_eq!(correction("cards=T,7,3,5,K", Standard::Basic, Move::Stand), None);
}

#[test]
fn where_the_chart_and_the_cards_disagree_both_are_shown() {
    let both = "The chart says Stand; the cards left say Hit.";
    for choice in [Move::Hit, Move::Stand] {
        assert_eq!(correction(CLOSE_CALL, Standard::Basic, choice).unwrap(), format!("No mistake. {both}"));
    }
    let strict = correction(CLOSE_CALL, Standard::Perfect, Move::Stand).unwrap();
    assert!(strict.starts_with("Hitting was better") && strict.ends_with(both), "{strict}");
}

#[test]
fn with_the_coach_off_nothing_is_asked_of_the_worker_until_a_hint() {
    let mut tab = Tab::practice("speed=instant&cards=T,7,3,5");
    let works =
        |tab: &Tab| tab.pending.iter().any(|effect| matches!(effect, Effect::Work { crew: Crew::Odds, .. }));
    tab.send(PlayMsg::Proceed);
    assert!(!works(&tab));
    tab.send(PlayMsg::Hint);
    assert!(works(&tab) && tab.app.is_busy());
    tab.settle();
    assert_eq!(tab.coach().hint().unwrap().advice.unwrap().0, Move::Stand);
}

#[test]
fn a_late_answer_is_not_shown_for_the_next_hand() {
    let mut tab = Tab::practice("coach=odds&speed=instant&cards=2,7,3,5,K");
    tab.send(PlayMsg::Proceed);
    tab.send(PlayMsg::Move(Move::Hit));
    tab.pending.retain(|effect| matches!(effect, Effect::Work { crew: Crew::Odds, .. }));
    tab.step();
    assert_eq!(tab.coach().hint(), None);
    tab.settle();
    let odds = tab.shared().answers().odds(&tab.play().position().unwrap()).unwrap();
    assert!(odds.next_card_busts > 0.5);
    assert!(
        tab.coach().hint().unwrap().values.into_iter().eq(odds.moves.iter().map(words::MoveFigure::from))
    );
}

#[test]
fn play_goes_on_when_the_worker_fails() {
    let mut tab = Tab::practice("coach=odds&speed=instant&cards=T,9,K,9");
    tab.send(PlayMsg::Proceed);
    tab.pending.clear();
    tab.act(WorkerMsg::Answered(None));
    assert!(tab.shared().answers().has_failed() && !tab.app.is_busy());
    tab.act(PlayMsg::Move(Move::Stand));
    assert!(tab.play().view().round.net.is_some());
}

#[test]
fn the_calculator_names_what_is_impossible() {
    for (options, part) in [
        ("hand=T,6,K", "bust, with 26"),
        ("hand=T,X", "“X”"),
        ("hand=T", "two cards"),
        ("dealer=", "one card"),
        ("hand=A,A,A&dealer=A&removed=A", "5 cards of value A"),
        ("unseen=4,4,4,4,4,4,4,4,4,14", "value 6"),
        ("unseen=0,4,4,4,4,3,4,4,4,14&removed=A", "value A"),
        ("unseen=0,0,0,0,0,0,0,0,0,0", "Too few"),
        ("unseen=65535,65535,0,0,0,0,0,0,0,0", "value A"),
    ] {
        let tab = Tab::open(&format!("#/odds?{options}"), Disk::new());
        let message = tab.screen::<CalculatorScreen>().position().unwrap_err().to_string();
        assert!(message.contains(part), "{options}: {message}");
    }
}

#[test]
fn a_cell_with_several_indices_says_which_applies_when() {
    let tab = Tab::open("#/chart?table=vegas&count=hi-lo", Disk::new());
    let indices = tab.shared().answers().indices(&Preset::Vegas.rules(), System::HiLo).unwrap();
    assert_eq!(
        words::index_plays(indices, Some(Row::Hard(16)), Value::Ten),
        "16 against 10: Hit, or Surrender from −3 up. If you cannot surrender: Hit, or Stand from 0 up."
    );
}

#[test]
fn where_nothing_is_split_a_pair_goes_by_its_total() {
    let said = correction("cards=7,9,7,T,2", Standard::Basic, Move::Hit).unwrap();
    assert_eq!(said, "No mistake. The chart says Hit; the cards left say Stand.");
}

#[test]
fn an_index_play_is_not_put_in_the_charts_mouth() {
    let said = correction("table=vegas&cards=T,T,5,7,9", counting(System::HiLo), Move::Stand).unwrap();
    let index =
        "At a true count of −1, the index (Surrender from 0 up) says Hit; the cards left say Surrender.";
    assert!(said.ends_with(index) && !said.contains("chart"), "{said}");
}

#[test]
fn a_hint_gives_a_rule_and_argues_for_its_move_against_the_tempting_one() {
    for (cards, made, standard, advised, begins, holds) in [
        (
            "5,6,2,T,4",
            "hit",
            Standard::Basic,
            Move::Hit,
            "Hit 11 against any card if you cannot double.",
            "; standing",
        ),
        (
            "T,6,K,7",
            "",
            Standard::Basic,
            Move::Stand,
            "Stand on 10,10 against any card. One more card busts",
            "; hitting loses",
        ),
        ("T,7,3,7", "", Standard::Basic, Move::Hit, "Hit 13 against 7 to A.", "; standing loses"),
        ("6,T,4,7", "", Standard::Basic, Move::Hit, "Hit 10 against 10 to A.", "; doubling"),
        (
            "T,T,2,7,4,5",
            "hit",
            Standard::Basic,
            Move::Hit,
            "Hit 16 against 7 to A if you cannot surrender.",
            "neither is a mistake",
        ),
        ("T,T,5,7", "", counting(System::HiLo), Move::Hit, "Hit. At a true count of −1", "Surrender from 0"),
        (
            "4,T,5,7,7",
            "hit",
            Standard::Perfect,
            Move::Stand,
            "Stand. One more card busts",
            "The chart says Hit.",
        ),
    ] {
        let mut tab = Tab::practice(&format!("table=vegas&coach=odds&cards={cards}"));
        tab.act(Preference::Standard(standard));
        tab.play_round(made);
        let (starred, said) = tab.coach().hint().unwrap().advice.unwrap();
        let said = said.to_string();
        assert!(
            starred == advised && said.starts_with(begins) && said.contains(holds),
            "{cards}: {starred:?} {said}"
        );
    }
}

#[test]
fn the_bet_check_goes_by_the_money_that_there_was_to_bet() {
    // Small cards have gone, so the ramp wants more than the bankroll. The blackjack's winnings come too late.
    let said = |bets| {
        let mut tab = Tab::practice(&format!(
            "table=single-deck&coach=mistakes&cards=A,9,K,9&unseen=4,1,1,1,1,1,4,4,4,16&bankroll=30&bets={bets}"
        ));
        tab.act(Preference::Standard(counting(System::HiLo)));
        tab.deal();
        tab.correction()
    };
    assert_eq!(said(30), None);
    assert!(said(10).unwrap().starts_with("Your ramp bets $80, and the nearest that you could bet was $30."));
}

#[test]
fn the_calculator_undoes_a_card_or_a_clearing() {
    let mut tab = Tab::open("#/odds?hand=10h, 2,4", Disk::new());
    for (msg, left) in [
        (CalculatorMsg::Undo(CardList::Hand), "10h, 2"),
        (CalculatorMsg::Clear(CardList::Hand), ""),
        (CalculatorMsg::Clear(CardList::Hand), ""),
        (CalculatorMsg::Undo(CardList::Hand), "10h, 2"),
        (CalculatorMsg::Undo(CardList::Hand), "10h"),
    ] {
        tab.act(msg);
        assert_eq!(tab.screen::<CalculatorScreen>().text(CardList::Hand), left);
    }
}

#[test]
fn the_coach_speaks_by_every_counting_system() {
    for system in System::NAMED {
        let said = correction("cards=T,7,T,5,K", counting(system), Move::Hit);
        assert!(said.is_some_and(|said| said.starts_with("Stand")), "{system:?}");
    }
}
