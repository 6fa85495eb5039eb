//! Which stored game a request leads to, and where an imported one goes.

use popstar::board::Move;
use popstar::game::modes::Rematch;
use popstar::game::{Game, ModeName, Options, Setup};
use popstar::profile::records::Records;
use popstar::profile::{GameId, Library, Opening, Placement, Request};

use crate::support::{classic, daily, date, finished, pasted, pop_first};

const TODAY: &str = "2027-03-10";

fn id(text: &str) -> GameId {
    GameId::parse(text).unwrap()
}

fn library(games: &[(&str, Game)]) -> Library {
    let mut library = Library::default();
    for (name, game) in games {
        library.push(id(name), game.to_saved());
    }
    library
}

fn request(given: Options) -> Request {
    let (seed, day) =
        (given.seed.clone().or(Some("fresh".into())), given.date.or(Some(date(TODAY))));
    let build = given.chosen_mode().unwrap().recipe().build;
    Request { setup: build(Options { seed, date: day, ..given.clone() }).unwrap(), given }
}

fn mode(mode: ModeName) -> Options {
    Options { mode: Some(mode), ..Options::default() }
}

fn moved(mut game: Game, moves: usize) -> Game {
    (0..moves).for_each(|_| drop(pop_first(&mut game)));
    game
}

fn setup(game: Game) -> Setup {
    game.setup().clone()
}

#[test]
fn an_id_starts_with_a_real_date() {
    assert_eq!(id("2028-02-29-a1").begun(), date("2028-02-29"));
    for bad in ["2026-02-30-a", "2026-02-03-", "2026-02-03-A", "2026-02-03", "a", "2026-02-03-a-b"]
    {
        assert_eq!(GameId::parse(bad), None, "{bad}");
    }
}

#[test]
fn a_request_finds_the_latest_game_that_has_all_that_it_names() {
    let games = [
        ("2027-03-01-a", pasted("11")),
        ("2027-03-01-b", classic("b")),
        ("2027-03-01-c", classic("c")),
    ];
    let library = library(&games);
    let seed = |seed: &str| Options { seed: Some(seed.into()), ..Options::default() };
    for (given, name) in
        [(mode(ModeName::Classic), "b"), (seed("c"), "c"), (mode(ModeName::Free), "a")]
    {
        assert_eq!(
            library.open(&request(given)),
            Opening::Resume(&id(&format!("2027-03-01-{name}")))
        );
    }
    assert_eq!(library.open(&request(seed("d"))), Opening::Begin(setup(classic("d"))));
    let other_board = setup(pasted("22"));
    assert_eq!(library.open(&request(other_board.options())), Opening::Begin(other_board));
}

#[test]
fn another_days_board_gives_way_to_todays() {
    let (none, shared) = (Options::default(), mode(ModeName::Daily));
    let half = |day| moved(daily(day), 1);
    let mut practice = half("2027-03-09");
    practice.assist();
    let named = Options { date: Some(date("2027-03-01")), ..shared.clone() };
    // The game, its id, the request, whether this tab had it open, and whether it goes on.
    for (game, name, given, was_open, goes_on) in [
        (half("2027-03-09"), "2027-03-09-a", &shared, true, true),
        (half("2027-03-09"), "2027-03-09-a", &shared, false, false),
        (half("2027-03-01"), "2027-03-01-a", &shared, true, false),
        (half("2027-03-01"), "2027-03-01-a", &none, false, false),
        (half("2027-03-09"), "2027-03-09-a", &none, false, true),
        (practice.clone(), "2027-03-09-a", &none, true, false),
        (practice.clone(), "2027-03-10-a", &shared, true, false),
        (practice, "2027-03-10-a", &none, true, true),
        (daily("2027-03-09"), "2027-03-10-a", &none, true, false),
        (finished(daily("2027-03-09")), "2027-03-09-a", &none, true, false),
        (finished(daily("2027-03-09")), "2027-03-10-a", &none, true, true),
        (finished(daily("2027-03-09")), "2027-03-10-a", &shared, true, false),
        (finished(daily("2027-03-01")), "2027-03-02-a", &named, true, true),
        (finished(daily(TODAY)), "2027-03-10-a", &shared, false, true),
    ] {
        let (library, id) = (library(&[(name, game)]), id(name));
        let expected =
            if goes_on { Opening::Resume(&id) } else { Opening::Begin(setup(daily(TODAY))) };
        let opening =
            library.on_arrival(&request(given.clone()), was_open.then_some(&id), date(TODAY));
        assert_eq!(opening, expected, "{name} {given:?} {was_open}");
    }
}

