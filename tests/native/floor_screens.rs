//! The casino floor, through the screens.

use game_of_21::cards::Value;
use game_of_21::game::{Money, Move, PayLine, Preset, Rule, SideBet, Table};
use game_of_21::odds::{Case, Holding};
use game_of_21::review::Span;
use game_of_21::screens::calculator::{CalculatorMsg, CalculatorScreen, CardList};
use game_of_21::screens::editor::{EditorMsg, EditorScreen, words::option_error};
use game_of_21::screens::play::{BetEdit, Note, PlayMsg};
use game_of_21::screens::seats::{SeatsMsg, SeatsScreen};
use game_of_21::screens::which_table::ranking;
use game_of_21::state::GameRequest;
use game_of_21::state::link::Link;
use game_of_21::words;

use crate::support::{assert_near, moves, table, with_sides};
use crate::tab::{Disk, Tab};

fn seated_at(table: Table) -> Tab {
    let mut tab = Tab::open("", Disk::new());
    tab.act(GameRequest::Sit(table));
    tab
}

fn edit(tab: &mut Tab, edits: impl IntoIterator<Item = BetEdit>) {
    for edit in edits {
        tab.act(PlayMsg::Bet(edit));
    }
}

fn chip(dollars: i64) -> BetEdit {
    BetEdit::Add(Money::dollars(dollars))
}

fn refusal(tab: &Tab) -> Option<&str> {
    if let Some(Note::Refusal(reason)) = &tab.play().note { Some(reason) } else { None }
}

#[test]
fn chips_go_to_the_chosen_circle_up_to_the_spots_bet() {
    let mut tab = Tab::practice("table=strip&bankroll=1000");
    edit(&mut tab, [BetEdit::SelectSide(SideBet::Pairs), chip(5), chip(25)]);
    assert_eq!(refusal(&tab), Some("Perfect Pairs can be $10 at most, as much as its spot’s bet."));
    edit(
        &mut tab,
        [BetEdit::SelectSide(SideBet::Pairs), chip(5), BetEdit::SelectSide(SideBet::Poker), chip(1)],
    );
    assert_eq!(tab.play().bets.read(), Ok(with_sides(&[15], "pairs:10 poker:1")));

    edit(&mut tab, [BetEdit::Select(0), BetEdit::Type(0, "5".to_owned())]);
    tab.deal();
    assert_eq!(refusal(&tab), Some("Perfect Pairs can be $5 at most, as much as its spot’s bet."));
    assert_eq!(tab.play().view().bankroll, Money::dollars(1000));
}

#[test]
fn a_result_names_the_winning_line() {
    for (options, made, said) in [
        (
            "table=strip&sides=pairs:5,poker:5&cards=9H,TC,9H,TD",
            "stand",
            "Perfect Pairs wins $125: perfect pair at 25 to 1. 21+3 loses $5.",
        ),
        (
            "table=spanish&sides=match:5&cards=KH,KD,KS,9D",
            "stand",
            "Match the Dealer wins $40: rank match twice at 4 to 1.",
        ),
        (
            "table=spanish&cards=7H,KC,7H,QH,7H",
            "hit",
            "Bonus, +$20. Your 7-7-7 in one suit wins at once, and pays 2:1",
        ),
        (
            "table=strip&sides=pairs:10,poker:10&cards=KS,6D,QS,QH,KC",
            "stand",
            "Lose, −$10. The dealer busts with 26, so your 20 wins. Side bets lose $20.",
        ),
        (
            "table=strip&spots=2&sides2=pairs:5&cards=9C,4D,6D,9S,KD,KH",
            "",
            "Perfect Pairs on spot 2 loses $5.",
        ),
        ("table=strip&sides=ladies:5&cards=QH,AH,QH,KS", "", "Lucky Ladies wins at least $625"),
        (
            "table=european&late-loss=original&cards=8S,KC,8D,3H,KD,7C,KS,AH",
            "split double hit",
            "1 hand lost. The",
        ),
        ("table=spanish&cards=6S,KC,5D,QH,2C", "double surrender", "Rescued, −$10. You gave up a doubled 13"),
        ("table=free-bet&cards=KS,6C,QD,TH,6D", "stand", "The dealer’s 22 pushes at this table"),
        (
            "table=european&late-loss=original&cards=6S,KC,5D,9H,AH",
            "double",
            "The $10 that you added comes back.",
        ),
    ] {
        let mut tab = Tab::practice(options);
        tab.play_round(made);
        assert!(tab.play().speech.1.contains(said), "{}", tab.play().speech.1);
    }
}

