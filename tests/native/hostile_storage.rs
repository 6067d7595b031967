//! Two tabs on storage that is slow, fails, stalls and is cleared, with input at every instant.
//!
//! Whatever happens, once storage works again it must hold all that the player saw happen.

use game_of_21::game::{Game, Move, Preset, Table};
use game_of_21::preferences::{Preference, Preferences};
use game_of_21::review::Entry;
use game_of_21::screens::play::{Play, PlayScreen};
use game_of_21::state::{Effect, GameRequest, Msg, StorageMsg};
use game_of_21::store::{Failure, Order, Record, Role, StoreEvent, StoreReply, StoreRequest};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Dice, dice};
use crate::tab::{Disk, Tab};

/// The milliseconds between two instants.
const INSTANT: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Weather {
    Fine,
    Slow,
    Full,
    Blocked,
    /// Requests queue, as behind another tab's transaction.
    Held,
    /// Requests are never answered.
    Silent,
    /// Requests are served, but their replies are lost.
    Deaf,
}

/// A request on its way to storage.
struct Queued {
    tab: usize,
    number: u64,
    request: StoreRequest,
    due: u64,
    is_abandoned: bool,
}

struct World {
    dice: Dice,
    tabs: [Tab; 2],
    disk: Disk,
    weather: Weather,
    has_locks: bool,
    lock: Option<usize>,
    queue: Vec<Queued>,
    replies: Vec<(u64, usize, u64, Result<StoreReply, Failure>)>,
    clock: u64,
    /// The game that each tab showed last.
    shown: [Option<Game>; 2],
    /// What the player has seen happen, and so expects to find.
    rounds: Vec<Entry>,
    tables: Vec<Table>,
    abandoned_games: Vec<Game>,
    /// Every game that has been stored.
    history: Vec<Game>,
}

impl World {
    /// Two tabs that are only just opening, on storage with a name, a game and some rounds.
    fn new(seed: u64, saved: &Disk) -> Self {
        let mut dice = dice(seed);
        let tabs = [1, 2].map(|seed| {
            let mut tab = Tab::opening("#/play", Disk::new(), seed);
            // Valuing rounds is slow, so only some runs have a worker.
            tab.has_workers = dice.random_bool(0.1);
            tab
        });
        Self {
            has_locks: dice.random_bool(0.8),
            dice,
            tabs,
            disk: saved.clone(),
            weather: Weather::Fine,
            lock: None,
            queue: Vec::new(),
            replies: Vec::new(),
            clock: 0,
            shown: [None, None],
            rounds: saved.rounds(),
            tables: Vec::new(),
            abandoned_games: Vec::new(),
            history: Vec::new(),
        }
    }

    fn change_weather(&mut self) {
        use Weather::{Blocked, Deaf, Fine, Full, Held, Silent, Slow};
        self.weather = *[Fine, Fine, Slow, Full, Blocked, Held, Silent, Deaf].choose(&mut self.dice).unwrap();
    }

    fn input(&mut self, place: usize) {
        let tab = &self.tabs[place];
        let msg: Msg = match self.dice.random_range(0..20) {
            0 => Preference::Sound(self.dice.random()).into(),
            1 => {
                let table = Table { title: Some(format!("At {}", self.clock)), ..Preset::Vegas.into() };
                self.tables.push(table.clone());
                Preference::KeepTable(table, usize::MAX).into()
            }
            2 => StorageMsg::PlayHere.into(),
            _ if tab.shared().games().own().is_none() => GameRequest::Sit(Preset::Simple.into()).into(),
            _ => tab.next_input(Move::Stand).into(),
        };
        self.send(place, msg);
    }

    /// Sends a message, carries out all that needs no storage, and notes what the tab then shows.
    fn send(&mut self, place: usize, msg: impl Into<Msg>) {
        self.tabs[place].send(msg);
        self.drain(place);
    }

