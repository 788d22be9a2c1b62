//! A guest in the lesson and on the campaign's map.

use super::*;

const RIGHT: &str = "\x1b[C";

#[test]
fn a_guest_follows_the_host_into_the_lesson_and_plays_along() {
    let mut room = Room::at_the_title();
    room.ends[HOST].type_in(&[RIGHT, ENTER].concat());
    room.until_both_show("Walk to the door");
    room.ends[GUEST].type_in(ENTER);
    room.until("a second marine", |room| room.app.party.scene().unwrap().players.len() == 2);
    room.walk(GUEST);
}

#[test]
fn a_guest_sees_the_map_joins_the_crew_and_starts_a_mission() {
    let mut room = Room::at_the_title();
    room.ends[HOST].type_in(&[DOWN, ENTER].concat());
    room.until_both_show("CAMPAIGN");
    room.ends[GUEST].type_in(ENTER);
    room.until("a crew of two", |room| room.app.party.crew().len() == 2 && room.app.party.progress.is_loaded);
    room.ends[GUEST].type_in(ENTER);
    room.until_both_show("Orders");
    room.app.party.end_match();
    room.until_both_show("CAMPAIGN");
}

#[test]
fn a_guest_who_opens_the_crews_lobby_is_offered_nothing_of_the_hosts_and_cannot_close_the_map() {
    let mut room = Room::at_the_title();
    room.ends[HOST].type_in(&[DOWN, ENTER].concat());
    room.until_both_show("CAMPAIGN");
    room.ends[GUEST].type_in("\t");
    room.until_both_show("Start the mission");
    room.until_shown(HOST, "Back to the map");
    room.until_shown(GUEST, "Leave the game");
    assert!(room.ends[HOST].shows("Options") && !room.ends[GUEST].shows("Options"));
    room.app.party.close_lobby();
    room.until_both_show("CAMPAIGN");
    room.ends[GUEST].type_in(ESC);
    room.until("prompt", |room| !room.ends[GUEST].screen().alternate_screen());
    assert!(room.app.is_running() && room.app.party.is_map_open());
}
