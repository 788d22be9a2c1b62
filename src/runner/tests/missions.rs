//! Each goal's way to win and to lose, medals, lives and revival.

use super::*;
use crate::game::Mission;
use crate::game::level::LevelInfo;
use crate::scene::{
    CargoKind, CreatureKind, Deed, Feat, Medals, MissionEvent, MissionGoal, MissionState, PickupKind,
};

/// Nothing grows, and nothing hatches but a `hold` mission's swarms, unless `tune` says so.
fn mission(goal: MissionGoal, map: &str, tune: impl FnOnce(&mut Mission)) -> Play {
    let mut mission = Mission::new(goal);
    mission.creatures.retain(|_| goal == MissionGoal::Hold);
    tune(&mut mission);
    let info = LevelInfo { growth: 0, ..LevelInfo::for_tests() };
    let rows: Vec<&str> = map.split_whitespace().collect();
    let level = Level::with_mission(info, Some(mission), &rows).unwrap();
    on("1").tuned(|plan| {
        plan.seats = vec![plan.seats[0].clone(); level.spawns.len()];
        plan.levels = vec![Arc::new(level)];
    })
}

impl Story {
    /// `None` if the mission has not ended.
    fn medals(&self) -> Option<Medals> {
        let ends = self.pick(|event| match *event {
            Event::Mission(MissionEvent::End { medals }) => Some(medals),
            _ => None,
        });
        assert!(ends.len() <= 1);
        ends.first().map(|&(_, medals)| medals)
    }

    fn is_won(&self) -> Option<bool> {
        self.medals().map(|medals| medals.finish)
    }

    fn news(&self, is: impl Fn(MissionEvent) -> bool) -> Vec<u32> {
        self.ticks_of(|event| matches!(*event, Event::Mission(news) if is(news)))
    }

    fn mission(&self) -> &MissionState {
        self.scene.mission.as_ref().unwrap()
    }
}

#[test]
fn a_purge_is_won_with_the_last_cell_and_lost_at_the_time_limit() {
    let purge = mission(MissionGoal::Purge, "1...*.*", |mission| mission.limit = 5);
    assert_eq!(purge.clone().hold(Fire, 0).run(600).is_won(), Some(true));
    let idle = purge.run(600);
    assert_eq!((idle.medals(), idle.scene.tick), (Some(Medals::default()), 300));
}

#[test]
fn the_par_medal_lasts_to_its_very_tick() {
    let fired_at =
        |tick| mission(MissionGoal::Purge, "1...*", |mission| mission.par = 1).tap(Fire, tick, 1).run(200);
    let last = 60 - fired_at(0).scene.tick;
    assert_eq!([last, last + 1].map(|tick| fired_at(tick).medals().unwrap().par), [true, false]);
}

#[test]
fn a_feat_counts_the_crews_deeds_against_a_floor_or_a_limit_for_each() {
    // Two marines fire a shot each.
    let earns = |count, is_limit| {
        let feat = Feat { deed: Deed::Shots, count, is_limit };
        let play = mission(MissionGoal::Purge, "1...* 2...*", |mission| mission.feat = feat);
        play.tap(Fire, 0, 1).seat(1).tap(Fire, 0, 1).run(200).medals().unwrap().feat
    };
    assert_eq!(
        [earns(0, true), earns(1, true), earns(2, false), earns(3, false)],
        [false, true, true, false]
    );
}

#[test]
fn an_easier_go_gives_a_shield_and_lives_and_earns_only_the_finish() {
    let story =
        mission(MissionGoal::Purge, "1...*", |mission| *mission = mission.eased()).hold(Fire, 0).run(200);
    assert_eq!((story.marine(0).shield, story.mission().spare_lives), (true, 2));
    assert_eq!(story.medals(), Some(Medals { finish: true, par: false, feat: false }));
}

#[test]
fn friends_cannot_shoot_each_other() {
    let story = mission(MissionGoal::Purge, "1.2..* ######", |_| {}).hold(Fire, 400).run(600);
    assert_eq!((story.dead(), story.is_won()), (Vec::new(), Some(true)));
}

#[test]
fn an_escape_is_won_on_the_airlock_and_the_wave_takes_whoever_waits() {
    let escape = mission(MissionGoal::Escape, "W.1........E", |_| {});
    assert_eq!(escape.clone().hold(Right, 0).run(600).is_won(), Some(true));
    let idle = escape.run(600);
    assert_eq!((idle.dead(), idle.is_won()), (vec![0], Some(false)));
    assert!(idle.deaths()[0].0 >= 180, "the crew has a head start");
}

#[test]
fn an_escape_waits_for_every_living_marine() {
    let escape =
        mission(MissionGoal::Escape, "W.1........E W.2........E", |mission| mission.wave_period = 600)
            .hold(Right, 0);
    assert_eq!(escape.clone().run(400).is_won(), None);
    assert_eq!(escape.seat(1).hold(Right, 200).run(400).is_won(), Some(true));
}

#[test]
fn a_spare_life_comes_back_at_the_ledge_with_the_wave_driven_off() {
    let map = format!("W.1{}_.E", ".".repeat(20));
    let play = mission(MissionGoal::Escape, &map, |mission| (mission.lives, mission.wave_period) = (2, 13));
    let story = play.tap(Right, 170, 250).run(500);
    assert_eq!((story.dead(), story.is_won(), story.mission().spare_lives), (vec![0], None, 0));
    assert_eq!(story.marine(0).tile, TilePos::new(22, 0));
    assert!(story.scene.wave().unwrap().ring <= 15);
}

