//! The update loop.

use game_of_21::cards::CardSet;
use game_of_21::game::{Ending, Game, Money, Move, Preset, Rule};
use game_of_21::preferences::{Preference, Speed};
use game_of_21::screens::editor::{EditorMsg, Purpose};
use game_of_21::screens::play::{BetEdit, Note, PlayMsg, PlayScreen};
use game_of_21::screens::settings::SettingsMsg;
use game_of_21::state::{Effect, GameRequest, Key, Msg, SafekeepingMsg, SharedMsg, StorageMsg};
use game_of_21::store::{Order, Role, StoreRequest};
use rand::RngExt;
use rand::seq::IndexedRandom;
use strum::VariantArray;

use crate::support::{Dice, dice};
use crate::tab::{Disk, Tab, key};

fn bet(text: &str) -> PlayMsg {
    PlayMsg::Bet(BetEdit::Type(0, text.to_owned()))
}

fn random_msg(dice: &mut Dice) -> Msg {
    let links = [
        "#/play",
        "#/play",
        "#/play",
        "#/help",
        "#/settings",
        "#/editor",
        "#/train?drill=strategy",
        "#/train?drill=running",
        "#/review?show=rounds",
        "#/play?cards=A,A",
        "#/play?table=vegas",
        "#/x",
    ];
    let text = (*["", "0", "7", "995", "-1", "x"].choose(dice).unwrap()).to_owned();
    let edits = [
        BetEdit::AllIn,
        BetEdit::Twice,
        BetEdit::Clear,
        BetEdit::AddSpot,
        BetEdit::RemoveSpot,
        BetEdit::Select(2),
    ];
    match dice.random_range(0..40) {
        0..3 => SharedMsg::Navigated((*links.choose(dice).unwrap()).to_owned()).into(),
        3 => GameRequest::Sit((*Preset::VARIANTS.choose(dice).unwrap()).into()).into(),
        4 => [GameRequest::Quit, GameRequest::NewDeck].choose(dice).unwrap().clone().into(),
        5 => Preference::Speed(*Speed::VARIANTS.choose(dice).unwrap()).into(),
        6 => PlayMsg::Bet(BetEdit::Type(dice.random_range(0..3), text)).into(),
        7 => EditorMsg::Set(*Rule::ALL.choose(dice).unwrap(), text).into(),
        8 => [
            EditorMsg::Keep(Purpose::Sit).into(),
            SettingsMsg::StartAfresh.into(),
            SettingsMsg::Confirm(true).into(),
            Msg::from(SharedMsg::Offer(None)),
        ]
        .choose(dice)
        .unwrap()
        .clone(),
        9..12 => PlayMsg::Bet(edits.choose(dice).unwrap().clone()).into(),
        12..16 => key(*['h', 's', 'd', 'p', 'r', 'i', 'n', 't', '2'].choose(dice).unwrap()),
        16..24 => Msg::Key(Key::Enter),
        _ => PlayMsg::Move(*Move::VARIANTS.choose(dice).unwrap()).into(),
    }
}

#[test]
fn any_sequence_of_messages_leaves_a_legal_saved_state() {
    let mut rounds = 0;
    for seed in 0..40 {
        let (dice, mut tab) = (&mut dice(seed), Tab::seated(Preset::Vegas));
        // Valuing every round is slow, so most runs have lost their worker.
        tab.has_workers = seed <= 1;
        for _ in 0..1000 {
            tab.send(random_msg(dice));
            for _ in 0..dice.random_range(0..12) {
                tab.step();
            }
            let (own, table) = (tab.shared().games().own().unwrap(), tab.app.screen::<PlayScreen>().unwrap());
            assert!(own.view().bankroll >= Money::ZERO);
            if !tab.shared().keeper().holds_move() {
                assert_eq!(tab.stored.open::<Game>().as_ref(), Some(own), "seed {seed}");
            }
            if let Some(play) = table.play().filter(|play| !play.is_busy()) {
                assert_eq!(play.view(), &play.game().view(), "seed {seed}");
                assert!(play.game() == own || tab.shared().games().practice().is_some(), "seed {seed}");
            }
        }
        tab.settle();
        assert!(!tab.app.is_busy(), "seed {seed} is stuck");
        rounds += tab.stored.rounds().len();
    }
    // The messages must reach the game often enough to mean something.
    assert!(rounds > 200, "only {rounds} rounds were played");
}