#[test]
fn the_review_keeps_side_bets_apart_and_leaves_out_rounds_sat_out() {
    let mut tab = seated_at(table("strip", "before=1"));
    edit(&mut tab, [BetEdit::SelectSide(SideBet::Ladies), chip(5)]);
    tab.play_until(3);
    tab.act(PlayMsg::SitOut);
    tab.play_until(20);
    let account = tab.shared().history().ledger().account(Span::AllTime, None).unwrap();
    let [side] = account.sides[..] else { panic!("{:?}", account.sides) };
    assert_eq!((account.rounds(), side.times, side.staked), (20, 20, Money::dollars(100)));
    assert_near(side.expected, -0.247_089_055_726 * 10_000.0, 1e-6, &side);
    assert_eq!(account.main_split().net + side.net, account.split().net);
    assert_eq!(account.split().net, tab.play().view().bankroll - Money::dollars(1000));

    let reloaded = Tab::open("#/play", tab.stored.clone());
    assert_eq!(reloaded.shared().history().ledger(), tab.shared().history().ledger());
    assert_eq!(reloaded.play().bets.read(), Ok(with_sides(&[10], "ladies:5")));
}

#[test]
fn other_players_wait_for_the_chart_and_then_play_on() {
    let link = "#/play?table=vegas&before=1&cards=TS,9S,7C,3H,KD,TH,5D";
    let mut tab = Tab::half_loaded(link, Disk::new(), 1);
    tab.settle();
    tab.play_round("stand");
    assert!(tab.play().game().awaits_other() && tab.play().view().round.moves.iter().count() == 0);
    assert_eq!(refusal(&tab), Some("Wait for the other players."));

    tab.finish_loading(true);
    tab.settle();
    assert!(tab.play().view().round.moves.contains(Move::Stand) && !tab.app.is_busy());
    assert_eq!(tab.play().view().round.hands[0].cards.total().points(), 18);
}

#[test]
fn a_full_table_is_as_it_was_after_a_reload_at_every_step() {
    let mut tab =
        seated_at(table("free-bet", "before=3&after=3&pitch=yes&side=pairs&pairs-mixed=7&surrender=no-ace"));
    for step in 0..40 {
        tab.act(if step % 7 == 3 { PlayMsg::SitOut } else { tab.next_input(Move::Split) });
        let reloaded = Tab::open("#/play", tab.stored.clone());
        assert_eq!(reloaded.play().game(), tab.play().game());
    }
    assert!(tab.shared().history().rounds() > 10);
}

#[test]
fn a_seat_is_chosen_among_as_many_players_as_fit() {
    let mut tab = Tab::open("#/seats?table=double-deck", Disk::new());
    for (msg, name) in [
        (SeatsMsg::Others(5), "Double Deck, seat 3 of 6"),
        (SeatsMsg::Others(6), "Double Deck, seat 3 of 6"),
        (SeatsMsg::Before(5), "Double Deck, seat 6 of 6"),
        (SeatsMsg::Pitch(true), "Double Deck, seat 6 of 6, dealt face down"),
        (SeatsMsg::Others(2), "Double Deck, seat 3 of 3, dealt face down"),
        (SeatsMsg::Others(0), "Double Deck"),
    ] {
        tab.act(msg);
        assert_eq!(tab.screen::<SeatsScreen>().table.name(), name);
    }
}

