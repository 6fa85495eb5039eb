//! The animation: how long things take, and that the picture always catches up with the game.

use popstar::board::Cell;
use popstar::board::Random;
use popstar::board::items::Item;
use popstar::board::{Move, Outcome};
use popstar::game::{Game, Tap};
use popstar::timeline::{Burst, Cue, Frame, Phase, Point, Timeline};
use proptest::prelude::*;

use crate::support::{classic, every_mode, pasted, play_any, pop, pop_first, seeded, with_items};

const TEN_MINUTES: f64 = 600_000.0;

/// A game and its timeline, kept in step as the page keeps them.
#[derive(Clone)]
struct Scene {
    game: Game,
    timeline: Timeline,
}

impl Scene {
    fn new(game: Game) -> Self {
        Self { timeline: Timeline::new(&game), game }
    }

    fn make(mut self, action: impl FnOnce(&mut Game) -> Outcome) -> Self {
        let outcome = action(&mut self.game);
        self.timeline.play(&outcome, &self.game);
        self
    }

    fn pop(self, column: usize, row: usize) -> Self {
        self.make(|game| pop(game, column, row))
    }

    fn deal(mut self) -> Self {
        self.timeline.deal(&self.game);
        self
    }

    /// Every frame until all is still, each with its time.
    fn film(&mut self, frame_ms: f64) -> Vec<(f64, Frame)> {
        let mut film = vec![(0.0, self.timeline.tick(0.0))];
        while film.last().unwrap().1.busy {
            let time = film.len() as f64 * frame_ms;
            assert!(time < 10_000.0, "it never comes to rest");
            film.push((time, self.timeline.tick(frame_ms)));
        }
        film
    }

    fn cues(&mut self, frame_ms: f64) -> Vec<(f64, Cue)> {
        let film = self.film(frame_ms).into_iter();
        film.flat_map(|(time, frame)| frame.cues.into_iter().map(move |cue| (time, cue))).collect()
    }

    #[track_caller]
    fn assert_at_rest(&self, frame: &Frame) {
        let board = self.game.board();
        assert_eq!((frame.busy, frame.score), (false, self.game.score()));
        assert_eq!(frame.phase, if board.is_dead() { Phase::Ended } else { Phase::Playing });
        let mut shown: Vec<Cell> = frame.sprites.iter().map(|it| it.cell.unwrap()).collect();
        shown.sort_unstable();
        assert_eq!(shown, board.stars().filter(|_| !board.is_dead()).collect::<Vec<_>>());
        for sprite in &frame.sprites {
            let cell = sprite.cell.unwrap();
            let size = if self.game.selection().contains(&cell) { 1.08 } else { 1.0 };
            assert_eq!((sprite.at, sprite.colour), (centre(cell), board.get(cell)));
            assert_eq!((sprite.width, sprite.height, sprite.glow), (size, size, 0.0));
        }
    }
}

fn centre(cell: Cell) -> Point {
    Point { x: cell.column.into(), y: cell.row.into() }
}

/// A pop with praise, a fall and a merge, which kills the board and pays a bonus.
fn last_pop() -> Scene {
    Scene::new(pasted("1123/1114/1112")).pop(0, 0)
}

/// One row: a pair, and then so many lone stars.
fn leaving(stars: usize) -> Scene {
    Scene::new(pasted(&format!("11{}", &"23".repeat(15)[..stars]))).pop(0, 0)
}

#[test]
fn a_still_board_is_not_busy() {
    let mut scene = Scene::new(classic("still"));
    let frame = scene.timeline.tick(16.0);
    scene.assert_at_rest(&frame);
    assert_eq!(frame.cues, []);
}

#[test]
fn the_same_things_happen_at_the_same_times_at_any_frame_rate() {
    for scene in [last_pop(), Scene::new(classic("rain")).deal()] {
        let exact_cues = scene.clone().cues(0.25);
        let exact_end = scene.clone().film(0.25).last().unwrap().0;
        for frame_ms in [30.0, 60.0, 144.0, 240.0].map(|hertz| 1_000.0 / hertz) {
            let is_next_frame =
                |time: f64, exact: f64| (-0.251..=frame_ms + 0.001).contains(&(time - exact));
            let cues = scene.clone().cues(frame_ms);
            assert_eq!(cues.len(), exact_cues.len());
            for (&(time, cue), &(exact, exact_cue)) in cues.iter().zip(&exact_cues) {
                assert!(cue == exact_cue && is_next_frame(time, exact), "{cue:?} at {time}");
            }
            assert!(is_next_frame(scene.clone().film(frame_ms).last().unwrap().0, exact_end));
        }
    }
}

