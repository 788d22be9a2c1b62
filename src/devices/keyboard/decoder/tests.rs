use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

fn describe(decoded: impl IntoIterator<Item = Decoded>) -> String {
    let words = decoded.into_iter().map(|decoded| match decoded {
        Decoded::Report(TerminalReport::Key(KeyReport { key, control, motion, .. })) => {
            let sign = ["", "+", "*", "-"][motion as usize];
            format!("{sign}{}{key}", if control { "^" } else { "" })
        }
        Decoded::Report(TerminalReport::Mouse(mouse)) => {
            format!("{:?}@{},{}", mouse.action, mouse.column, mouse.row)
        }
        Decoded::Report(other) => format!("{other:?}"),
        Decoded::Answer(None) => "Answer".into(),
        Decoded::Answer(Some(column)) => format!("Column{column}"),
    });
    words.collect::<Vec<_>>().join(" ")
}

const SAMPLES: [(&str, &str); 17] = [
    ("wW ц\r\x7f\x08\x03", "W W Space Ц Enter Backspace Backspace ^C"),
    ("\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D", "+Up Down +Right +^Left"),
    ("\x1b[3~\x1b[24~\x1bOP\x1b[[B", "+Delete +F12 F1 F2"),
    ("\x1b[100u\x1b[100;1:2u\x1b[100;65:3u", "+D *D -D"),
    ("\x1b[1;129:1C\x1b[1;1:3C\x1b[27u\x1b[13;1:3u", "+Right -Right +Esc -Enter"),
    ("\x1b[57419u\x1b[57414u\x1b[57409u\x1b[57441;2u", "+Up +Enter +."),
    ("\x1b[99;5u\x1b[27;5;99~", "+^C ^C"),
    ("\x1b[I\x1b[O", "FocusLost"),
    ("\x1b[?62;4c\x1b[?31u\x1b[?1u\x1b[>1;2c", "Answer PromiseOfReleases"),
    ("\x1b[?2026;2$y\x1b[2;6R\x1b[12;40R\x1b[<0;1;1Md", "Column6 Down(Left)@0,0 D"),
    ("\x1b[1;\x03", "^C"),
    ("\x1b\x1b[A", "Esc +Up"),
    (
        "\x1b[<64;10;5M\x1b[<65;10;5M\x1b[<0;1;1m\x1b[Madw\x1b[M`f\0s",
        "Wheel(0, -1)@9,4 Wheel(0, 1)@9,4 Up@0,0 Wheel(0, 1)@67,86 S",
    ),
    ("\x1b[M\x03", "^C"),
    ("a\x1b[200~wц\r\x03\x1b[A\x1bd\x1b[201~d", "A Paste(\"wц\\r\\u{3}\\u{1b}[A\\u{1b}d\") D"),
    ("\x1b[200~\x1b[201~\x1b[201~w", "Paste(\"\") W"),
    ("\x1b[0;;100u\x1b[0;1;20320:22909u\x1b[0;1:3;100u\x1b[0u", "Composed(\"d\") Composed(\"你好\")"),
];

#[test]
fn keys_are_the_same_however_the_link_splits_them() {
    let now = Instant::now();
    for (bytes, expected) in SAMPLES {
        for piece in 1..=bytes.len() {
            let mut decoder = Decoder::default();
            let decoded = bytes.as_bytes().chunks(piece).flat_map(|chunk| decoder.feed(chunk, now));
            assert_eq!(describe(decoded), expected, "{bytes:?} in pieces of {piece}");
        }
    }
}

#[test]
fn an_answer_in_the_middle_of_a_key_harms_neither() {
    let (mut decoder, now) = (Decoder::default(), Instant::now());
    let pieces = ["\x1b", "\x1b[?62c", "[\x1b[?62c", "A"];
    let decoded = pieces.iter().flat_map(|piece| decoder.feed(piece.as_bytes(), now));
    assert_eq!(describe(decoded), "Answer Answer +Up");
}

#[test]
fn alt_and_the_answers_of_other_programs_are_not_esc() {
    let bytes = b"\x1bd\x1b]11;rgb:aa/dd/ff\x07\x1bP>|kitty\x1b\\\xff\xc3w";
    assert_eq!(describe(Decoder::default().feed(bytes, Instant::now())), "D W");
}