#[test]
fn nothing_is_shown_until_the_move_is_saved() {
    let mut tab = Tab::seated(Preset::GameOf21);
    let before = tab.play().view().clone();
    tab.send(PlayMsg::Proceed);
    tab.send(PlayMsg::Proceed);
    assert!(matches!(
        tab.pending.make_contiguous(),
        [Effect::Store(Order::Serve(_, StoreRequest::Write(_)))]
    ));
    assert!(tab.app.is_busy());
    assert_eq!(tab.play().view(), &before);
}

#[test]
fn a_move_during_the_animation_only_finishes_it() {
    let mut tab = Tab::practice("cards=2,9,3,9,4,5");
    tab.send(PlayMsg::Proceed);
    assert_eq!(tab.play().view().round.hands[0].cards.size(), 0);
    tab.act(PlayMsg::Move(Move::Hit));
    assert_eq!(tab.play().view().round.hands[0].cards.size(), 2);
}

#[test]
fn no_money_runs_ahead_of_the_cards() {
    let mut tab = Tab::practice("cards=T,6,9,T,K");
    tab.deal();
    tab.send(PlayMsg::Move(Move::Stand));
    while tab.play().view().round.net.is_none() {
        assert_eq!(tab.play().view().bankroll, Money::dollars(990));
        tab.step();
    }
    assert_eq!((tab.play().view().round.dealer.len(), tab.play().view().bankroll), (3, Money::dollars(1010)));
}

#[test]
fn a_move_that_another_tab_overtook_is_never_shown() {
    let mut tab = Tab::seated(Preset::GameOf21);
    let mut other = Tab::opening("", tab.stored.clone(), 9);
    other.settle();
    other.act(GameRequest::NewDeck);
    tab.stored = other.stored;
    tab.deal();
    assert_eq!((tab.shared().keeper().role(), tab.play().view().deck.left), (Role::Displaced, 52));
    tab.act(StorageMsg::PlayHere);
    assert_eq!((tab.play().view().deck.left, tab.app.is_busy()), (52, false));
    assert!(tab.stored.aside.is_empty());
}

#[test]
fn a_practice_deal_leaves_the_saved_game_waiting() {
    let mut tab = Tab::seated(Preset::GameOf21);
    tab.deal();
    let (stored, view) = (tab.stored.clone(), tab.play().view().clone());
    tab.act(SharedMsg::Navigated("#/play?cards=A,5,K".to_owned()));
    tab.deal();
    tab.act(SharedMsg::Navigated("#/play".to_owned()));
    assert_eq!((&tab.stored, tab.play().view()), (&stored, &view));
}

#[test]
fn a_bet_that_no_longer_fits_drops_and_says_so() {
    let mut tab = Tab::practice("bankroll=100&cards=T,A,9,K");
    tab.act(bet("70"));
    tab.deal();
    assert_eq!(tab.play().bets.texts(), ["30"]);
    assert_eq!(tab.play().note, Some(Note::Refitted("Your bet is now $30, the most allowed.".to_owned())));
}

#[test]
fn chips_stop_at_the_limit_and_say_which() {
    for (options, limit, reason) in
        [("table=vegas&bankroll=5000", "1000", "maximum"), ("bankroll=600.50", "600", "bankroll")]
    {
        let mut tab = Tab::practice(options);
        tab.act(key('5'));
        tab.act(PlayMsg::Bet(BetEdit::Twice));
        assert_eq!(tab.play().bets.texts(), [limit]);
        assert!(matches!(&tab.play().note, Some(Note::Refusal(text)) if text.contains(reason)));
    }
}