#[test]
fn the_editor_keeps_an_impossible_choice_and_says_what_it_conflicts_with() {
    let mut tab = Tab::open("#/editor?table=european", Disk::new());
    tab.act(EditorMsg::Machine(true));
    tab.act(EditorMsg::Set(Rule::Game, "spanish".to_owned()));
    tab.act(EditorMsg::Offer(SideBet::Match, true));
    tab.act(EditorMsg::Set(Rule::Pay(PayLine::RankMatch), "3".to_owned()));
    let mut reloaded = Tab::open(tab.shared().address().hash(), Disk::new());
    let form = |tab: &Tab| tab.screen::<EditorScreen>().form.table();
    assert_eq!(option_error(&form(&reloaded).unwrap_err()), "Spanish 21 needs American dealing.");

    reloaded.act(EditorMsg::Set(Rule::Dealing, "american".to_owned()));
    assert_eq!(
        form(&reloaded),
        Ok(table("european", "game=spanish&dealing=american&cut=288&side=match&match-rank=3"))
    );
}

#[test]
fn a_wrong_link_names_what_the_floor_cannot_have() {
    for (link, said) in [
        ("#/play?table=spanish&cards=K,TH", "This table’s decks have no Tens."),
        ("#/play?table=vegas&sides=pairs:5", "names Perfect Pairs, which this table does not offer"),
        ("#/play?table=strip&sides=pairs", "must be side bets with their amounts"),
        ("#/play?table=vegas&before=6&spots=2", "“spots”"),
        ("#/play?unseen=65535,1,0,0,0,0,0,0,0,0", "unseen"),
        ("#/chart?table=strip&removed=K", "needs a suit for each card"),
        ("#/chart?table=strip&decks=1&removed=KH,KH", "too many of one card (King of Hearts)"),
    ] {
        let message = Tab::open(link, Disk::new()).app.link_error().unwrap().to_string();
        assert!(message.contains(said), "{message}");
    }
}

#[test]
fn the_calculator_heeds_suits_and_the_stake() {
    let position = |tab: &Tab| tab.screen::<CalculatorScreen>().position();
    let hit = |hand: &str| {
        let tab = Tab::open(&format!("#/odds?table=spanish&hands=2&hand={hand}&dealer=KS"), Disk::new());
        tab.shared().answers().odds(&position(&tab).unwrap()).unwrap().of(Move::Hit).unwrap().value
    };
    assert_near(hit("7S,8S"), -0.360_775_805_709, 1e-9, &"spades");
    assert!(hit("7S,8S") > hit("7H,8H") && hit("7H,8H") > hit("7,8"));

    let mut tab = Tab::open("#/odds?table=vegas", Disk::new());
    tab.act(tab.shared().address().link().unwrap().at_table(&Preset::Spanish.into()));
    assert_eq!(tab.screen::<CalculatorScreen>().text(CardList::Hand), "K,6");
    tab.act(CalculatorMsg::Type(CardList::Hand, "10,6".to_owned()));
    assert!(position(&tab).unwrap_err().to_string().contains("no Tens"));

    tab.go("#/odds?table=spanish&decks=2");
    for _ in 0..22 {
        tab.act(CalculatorMsg::Add(CardList::Removed, Value::Ten));
    }
    assert_eq!(position(&tab).unwrap().unseen[Value::Ten], 0);

    tab.go("#/odds?table=free-bet&hand=9,8&dealer=9&stake=token");
    let on_token = position(&tab).unwrap();
    let odds = tab.shared().answers().odds(&on_token).unwrap();
    assert_eq!((on_token.holding, odds.best().unwrap().choice), (Holding::Token, Move::Hit));
}

#[test]
fn the_coach_names_the_case_that_decides_a_hand() {
    for (options, made, lead) in [
        ("table=spanish&cards=2,2,3,K,4,6", "hit hit", "Hit 15 of 4 cards against"),
        ("table=free-bet&cards=8,6,8,9", "", "Split 8,8 against any card. It is free."),
        ("table=spanish&cards=6,K,5,9", "", "Double 11 of 2 cards against any card."),
        ("table=spanish&cards=6S,5,8S,K", "", "Hit 6,8 in spades against any card."),
        ("table=spanish&cards=6,K,5,9,4", "double", "Surrender a doubled 15 against 8 to A."),
        ("table=free-bet&cards=8,9,8,9,K,9", "split stand", "Hit 17 on a token against 7 to 9."),
    ] {
        let mut tab = Tab::practice(&format!("{options}&coach=odds"));
        tab.play_round(made);
        let (_, remark): (_, words::Remark) = tab.coach().hint().unwrap().advice.unwrap();
        assert!(remark.to_string().starts_with(lead), "{remark}");
    }
}