#[test]
fn esc_alone_is_the_key_and_a_late_tail_is_never_letters() {
    let (mut decoder, now) = (Decoder::default(), Instant::now());
    assert_eq!(decoder.feed(b"\x1b", now), []);
    assert_eq!(describe(decoder.feed(b"q\x1b", now)), "Esc Q");
    assert_eq!(decoder.deadline(), Some(now + ESC_WAIT));
    assert_eq!(describe(decoder.give_up()), "Esc");
    assert_eq!(describe(decoder.feed(b"[D", now + ESC_WAIT * 3)), "+Left");
    assert_eq!(decoder.deadline(), None);
}

#[test]
fn text_and_position_come_with_the_key() {
    for (bytes, typed, position) in [
        ("\x1b[122::119u", 'z', 'w'),
        ("\x1b[55:47;2u", '/', '7'),
        ("\x1b[1094;65u", 'Ц', 'w'),
        ("\x1b[97:65;66u", 'a', 'a'),
        ("\x1b[101;1;233u", 'é', 'e'),
    ] {
        let decoded = Decoder::default().feed(bytes.as_bytes(), Instant::now());
        let [Decoded::Report(TerminalReport::Key(report))] = decoded[..] else { panic!("{decoded:?}") };
        assert_eq!((report.typed, report.position), (Some(typed), Key::Char(position)), "{bytes:?}");
    }
}

#[test]
fn a_paste_is_cut_at_its_limit_and_one_that_never_ends_gives_the_keys_back() {
    let (mut decoder, now) = (Decoder::default(), Instant::now());
    decoder.feed(PASTE_START, now);
    for _ in 0..=LONGEST_PASTE / 1024 {
        assert_eq!(decoder.feed(&[b'w'; 1024], now), []);
    }
    assert_eq!(decoder.deadline(), Some(now + SEQUENCE_WAIT));
    assert_eq!(decoder.give_up(), Some(Decoded::Report(TerminalReport::Paste("w".repeat(LONGEST_PASTE)))));
    assert_eq!(describe(decoder.feed(b"d", now)), "D");
}

#[test]
fn a_key_is_named_by_shift_only_where_the_terminal_gives_no_other_name() {
    for (bytes, expected) in
        [("\x1b[46;2u", true), ("\x1b[46;2;46u", true), ("\x1b[59:46;2u", false), ("\x1b[46u", false)]
    {
        let decoded = Decoder::default().feed(bytes.as_bytes(), Instant::now());
        let [Decoded::Report(TerminalReport::Key(report))] = decoded[..] else { panic!("{decoded:?}") };
        assert_eq!(report.named_by_shift, expected, "{bytes:?}");
    }
}

/// The bytes that sequences are made of, but for the 2 that could begin a paste.
const NOISE: &[u8] = b"\x1b\x1b\x1b[[O]P_GM<;:?019u~cA\\\x07\x00\xd1\xf0\x9f";

proptest! {
    #![proptest_config(crate::seeds::config(3000))]

    #[test]
    fn ctrl_c_gets_through_after_any_noise(noise in vec(select(NOISE), 0..16)) {
        let mut decoder = Decoder::default();
        decoder.feed(&noise, Instant::now());
        prop_assert!(describe(decoder.feed(b"\x03", Instant::now())).ends_with("^C"));
    }

    #[test]
    fn ctrl_c_gets_through_once_any_bytes_have_been_given_up(reads in vec(vec(any::<u8>(), 0..24), 0..4), pasting in any::<bool>()) {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        decoder.feed(if pasting { PASTE_START } else { b"" }, now);
        reads.iter().for_each(|bytes| drop(decoder.feed(bytes, now)));
        decoder.give_up();
        prop_assert_eq!(describe(decoder.feed(b"\x03", now)), "^C");
    }

    #[test]
    fn nothing_in_a_paste_is_a_key_however_it_is_split(text in vec(select(NOISE), 0..24), piece in 1..40_usize) {
        let (mut decoder, now) = (Decoder::default(), Instant::now());
        let bytes = [PASTE_START, &text, PASTE_END].concat();
        let decoded = bytes.chunks(piece).flat_map(|chunk| decoder.feed(chunk, now));
        let reports: Vec<_> = decoded.filter(|decoded| matches!(decoded, Decoded::Report(_))).collect();
        prop_assert!(matches!(reports[..], [Decoded::Report(TerminalReport::Paste(_))]), "{:?}", reports);
    }
}