#[test]
fn a_new_table_waits_for_the_round_to_end() {
    let mut tab = Tab::seated(Preset::GameOf21);
    while !tab.play().game().is_in_round() {
        tab.deal();
    }
    let view = tab.play().view().clone();
    tab.act(GameRequest::Sit(Preset::Vegas.into()));
    assert_eq!((tab.play().view(), tab.shared().offered_table()), (&view, Some(&Preset::Vegas.into())));
}

#[test]
fn muting_silences_every_sound() {
    let sounds = |on| {
        let mut tab = Tab::practice("bankroll=50&speed=instant");
        tab.act(Preference::Sound(on));
        tab.send(PlayMsg::Proceed);
        tab.pending.iter().filter(|effect| matches!(effect, Effect::Sound(_))).count()
    };
    assert_eq!((sounds(true), sounds(false)), (1, 0));
}

#[test]
fn shortcuts_go_by_their_place_where_a_key_types_no_latin_letter_or_digit() {
    for (typed, place, shortcut) in [
        ('р', 'H', Some('H')),
        ('σ', 'S', Some('S')),
        ('ג', 'D', Some('D')),
        ('é', '2', Some('2')),
        ('(', '5', Some('5')),
        // Dvorak and AZERTY move the letters themselves.
        ('h', 'J', Some('H')),
        ('a', 'Q', Some('A')),
        ('.', 'E', None),
    ] {
        assert_eq!(Key::Char { typed, place: Some(place) }.shortcut(), shortcut, "{typed}");
    }
}

#[test]
fn any_one_of_three_spots_can_be_given_up() {
    let mut tab = Tab::practice("table=vegas&bets=10,20,30");
    for edit in [BetEdit::Select(1), BetEdit::RemoveSpot] {
        tab.act(PlayMsg::Bet(edit));
    }
    assert_eq!(tab.play().bets.texts(), ["10", "30"]);
}

#[test]
fn quit_sums_every_deck_and_a_finished_deck_only_itself() {
    let mut tab = Tab::seated(Preset::GameOf21);
    let rounds = |tab: &Tab| tab.play().game().tally().rounds();
    let mut in_decks = 0;
    for _ in 0..2 {
        while tab.play().ending().is_none() {
            tab.act(tab.next_input(Move::Hit));
        }
        in_decks += rounds(&tab);
        tab.deal();
    }
    tab = Tab::open("", tab.stored);
    tab.act(GameRequest::Quit);
    let net = tab.play().view().bankroll - Money::dollars(1000);
    assert!(net < Money::ZERO && in_decks == tab.shared().history().rounds());
    assert_eq!((rounds(&tab), tab.play().game().tally().net), (in_decks, net));
    tab.deal();
    assert_eq!(rounds(&tab), 0);
}

#[test]
fn a_link_is_said_to_be_copied_only_once_it_is() {
    let mut tab = Tab::open("#/simulate", Disk::new());
    tab.act(SharedMsg::CopyLink);
    assert!(!tab.shared().address().is_copied());
    tab.act(SharedMsg::LinkCopied);
    assert!(tab.shared().address().is_copied());
}

#[test]
fn a_broken_link_to_a_screen_does_not_count_as_being_there() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.go("#/help?x=1");
    tab.act(key('?'));
    assert_eq!(tab.shared().address().hash(), "#/help");
    tab.go("#/play?table=reno");
    tab.act(GameRequest::Quit);
    assert_eq!(tab.play().ending(), Some(Ending::Quit));
}

#[test]
fn what_was_said_at_the_table_is_not_said_again_on_coming_back() {
    let mut tab = Tab::seated(Preset::Simple);
    tab.deal();
    assert_ne!(tab.play().speech.1, "");
    tab.go("#/help");
    tab.go("#/play");
    assert_eq!(tab.play().speech.1, "");
}

#[test]
fn a_round_that_ends_as_the_player_leaves_does_not_hold_back_a_new_release() {
    let mut tab = Tab::seated(Preset::Simple);
    while !tab.play().game().is_in_round() {
        tab.deal();
    }
    tab.act(SafekeepingMsg::NewRelease(true));
    tab.send(PlayMsg::Move(Move::Stand));
    assert!(!tab.app.offers_release());
    tab.go("#/help");
    assert!(tab.app.offers_release());
}