#[test]
fn every_table_and_side_bet_is_ranked_by_its_cost_in_an_hour() {
    let mut tab = Tab::open("", Disk::new());
    tab.act(Link::to("which-table"));
    let ranking = ranking(tab.shared()).unwrap();
    let (first, last) = (&ranking[0], &ranking[13]);
    assert!(ranking.len() == 14 && ranking.is_sorted_by(|one, next| one.value >= next.value));
    assert_eq!((first.table.preset, first.side, last.side), (Preset::Atlantic, None, Some(SideBet::Ladies)));
    assert_eq!(Money::nearest(last.hourly(Money::dollars(10))), Money::from_cents(-17_296));
}

#[test]
fn other_players_play_as_the_dealer_does_when_no_chart_can_be_had() {
    let mut tab = Tab::half_loaded("#/play?table=vegas&before=1&cards=TS,9S,6C,3H,KD,TH,5D", Disk::new(), 1);
    tab.settle();
    tab.deal();
    tab.finish_loading(false);
    tab.settle();
    let round = &tab.play().view().round;
    assert_eq!((round.hands[0].cards.total().points(), round.active_hand()), (18, Some(&round.hands[1])));
}

#[test]
fn a_mistyped_side_bet_does_not_follow_to_a_table_without_it() {
    let mut tab = seated_at(Preset::Strip.into());
    edit(&mut tab, [BetEdit::SelectSide(SideBet::Pairs), BetEdit::TypeSide("2.5".to_owned())]);
    tab.act(GameRequest::Sit(Preset::Vegas.into()));
    assert_eq!(tab.play().bets.read(), Ok(with_sides(&[10], "")));
}

#[test]
fn news_says_no_more_than_is_so() {
    let token = "A free $10 token wins like money, and costs nothing if it loses.";
    for (options, made, news) in [
        ("table=free-bet&spots=2&cards=8,K,6,8,K,9,K,A,5", "split", Some(token)),
        ("table=free-bet&spots=2&cards=8,K,6,8,K,9,K,A,5", "split stand double", None),
        ("table=free-bet&spots=2&cards=8,K,6,8,K,9,K,2,5", "split stand double", Some(token)),
        (
            "table=european&charlie=5&spots=2&cards=2,9,K,2,8,2,3,3,A",
            "hit hit hit",
            Some("Your 5 cards without busting win, unless they meet a blackjack."),
        ),
        (
            "table=vegas&before=1&bankroll=50&bets=50&cards=A,9,A,A,7,5",
            "",
            Some("You could not afford $25 for insurance. The dealer looked: no blackjack."),
        ),
    ] {
        let mut tab = Tab::practice(options);
        tab.deal();
        for choice in moves(made) {
            tab.act(PlayMsg::Move(choice));
        }
        assert_eq!(tab.play().note, news.map(|news| Note::News(news.to_owned())), "{options}");
    }
}

#[test]
fn a_chart_has_no_case_that_its_table_cannot_reach() {
    for (preset, changes, case) in
        [("spanish", "double=none", Case::Doubled), ("free-bet", "hands=1", Case::Token)]
    {
        assert!(Case::all(&table(preset, "").rules).contains(&case));
        assert!(!Case::all(&table(preset, changes).rules).contains(&case));
    }
}

#[test]
fn a_token_is_a_token_when_the_bet_is_nothing() {
    let mut tab = Tab::practice("table=free-bet&min=0&bets=0&cards=8,K,8,7,K,2");
    tab.play_round("split stand stand");
    assert_eq!(tab.play().game().tally().won, 1);
}

#[test]
fn spots_that_a_fuller_table_has_no_room_for_are_said_to_go() {
    let mut tab = seated_at(Preset::Vegas.into());
    edit(&mut tab, [BetEdit::AddSpot, BetEdit::AddSpot]);
    tab.act(GameRequest::Sit(table("vegas", "before=6")));
    let Some(Note::Refitted(news)) = &tab.play().note else { panic!("{:?}", tab.play().note) };
    assert!(news.ends_with("You now play 1 spot."), "{news}");
}
