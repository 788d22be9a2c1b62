//! What the server tells the game, and what it tells a phone, over real loopback sockets.

use std::net::{Ipv4Addr, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::roster::{MOST_PHONES, PhoneRoster};
use super::wire::CloseReason;
use super::*;
use crate::devices::{Device, DeviceEvent, MenuAction, Press};
use crate::intent::{Button, Input};

const PATIENCE: Duration = Duration::from_secs(20);
const FIRST: Device = Device::Phone(PhoneId(0));
const SETTINGS: Settings = Settings { budget: 17, port: 0 };

fn recorder() -> (Sink, mpsc::Receiver<DeviceEvent>) {
    let (sender, events) = mpsc::channel();
    (Arc::new(move |stamped| drop(sender.send(stamped.event))), events)
}

fn start() -> (Phones, mpsc::Receiver<DeviceEvent>) {
    let (sink, events) = recorder();
    (Phones::start(Some((Ipv4Addr::LOCALHOST, 0).into()), &SETTINGS, 8, sink).unwrap(), events)
}

fn connect(phones: &Phones) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(phones.bound).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let url = phones.url(&phones.addresses()[0]).replacen("http", "ws", 1);
    tungstenite::client(format!("{url}/own/0123456789abcdef"), stream).unwrap().0
}

fn next(events: &mpsc::Receiver<DeviceEvent>, count: usize) -> Vec<DeviceEvent> {
    (0..count).map(|_| events.recv_timeout(PATIENCE).unwrap()).collect()
}

fn seated(state: PhoneState) -> PhoneStatus {
    let seat = PhoneSeat { number: 2, colour: [1, 2, 3], name: "Azure".into(), credits: Some(4), state };
    PhoneStatus { place: PhonePlace::Seated(seat), ..PhoneStatus::default() }
}

#[test]
fn a_silent_phone_is_released_and_comes_back_as_itself() {
    let (phones, events) = start();
    let mut socket = connect(&phones);
    let report =
        json!({ "time": 9, "name": "A\x1bda", "edges": [[1, "+pause"], [2, "-pause"], [3, "+fire"]] });
    socket.send(Message::text(report.to_string())).unwrap();
    assert_eq!(
        next(&events, 6),
        [
            DeviceEvent::Connected(FIRST),
            DeviceEvent::Named(FIRST, "Ada".into()),
            DeviceEvent::Press(Press::in_menu(FIRST, MenuAction::Start)),
            DeviceEvent::Press(Press::of_button(FIRST, Button::Fire)),
            DeviceEvent::Input(FIRST, Input::ReleaseAll),
            DeviceEvent::Disconnected(FIRST),
        ]
    );
    let _again = connect(&phones);
    assert_eq!(next(&events, 1), [DeviceEvent::Connected(FIRST)]);
}

#[test]
fn a_phone_is_shown_its_seat_and_buzzed() {
    let (phones, _events) = start();
    let mut socket = connect(&phones);
    let mut hear = |wanted: Value| {
        let mut notices = (0..10).map(|_| {
            socket.send(Message::text(r#"{"time":0}"#)).unwrap();
            serde_json::from_slice::<Value>(&socket.read().unwrap().into_data()).unwrap()
        });
        assert!(notices.any(|notice| notice == wanted), "no {wanted}");
    };
    hear(json!({ "status": { "place": "unseated" } }));
    phones.show(PhoneId(0), seated(PhoneState::Drone { width: 20, height: 11, fast_forward: false }));
    hear(json!({ "status": {
        "place": "seated", "number": 2, "colour": [1, 2, 3], "name": "Azure", "credits": 4,
        "state": "drone", "width": 20, "height": 11,
    } }));
    phones.buzz(PhoneId(0), 80);
    hear(json!({ "buzz": 80 }));
}

#[test]
fn a_taken_port_is_an_error_when_asked_for() {
    let (phones, _events) = start();
    let error = Phones::start(Some(phones.bound), &SETTINGS, 8, recorder().0).err().unwrap();
    assert!(error.to_string().contains(&phones.bound.to_string()), "{error}");
}

#[test]
fn dropping_the_server_tells_phones_that_the_game_is_over() {
    let (phones, events) = start();
    let mut socket = connect(&phones);
    socket.read().unwrap();
    drop(phones);
    let close =
        (0..10).find_map(|_| if let Ok(Message::Close(frame)) = socket.read() { frame } else { None });
    assert_eq!(close.map(|frame| u16::from(frame.code)), Some(4003));
    while events.try_recv().is_ok() {}
    assert_eq!(events.try_recv(), Err(mpsc::TryRecvError::Disconnected));
}

#[test]
fn each_server_has_its_own_token() {
    let (token, other) = (UrlToken::random(), UrlToken::random());
    assert!(token.admits(&token.to_string()));
    for wrong in [other.to_string(), String::new(), token.to_string()[..15].to_owned(), format!("{token}0")] {
        assert!(!token.admits(&wrong));
    }
}

#[test]
fn the_page_is_one_document_that_fetches_nothing() {
    let page = page::document(SETTINGS.budget, ticks(30));
    assert!(
        page.contains(r#"data-budget="17" data-pivot="500""#)
            && page.contains("class Sender")
            && page.contains("#knob")
    );
    for reference in ["\nimport ", "\nexport ", "src=", "url(", "http"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn a_reload_is_not_a_disconnection_and_the_old_page_is_not_heard() {
    let (sink, events) = recorder();
    let mut roster = PhoneRoster::new(sink);
    let (old, old_outbox) = roster.connect("key", false).unwrap();
    roster.show(old.phone, seated(PhoneState::Marine));
    assert_eq!(roster.connect("key", true).err(), Some(CloseReason::KeyInUse));
    let (new, outbox) = roster.connect("key", false).unwrap();
    assert_eq!((new.phone, &outbox.borrow().status), (old.phone, &seated(PhoneState::Marine)));
    assert_eq!(old_outbox.borrow().close_reason, Some(CloseReason::Replaced));

    roster.report(old, [DeviceEvent::Press(Press::of_button(FIRST, Button::Up))]);
    roster.hang_up(old);
    roster.report_gone(old);
    let told: Vec<_> = events.try_iter().collect();
    assert_eq!(told, [DeviceEvent::Connected(FIRST), DeviceEvent::Input(FIRST, Input::ReleaseAll)]);
}

#[test]
fn a_seated_phone_gets_back_in_past_any_crowd() {
    let mut roster = PhoneRoster::new(recorder().0);
    let (player, _) = roster.connect("player", false).unwrap();
    roster.show(player.phone, seated(PhoneState::Marine));
    roster.hang_up(player);
    for n in 0..1000 {
        let (passer_by, _) = roster.connect(&format!("passer-by {n}"), false).unwrap();
        roster.hang_up(passer_by);
    }
    let crowd: Vec<_> = (0..MOST_PHONES).map(|n| roster.connect(&n.to_string(), false).unwrap().1).collect();
    assert_eq!(roster.connect("one more", false).err(), Some(CloseReason::Crowded));

    assert_eq!(roster.connect("player", true).unwrap().0.phone, player.phone);
    assert_eq!(
        crowd.iter().filter(|outbox| outbox.borrow().close_reason == Some(CloseReason::Crowded)).count(),
        1
    );
}