#[test]
fn ten_minutes_of_rest_change_no_later_duration() {
    let mut rested = Scene::new(pasted("1123/1114/1112"));
    rested.timeline.tick(TEN_MINUTES);
    rested.timeline.tick(f64::MAX);
    assert_eq!(rested.pop(0, 0).cues(8.0), last_pop().cues(8.0));
}

#[test]
fn a_ten_minute_gap_or_a_skip_ends_the_animation_and_plays_only_the_rewards() {
    for skip in [false, true] {
        let mut scene = Scene::new(with_items("1111111123", [0; 3])).pop(0, 0);
        if skip {
            scene.timeline.skip();
        }
        let frame = scene.timeline.tick(if skip { 0.0 } else { TEN_MINUTES });
        scene.assert_at_rest(&frame);
        let bonus = Cue::Bonus { points: 1_920, perfect: false };
        let total = Cue::Total { x: 3.5, y: 0.0, colour: 1, points: 320, rank: 2 };
        assert_eq!(
            frame.cues,
            [total, Cue::Earn { item: Item::Hammer }, Cue::Earn { item: Item::Shuffle }, bonus]
        );
    }
}

#[test]
fn stars_burst_outward_from_the_tap_for_5_15_and_25_points() {
    let cues = Scene::new(pasted("11122")).pop(2, 0).cues(1.0).into_iter();
    let bursts = cues.filter_map(|(_, cue)| match cue {
        Cue::Burst(Burst { x, step, points, .. }) => Some((x, step, points)),
        _ => None,
    });
    assert_eq!(bursts.collect::<Vec<_>>(), [(2.0, 0, 5), (1.0, 1, 15), (0.0, 2, 25)]);
}

#[test]
fn a_cascade_of_any_size_is_over_within_a_second() {
    for side in [2, 3, 4, 10, 32] {
        let rows = vec!["1".repeat(side); side].join("/");
        let mut cues = Scene::new(pasted(&rows)).pop(0, 0).cues(5.0);
        cues.retain(|(_, cue)| matches!(cue, Cue::Burst(_)));
        assert_eq!(cues.len(), side * side);
        assert!(cues.last().unwrap().0 <= 1_000.0);
    }
}

/// When each cue of one kind is due.
fn times_of(cues: &[(f64, Cue)], is_wanted: fn(&Cue) -> bool) -> Vec<f64> {
    cues.iter().filter(|(_, cue)| is_wanted(cue)).map(|&(time, _)| time).collect()
}

#[test]
fn a_big_pop_holds_its_breath_speeds_up_and_ends_on_its_total() {
    let cues = Scene::new(pasted(&format!("{}22", "1".repeat(22)))).pop(0, 0).cues(0.25);
    assert!(matches!(cues[0], (0.0, Cue::Hush { .. })));
    let bursts = times_of(&cues, |cue| matches!(cue, Cue::Burst(_)));
    let gaps: Vec<_> = bursts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        bursts[0] >= 250.0 && gaps.is_sorted_by(|earlier, later| earlier > later),
        "{bursts:?}"
    );
    let totals = times_of(&cues, |cue| matches!(cue, Cue::Total { points: 2_420, rank: 4, .. }));
    assert!(matches!(totals[..], [time] if time > bursts[21]));
}

#[test]
fn a_small_pop_starts_at_once_and_has_no_total() {
    let cues = Scene::new(pasted("1111122")).pop(0, 0).cues(1.0);
    assert!(matches!(cues[0], (0.0, Cue::Burst(_))));
    assert_eq!(
        times_of(&cues, |cue| matches!(cue, Cue::Hush { .. } | Cue::Total { .. })),
        [0.0; 0]
    );
}