    fn drain(&mut self, place: usize) {
        self.watch(place);
        while let Some(effect) = self.tabs[place].pending.pop_front() {
            match effect {
                Effect::Store(order) if !matches!(order, Order::Wait(..)) => self.obey(place, order),
                effect => self.tabs[place].carry_out(effect),
            }
            self.watch(place);
        }
    }

    fn watch(&mut self, place: usize) {
        let tab @ Tab { app, now, .. } = &self.tabs[place];
        let Some(game) = app
            .screen::<PlayScreen>()
            .unwrap()
            .play()
            .filter(|play| app.is_screen_allowed() && !play.is_busy())
            .map(Play::game)
        else {
            return;
        };
        if self.shown[place].as_ref() == Some(game) {
            return;
        }
        if !self.history.contains(game) {
            assert!(
                tab.shared().keeper().trouble().is_some(),
                "a move that is not stored was shown without a warning"
            );
        }
        self.shown[place] = Some(game.clone());
        if let Some(round) =
            game.last_round().filter(|&round| self.rounds.iter().all(|entry| entry.round != *round))
        {
            let (table, standard) = (game.table().clone(), tab.shared().standard());
            self.rounds.push(Entry {
                at: *now,
                table,
                standard,
                round: round.clone(),
                counted: None,
                mark: None,
            });
        }
    }

    fn obey(&mut self, place: usize, order: Order) {
        match order {
            Order::Serve(number, request) if self.weather != Weather::Silent => {
                let delay = if self.weather == Weather::Slow { self.dice.random_range(0..6000) } else { 0 };
                self.queue.push(Queued {
                    tab: place,
                    number,
                    request,
                    due: self.clock + delay,
                    is_abandoned: false,
                });
            }
            Order::Abandon => {
                self.queue.iter_mut().for_each(|queued| queued.is_abandoned |= queued.tab == place)
            }
            Order::Lock { .. } if !self.has_locks => self.tabs[place].send(StoreEvent::Locked),
            Order::Lock { by_force: false } if self.lock.is_some() => {
                self.tabs[place].send(StoreEvent::LockRefused)
            }
            Order::Lock { .. } => {
                if self.lock.replace(place) == Some(1 - place) {
                    self.send(1 - place, StoreEvent::LockLost);
                }
                self.tabs[place].send(StoreEvent::Locked);
            }
            Order::Unlock => _ = self.lock.take_if(|holder| *holder == place),
            Order::Announce => self.tabs[1 - place].send(StoreEvent::Announced),
            Order::Serve(..) | Order::Wait(..) => {}
        }
    }

    /// Lets one instant pass. Storage serves its requests in the order in which they came.
    fn tick(&mut self) {
        self.clock += INSTANT;
        while self.weather != Weather::Held
            && self.queue.first().is_some_and(|queued| queued.due <= self.clock)
        {
            let Queued { tab, number, request, is_abandoned, .. } = self.queue.remove(0);
            self.disk.refuses_reads = self.weather == Weather::Blocked;
            self.disk.refuses_writes = self.weather == Weather::Full || is_abandoned;
            let reply = self.disk.serve(request);
            self.history.extend(self.disk.open::<Game>());
            let delay = if self.weather == Weather::Slow { self.dice.random_range(0..3000) } else { 0 };
            if self.weather != Weather::Deaf {
                self.replies.push((self.clock + delay, tab, number, reply));
            }
        }
        let clock = self.clock;
        for (_, tab, number, reply) in
            self.replies.extract_if(.., |(due, ..)| *due <= clock).collect::<Vec<_>>()
        {
            let before = self.tabs[tab]
                .shared()
                .games()
                .own()
                .cloned()
                .filter(|_| self.tabs[tab].shared().keeper().trouble().is_some());
            self.tabs[tab].send(StoreEvent::Served(number, reply));
            let after = self.tabs[tab].shared().games().own();
            let is_begun = |game: &&Game| game.is_in_round() || game.last_round().is_some();
            let replaced = before.as_ref().filter(is_begun).filter(|&game| Some(game) != after);
            self.abandoned_games.extend(replaced.filter(|&game| !self.history.contains(game)).cloned());
            self.drain(tab);
        }
        for place in 0..2 {
            self.tabs[place].pass(INSTANT);
            self.drain(place);
        }
    }