#[test]
fn a_spare_life_is_not_spent_on_the_creatures_that_took_the_last() {
    let play = mission(MissionGoal::Purge, "1.......@ -######## *########", |mission| {
        (mission.lives, mission.hatch_period, mission.creatures) = (2, 60, vec![CreatureKind::Crawler]);
    });
    let mut nearest = Vec::new();
    play.watch(1000, |scene| {
        if scene.tick > 0 && scene.events.iter().any(|event| matches!(event, Event::Spawn { .. })) {
            nearest.push(scene.creatures.iter().map(|creature| creature.tile().x).min());
        }
    });
    assert!(matches!(nearest[..], [None | Some(5..)]), "{nearest:?}");
}

#[test]
fn a_drone_beside_a_friend_is_revived_and_one_far_off_is_not() {
    let fall = |map| mission(MissionGoal::Purge, map, |mission| mission.lives = 2).tap(Right, 0, 1).run(300);
    let near = fall("1_....... .2......*");
    assert_eq!(near.news(|news| news == MissionEvent::Revived { seat: 0, by: 1 }).len(), 1);
    assert!(near.marine(0).tile.distance(near.marine(1).tile) <= 2);
    assert_eq!(near.mission().spare_lives, 1, "a revival costs no life");
    assert!(fall("1_....... .....2..*").scene.players[0].marine().is_none());
}

#[test]
fn a_hold_is_won_by_killing_every_swarm() {
    let hold =
        mission(MissionGoal::Hold, "H1......@", |mission| (mission.swarms, mission.swarm_size) = (2, 1));
    let story = hold.hold(Fire, 0).run(3000);
    assert_eq!(story.news(|news| matches!(news, MissionEvent::Swarm { .. })).len(), 2);
    assert_eq!(story.ticks_of(|event| matches!(event, Event::Slain { .. })).len(), 1 + 2);
    assert_eq!(story.is_won(), Some(true));
}

#[test]
fn a_ward_raises_the_alarm_before_its_first_wound_and_its_death_loses_the_mission() {
    let story = mission(MissionGoal::Hold, "1....H..@", |mission| mission.ward_health = 3).run(3000);
    let alarms = story.news(|news| matches!(news, MissionEvent::WardAttacked { .. }));
    let wounds = story.news(|news| matches!(news, MissionEvent::WardWounded { .. }));
    assert_eq!(wounds, [50, 100, 150].map(|delay| alarms[0] + delay));
    assert_eq!((story.dead(), story.is_won()), (Vec::new(), Some(false)));
}

#[test]
fn a_queen_stands_on_her_site_however_the_crew_gets_there() {
    for map in ["1_2... ._..Q. ._....", "1#2... A#A.Q. .#...."] {
        let story = mission(MissionGoal::Queen, map, |_| {}).tuned(|plan| plan.seats.truncate(1)).run(10);
        assert_eq!(story.is_won(), None, "{map}");
        assert_eq!(story.scene.queen.unwrap().tile(), TilePos::new(4, 1), "{map}");
    }
}

#[test]
fn cargo_comes_out_one_piece_to_a_trip() {
    let trip = |play: Play, at| play.tap(Right, at, 60).tap(Left, at + 60, 60);
    let once = trip(mission(MissionGoal::Carry, "E1.SS", |_| {}), 0);
    let story = once.clone().run(300);
    assert_eq!((story.mission().done, story.mission().total, story.is_won()), (1, 2, None));
    assert_eq!(trip(once, 120).run(300).is_won(), Some(true));
}

#[test]
fn a_sample_can_be_leapt_with_and_a_survivor_cannot() {
    let leaps = |cargo| {
        let play = mission(MissionGoal::Carry, "1S_.E .....", |mission| mission.cargo = cargo);
        play.tap(Right, 0, 1).tap(Leap, 20, 1).run(60).leaps().len()
    };
    assert_eq!([CargoKind::Sample, CargoKind::Survivor].map(leaps), [1, 0]);
}

#[test]
fn cargo_stays_on_the_ledge_when_its_carrier_falls() {
    let story = mission(MissionGoal::Carry, "1S._.E", |mission| mission.lives = 2).tap(Right, 0, 30).run(60);
    let cargo = story.scene.cargo()[0];
    assert_eq!((story.dead(), cargo.at, cargo.carrier), (vec![0], TilePos::new(2, 0), None));
}

#[test]
fn a_wave_waits_for_cargo_to_be_lifted() {
    let story = mission(MissionGoal::Carry, "E1.S.W", |_| {}).tap(Right, 400, 20).run(500);
    let lifted = story.news(|news| matches!(news, MissionEvent::Lifted { .. }))[0];
    assert_eq!(story.news(|news| news == MissionEvent::WaveBroke), [lifted + 1]);
}

#[test]
fn a_supply_site_starts_stocked_and_is_stocked_again() {
    let play = mission(MissionGoal::Purge, "1P# ..*", |mission| mission.drops = vec![PickupKind::Rail]);
    let taken = play.tap(Right, 0, 1).run(900).pick(|event| match *event {
        Event::PickedUp { kind, .. } => Some(kind),
        _ => None,
    });
    assert!(matches!(taken[..], [(..=12, PickupKind::Rail), (720.., PickupKind::Rail)]), "{taken:?}");
}