#[test]
fn the_sweep_waits_for_the_praise_of_a_big_last_pop() {
    let cues = Scene::new(pasted("1111111111111123")).pop(0, 0).cues(5.0);
    let total = times_of(&cues, |cue| matches!(cue, Cue::Total { .. }))[0];
    assert!(times_of(&cues, |cue| matches!(cue, Cue::Sweep(_)))[0] > total + 1_500.0);
}

#[test]
fn only_a_passed_level_says_so_and_before_its_sweep() {
    let mut scene = Scene::new(classic("records"));
    while !scene.game.board().is_dead() {
        scene = scene.make(pop_first);
    }
    let cues = scene.cues(5.0);
    let sweep = times_of(&cues, |cue| matches!(cue, Cue::Sweep(_)))[0];
    assert!(matches!(times_of(&cues, |cue| *cue == Cue::Passed)[..], [time] if time < sweep));
    assert_eq!(times_of(&leaving(20).cues(5.0), |cue| *cue == Cue::Passed), [0.0; 0]);
}

#[test]
fn a_sweep_counts_the_bonus_down_within_2500_ms() {
    for left in 0..=30 {
        let mut scene = leaving(left);
        let mut film = scene.film(5.0);
        scene.assert_at_rest(&film.last().unwrap().1);
        film.retain(|(_, frame)| frame.countdown.is_some());
        assert!(film.last().unwrap().0 - film[0].0 <= 2_500.0, "{left} stars");
        let counts: Vec<_> = film.iter().filter_map(|(_, frame)| frame.countdown).collect();
        assert_eq!(counts[0], (0, 2_000));
        assert_eq!(counts.last(), Some(&(left, scene.game.position().bonus())));
        assert!(counts.is_sorted_by(|earlier, later| earlier.1 >= later.1));
    }
}

#[test]
fn the_sweep_goes_diagonally_from_the_top_left() {
    let cues = Scene::new(pasted("123/231")).cues(5.0).into_iter();
    let places = cues.filter_map(|(_, cue)| match cue {
        Cue::Sweep(Burst { x, y, .. }) => Some((x as u8, y as u8)),
        _ => None,
    });
    assert_eq!(places.collect::<Vec<_>>(), [(0, 1), (0, 0), (1, 1), (1, 0), (2, 1), (2, 0)]);
}

#[test]
fn the_score_on_show_rolls_up_to_the_real_one_and_passes_the_target_once() {
    let mut scene = Scene::new(classic("records"));
    let mut frames = Vec::new();
    while !scene.game.board().is_dead() {
        scene = scene.make(pop_first);
        frames.extend((0..10).map(|_| scene.timeline.tick(16.0)));
    }
    frames.extend(scene.film(16.0).into_iter().map(|(_, frame)| frame));
    assert!(frames.is_sorted_by_key(|frame| frame.score));
    assert_eq!((frames[0].score, frames.last().unwrap().score), (0, scene.game.score()));
    let moments = (0..frames.len()).filter(|&at| frames[at].cues.contains(&Cue::Target));
    assert_eq!(moments.collect::<Vec<_>>(), [frames.partition_point(|frame| frame.score < 1_000)]);
}

#[test]
fn a_hit_test_finds_the_star_as_it_is_drawn() {
    let mut scene = Scene::new(pasted("1224/1134")).pop(0, 0);
    let hit = |scene: &Scene, x, y| scene.timeline.hit(Point { x, y });
    assert_eq!(hit(&scene, 1.0, 1.0), Some(Cell::new(0, 0)), "it has yet to fall and slide");
    assert_eq!(hit(&scene, 0.0, 0.0), None, "a popped star is not there to be tapped");
    for _ in 0..100 {
        for sprite in scene.timeline.tick(10.0).sprites.iter().filter(|it| it.cell.is_some()) {
            assert_eq!(scene.timeline.hit(sprite.at), sprite.cell);
        }
    }
    assert_eq!(hit(&scene, 0.49, -0.49), Some(Cell::new(0, 0)));
    assert_eq!(hit(&scene, 0.51, 0.0), Some(Cell::new(1, 0)));
    assert_eq!([hit(&scene, 0.0, 1.0), hit(&scene, -0.6, 0.0)], [None, None]);
}