#[test]
fn no_address_shows_a_board_beyond_tomorrow() {
    let library = Library::default();
    for (asked, shown) in [("2027-03-11", "2027-03-11"), ("2027-03-12", TODAY)] {
        let request = request(setup(daily(asked)).options());
        assert_eq!(
            library.on_arrival(&request, None, date(TODAY)),
            Opening::Begin(setup(daily(shown)))
        );
    }
}

#[test]
fn a_new_game_clears_away_idle_ones_but_keeps_the_last_challenges_within_reach() {
    let names: Vec<_> = (0..7).map(|number| format!("2027-03-01-{number}")).collect();
    let challenge = Game::new(Rematch(pasted("1122").challenge()));
    let mut games: Vec<_> =
        names.iter().map(|name| (name.as_str(), finished(challenge.clone()))).collect();
    games.extend([("2027-03-01-idle", classic("a")), ("2027-03-01-run", moved(classic("b"), 1))]);
    let library = library(&games);
    let listed = |ids: &mut dyn Iterator<Item = &GameId>| {
        ids.map(|id| id.as_str()["2027-03-01-".len()..].to_owned()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(listed(&mut library.surplus(challenge.setup())), "5 6");
    assert_eq!(listed(&mut library.surplus(&setup(classic("c")))), "idle");
    assert_eq!(listed(&mut library.waiting()), "0 1 2 3 4 5 6 run");
}

#[test]
fn an_import_keeps_the_further_copy_of_a_game_and_both_of_a_fork() {
    let (name, start) = ("2027-03-01-a", || classic("records"));
    let mut next_level = finished(start());
    next_level.next_level().unwrap();
    let mut other_way = start();
    other_way.play(Move::Pop(other_way.board().groups()[3][0])).unwrap();

    let id = id(name);
    for (ours, theirs, placement) in [
        (moved(start(), 3), moved(start(), 3), Placement::Known(&id)),
        (moved(start(), 5), moved(start(), 3), Placement::Known(&id)),
        (next_level.clone(), moved(start(), 3), Placement::Known(&id)),
        (moved(start(), 3), moved(start(), 5), Placement::Latest),
        (moved(start(), 3), next_level, Placement::Latest),
        (moved(start(), 3), other_way, Placement::Forked),
    ] {
        assert_eq!(library(&[(name, ours)]).place(&id, &theirs, &Records::default()), placement);
    }
}

#[test]
fn an_old_copy_of_a_run_that_has_ended_here_is_outrun() {
    let (id, copy) = (id("2027-03-01-a"), moved(classic("records"), 3));
    let (library, mut records) = (Library::default(), Records::default());
    records.note(&copy, id.as_str(), date(TODAY));
    assert_eq!(library.place(&id, &copy, &records), Placement::Latest);
    records.note(&moved(copy.clone(), 1), id.as_str(), date(TODAY));
    assert_eq!(library.place(&id, &copy, &records), Placement::Outrun);
}

#[test]
fn todays_counting_attempt_cannot_be_discarded() {
    let library = library(&[
        ("2027-03-10-today", moved(daily(TODAY), 1)),
        ("2027-03-09-past", moved(daily("2027-03-09"), 1)),
        ("2027-03-09-run", moved(classic("a"), 1)),
    ]);
    let ids: Vec<_> = library.discardable(date(TODAY)).map(GameId::as_str).collect();
    assert_eq!(ids, ["2027-03-09-past", "2027-03-09-run"]);
}