    /// Storage works again, and the player goes to a tab and waits for its warning to go.
    fn recover(&mut self, place: usize) {
        self.weather = Weather::Fine;
        for _ in 0..600 {
            self.send(place, StorageMsg::PlayHere);
            self.tick();
            let keeper = self.tabs[place].shared().keeper();
            if keeper.role() == Role::Playing
                && keeper.trouble().is_none()
                && !keeper.has_unsaved()
                && self.queue.is_empty()
            {
                return assert!(!self.tabs[place].app.is_busy());
            }
        }
        panic!("it never recovers: {:?}", self.tabs[place].shared().keeper().role());
    }

    fn check_nothing_is_lost(&self) {
        let stored = self.disk.rounds();
        for seen in &self.rounds {
            assert!(stored.iter().any(|entry| entry.round == seen.round), "a round that was seen is lost");
        }
        for (place, entry) in stored.iter().enumerate() {
            assert!(
                stored[..place].iter().all(|other| (other.at, &other.round) != (entry.at, &entry.round)),
                "a round is there twice"
            );
        }
        for game in &self.abandoned_games {
            assert!(self.disk.aside.values().any(|bytes| *bytes == game.encode()), "a game is lost");
        }
        let Preferences { name, tables, .. } = self.disk.open().unwrap();
        assert_eq!((name.as_str(), tables.kept.len()), ("Ada", self.tables.len()));
        assert!(self.tables.iter().all(|table| tables.kept.contains(table)));
    }
}

/// Storage with a name, and a history that is about to fill its page.
fn saved() -> Disk {
    let mut tab = Tab::seated(Preset::Simple);
    tab.act(Preference::Name("Ada".to_owned()));
    tab.play_until(45);
    tab.act(GameRequest::NewDeck);
    tab.stored
}

#[test]
fn two_tabs_lose_nothing_to_slow_failing_or_stalled_storage() {
    let (saved, mut rounds, mut games_set_aside) = (saved(), 0, 0);
    for seed in 0..150 {
        println!("seed {seed}");
        let (mut world, mut place) = (World::new(seed, &saved), 0);
        world.change_weather();
        for _ in 0..400 {
            match world.dice.random_range(0..40) {
                0 => world.change_weather(),
                1 => place = 1 - place,
                _ => world.input(place),
            }
            world.tick();
        }
        for place in [0, 1, 0, 1] {
            world.recover(place);
        }
        world.check_nothing_is_lost();
        assert_eq!(world.disk.open::<Game>().as_ref(), Some(world.tabs[1].play().game()));
        rounds += world.rounds.len() - 45;
        games_set_aside += world.abandoned_games.len();
    }
    assert!(rounds > 3000 && games_set_aside > 50, "{rounds} rounds, {games_set_aside} games");
}

#[test]
fn a_tab_loses_nothing_to_storage_that_is_also_cleared() {
    let saved = saved();
    for seed in 0..100 {
        println!("seed {seed}");
        let mut world = World::new(seed, &saved);
        world.tabs[1] = Tab::opening("#/help", Disk::new(), 2);
        // What is cleared before any tab has read it is beyond saving.
        world.recover(0);
        for _ in 0..400 {
            match world.dice.random_range(0..40) {
                0 => world.change_weather(),
                1 => world.disk = Disk::new(),
                _ => world.input(0),
            }
            world.tick();
        }
        world.recover(0);
        // Clearing is noticed at the next move.
        let next = world.tabs[0].next_input(Move::Stand);
        world.send(0, next);
        world.recover(0);
        world.check_nothing_is_lost();
        assert_eq!(world.disk.open::<Game>().as_ref(), Some(world.tabs[0].play().game()));
        assert!(world.disk.aside.is_empty());
    }
}