#[test]
fn a_move_made_mid_animation_starts_from_where_the_stars_are() {
    let mut random = Random::new(b"hurry", 0);
    let mut scene = Scene::new(classic("hurry")).deal();
    let places = |frame: Frame| frame.sprites.iter().map(|it| it.at).collect::<Vec<_>>();
    while !scene.game.board().is_dead() {
        let before = scene.timeline.tick(random.below(200) as f64);
        scene = scene.make(pop_first);
        let before = places(before);
        for after in places(scene.timeline.tick(0.0)) {
            let is_near = |at: &Point| (at.x - after.x).hypot(at.y - after.y) < 0.001;
            assert!(before.iter().any(is_near), "a star jumped to {after:?}");
        }
    }
}

#[test]
fn with_reduced_motion_nothing_travels_or_changes_size() {
    let mut scene = Scene::new(with_items("1123/1124/1112", [0, 0, 1]));
    scene.timeline.set_calm(true);
    scene = scene.deal();
    let mut film = scene.film(10.0);
    scene = scene.make(|game| game.play(Move::Shuffle).unwrap());
    film.extend(scene.film(10.0));
    let outcome = scene.game.undo().unwrap();
    scene.timeline.undo(&outcome, &scene.game);
    while !scene.game.board().is_dead() {
        scene = scene.make(pop_first);
        film.extend(scene.film(10.0));
    }
    for sprite in film.iter().flat_map(|(_, frame)| &frame.sprites) {
        assert_eq!((sprite.at.x.fract(), sprite.at.y.fract()), (0.0, 0.0));
        assert_eq!((sprite.width, sprite.height), (1.0, 1.0));
    }
    let cues: Vec<_> = film.iter().flat_map(|(_, frame)| &frame.cues).collect();
    assert!(
        cues.contains(&&Cue::Praise { rank: 1 })
            && cues.contains(&&Cue::Use { item: Item::Shuffle })
    );
    scene.assert_at_rest(&film.last().unwrap().1);
}

#[test]
fn asking_for_reduced_motion_stops_what_is_moving() {
    let mut scene = Scene::new(classic("calm")).deal();
    assert_eq!(scene.timeline.tick(100.0).phase, Phase::Dealing);
    scene.timeline.set_calm(true);
    let frame = scene.timeline.tick(0.0);
    scene.assert_at_rest(&frame);
}

/// Does one thing that a player might do at any moment.
fn meddle(Scene { game, timeline }: &mut Scene, random: &mut Random) {
    match random.below(16) {
        0..=1 => game.undo().iter().for_each(|outcome| timeline.undo(outcome, game)),
        2..=3 => game.redo().iter().for_each(|outcome| timeline.play(outcome, game)),
        4 => timeline.skip(),
        5 => timeline.set_calm(random.below(4) == 0),
        6..=8 => match game.tap(Cell::new(random.below(4), random.below(4))) {
            Tap::Popped(outcome) => timeline.play(&outcome, game),
            Tap::Selected | Tap::Cleared => timeline.select(game),
            Tap::Ignored => {}
        },
        _ if !game.board().is_dead() => timeline.play(&play_any(game, random), game),
        _ if game.next_level().is_ok() || game.retry().is_ok() => timeline.deal(game),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_is_done_mid_animation_the_picture_ends_as_the_board(seed: u32, mode in 0..7_usize) {
        let mut random = Random::new(b"meddle", seed);
        let mut scene = Scene::new(every_mode(&seed.to_string()).swap_remove(mode)).deal();
        for _ in 0..random.below(150) {
            meddle(&mut scene, &mut random);
            let frame = scene.timeline.tick([0.0, 4.2, 16.7, 90.0, 400.0][random.below(5)]);
            prop_assert!(frame.score <= scene.game.score());
            for sprite in frame.sprites {
                let sum = sprite.at.x + sprite.at.y + sprite.width + sprite.height + sprite.glow;
                prop_assert!(sum.is_finite());
            }
        }
        let (_, last) = scene.film(16.7).pop().unwrap();
        scene.assert_at_rest(&last);
        prop_assert_eq!(scene.timeline.tick(16.7), Frame { cues: Vec::new(), ..last });
    }
}
